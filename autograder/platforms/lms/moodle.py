"""Moodle's download: `<name>_<participant number>_assignsubmission_file/<file name>`. Times are in the worksheet."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import tzinfo

from autograder.course.tables import plain
from autograder.course.times import parse_time
from autograder.course.wording import listed
from autograder.platforms.lms.attempts import Attempt, Listing, Reading, people_from_names, zone_note
from autograder.platforms.lms.roster import Person, Roster

NAME = re.compile(r"(?P<sender>(?P<name>[^/]*?)_(?P<number>\d*)_?assignsubmission)_[a-z]+(?:_?/|_)(?P<file>.+)")
LATE = re.compile(r"\b(late|(ver)?spät(et)?|laat|retard|retraso|tarde?|ritardo|atras\w+)\b", re.IGNORECASE)
REMARKS = {
    "draft": "These drafts were never submitted in Moodle, and were collected all the same: {}.",
    "extension": "Moodle's extensions count here only once they are in the course's extensions file: {}.",
}


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    files: dict[tuple[str, str, str], Listing] = defaultdict(dict)
    for match in filter(None, map(NAME.fullmatch, listing)):
        files[match["sender"], match["name"], match["number"]][match["file"]] = listing[match[0]]
    if not files:
        return None
    unlisted = people_from_names({number: name for _, name, number in files})
    attempts = []
    for (sender, name, number), own in files.items():
        senders = _senders(name, number, roster) if roster else [[replace(unlisted[number], lms_id=number)]]
        attempts += [Attempt(sender, people, own, f"{sender}_file/") for people in senders]
    if roster and roster.sheet.is_worksheet:
        return _timed(attempts, roster, zone)
    notes = ["Moodle's download has no times or late marks. For those, give the grading worksheet as --roster."]
    return Reading(attempts, notes)


def _senders(name: str, number: str, roster: Roster) -> list[list[Person]]:
    """Who could be meant, once for each student that the work counts for. A group's number is of another series."""
    named = roster.named(name)
    if not roster.sheet.is_worksheet:
        numbered = [person for person in roster.with_lms_id(number) if person in named]
        return [[replace(person, lms_id=number) for person in numbered or named]]
    numbered = roster.with_lms_id(number)
    if any(person in named for person in numbered):
        return [numbered]
    groups = ((person, roster.sheet.cell(roster.rows[person.id], "group")) for person in roster.people)
    return [[person] for person, group in groups if group and plain(group) == plain(name)] or [numbered]


def _timed(attempts: list[Attempt], roster: Roster, zone: tzinfo) -> Reading:
    # In every language, the two "Last modified (...)" columns have brackets, and the submission's comes first.
    dated = [index for index, heading in enumerate(roster.sheet.table.header.cells) if heading.endswith(")")]
    column = roster.sheet.table.column("last modified (submission)")
    column = dated[-2] if column is None and len(dated) > 1 else column
    notes: list[str] = []
    statuses = {}
    for index, attempt in enumerate(attempts):
        if not attempt.people:
            attempts[index] = replace(attempt, advice="Is the worksheet this assignment's, and as new as the download?")
            continue
        student = attempt.people[0].id
        row = roster.rows[student]
        statuses[student] = roster.sheet.cell(row, "status")
        attempts[index] = replace(attempt, late=LATE.search(statuses[student]) is not None)
        try:
            attempts[index] = replace(attempts[index], time=parse_time(row[column], zone))
        except ValueError as error:
            cause = f"line {row.line}: {error}" if row[column].strip("-") else "is it older than the download?"
            doubt = f"the worksheet gives no usable time for {student} ({cause})"
            attempts[index] = replace(attempts[index], time_doubt=doubt)
        if (due := row[roster.sheet.table.column("due date")]).strip("-"):
            try:
                attempts[index] = replace(attempts[index], due=parse_time(due, zone, end_of_day=True))
            except ValueError as error:
                attempts[index] = replace(attempts[index], time_doubt=f"the worksheet's due date {error}")
    for word, remark in REMARKS.items():
        if students := [student for student, status in statuses.items() if word in status.lower()]:
            notes.append(remark.format(listed(students)))
    return Reading(attempts, [zone_note(attempt.time) for attempt in attempts if attempt.time][:1] + notes)
