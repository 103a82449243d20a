"""Putting work on record as attempts, wherever it comes from."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.actions.classroom.rules import Term
from autograder.course.errors import Refusal
from autograder.course.facts import Arrival, Attempt, Corrected, Fact, Origin
from autograder.course.files import Files, digest, flush_folder
from autograder.course.folder import Course
from autograder.course.results import Hold
from autograder.policy.attempts import attempts_used, corrected
from autograder.record.attempts import TIMESTAMP, attempt_name, folder_of, has_files, store_attempt, work_digest
from autograder.record.database import reading, writing
from autograder.record.facts import add_facts, find_fact, read_facts
from autograder.record.students import Student, add_students

FACTS_AT_ONCE = 200
OVER_THE_LIMIT = "the limit on attempts had been reached"


@dataclass(frozen=True)
class Delivery:
    """Work that has reached us, and may be known already. `by` is where it came from, or who sent it."""

    student: str
    files: Files = field(repr=False)
    arrival: Arrival
    by: str
    origin: Origin = field(default_factory=Origin)
    doubt: str = ""
    hold: Hold | None = None  # why it comes without its files
    is_only_copy: bool = False  # unlike what stays in the exchange or in an LMS, so it must outlast a power cut


def delivered_attempts(course: Course, assignment: str, students: list[str] | None = None) -> dict[str, list[Attempt]]:
    """Each student's attempts as they were last delivered, without what staff made of them."""
    with reading(course) as db:
        facts = read_facts(db, assignment, students, with_runs=False)
    attempts: dict[str, dict[str, Attempt]] = {}
    for fact in facts:
        own = attempts.setdefault(fact.student, {})
        if isinstance(fact, Attempt):
            own[fact.id] = fact
        elif isinstance(fact, Corrected) and fact.origin and fact.attempt in own:
            own[fact.attempt] = corrected(own[fact.attempt], fact)
    return {student: list(own.values()) for student, own in attempts.items()}


def find_attempt(course: Course, attempt_id: str) -> Attempt | None:
    with reading(course) as db:
        fact = find_fact(db, attempt_id) if attempt_id.isalnum() else None
    return fact if isinstance(fact, Attempt) else None


def partners_for(course: Course, assignment: str) -> Mapping[str, Sequence[str]]:
    """None while the instructor's files have an error, which must not keep anybody from handing in."""
    try:
        return Term(course).rules(assignment).partners
    except Refusal:
        return {}


def receive(
    course: Course, assignment: str, deliveries: Iterable[Delivery], known: dict[str, list[Attempt]]
) -> list[Attempt | Corrected]:
    """Return what was new. `known` is from `delivered_attempts`, and gains the new attempts."""
    news: list[Attempt | Corrected] = []
    unsaved: list[Fact] = []
    limit = course.settings.attempt_limit(assignment)
    partners = partners_for(course, assignment) if limit else {}
    try:
        for delivery in deliveries:
            # The exchange cannot refuse work, so a person decides. An LMS has a limit of its own.
            if limit and not delivery.origin.lms and not delivery.doubt:
                members = partners.get(delivery.student, [delivery.student])
                if attempts_used([one for member in members for one in known.get(member, [])]) >= limit:
                    delivery = dataclasses.replace(delivery, doubt=OVER_THE_LIMIT)
            earlier = known.setdefault(delivery.student, [])
            if fact := _news_in(course, assignment, delivery, earlier):
                news.append(fact)
                unsaved.append(fact)
            if len(unsaved) >= FACTS_AT_ONCE:
                _save(course, unsaved)
    finally:
        _save(course, unsaved)
    return news


def _save(course: Course, facts: list[Fact]) -> None:
    if facts:
        with writing(course) as db:
            add_students(db, [Student(fact.student) for fact in facts])
            add_facts(db, facts)
    facts.clear()


