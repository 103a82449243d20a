"""What Moodle's worksheet says of the students of whom the download has nothing."""

from collections.abc import Collection, Mapping
from datetime import datetime

from autograder.actions.receive.receive import Delivery
from autograder.course.facts import WORKSHEET, Arrival, Attempt, Extended, Origin, now, of_kind
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.platforms.lms import Person, Roster, moodle
from autograder.platforms.lms.sheets import MOODLE
from autograder.policy.attempts import NOT_DOWNLOADED
from autograder.policy.rules import Rules
from autograder.record.database import writing
from autograder.record.facts import add_facts, read_facts


def absent_uploads(
    roster: Roster, ids: Mapping[str, str], senders: Collection[str], known: dict[str, list[Attempt]], rules: Rules
) -> list[Delivery]:
    """An attempt without files for each upload that is listed but never came, so that it is not taken for missing."""
    deliveries = []
    for person in roster.people:
        student = ids[person.id]
        time = moodle.listed_in(roster, person, rules.zone).time
        seen = [attempt.arrival.time for member in rules.members(student) for attempt in known.get(member, [])]
        if time and student not in senders and time not in seen:
            deliveries.append(absent_upload(student, person, time))
    return deliveries


def absent_upload(student: str, person: Person, time: datetime) -> Delivery:
    origin = Origin(moodle.address_of(person), MOODLE, person.lms_id)
    return Delivery(student, {}, Arrival(now(), time), MOODLE, origin, NOT_DOWNLOADED)


def note_extensions(
    course: Course, roster: Roster, ids: Mapping[str, str], senders: Collection[str], rules: Rules
) -> list[str]:
    """An upload carries its own deadline. For the others, the worksheet's is kept as an extension."""
    usual_due = moodle.usual_due(roster, rules.zone)
    with writing(course) as db:
        earlier = of_kind(Extended, read_facts(db, rules.assignment, kind=Extended))
        noted = {fact.student: fact.until for fact in earlier if fact.by == WORKSHEET}
        changes = []
        for person in roster.people:
            student = ids[person.id]
            until = moodle.listed_in(roster, person, rules.zone).due
            if student in senders or until == usual_due or not rules.due:
                until = None
            if until != noted.get(student):
                changes.append(Extended(assignment=rules.assignment, student=student, by=WORKSHEET, until=until))
        add_facts(db, changes)
    # These have no score whose move would show that the worksheet is an old one.
    shortened = [
        change.student
        for change in changes
        if change.student not in senders
        and (before := noted.get(change.student))
        and (change.until or before) <= before
    ]
    if not shortened:
        return []
    return [
        f"This worksheet ends or shortens the extension of {listed(shortened, most=50)}. "
        "If it is an old one, collect again with the newest."
    ]
