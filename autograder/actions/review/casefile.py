"""All that staff see of one student on one assignment."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.decide.todo import Entry, Todo
from autograder.actions.review.history import story_of
from autograder.course.accounts import Role
from autograder.course.errors import Refusal
from autograder.course.facts import FORMGRADER, WORKSHEET, Attempt, Excused, Extended, Refunded, latest, of_kind
from autograder.policy.grades import Candidate, Grade
from autograder.policy.rules import Rules
from autograder.policy.term import SlipAccount
from autograder.record.attempts import read_documents
from autograder.reports.feedback import feedback_page
from autograder.reports.history import Event, history_of
from autograder.reports.sentences import lateness_sentences

# Their reasons are often medical or personal, and marking does not need them.
PRIVATE_REASONS = (Extended, Excused, Refunded)


@dataclass(frozen=True)
class ListedAttempt:
    """An attempt, and a word for where it stands."""

    attempt: Attempt
    state: str
    candidate: Candidate | None


@dataclass(frozen=True)
class Casefile:
    """`attempts` and `events` come newest first, and `partners` has the others' names by id."""

    grade: Grade
    name: str
    rules: Rules
    max_score: float
    lateness: str
    partners: dict[str, str]
    attempts: list[ListedAttempt]
    entries: list[Entry]
    events: list[Event]
    has_extension: bool  # one that was given on the site, and can be ended there
    is_refunded: bool
    slip_account: SlipAccount | None


def casefile_of(classroom: LiveClassroom, student: str, role: Role | None) -> Casefile:
    grade, rules = classroom.grades[student], classroom.rules
    own = [fact for fact in classroom.facts[student] if fact.student == student]
    extension = latest(Extended, (fact for fact in own if fact.by not in (FORMGRADER, WORKSHEET)))
    refund = latest(Refunded, own)
    partners = classroom.names_in_group(student)
    story = story_of(classroom, student)
    if role != "instructor":
        story = [replace(fact, why="") if isinstance(fact, PRIVATE_REASONS) else fact for fact in story]
    return Casefile(
        grade=grade,
        name=partners.pop(student),
        rules=rules,
        max_score=classroom.max_score,
        lateness=lateness_sentences(grade, rules).replace("Your slip days", "Slip days"),
        partners=partners,
        attempts=_attempts(classroom, grade),
        entries=classroom.follower(Todo).entries_of(student),
        events=history_of(story, rules.zone)[::-1],
        has_extension=bool(extension and (extension.until or extension.extra)),
        is_refunded=bool(refund and refund.refunded),
        slip_account=classroom.slip_accounts.get(student),
    )


def _attempts(classroom: Classroom, grade: Grade) -> list[ListedAttempt]:
    facts = classroom.facts[grade.student]
    attempts = classroom.attempts_of(grade.student)
    current = {attempt.id: attempt for attempt in attempts.current.values()}
    states = dict.fromkeys(current, "turned down")
    states |= {attempt.id: "in doubt" for attempt in attempts.doubted}
    states |= {attempt.id: "passed over" for attempt in attempts.accepted}
    if grade.attempt:
        has_rivals = len(grade.candidates) > 1
        states[grade.attempt.id] = "may count" if has_rivals and grade.status != "graded" else "counts"
    candidates = {candidate.attempt.id: candidate for candidate in grade.candidates}
    return [
        ListedAttempt(current.get(one.id, one), states.get(one.id, "replaced"), candidates.get(one.id))
        for one in reversed(of_kind(Attempt, facts))
    ]


def feedback_preview(classroom: Classroom, student: str, notebook: str) -> Callable[[], str]:
    """Call the result once the classroom is given back. The page lacks the figures that the course's code draws."""
    course, grade, name, rules = classroom.course, classroom.grades[student], classroom.names[student], classroom.rules

    def make() -> str:
        documents = read_documents(course, grade.run) if grade.run and grade.is_scored else {}
        if f"{notebook}.ipynb" not in documents:
            raise Refusal(f"{student} has no graded notebook of that name. Grade the work first.")
        return feedback_page(grade, name, rules, notebook, json.loads(documents[f"{notebook}.ipynb"]), lambda _: None)

    return make
