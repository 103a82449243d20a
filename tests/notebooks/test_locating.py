import json
import shutil
from pathlib import Path

import pytest
from plain_course import FULL_MARKS, RIGHT, WRONG, Course, Work, answer_cell, cell, notebook_of

UNRELATED = json.dumps(
    notebook_of([cell("import numpy as np", "setup"), cell("other = 1", "other", solution=True)])
).encode()


@pytest.fixture
def versions(plain, tmp_path):
    work = plain.course.work
    return {
        "right": work(**RIGHT),
        "blank": work(),
        "draft": work(double=RIGHT["double"]),
        "wrong": work(**WRONG),
        "cut": bytes(work(**RIGHT))[:500],
        "unrelated": UNRELATED,
        "script": "\n".join(RIGHT.values()).encode(),
        "packed": Path(shutil.make_archive(tmp_path / "packed", "zip", plain.course.release_folder)).read_bytes(),
    }


@pytest.mark.parametrize(
    "files",
    [
        {"HW1 final (2).ipynb": "right"},
        {"hw1.ipynb.txt": "right"},
        {"download.json": "right"},
        {"a/b/hw1.ipynb": "right"},
        {"hw1.ipynb": "blank", "mine.ipynb": "right"},
        {"hw1.ipynb": "draft", "hw1-Copy1.ipynb": "right"},
        {"hw1.ipynb": "right", "old.ipynb": "wrong", "notes.ipynb": "unrelated", "broken.ipynb": "cut"},
    ],
)
def test_the_work_is_found(plain, versions, files):
    assert plain.score({name: versions[version] for name, version in files.items()}) == FULL_MARKS


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no notebook"),
        ({"hw1.ipynb": "unrelated"}, "no notebook of this assignment"),
        ({"hw1.ipynb": "cut", "old.ipynb": "draft"}, "cut short"),
        ({"hw1.ipynb": "blank", "mine.ipynb": "cut"}, "mine.ipynb"),
        ({"hw1.ipynb": "wrong", "final.ipynb": "right"}, "(hw1.ipynb, final.ipynb)"),
        ({"hw1.ipynb": "blank", "hw1.py": "script"}, "hw1.py may hold the work"),
        ({"hw1.ipynb": "draft", "final.zip": "packed"}, "final.zip holds a notebook"),
    ],
)
def test_what_is_unclear_is_held(plain, versions, files, cause):
    result = plain.result({name: versions[version] for name, version in files.items()})
    assert cause in result.held
    assert not result.scores


@pytest.mark.parametrize("loading", ["from mine import *", "%run mine.py"])
def test_stubs_do_not_overwrite_answers_from_a_file(plain, versions, loading):
    work = plain.course.work().add(loading, "setup").delete("double").delete("longest")
    assert plain.score({"hw1.ipynb": work, "mine.py": b"import numpy as np\n" + versions["script"]}) == FULL_MARKS


def test_a_stub_left_below_the_import_does_not_overwrite_the_answer(plain, versions):
    work = plain.course.work().add("from mine import *", "setup")
    assert plain.score({"hw1.ipynb": work, "mine.py": b"import numpy as np\n" + versions["script"]}) == FULL_MARKS


def test_helper_files_are_kept_and_data_files_are_the_instructors(plain):
    work = plain.course.work(**RIGHT).answer(double="from mine import double")
    helper = b"def double(xs):\n    return [2 * x for x in xs]"
    assert plain.score({"hw1/hw1.ipynb": work, "hw1/mine.py": helper, "hw1/words.txt": b"tampered"}) == FULL_MARKS


def test_two_notebooks_with_each_others_names_go_by_their_content(tmp_path, bench_for):
    def cells(number):
        shared = [cell(f"size{line} = {line}", f"given{line}", locked=True) for line in range(8)]
        answer = answer_cell("answer", f"def answer():\n    return {number}")
        return [*shared, answer, cell(f"assert answer() == {number}", "test", points=1)]

    course = Course.plain(tmp_path, cells(1))
    course.write("source/hw1/two.ipynb", json.dumps(notebook_of(cells(2))))
    course.generate()
    first = course.work(answer="def answer(): return 1")
    second = Work(json.loads((course.release_folder / "hw1/two.ipynb").read_text()))
    second.answer(answer="def answer(): return 2")
    with bench_for(course) as bench:
        assert bench.score({"hw1.ipynb": first, "two.ipynb": second}) == 2
        assert bench.score({"hw1.ipynb": second, "two.ipynb": first}) == 2
        assert bench.score({"hw1.ipynb": first, "two.ipynb": first}) == 1


@pytest.fixture(scope="module")
def two_parts(tmp_path_factory, bench_for):
    """The notebooks share their grade ids and their first cell."""

    def cells(name):
        answer = answer_cell("answer", f"def {name}():\n    return '{name}'")
        prompt = cell(f"Write `{name}`.", kind="markdown")
        return [cell("import math", "setup"), prompt, answer, cell(f"assert {name}() == '{name}'", "test", points=1)]

    course = Course.plain(tmp_path_factory.mktemp("parts"), cells("one"))
    course.write("source/hw1/two.ipynb", json.dumps(notebook_of(cells("two"))))
    course.generate()
    with bench_for(course) as bench:
        yield bench


@pytest.mark.parametrize("name", ["hw1.ipynb", "two.ipynb", "all.ipynb"])
@pytest.mark.parametrize("order", [1, -1])
def test_notebooks_that_were_joined_in_one_file_are_parted(two_parts, name, order):
    blank = (two_parts.course.release_folder / "hw1/two.ipynb").read_bytes()
    parts = [
        two_parts.course.work(answer="def one(): return 'one'"),
        Work(json.loads(blank)).answer(answer="def two(): return 'two'"),
    ]
    joined = json.dumps(notebook_of([one for part in parts[::order] for one in part.cells])).encode()
    assert two_parts.score({name: joined}) == 2
    assert two_parts.score({"two.ipynb": blank, name: joined}) == 2


def test_answers_that_stand_in_the_other_notebook_are_held(two_parts):
    work = two_parts.course.work(answer="def one(): return 'one'")
    assert two_parts.score({"hw1.ipynb": work}) == 1
    work.add("def two(): return 'two'", after="test")
    assert "hw1.ipynb may hold the work" in two_parts.result({"hw1.ipynb": work}).held


def test_an_answer_in_a_notebook_of_the_students_own_is_held_if_it_would_earn(plain):
    def result(answer):
        other = Work(notebook_of([cell("not Python!"), cell(answer)]))
        return plain.result({"hw1.ipynb": plain.course.work(double=RIGHT["double"]), "part2.ipynb": other})

    assert "part2.ipynb" in result(RIGHT["longest"]).hold.cause
    assert result(WRONG["longest"]).auto_score == 3
