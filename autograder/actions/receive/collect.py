"""Collecting work: from the exchange, through a course's own exchange plugin, or from an LMS's download."""

import contextlib
import fnmatch
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from msgspec import structs

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.classroom.rules import Term
from autograder.actions.receive.receive import Delivery, delivered_attempts, receive
from autograder.actions.receive.replaced import replaced_attempts
from autograder.actions.sign_in.accounts import exchange_students
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Addressed, Arrival, Attempt, Corrected, Origin, now, of_kind
from autograder.course.files import digest, replace_file
from autograder.course.folder import Course
from autograder.course.wording import counted, local_time
from autograder.platforms.nbgrader import inbox
from autograder.policy.deadlines import deadline_of, lateness_of
from autograder.policy.rules import Rules
from autograder.record import views
from autograder.record.attempts import TIMESTAMP, has_files, read_all, stamp_of, stamped
from autograder.record.database import writing
from autograder.record.facts import add_facts
from autograder.reports.sentences import collected_lines

EXCHANGE = "the exchange"
# Copying a large submission takes a while, and clocks differ.
SLACK = timedelta(minutes=10)
ARRIVING = timedelta(seconds=30)


@dataclass(frozen=True)
class Collected:
    classroom: Classroom
    news: list[Attempt | Corrected]
    notes: list[str]

    def lines(self) -> tuple[list[str], list[str]]:
        """What came, and which of it is held."""
        (count, *details), holds = collected_lines(self.news, self.classroom.class_grades())
        return [count, *self.notes, *details], holds


def known_attempts(assignment: Assignment) -> dict[str, list[Attempt]]:
    # Work that was put into submitted/ by other means came before what is collected now.
    if edited := views.edited_folders(assignment, None):
        views.read_back_folders(assignment, edited, Term(assignment.course).rules(assignment.name))
    return delivered_attempts(assignment.course, assignment.name)


def collect_exchange(assignment: Assignment, students: str = "*") -> Collected:
    """`students` is a pattern of ids."""
    course, known = assignment.course, known_attempts(assignment)
    notes: list[str] = []
    if uses_plugin(course, "collect"):
        deliveries = _through_plugin(assignment, students)
    else:
        deliveries = _from_inbox(course, assignment.name, known, notes, students)
    news = receive(course, assignment.name, deliveries, known)
    if uses_plugin(course, "collect") and uses_plugin(course, "list"):
        news += receive(course, assignment.name, replaced_attempts(Classroom(assignment), known, EXCHANGE), known)
    return Collected(Classroom(assignment), news, notes)


def uses_plugin(course: Course, action: str) -> bool:
    """Whether the course's exchange may be something other than a folder, such as a web service."""
    plugin = course.option(f"ExchangeFactory.{action}", "nbgrader.")
    return not str(getattr(plugin, "__module__", plugin)).startswith(("autograder.", "nbgrader."))


def inbox_entries(course: Course, assignment: str) -> tuple[list[inbox.Entry], list[str]]:
    """`list_inbox`, with each entry under the student whose account sent it."""
    entries, strays = inbox.list_inbox(course, assignment)
    student_of = exchange_students(course)
    return [replace(entry, student=student_of(entry.account)) for entry in entries], strays


def uncollected(course: Course, assignment: str) -> int:
    with contextlib.suppress(OSError):
        entries, _ = inbox_entries(course, assignment)
        known = delivered_attempts(course, assignment) if entries else {}
        names = {attempt.origin.name for attempts in known.values() for attempt in attempts}
        return sum(entry.name not in names and entry.student not in course.excluded for entry in entries)
    return 0


def note_on_uncollected(course: Course, assignment: str) -> list[str]:
    """For whoever takes scores away, since a later attempt may change them."""
    count = uncollected(course, assignment)
    if not count:
        return []
    return [f"The exchange has {counted(count, 'attempt')} to collect: `autograder collect {assignment}`."]