def _news_in(course: Course, assignment: str, delivery: Delivery, earlier: list[Attempt]) -> Attempt | Corrected | None:
    work, arrival = work_digest(delivery.files), delivery.arrival
    # An edit by staff, in the submitted folder or on the site, was never handed in.
    handed_in = [attempt for attempt in earlier if not attempt.supersedes or attempt.by == delivery.by]
    if _has_time_of_other_work(delivery, work, handed_in):
        doubt = "the LMS's files have changed but its time has not, so the worksheet may be older than the download"
        arrival = replace(arrival, time=None, doubt=doubt)
        files = {name: data for name, data in delivery.files.items() if name != TIMESTAMP}
        delivery = dataclasses.replace(delivery, files=files, arrival=arrival)
    for known in reversed(handed_in):
        if known.digest == work and _is_same_upload(known, delivery, is_last=known is handed_in[-1]):
            return _correction(known, delivery)

    name = attempt_name(earlier, digest(delivery.files))
    attempt = Attempt(
        assignment=assignment,
        student=delivery.student,
        by=delivery.by,
        # Two commands that collect the same work at once must give it one id.
        id=digest({}, assignment, delivery.student, work, delivery.origin.name, str(arrival.time or name)),
        name=name,
        digest=work,
        arrival=arrival,
        origin=delivery.origin,
        doubt=delivery.doubt,
        hold=delivery.hold,
        supersedes=_unread_before(delivery, handed_in),
    )
    store_attempt(course, attempt, delivery.files)
    if delivery.is_only_copy:
        flush_folder(folder_of(course, attempt), course.root)
    earlier.append(attempt)
    return attempt


def _unread_before(delivery: Delivery, handed_in: list[Attempt]) -> str:
    """The id of this same attempt, if its files could not be read when it was first seen."""
    read_since = {attempt.supersedes for attempt in handed_in}
    for attempt in handed_in:
        if not attempt.doubt or has_files(attempt) or attempt.id in read_since:
            continue
        if attempt.origin.lms and attempt.arrival.time:
            # Moodle gives all of a student's uploads one name.
            is_same = (attempt.origin.lms, attempt.arrival.time) == (delivery.origin.lms, delivery.arrival.time)
        else:
            is_same = bool(attempt.origin.name) and attempt.origin == delivery.origin
        if is_same:
            return attempt.id
    return ""


def _has_time_of_other_work(delivery: Delivery, work: str, handed_in: list[Attempt]) -> bool:
    time = delivery.arrival.time
    # Only Moodle's times come in another file than the work.
    if delivery.origin.lms != "Moodle" or time is None:
        return False
    at_that_time = [one.digest for one in handed_in if one.arrival.time == time and not one.doubt]
    return bool(at_that_time) and work not in at_that_time


def _is_same_upload(known: Attempt, delivery: Delivery, is_last: bool) -> bool:
    """Whether equal files are one upload, seen again, rather than a return to earlier work."""
    old, new = known.arrival, delivery.arrival
    are_from_an_lms = bool(known.origin.lms and delivery.origin.lms)
    if old.time and new.time:
        # An LMS's times have no zone, so they move when the course's zone is put right.
        same_clock = old.time.replace(tzinfo=None) == new.time.replace(tzinfo=None)
        is_same_account = known.doubt == delivery.doubt or known.origin == delivery.origin
        return is_same_account and (old.time == new.time or (are_from_an_lms and same_clock))
    if old.time or new.time:
        return are_from_an_lms
    if known.origin.serial and delivery.origin.serial:
        return known.origin.serial == delivery.origin.serial
    is_named_alike = bool(known.origin.name) and known.origin == delivery.origin
    return old.marked_late == new.marked_late and (is_named_alike or is_last)


def _correction(known: Attempt, delivery: Delivery) -> Corrected | None:
    is_untimed = known.arrival.is_untimed and delivery.arrival.is_untimed
    arrival = replace(delivery.arrival, collected=known.arrival.collected, is_untimed=is_untimed)
    is_less_exact = known.arrival.time and not arrival.time
    if is_less_exact or (arrival, delivery.origin) == (known.arrival, known.origin):
        return None
    return Corrected(
        assignment=known.assignment,
        student=known.student,
        by=delivery.by,
        attempt=known.id,
        arrival=arrival,
        origin=delivery.origin,
    )
