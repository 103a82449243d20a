"""Grades made by the real rule from facts that are built in memory."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from autograder.course.facts import Arrival, Attempt, Run
from autograder.course.results import FORMAT_VERSION, NotebookResult, Result
from autograder.policy.grades import Basis, ClassGrades, final_grade
from autograder.policy.marks import ClassFacts, mark_on
from autograder.policy.rules import Rules, share_per_day

DUE = datetime(2026, 3, 1, 23, 59, 59, tzinfo=UTC)
RULES = Rules("hw1", due=DUE, penalty=share_per_day(25), percent_per_day=25)


def attempt(days_late=0, student="student01", assignment="hw1", **fields):
    arrival = fields.pop("arrival", Arrival(DUE + timedelta(days=30), DUE + timedelta(days=days_late)))
    return Attempt(assignment=assignment, student=student, by="test", name="01", digest="d", arrival=arrival, **fields)


def run_of(attempt, *scores, repairs=(), others=(), hold=None, fingerprint="now"):
    notebooks = [] if hold else [NotebookResult("hw", list(scores), list(repairs)), *others]
    result = Result(FORMAT_VERSION, attempt.student, notebooks, hold)
    about = {"assignment": attempt.assignment, "student": attempt.student, "by": "test", "attempt": attempt.id}
    return Run(**about, fingerprint=fingerprint, environment="", result=result)


def mark(run, cell, points=None, **fields):
    question = cell if "/" in cell else f"hw/{cell}"
    return replace(mark_on(run, question, "a TA"), points=points, **fields)


def grade_from(facts, student="student01", rules=RULES, shared=(), max_score=10, **options):
    return final_grade(student, facts, Basis(rules, ClassFacts(shared), "now", max_score), **options)


def grade_of(*scores, student="student01", by_hand=None, comments=None, days_late=0, **run_fields):
    """The grade of one attempt. `by_hand` has a TA's scores and `comments` their comments, by cell."""
    only = attempt(days_late, student)
    run = run_of(only, *scores, **run_fields)
    marks = [mark(run, cell, points) for cell, points in (by_hand or {}).items()]
    marks += [mark(run, cell, comment=text) for cell, text in (comments or {}).items()]
    return grade_from([only, run, *marks], student)


def class_of(*grades, **fields):
    points = {question.key: question.points for grade in grades[:1] for question in grade.questions}
    return ClassGrades(RULES, points, list(grades), **fields)