class Inbox(Follower):
    """Counts the uncollected attempts again only when the inbox has changed, or an attempt has been added."""

    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self._attempts: dict[str, int] = {}  # by student
        self._state, self._uncollected = (0, 0), 0

    def follow(self, students: list[str]) -> None:
        for student in students:
            self._attempts[student] = len(of_kind(Attempt, self.classroom.facts[student]))

    def uncollected(self) -> int:
        course = self.classroom.course
        try:
            state = inbox.inbox_of(course).stat().st_mtime_ns, sum(self._attempts.values())
        except OSError:  # The course uses no exchange.
            return 0
        if state != self._state:
            self._uncollected = uncollected(course, self.classroom.name)
            self._state = state
        return self._uncollected


def _from_inbox(
    course: Course, assignment: str, known: dict[str, list[Attempt]], notes: list[str], students: str
) -> Iterator[Delivery]:
    if not inbox.inbox_of(course).is_dir():
        raise Refusal(
            f"There is no {inbox.inbox_of(course)}. Run `autograder release {assignment}` first, "
            "or collect --from a download."
        )
    entries, strays = inbox_entries(course, assignment)
    notes += [f"Skipped {name!r} in the exchange: it is not named as a submission." for name in strays]
    for entry in entries:
        kept = [attempt.origin.name for attempt in known.get(entry.student, []) if has_files(attempt)]
        if entry.name in kept or not fnmatch.fnmatchcase(entry.student, students):
            continue
        if delivery := delivery_from(course, entry):
            yield delivery
        else:
            notes.append(f"An attempt of {entry.student} is still arriving. Collect again in a minute.")


def delivery_from(course: Course, entry: inbox.Entry) -> Delivery | None:
    """None while it is still arriving."""
    stamp, origin = entry.stamp.encode(errors="replace"), Origin(entry.name)
    arrival = stamped(course, stamp, Arrival(now()))
    try:
        contents = inbox.read_entry(course, entry)
    except (Held, OSError) as cause:
        return Delivery(entry.student, {}, arrival, EXCHANGE, origin, f"{cause}; it is still in the exchange")
    # `nbgrader submit` writes the time stamp last.
    if TIMESTAMP not in contents.files and now() - contents.changed < ARRIVING:
        return None
    doubt = _doubt(course, entry.account, contents, arrival)
    return Delivery(entry.student, contents.files | {TIMESTAMP: stamp}, arrival, EXCHANGE, origin, doubt)


def _doubt(course: Course, sender: str, contents: inbox.Contents, arrival: Arrival) -> str:
    if contents.owner == os.geteuid():
        return ""
    account = inbox.account_name(contents.owner)
    if account != sender and course.option("ExchangeCollect.check_owner", True):
        return f"it was handed in from the account {account}"
    if arrival.time and abs(contents.changed - arrival.time) > SLACK:
        claimed, reached = (local_time(time, course.zone) for time in (arrival.time, contents.changed))
        return f"it claims {claimed}, but reached the exchange at {reached}"
    return ""


def _through_plugin(assignment: Assignment, students: str) -> Iterator[Delivery]:
    """A plugin gives each student's newest attempt. It collects into a scratch folder, so that it overwrites none."""
    from autograder.platforms.nbgrader.exchange import run_exchange, with_folder

    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        scratch = with_folder(assignment.course, "submitted", Path(folder))
        student_of, failure = exchange_students(assignment.course), None
        try:
            run_exchange(scratch, "Collect", assignment.name, students, update=True)
        except Refusal as refusal:
            failure = refusal  # What did arrive is kept first.
        for student in scratch.students("submitted", assignment.name):
            files, doubt = {}, ""
            try:
                files = read_all(assignment, scratch.folder("submitted", assignment.name, student))
            except Held as cause:
                doubt = str(cause)
            arrival = stamped(scratch, files[TIMESTAMP], Arrival(now())) if TIMESTAMP in files else Arrival(now())
            yield Delivery(student_of(student), files, arrival, EXCHANGE, doubt=doubt)
        if failure:
            raise failure


