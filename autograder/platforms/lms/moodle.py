"""Moodle's download: `<name>_<participant number>_assignsubmission_file/<file name>`. Times are in the worksheet."""

import contextlib
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo

from autograder.course.tables import Row, plain
from autograder.course.times import parse_time
from autograder.course.wording import listed
from autograder.platforms.lms.archive import Listing
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import Sheet
from autograder.platforms.lms.uploads import Reading, Upload, people_from_names, zone_notes

NAME = re.compile(r"(?P<sender>(?P<name>[^/]*?)_(?P<number>\d*)_?assignsubmission)_[a-z]+(?:_?/|_)(?P<file>.+)")
LATE = re.compile(r"\b(late|(ver)?spät(et)?|laat|retard|retraso|tarde?|ritardo|atras\w+|sent)\b", re.IGNORECASE)
# In any language, the only date in a status is that of "Extension granted until: <date>".
EXTENSION = re.compile(r"(?:^| - )(?:(?:(?! - ).)*?: )?(?P<date>(?:(?! - ).)*\b\d{4}\b(?:(?! - ).)*)")
NO_TIMES = "Moodle's download has no times or late marks. For those, give the grading worksheet as --roster."
ADVICE = "Is the worksheet this assignment's, and as new as the download?"


@dataclass(frozen=True)
class Listed:
    """When a worksheet says that a student last handed in, and their own deadline. None where it says nothing."""

    time: datetime | None = None
    due: datetime | None = None


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    entries: dict[tuple[str, ...], Listing] = defaultdict(dict)
    for match in filter(None, map(NAME.fullmatch, listing)):
        entries[match.group("sender", "name", "number")][match["file"]] = listing[match.string]
    if not entries:
        return None
    by_name = people_from_names({number: name for _, name, number in entries})
    uploads = []
    for (sender, name, number), own in entries.items():
        upload = Upload(sender, name, [replace(by_name[number], lms_id=number)], own, f"{sender}_file/")
        uploads += _matched(upload, number, roster) if roster else [upload]
    if not roster or not roster.sheet.is_worksheet:
        return Reading(uploads, [NO_TIMES])
    return _with_worksheet(uploads, roster, zone)


def origins(roster: Roster) -> dict[str, str]:
    """Where feedback goes for each student of a worksheet, also for one whose partner sent the work."""
    if not roster.sheet.is_worksheet or "group" in roster.sheet.columns:
        return {}  # With group submission, Moodle knows only the groups' numbers.
    return {person.id: address_of(person) for person in roster.people}


def listed_in(roster: Roster, person: Person, zone: tzinfo) -> Listed:
    sheet, row = roster.sheet, roster.rows[person.id]
    time = due = None
    if sheet.is_worksheet:
        with contextlib.suppress(ValueError):
            time = _submitted(sheet, [row], zone)
        with contextlib.suppress(ValueError):
            due = _due(sheet, row, zone)
    return Listed(time, due)


def address_of(person: Person) -> str:
    return f"Participant_{person.lms_id}_assignsubmission_file/"


def usual_due(roster: Roster, zone: tzinfo) -> datetime | None:
    """The due date that most rows of a worksheet share: the assignment's own, or else that of a large override."""
    dates = Counter(roster.sheet.cell(row, "due") for row in roster.rows.values())
    [(text, count)] = dates.most_common(1)
    if roster.sheet.is_worksheet and count > max(1, dates.total() / 2):
        with contextlib.suppress(ValueError):
            return parse_time(text, zone, end_of_day=True)
    return None


def _matched(upload: Upload, number: str, roster: Roster) -> list[Upload]:
    """The upload, once for each student that it counts for."""
    named = roster.named(upload.label)
    numbered = roster.with_lms_id(number)
    both = [person for person in numbered if person in named]
    if not roster.sheet.is_worksheet:
        return [replace(upload, candidates=[replace(person, lms_id=number) for person in both or named])]
    if both:
        return [replace(upload, candidates=both)]
    if "group" not in roster.sheet.columns:
        # Each assignment numbers the students anew, so the number alone does not go over another name.
        fitting = [person for person in numbered if not named and _may_be_called(person, upload.label)]
        return [replace(upload, candidates=fitting)]
    # A group's number is of another series, and may equal that of a participant who is not in it.
    members = _members(upload.label, roster)
    if not members:
        return [replace(upload, candidates=[])]
    return [replace(upload, candidates=[person], group=upload.label) for person in members]


def _may_be_called(person: Person, label: str) -> bool:
    """A file's name may lack some characters, and with anonymous marking it is one word, such as "Participant"."""
    words = set(map(plain, label.split()))
    own_words = set(map(plain, f"{person.first_name} {person.last_name}".split()))
    return len(words) < 2 or not own_words or bool(words & own_words)


def _members(group: str, roster: Roster) -> list[Person]:
    """A file's name lacks some of the group's characters, but "Team 1.1" must not be taken for "Team 11"."""
    by_group = defaultdict(list)
    for person in roster.people:
        by_group[roster.sheet.cell(roster.rows[person.id], "group").replace("_", " ")].append(person)
    if group in by_group:
        return by_group[group]
    alike = [members for name, members in by_group.items() if name and plain(name) == plain(group)]
    return alike[0] if len(alike) == 1 else []


def _with_worksheet(uploads: list[Upload], roster: Roster, zone: tzinfo) -> Reading:
    sheet = roster.sheet
    rows: dict[str, list[Row]] = defaultdict(list)
    for upload in uploads:
        rows[upload.sender] += [roster.rows[person.id] for person in upload.candidates]
    timed = []
    drafts = []
    for upload in uploads:
        if upload.candidates:
            row = roster.rows[upload.student]
            upload = _timed(upload, sheet, row, rows[upload.sender], zone)
            if "draft" in sheet.cell(row, "status").lower():
                drafts.append(upload.student)
        timed.append(upload)

    notes = zone_notes(upload.time for upload in timed)
    if "submitted" not in sheet.columns:
        notes.append("The worksheet has no times: its column 'Last modified (submission)' is missing.")
    if with_due := [upload.student for upload in timed if upload.due]:
        notes.append(f"The worksheet gives a due date or an extension for {listed(with_due)}.")
    if drafts:
        notes.append(f"These drafts were never submitted in Moodle, and were collected all the same: {listed(drafts)}.")
    return Reading(timed, notes, ADVICE)


def _timed(upload: Upload, sheet: Sheet, row: Row, group_rows: list[Row], zone: tzinfo) -> Upload:
    upload = replace(upload, late=LATE.search(sheet.cell(row, "status")) is not None)
    try:
        if "submitted" in sheet.columns:
            upload = replace(upload, time=_submitted(sheet, [row, *group_rows], zone))
        return replace(upload, due=_due(sheet, row, zone))
    except ValueError as error:
        return replace(upload, time_doubt=f"{sheet.table.path.name}, line {row.line}: {error}")


def _submitted(sheet: Sheet, rows: list[Row], zone: tzinfo) -> datetime:
    """A group's time may stand in just one member's row."""
    for row in rows:
        if text := sheet.cell(row, "submitted").strip("-"):
            return parse_time(text, zone)
    raise ValueError("there is no time of submission, so the worksheet may be older than the download")


def _due(sheet: Sheet, row: Row, zone: tzinfo) -> datetime | None:
    """The later of an override's due date and an extension, where the student has either."""
    texts = [sheet.cell(row, "due").strip("-")]
    texts += [found["date"] for found in EXTENSION.finditer(sheet.cell(row, "status"))]
    return max((parse_time(text, zone, end_of_day=True) for text in texts if text), default=None)
