import csv
import shutil

import pytest
from lms_files import saved, zip_of
from plain_course import RIGHT, Course
from typer.testing import CliRunner

from autograder.actions.review.similar import find_similar
from autograder.cli.app import app
from autograder.course.errors import Refusal
from autograder.course.files import read_trusted

RARE = {
    "double": "def double(xs):\n    out = []\n    while len(out) < len(xs):\n"
    "        out.insert(len(out), sum([xs[len(out)]] * 2))\n    return out",
    "longest": "def longest(path):\n    words = open(path).read().replace('\\n', ' ').split(' ')\n"
    "    words.sort(key=lambda word: -len(word))\n    return words.pop(0)",
}
RENAMED = {name: code.replace("out", "result").replace("word", "token") for name, code in RARE.items()}


@pytest.fixture
def course(course):
    for number in range(20):
        course.hand_in(f"s{number:02}", course.work(**RIGHT))
    return course


def pairs(course, *earlier):
    return [(pair.first, pair.second) for pair in find_similar(course.classroom(), earlier).pairs]


def test_the_command_writes_the_pairs_and_changes_no_score(course, monkeypatch):
    course.hand_in("a", course.work(**RARE))
    course.hand_in("b", course.work(**RENAMED), name="my copy.ipynb")
    course.hand_in("c", "not a notebook")
    before = course.grades()
    monkeypatch.chdir(course.root)
    for _ in range(2):
        said = CliRunner().invoke(app, ["similar", "hw1", "--output", "pairs.csv"], catch_exceptions=False).output
    assert "Compared 22 submissions, and found 1 pair standing out" in said
    assert "cannot be read: c." in said
    (row,) = csv.DictReader((course.root / "pairs.csv").read_text().splitlines())
    assert (row["first"], row["second"], row["stands_out"], row["questions"]) == ("a", "b", "yes", "2")
    assert (
        "double: The same code but for names, comments, layout or order, which no other student has." in row["evidence"]
    )
    assert course.grades() == before


def test_partners_are_not_paired_and_count_once(course):
    course.write("groups.csv", "assignment,group,student\nhw1,1,a\nhw1,1,b\n")
    for student in "abc":
        course.hand_in(student, course.work(**RARE))
    ((member, other),) = pairs(course)
    assert (member in "ab", other) == (True, "c")


def test_the_members_of_a_moodle_group_are_not_paired(course, tmp_path):
    worksheet = "Identifier,Email address,Group,Grade\nParticipant 1,a@x.edu,Team,\nParticipant 2,b@x.edu,Team,\n"
    download = zip_of({"Team_9_assignsubmission_file/hw1.ipynb": bytes(course.work(**RARE))})
    course.collect(saved(tmp_path, download, "all.zip"), saved(tmp_path, worksheet))
    assert course.grades()["b"].attempt
    assert pairs(course) == []


def test_an_earlier_course_is_compared_and_only_read(course, plain, tmp_path):
    old = Course(shutil.copytree(plain.course.root, tmp_path / "2026"))
    old.write("gradebook.db", "It is never opened, so its format does not matter.")
    old.hand_in("a", old.work(**RARE))
    course.hand_in("z", course.work(**RENAMED))
    before = read_trusted(old.root, [])
    assert pairs(course, old.root) == [("z", "2026/a")]
    assert read_trusted(old.root, []) == before


def test_an_earlier_course_that_is_none_is_refused(course, plain, tmp_path):
    empty = shutil.copytree(plain.course.root, tmp_path / "empty")
    for folder, cause in [(tmp_path / "typo", "no folder"), (course.root, "is this course"), (empty, "no work on hw1")]:
        with pytest.raises(Refusal, match=cause):
            pairs(course, folder)


@pytest.mark.slow
def test_the_judge_tells_who_fails_alike(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "course"))
    totals = {
        "a": "def total(xs):\n    return np.sum(xs[:7])",
        "b": "def total(v):\n    s = 0\n    for i, x in enumerate(v):\n        s += x * (i < 7)\n    return s",
        "c": "def total(xs):\n    return np.sum(xs[:9])",
    }
    for student, total in totals.items():
        course.hand_in(student, course.work(total=total))
    course.grade()
    (pair,) = [pair for pair in find_similar(course.classroom()).pairs if "wrong results" in pair.evidence]
    assert (pair.first, pair.second, pair.matches[0].question) == ("a", "b", "total")
