"""Regrade requests: a student writes on one question after publication, and staff reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.publish.student_view import student_view
from autograder.course.errors import Refusal
from autograder.course.facts import Fact, RegradeAnswered, RegradeRequested, now, of_kind
from autograder.policy.disclosure import publications_for
from autograder.policy.marks import Question

LONGEST_REASON = 2000
MOST_ON_A_QUESTION = 3


@dataclass(frozen=True)
class Regrade:
    request: RegradeRequested
    answer: RegradeAnswered | None


def regrades_in(facts: Sequence[Fact]) -> list[Regrade]:
    """Those of a student and their partners, oldest first."""
    answers = {answer.request: answer for answer in of_kind(RegradeAnswered, facts)}
    return [Regrade(request, answers.get(request.id)) for request in of_kind(RegradeRequested, facts)]


def closing_time(classroom: Classroom, student: str) -> datetime | None:
    """The end of the time for requests. It runs from the student's latest feedback, which may have new scores."""
    publications = publications_for(student, classroom.facts_about(student))
    days = classroom.course.settings.regrade_days
    if not publications or days is None:
        return None
    return max(publication.at for publication in publications) + timedelta(days=days)


def open_questions(classroom: Classroom, student: str) -> list[Question]:
    """Those on which the student may ask for a regrade now."""
    view, closes = student_view(classroom, student), closing_time(classroom, student)
    if view.draw != "final" or (closes and now() >= closes):
        return []
    regrades = regrades_in(classroom.facts[student])
    questions = []
    for question in view.grade.questions:
        earlier = [one for one in regrades if one.request.question == question.key]
        if question.fell_short and len(earlier) < MOST_ON_A_QUESTION and all(one.answer for one in earlier):
            questions.append(question)
    return questions


def request_regrade(classroom: Classroom, student: str, key: str, reason: str) -> None:
    reason = reason.replace("\r\n", "\n").replace("\0", "").strip()
    question = next((one for one in open_questions(classroom, student) if one.key == key), None)
    if question is None or question.score is None:
        raise Refusal(
            "You cannot ask for a regrade of that question now. It takes lost points in published feedback, "
            f"no request that is still open, and fewer than {MOST_ON_A_QUESTION} earlier ones, within the course's "
            "time for requests."
        )
    if not reason:
        raise Refusal("Say what you think was missed, so that a TA knows where to look.")
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"That is {len(reason):,} characters. Please keep to {LONGEST_REASON:,}.")
    attempt = student_view(classroom, student).grade.attempt
    assert attempt
    request = RegradeRequested(
        assignment=classroom.name,
        student=student,
        by=student,
        why=reason,
        question=key,
        score=question.score,
        attempt=attempt.id,
    )
    classroom.add([request])


def questions_asked_about(classroom: Classroom, student: str) -> dict[str, Question]:
    """By the id of each request, its answer with the score that it has now, where the student may see that."""
    questions = {}
    for request in of_kind(RegradeRequested, classroom.facts[student]):
        view = student_view(classroom, student, request.attempt)
        for question in view.grade.questions:
            if question.key == request.question and question.is_final and view.draw == "final":
                questions[request.id] = question
    return questions


def answer_to(request: RegradeRequested, reply: str, by: str) -> RegradeAnswered:
    if not reply.strip():
        raise Refusal(f"Write a reply to {request.student}. It is all that they will learn of your reasons.")
    return RegradeAnswered(
        assignment=request.assignment,
        student=request.student,
        by=by,
        why=reply.replace("\r\n", "\n").strip(),
        request=request.id,
        question=request.question,
    )
