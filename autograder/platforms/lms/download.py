"""A bulk download of submissions: which LMS made it, and whose each file is."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.wording import listed
from autograder.platforms.lms import blackboard, brightspace, canvas, folders, moodle
from autograder.platforms.lms.archive import MOST_UPLOAD_BYTES, Listing, check_size, list_entries
from autograder.platforms.lms.contents import safe_path
from autograder.platforms.lms.partners import Groups, shared_out, unlisted_group_notes
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, PLAIN
from autograder.platforms.lms.uploads import Reading, Upload

# Canvas comes last, since its names are the least distinctive.
READERS = {MOODLE: moodle.read, BRIGHTSPACE: brightspace.read, BLACKBOARD: blackboard.read, CANVAS: canvas.read}


@dataclass(frozen=True)
class Unmatched:
    """A file that is nobody's for certain. `name` is a relative path that is safe to write to."""

    name: str
    reason: str
    read: Callable[[], bytes] = field(repr=False)


@dataclass(frozen=True)
class Download:
    """`uploads` are each student's oldest first. `people` sent them, and have the LMS id that the download gives.

    `origins` say where feedback goes for students who may have sent nothing themselves, where the LMS allows that.
    """

    lms: str
    notes: list[str]
    uploads: list[Upload]
    unmatched: list[Unmatched]
    people: list[Person]
    origins: dict[str, str]


def read_download(path: Path, roster: Roster | None, zone: tzinfo, groups: Groups | None = None) -> Download:
    """Sort a zip or a folder by student, without reading the work yet.

    `groups` has the members of each of this assignment's groups. Work under a group's name goes to each of them.
    """
    entries, links = list_entries(path)
    if not entries:
        raise Refusal(f"{path} holds no files{', only links, which are not followed' if links else ''}.")
    listing = {entry.name: entry for entry in entries}
    lms, reading = _recognise(listing, roster, zone)
    uploads = reading.uploads
    if lms != CANVAS:  # There, a member's id says whose the work is.
        uploads = shared_out(uploads, groups or {}, roster)
    matched, doubts = _match(uploads)

    notes = reading.notes + unlisted_group_notes(matched, groups or {}, roster, lms)
    if links:
        notes.append(f"Links were not followed: {listed(links)}.")
    if roster and not roster.sheet.table.encoding.startswith("utf"):
        notes.append(
            f"The roster was read as {roster.sheet.table.encoding}. If names look wrong, save it as CSV UTF-8."
        )
    people = {upload.student: upload.candidates[0] for upload in matched}
    origins = moodle.origins(roster) if roster and lms == MOODLE else {}
    return Download(lms, notes, matched, _unmatched(listing, reading, doubts, lms), list(people.values()), origins)


def _recognise(listing: Listing, roster: Roster | None, zone: tzinfo) -> tuple[str, Reading]:
    inside = listing
    while inside:
        for lms, read in READERS.items():
            if reading := read(inside, roster, zone):
                return lms, reading
        _, inside = folders.lone_folder(inside)
    return PLAIN, folders.read(listing, roster)


def _match(uploads: list[Upload]) -> tuple[list[Upload], dict[str, str]]:
    """The uploads that are one student's for certain, and for each file of the others, why it is not."""
    senders = defaultdict(set)
    for upload in uploads:
        if len(upload.candidates) == 1 and not upload.group:
            senders[upload.student.casefold()].add(upload.sender)
    matched = []
    doubts: dict[str, str] = {}
    for upload in uploads:
        if doubt := _doubt(upload, senders):
            doubts |= {entry.name: doubt for entry in upload.entries.values()}
            continue
        entries = [entry for part in [*upload.earlier, upload.entries] for entry in part.values()]
        check_size(f"The work of {upload.student}", entries, MOST_UPLOAD_BYTES)
        matched.append(upload)
    matched.sort(key=lambda upload: (upload.student, upload.time.timestamp() if upload.time else 0))
    return matched, doubts


def _doubt(upload: Upload, senders: dict[str, set[str]]) -> str:
    if upload.group and len(upload.candidates) != 1:
        return f"A member of {upload.group!r} in the groups file matches no one student on the roster, and lacks it."
    if not upload.candidates:
        return "It matches no student on the roster."
    if len(upload.candidates) > 1:
        return f"It matches several students: {listed([person.id for person in upload.candidates])}."
    rivals = senders[upload.student.casefold()]
    if len(rivals) > 1 and not upload.group:
        return f"Several senders match {upload.student}: {listed(sorted(rivals))}."
    return ""


def _unmatched(listing: Listing, reading: Reading, doubts: dict[str, str], lms: str) -> list[Unmatched]:
    recognised = {entry.name for upload in reading.uploads for entry in upload.entries.values()}
    recognised |= {receipt.name for receipt in reading.receipts}
    stray = "It is not a notebook, a zip or a folder." if lms == PLAIN else f"It is not named as {lms} names work."
    unmatched = []
    for name, entry in listing.items():
        if name in doubts:
            unmatched.append(Unmatched(safe_path(name), f"{doubts[name]} {reading.advice}".strip(), entry.read))
        elif name not in recognised:
            unmatched.append(Unmatched(safe_path(name), stray, entry.read))
    return unmatched
