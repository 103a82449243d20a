"""The digest changes with whatever could change a score, and with nothing else."""

import pytest

from autograder.course.assignment import Assignment
from autograder.grading.environment import environment_of, outside_references
from autograder.sandbox import wire

DECLARATION = "course_lib/exercises/hw1/all.py"


def environment(course):
    return environment_of(Assignment(course.loaded(), "hw1"))


@pytest.mark.parametrize(
    "line",
    [
        "from refs.first import double",
        "import os, refs.first as first",
        "def late():\n    from refs import first",
        "import os; import refs",
        "first = importlib.import_module('refs.first')",
    ],
)
def test_a_reference_is_followed_through_its_own_imports(course, line):
    course.write(DECLARATION, f"import numpy\n{line}\n")
    course.write("refs/first.py", "from deeper import double\n")
    course.write("deeper.py", "def double(x): return 3 * x\n")
    course.write("unused.py", "")
    assert set(outside_references(Assignment(course.loaded(), "hw1"))) == {"refs/first.py", "deeper.py"}
    before = environment(course)
    course.edit("deeper.py", "3", "2")
    assert environment(course) != before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"extra.py": ""}),
        ({"extra.py": "x = 1"}, {"extra.py": "x = 2"}),
        ({"extra/__init__.py": ""}, {"extra/deep/part.py": ""}),
        ({"extra-1.0.dist-info/METADATA": ""}, {"extra-1.1.dist-info/METADATA": ""}),
    ],
)
def test_packages_on_the_python_path_count(course, monkeypatch, before, after):
    monkeypatch.setenv("PYTHONPATH", str(course.root.parent / "site"))
    digests = []
    for files in (before, after):
        for name, text in files.items():
            course.write(f"../site/{name}", text)
        digests.append(environment(course))
    assert digests[0] != digests[1]


def test_only_the_named_variables_count(course, monkeypatch):
    course.configure('c.Autograder.environment = ["COURSE_FACTOR"]')
    unset = environment(course)
    monkeypatch.setenv("SOMETHING_ELSE", "1")
    assert environment(course) == unset
    monkeypatch.setenv("COURSE_FACTOR", "3")
    assert environment(course) != unset


def test_work_in_the_course_folder_changes_nothing(course, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(course.root))
    before = environment(course)
    course.write("submitted/ada/hw1/mine.py", "")
    course.configure("c.Autograder.grace_minutes = 5")
    assert environment(course) == before


def test_a_reference_in_a_folder_that_is_added_to_the_path_counts_with_its_data(course):
    course.write(DECLARATION, "sys.path.append(str(ROOT / 'lib' / 'python'))\nimport tables\n")
    course.write("lib/python/tables/__init__.py", "")
    course.write("lib/python/tables/key.csv", "1")
    assert set(outside_references(Assignment(course.loaded(), "hw1"))) == {"tables/__init__.py", "tables/key.csv"}


def test_making_a_file_executable_counts(course):
    before = environment(course)
    (course.root / "source/hw1/words.txt").chmod(0o755)
    assert environment(course) != before
    course.generate()
    assert (course.release_folder / "hw1/words.txt").stat().st_mode & 0o100


def test_a_notebook_sees_the_named_variables_and_the_modes_of_the_source(course, bench_for, monkeypatch):
    course.configure('c.Autograder.environment = ["COURSE_FACTOR", "NOT_SET"]')
    course.write("source/hw1/tell", 'echo "$COURSE_FACTOR,$SECRET_TOKEN"').chmod(0o755)
    monkeypatch.setenv("COURSE_FACTOR", "3")
    monkeypatch.setenv("SECRET_TOKEN", "secret")
    with bench_for(course) as bench, bench.grader.session({}) as session:
        ran = session.run(wire.Run("!./tell; test -x words.txt || echo plain", "test", 30))
    assert ran.outputs == [wire.Stream("stdout", "3,\nplain\n")]


@pytest.mark.parametrize(
    ("path", "file"),
    [
        ('"key.csv"', "key.csv"),
        ('"data/hw 1/key.npy"', "data/hw 1/key.npy"),
        ('Path(__file__).parents[3] / "data" / "hw1" / "key.csv"', "data/hw1/key.csv"),
        ('f"{ROOT}/data/fold{k}.csv"', "data/fold2.csv"),
        ('os.path.join("data", f"{name}.csv")', "data/iris.csv"),
        ('"../private/key.json"', "../private/key.json"),
        ('Path("PARENT/private") / "key.json"', "../private/key.json"),
    ],
)
def test_a_data_file_that_a_declaration_names_counts(course, path, file):
    course.write(DECLARATION, f"key = open({path.replace('PARENT', str(course.root.parent))})\n")
    course.write(file, "1")
    before = environment(course)
    course.write("hw1.csv", "an export")
    assert environment(course) == before
    course.write(file, "2")
    assert environment(course) != before
