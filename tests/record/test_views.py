"""`submitted/` as a view, also when several processes work at once and are killed."""

import random
import subprocess
import sys
import time

import pytest
from formgrader import Page
from plain_course import BIN, RIGHT, WRONG

from autograder.actions.review.history import story_of
from autograder.course.errors import Refusal
from autograder.course.facts import Attempt, Mark, of_kind
from autograder.record import folders, views

pytestmark = pytest.mark.slow

LATER = "2026-03-01 13:00:00 UTC"


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("module", "step"), [(folders, "clear_submitted"), (views, "replace_folder"), (folders, "write_autograded")]
)
@pytest.mark.parametrize("is_done", [False, True])
def test_a_swap_that_is_cut_short_does_not_pass_for_an_edit(course, monkeypatch, module, step, is_done):
    course.submit("a", course.work(**WRONG))
    course.collect()
    course.submit("a", course.work(**RIGHT), LATER)
    real = getattr(module, step)

    def killed(*arguments):
        if is_done:
            real(*arguments)
        raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(module, step, killed)
        course.collect()
        course.grade()
    assert course.grade()["a"].score == 6
    assert len(of_kind(Attempt, course.classroom().facts["a"])) == 2
    assert (course.root / "submitted/a/hw1/hw1.ipynb").read_bytes() == bytes(course.work(**RIGHT))
    assert (course.root / "autograded/a/hw1/hw1.ipynb").exists()


def test_an_earlier_attempt_that_staff_copy_back_is_an_edit(course):
    course.submit("a", course.work(**RIGHT))
    course.submit("a", course.work(**WRONG), LATER)
    course.collect()
    for file in next(course.root.glob("attempts/a/hw1/01-*")).iterdir():
        course.write(f"submitted/a/hw1/{file.name}", file.read_bytes())
    assert course.grade()["a"].score == 6


def test_a_folder_that_is_too_large_is_held_and_never_deleted(course):
    course.configure("c.Autograder.submission_mb = 0.1")
    course.hand_in("a", course.work(**WRONG))
    course.write("submitted/a/hw1/large.bin", bytes(200_000))
    assert course.grades()["a"].status == "held"
    course.submit("a", course.work(**RIGHT), "2099-01-01 00:00:00 UTC")
    course.collect()
    assert course.grade()["a"].score == 6
    assert list(course.root.glob("attempts/a/hw1/edited-*/large.bin"))


def test_documents_reach_the_marker_and_pages_do_not(course):
    course.hand_in("a", course.work(**RIGHT))
    for name in ("essay.docx", "table.xlsx", "page.html", "figure.svg"):
        course.write(f"submitted/a/hw1/{name}", "x")
    course.grade()
    assert {file.suffix for file in course.root.glob("autograded/a/hw1/*")} == {".docx", ".xlsx", ".ipynb", ".txt"}


@pytest.mark.parametrize("content", [b"", None])
def test_a_lost_gradebook_is_no_fresh_start(course, content):
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    (course.root / "gradebook.db").unlink() if content is None else course.write("gradebook.db", content)
    with pytest.raises(Refusal, match="empty or gone"):
        course.loaded()


MARKER = """
import sys
from pathlib import Path
from autograder.actions.classroom.classroom import Classroom
from autograder.actions.mark.marking import Draft, mark
from autograder.actions.classroom.opening import open_course
from autograder.course.assignment import Assignment

assignment = Assignment(open_course(Path.cwd()), "hw1")
for number in range(40):
    student, text = f"s{number % 6}", f"{sys.argv[1]}.{number}"
    classroom = Classroom(assignment, [student])
    if classroom.grades[student].is_scored:
        mark(classroom, student, "why", Draft(comment=text), "a TA")
        print(student, text, flush=True)
"""


def test_marking_collecting_and_grading_at_once_with_kills_lose_nothing(essay_course):
    course, rng = essay_course, random.Random(0)
    students = [f"s{number}" for number in range(6)]
    for student in students:
        course.submit(student, course.work(**WRONG, why="Since."))
    course.collect()
    course.grade()
    pages = {student: Page(course, student) for student in students}
    comments, typed, last = set(), set(), {}

    def start(*command):
        return subprocess.Popen(command, cwd=course.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    for turn in range(1, 6):
        for student in students:
            work = course.work(**(RIGHT if turn % 2 else WRONG), why="Since.")
            course.submit(student, work, f"2026-03-01 12:{turn:02}:00 UTC")
        ours = [start(BIN / "autograder", command, "hw1") for command in ("collect", "grade", "collect", "grade")]
        marker = start(sys.executable, "-c", MARKER, str(turn))
        first = marker.stdout.readline()
        for process in rng.sample([*ours, marker], 3):
            for student in rng.sample(students, 2):
                last[student] = round(len(typed) / 10 + 0.1, 1)
                assert pages[student].save("why", manual_score=last[student])
                typed.add((student, last[student]))
            time.sleep(rng.uniform(0, 0.6))
            process.kill()
        said = [process.communicate(timeout=200)[0] for process in ours]
        said.append(first + marker.stdout.read())
        marker.wait(200)
        assert not [text for text in said if "Traceback" in text or "cannot be used" in text or "Stopped" in text]
        comments |= {tuple(line.split()) for line in said[-1].splitlines() if len(line.split()) == 2}

    course.collect()
    course.grade()
    classroom = course.classroom()
    stories = {student: story_of(classroom, student) for student in students}
    marks = [mark for story in stories.values() for mark in of_kind(Mark, story)]
    assert comments and comments <= {(mark.student, mark.comment) for mark in marks}
    assert typed <= {(mark.student, mark.points) for mark in marks}
    assert {len(of_kind(Attempt, story)) for story in stories.values()} == {6}
    assert {student: classroom.grades[student].score for student in last} == {one: 6 + last[one] for one in last}
