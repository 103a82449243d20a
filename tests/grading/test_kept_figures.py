import json

import pytest
from plain_course import Course, answer_cell, cell, hidden

from autograder.record.attempts import read_documents

HELPER = "import contextlib, time, types\nselfcheck = types.SimpleNamespace(figure=contextlib.nullcontext)\nsize = 2"
HELPER += "\nclass TimeLimitExceeded(Exception): pass"
HALF = "def half(x):\n    return x / 2"
CELLS = [
    cell(HELPER, "setup"),
    answer_cell("half", HALF),
    cell("with selfcheck.figure():\n    print(half(size), time.time_ns())", "clock"),
    cell("with selfcheck.figure():\n    print(half(size), time.time_ns()); 1 / 0", "broken"),
    cell("with selfcheck.figure():\n    print(half(size), time.time_ns()); raise TimeLimitExceeded", "stopped"),
    cell(hidden("assert half(4) == 2"), "half_test", points=1),
]


@pytest.mark.slow
def test_a_regrade_keeps_a_figure_until_what_drew_it_changes(tmp_path):
    course = Course.plain(tmp_path, CELLS)
    course.hand_in("ada", course.work(half=HALF))

    def figures(**options):
        course.grade(**options)
        document = read_documents(course.loaded(), course.grades()["ada"].run)["hw1.ipynb"]
        cells = {one["metadata"].get("nbgrader", {}).get("grade_id"): one for one in json.loads(document)["cells"]}
        return [cells[name]["outputs"][0]["text"] for name in ("clock", "broken", "stopped")]

    first, broken, stopped = figures()
    course.edit("source/hw1/hw1.ipynb", "half(4) == 2", "half(4) == 3")
    kept, broken_again, stopped_again = figures()
    assert course.grades()["ada"].score_so_far == 0
    assert (kept, broken_again) == (first, broken)
    assert stopped_again != stopped

    forced, *_ = figures(force=True)
    assert forced != first

    course.write("source/hw1/more.csv", "1")
    with_new_file, *_ = figures()
    assert with_new_file != forced

    course.edit("source/hw1/hw1.ipynb", "size = 2", "size = 8")
    assert figures()[0].startswith("4.0 ")
