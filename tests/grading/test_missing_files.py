"""Points that are lost for a file which only the student has are flagged."""

import judged_course
import pytest
from plain_course import FILES, RIGHT, Course, cell

PATHS = ["/content/drive/MyDrive/words.txt", r"C:\Users\me\words.txt", "Words.txt", "data/words.txt", "mine.csv"]


def flags(graded):
    return [flag for score in graded.result.scores for flag in score.flags]


@pytest.mark.parametrize("path", PATHS)
def test_a_path_of_the_students_own_is_flagged(plain, judged, path):
    reading = f"words = open({path!r}).read().split()\n"
    on_plain = plain.course.work(**RIGHT).answer(longest=reading + "def longest(path): return max(words, key=len)")
    on_judged = judged_course.answered(judged.course, total=reading + "def total(xs): return words")
    for graded in (plain.graded(on_plain), judged.graded(on_judged)):
        assert {flag.kind for flag in flags(graded)} == {"missing file"}
        assert path in flags(graded)[0].cause


def test_a_folder_of_the_students_own_is_flagged(plain):
    answer = "def longest(path): return max(open(f'/content/{path}').read().split(), key=len)"
    assert "/content/" in flags(plain.graded(plain.course.work(**RIGHT).answer(longest=answer)))[0].cause


@pytest.mark.parametrize(
    "answer",
    [
        "open('/content/notes.txt')\ndef longest(path): return 'no'",
        "open('/content/notes.txt')\n" + RIGHT["longest"],
        "def longest(path): return open(path[1:], 'r').read()",
    ],
)
def test_a_path_that_costs_nothing_is_not_flagged(plain, answer):
    assert not flags(plain.graded(plain.course.work(**RIGHT).answer(longest=answer)))


def test_code_that_was_added_to_a_given_module_is_flagged(tmp_path, bench_for):
    course = Course.plain(tmp_path, files={**FILES, "helper.py": "def one(): return 1\n"})
    with bench_for(course) as bench:

        def flags_on(answer):
            return flags(bench.graded(course.work(**RIGHT).answer(double=answer)))

        for line in ("import helper\ntwice = helper.twice", "from helper import twice"):
            assert "`twice` from helper.py" in flags_on(f"{line}\ndef double(xs): return twice(xs)")[0].cause
        assert not flags_on("def double(xs): return np.twice(xs)")

        def causes_with(module):
            work = course.work(**RIGHT).answer(double="import helper\ndef double(xs): return helper.twice(xs)")
            return [flag.cause for flag in flags(bench.graded({"hw1.ipynb": bytes(work), "helper.py": module}))]

        assert "own copy of helper.py" in causes_with(b"def twice(xs): return [2 * x for x in xs]")[0]
        assert not causes_with(b"def one(): return 1\n")


@pytest.mark.parametrize("place", ["pathlib.Path.home() / 'hw' / path", "os.chdir('sub') or path"])
def test_a_given_file_that_is_sought_in_another_folder_is_flagged(plain, place):
    answer = (
        f"import os, pathlib\nos.mkdir('sub')\ndef longest(path): return max(open({place}).read().split(), key=len)"
    )
    assert "words.txt" in flags(plain.graded(plain.course.work(**RIGHT).answer(longest=answer)))[0].cause


def test_saving_in_a_folder_of_the_students_own_is_flagged(tmp_path, bench_for):
    saving = "pd.Series([1]).to_csv({!r})"
    cells = [
        cell("import pandas as pd", "setup"),
        cell(f"### BEGIN SOLUTION\n{saving.format('out.csv')}\n### END SOLUTION", "saved", solution=True),
        cell("assert len(pd.read_csv('out.csv')) == 1", "saved_test", points=1),
    ]
    with bench_for(Course.plain(tmp_path, cells, config="c.Execute.timeout = 30")) as bench:
        for path in ("/Users/me/lab/out.csv", r"C:\Users\me\out.csv"):
            assert path in flags(bench.graded(bench.course.work(saved=saving.format(path))))[0].cause
        assert not flags(bench.graded(bench.course.work(saved=saving.format("other.csv"))))
