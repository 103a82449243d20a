"""One student's work on one assignment, as their pages show it. Every score in it comes from `student_view`."""

import math
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.publish.student_view import StudentView, student_view
from autograder.actions.receive.receive import OVER_THE_LIMIT
from autograder.actions.receive.uploads import SITE
from autograder.actions.release.handouts import is_released
from autograder.course.errors import Held
from autograder.course.facts import Arrival, Attempt, of_kind
from autograder.course.files import Files
from autograder.course.wording import counted, number
from autograder.policy.attempts import AFTER_THE_KEYS, attempts_used, time_of
from autograder.policy.deadlines import is_past_last_day, lateness_of, penalty_for
from autograder.policy.disclosure import draw_shown, is_told
from autograder.policy.rules import Delay
from autograder.record.attempts import RECEIPTS, folder_of, read_all
from autograder.reports.sentences import duration, lateness_sentences

Standing = Literal["counts", "may count", "does not count"]
DOUBTS = {
    OVER_THE_LIMIT: "It is beyond the limit on attempts, so it counts only if your instructor accepts it.",
    AFTER_THE_KEYS: "It came after the answers went out, so it counts only if your instructor accepts it.",
}


@dataclass(frozen=True)
class ShownAttempt:
    """`attempt` is as it was handed in, and `time` as staff may have corrected it."""

    number: int
    attempt: Attempt
    time: datetime | None
    view: StudentView
    standing: Standing
    why: str

    @property
    def delay(self) -> Delay:
        shown = self.view.grade.shown
        return shown.lateness.least if shown else Delay()

    @property
    def trouble(self) -> str:
        """Why it has no score, where that is something which the student can mend."""
        hold = self.view.grade.hold
        if hold and hold.versions:
            titles = " and ".join(version.title for version in hold.versions)
            return f"it holds different versions of your work, in {titles}. Delete those that you do not mean"
        if hold and hold.kind in ("unreadable", "limit"):
            return hold.cause.partition(" (")[0].rstrip(".")
        return ""


def is_visible(classroom: Classroom, student: str) -> bool:
    """A withdrawn assignment stays for those who hold a receipt from the site, or have feedback."""
    if student not in classroom.grades:
        return False
    if is_released(classroom.course, classroom.name):
        return True
    facts = classroom.facts_about(student)
    attempts = of_kind(Attempt, facts)
    return any(one.by == SITE for one in attempts) or (bool(attempts) and draw_shown(student, facts) == "final")


def attempts_left(classroom: Classroom, student: str) -> int | None:
    limit = classroom.course.settings.attempt_limit(classroom.name)
    return max(0, limit - attempts_used(of_kind(Attempt, classroom.facts[student]))) if limit else None


def shown_attempts(classroom: Classroom, student: str, whole: StudentView) -> list[ShownAttempt]:
    """The student's and their partners', oldest first. `whole` is the view of the assignment."""
    attempts = classroom.attempts_of(student)
    by_id = {attempt.id: attempt for attempt in of_kind(Attempt, classroom.facts[student])}
    doubts = {attempt.id: attempt.doubt for attempt in attempts.doubted}
    shown = []
    for position, attempt in enumerate(sorted(attempts.current.values(), key=time_of), 1):
        original = by_id[attempts.original_ids[attempt.id]]
        view = student_view(classroom, student, attempt.id)
        standing, why = _standing(attempt, view, whole, doubts.get(attempt.id, ""))
        shown.append(ShownAttempt(position, original, attempt.arrival.time, view, standing, why))
    return shown


def _standing(attempt: Attempt, view: StudentView, whole: StudentView, doubt: str) -> tuple[Standing, str]:
    grade = whole.grade
    if doubt:
        return "does not count", DOUBTS.get(doubt, "It counts only once your instructor has confirmed it.")
    if view.state == "missing":
        return "does not count", "Your instructor has turned it down."
    if grade.status == "excused":
        return "does not count", "You are excused from this assignment."
    if attempt.id not in [candidate.attempt.id for candidate in grade.candidates]:
        why = "The course's staff chose another attempt." if grade.is_pinned else "A later attempt replaces it."
        return "does not count", why
    if len(grade.candidates) > 1 and (whole.is_provisional or whole.state != "graded"):
        return "may count", "Once all is marked, the attempt counts that earns most after its late penalty."
    if grade.attempt and grade.attempt.id != attempt.id:
        return "does not count", "Another attempt earns at least as much, after any late penalty."
    plain = "It is your last attempt before the deadline." if grade.deadline else "It is your last attempt."
    return "counts", lateness_sentences(grade, whole.rules) or plain


def files_of(classroom: Classroom, attempt: Attempt) -> Files:
    files = read_all(classroom.assignment, folder_of(classroom.course, attempt))
    return {name: data for name, data in files.items() if name not in RECEIPTS}


def has_keys(classroom: Classroom, student: str) -> bool:
    return is_told(student, classroom.facts_about(student))


def cost_of_handing_in(view: StudentView, time: datetime) -> str:
    """What it would cost to hand in at `time`. Empty while that is on time."""
    grade, rules = view.grade, view.rules
    if not grade.deadline or time.replace(microsecond=0) <= grade.deadline + rules.grace:
        return ""
    late = f"Your deadline passed {duration((time - grade.deadline).total_seconds())} ago."
    if rules.lms_applies_penalty:
        return f"{late} Your course's late penalty is applied in its LMS."
    delay = lateness_of(Arrival(time, time), grade.deadline, rules).most
    sentences = [late, *_price(view, delay)]
    if any(not candidate.lateness.most for candidate in grade.candidates):
        sentences.append("Your attempt that was on time still counts, unless the new one earns more.")
    return " ".join(sentences)


def _price(view: StudentView, delay: Delay) -> list[str]:
    rules, slip_days = view.rules, view.grade.slip_days.least
    if is_past_last_day(delay, rules):
        return ["The last day for late work is over, so a new attempt earns nothing."]
    sentences = []
    if covered := min(delay.days, slip_days):
        sentences.append(f"A new attempt uses {covered} of your {counted(slip_days, 'slip day')}, whatever it scores.")
    if rules.percent_per_day is not None:
        percent = min(100, rules.percent_per_day * (delay.days - covered))
        return [*sentences, f"A new attempt loses {number(percent)}% of its score." if percent else "It loses nothing."]
    # A course's plugin is asked once for each delay.
    to_the_minute = Delay(60 * math.ceil(delay.seconds / 60), delay.days)
    try:
        lost = penalty_for(view.grade.student, view.max_score, to_the_minute, slip_days, rules)
    except Held:
        return [*sentences, "Your course's late penalty applies."]
    if lost:
        return [*sentences, f"With full marks, a new attempt loses {number(lost)} of its {number(view.max_score)}."]
    return [*sentences, "A new attempt is recorded as late, and loses no points."]
