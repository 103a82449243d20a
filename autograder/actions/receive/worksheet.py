"""What Moodle's worksheet says of the students of whom the download has nothing."""

from collections.abc import Collection, Mapping

from autograder.actions.receive.receive import Delivery
from autograder.course.facts import WORKSHEET, Arrival, Attempt, Extended, Origin, now, of_kind
from autograder.course.folder import Course
from autograder.platforms.lms import Roster, moodle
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
            origin = Origin(moodle.address_of(person), MOODLE, person.lms_id)
            deliveries.append(Delivery(student, {}, Arrival(now(), time), MOODLE, origin, NOT_DOWNLOADED))
    return deliveries


def note_extensions(
    course: Course, roster: Roster, ids: Mapping[str, str], senders: Collection[str], rules: Rules
) -> None:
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
