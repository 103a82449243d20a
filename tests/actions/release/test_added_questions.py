"""Homework that gains a question after it went out."""

import json

from plain_course import RIGHT, answer_cell, cell, default_cells, notebook_of

from autograder.actions.review.history import story_of
from autograder.reports.history import history_of

HALF = "def half(x):\n    return x / 2"


def test_a_question_that_the_student_may_never_have_had_is_flagged(course):
    course.hand_in("early", course.work(**RIGHT))
    course.grade()
    first_version = course.work(**RIGHT)
    added = [answer_cell("half", HALF), cell("assert half(4) == 2", "half_test", points=2)]
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of([*default_cells(), *added])))
    course.generate()
    course.hand_in("unaware", first_version)
    course.hand_in("answered", course.work(**RIGHT, half=HALF))
    course.hand_in("skipped", course.work(**RIGHT))
    pruned = course.work(**RIGHT, half=HALF)
    pruned.delete("longest")
    pruned.delete("longest_test")
    course.hand_in("pruned", pruned)

    grades = course.grade()
    assert course.scores() == {"early": None, "unaware": None, "answered": 8, "skipped": 6, "pruned": 5}
    for student in ("early", "unaware"):
        assert [question.cell for question in grades[student].questions if question.flags] == ["half_test"]
    classroom = course.classroom()
    assert history_of(story_of(classroom, "early"), classroom.rules.zone)
