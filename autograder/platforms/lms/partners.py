"""Uploads that bear a group's name, and not a student's."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from autograder.course.tables import plain
from autograder.course.wording import listed
from autograder.platforms.lms.roster import Person, Roster, safe_id
from autograder.platforms.lms.sheets import CANVAS
from autograder.platforms.lms.uploads import Upload

Groups = Mapping[str, Sequence[str]]  # one assignment's members, by the group's name


def shared_out(uploads: list[Upload], groups: Groups, roster: Roster | None) -> list[Upload]:
    """The uploads, with a copy for each member in place of each that is a group's."""
    by_letters = defaultdict(list)
    for group in groups:
        by_letters[plain(group)].append(group)
    shared = []
    for upload in uploads:
        names_a_student = roster is not None and bool(upload.candidates)
        group = "" if names_a_student else _group_called(upload.label, by_letters)
        if not group:
            shared.append(upload)
            continue
        shared += [replace(upload, candidates=_people(member, roster), group=group) for member in groups[group]]
    return shared


def _group_called(label: str, by_letters: Mapping[str, list[str]]) -> str:
    """Brightspace may give the member who sent the work beside the group, as in "Team 1 - Student A"."""
    for text in (label, *label.split(" - ")):
        alike = by_letters.get(plain(text), [])
        if text in alike:
            return text
        if len(alike) == 1:
            return alike[0]
    return ""


def _people(member: str, roster: Roster | None) -> list[Person]:
    if not roster:
        return [Person(safe_id(member))]
    return roster.called(member)


def unlisted_group_notes(uploads: list[Upload], groups: Groups, roster: Roster | None, lms: str) -> list[str]:
    """Point out work that is, or seems to be, a group's that the course's groups file does not list."""
    members = {member.casefold() for group in groups.values() for member in group}
    unlisted = [upload for upload in uploads if upload.student.casefold() not in members]
    if names := sorted({upload.group for upload in unlisted if upload.group}):
        return [
            f"Each member of these groups has a copy of its work: {listed(names)}."
            " List them in the course's groups file, so that one mark serves for all."
        ]
    # Canvas files a group's work under the group's name and one member's id. It never says who the others are.
    if lms != CANVAS or not roster:
        return []
    if senders := [f"{one.student} ({one.label})" for one in unlisted if not _bears_own_name(one, roster)]:
        return [
            f"This work bears another name than its sender's, perhaps a group's: {listed(senders)}."
            " Partners get the score once the course's groups file lists them."
        ]
    return []


def _bears_own_name(upload: Upload, roster: Roster) -> bool:
    called = roster.named(upload.label) + roster.with_login(upload.label)
    return not upload.candidates[0].name or upload.student in [person.id for person in called]