def collect_download(assignment: Assignment, path: Path, roster_file: Path | None = None) -> Collected:
    from autograder.actions.receive.excuses import take_excuses
    from autograder.actions.receive.worksheet import absent_uploads, note_extensions
    from autograder.actions.sign_in.roster import enrol, enrol_senders
    from autograder.platforms.lms import moodle, read_download, read_roster
    from autograder.platforms.lms.sheets import CANVAS, MOODLE

    course = assignment.course
    roster = read_roster(roster_file) if roster_file else None
    ids = enrol(course, roster.people) if roster else {}
    download = read_download(path, roster, course.zone, Term(course).groups(assignment.name))
    ids |= enrol(course, download.people) if roster else enrol_senders(course, download.people)
    lms_ids = {person.id: person.lms_id for person in download.people}

    rules = Term(course).rules(assignment.name)
    usual_due = moodle.usual_due(roster, course.zone) if roster else None

    # One time for all, since the order in which a download is read says nothing of who handed in last.
    collected = now()

    def deliveries() -> Iterator[Delivery]:
        for upload in download.uploads:
            files, doubt = {}, ""
            try:
                files = upload.files()
            except Refusal as refusal:
                doubt = str(refusal).rstrip(".")
            if upload.time and not doubt:
                files[TIMESTAMP] = stamp_of(upload.time)
            # Canvas marks all late work, so there the lack of a mark says that it was on time.
            is_untimed = download.lms != CANVAS and not (upload.time or upload.late or upload.time_doubt)
            arrival = Arrival(collected, upload.time, upload.late, upload.due, upload.time_doubt, is_untimed)
            if usual_due and upload.due == usual_due:
                arrival = _between_two_deadlines(ids[upload.student], arrival, rules)
            origin = Origin(upload.origin, download.lms, lms_ids.get(upload.student, ""), upload.serial)
            yield Delivery(ids[upload.student], files, arrival, download.lms, origin, doubt)

    notes = [f"Read {path.name} as a {download.lms} download.", *download.notes]
    known = known_attempts(assignment)
    news = receive(course, assignment.name, deliveries(), known)
    # A worksheet that fits none of the download is another assignment's.
    if roster and roster.sheet.is_worksheet and download.lms == MOODLE and download.uploads:
        senders = {ids[upload.student] for upload in download.uploads}
        news += receive(course, assignment.name, absent_uploads(roster, ids, senders, known, rules), known)
        notes += note_extensions(course, roster, ids, senders, rules)
    if roster_file:
        notes += take_excuses(course, roster_file, assignment.name)
    origins = {ids.get(student, student): name for student, name in download.origins.items()}
    _note_addresses(assignment, download.lms, origins)
    for stray in download.unmatched:
        kept = course.root / "unmatched" / assignment.name / stray.name
        replace_file(kept, stray.read())
        notes.append(f"Not collected, but kept as {course.shown(kept)}: {stray.reason}")
    return Collected(Classroom(assignment), news, notes)


def _between_two_deadlines(student: str, arrival: Arrival, rules: Rules) -> Arrival:
    """Put in doubt what a later due date for the whole class would spare a penalty: either date may be the mistake."""
    ours, theirs = deadline_of(student, [], [], rules), arrival.due
    if not (rules.has_penalty and ours and theirs and theirs > ours and lateness_of(arrival, ours, rules).most):
        return arrival
    doubt = (
        f"Moodle's due date for most of the class, {local_time(theirs, rules.zone)}, is later than the course's; "
        "correct c.Autograder.due or Moodle, and collect again with a new worksheet"
    )
    return structs.replace(arrival, doubt=arrival.doubt or doubt)


def _note_addresses(assignment: Assignment, lms: str, origins: dict[str, str]) -> None:
    partners = Term(assignment.course).rules(assignment.name).partners
    facts = [
        Addressed(
            assignment=assignment.name,
            student=student,
            by=lms,
            id=digest({}, assignment.name, student, name),
            origin=Origin(name, lms),
        )
        for student, name in origins.items()
        if student in partners
    ]
    with writing(assignment.course) as db:
        add_facts(db, facts)
