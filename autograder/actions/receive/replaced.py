"""Attempts that a late one has replaced, in an exchange whose plugin hands over only each student's newest."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.receive.receive import Delivery
from autograder.actions.sign_in.accounts import exchange_students
from autograder.course.facts import Arrival, Attempt, now
from autograder.course.results import Hold
from autograder.course.wording import local_time
from autograder.policy.deadlines import lateness_of
from autograder.record.attempts import TIMESTAMP, stamp_of, stamped


def replaced_attempts(classroom: Classroom, known: dict[str, list[Attempt]], by: str) -> Iterator[Delivery]:
    """Each that we never saw, and that would cost less in penalty. It is held, since it has no files."""
    rules = classroom.rules
    late = []
    for grade in classroom.grades.values():
        if any(lateness_of(attempt.arrival, grade.deadline, rules).most for attempt in known.get(grade.student, [])):
            late.append(grade)
    if not late or not rules.has_penalty:
        return
    listed_times = _listed_times(classroom)
    for grade in late:
        last_by_days_late = {}
        for time in sorted(listed_times[grade.student]):
            days = lateness_of(Arrival(time, time), grade.deadline, rules).most.days
            last_by_days_late[days] = time
        seen = {attempt.arrival.time for attempt in known.get(grade.student, [])}
        # The newest is for the plugin to hand over.
        for time in list(last_by_days_late.values())[:-1]:
            if time not in seen:
                cause = (
                    f"a late attempt replaced the one of {local_time(time, rules.zone)} before it was collected; "
                    "get its files from the exchange or the student, or turn it down"
                )
                files = {TIMESTAMP: stamp_of(time)}
                yield Delivery(grade.student, files, Arrival(now(), time), by, hold=Hold("unreadable", cause))


def _listed_times(classroom: Classroom) -> dict[str, list[datetime]]:
    """When each student handed in, as `nbgrader list --inbound` has it."""
    from autograder.platforms.nbgrader.exchange import run_exchange

    course = classroom.course
    student_of = exchange_students(course)
    times = defaultdict(list)
    for listing in run_exchange(course, "List", classroom.name, inbound=True):
        student = student_of(listing["student_id"])
        for submission in listing["submissions"]:
            if time := stamped(course, str(submission["timestamp"]).encode(), Arrival(now())).time:
                times[student].append(time)
    return times
