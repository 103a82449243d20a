"""What a download holds: each upload, and all that the LMS says about it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from autograder.course.files import Files
from autograder.platforms.lms.archive import Entry, Listing
from autograder.platforms.lms.contents import read_uploads
from autograder.platforms.lms.roster import Person, id_from_name, split_name


@dataclass(frozen=True)
class Upload:
    """The files that were sent at one time. In a `Download`, each upload has just one candidate, its `student`."""

    sender: str  # how the download tells this sender from the others
    label: str  # the sender's name in the download, which may be a group's
    candidates: list[Person]  # all who could be meant
    entries: Listing = field(repr=False)
    origin: str = ""  # what `feedback_zip` needs to address a page to the sender
    time: datetime | None = None
    late: bool = False  # the LMS's own mark
    serial: int = 0  # rises with each upload, where the LMS gives no time
    due: datetime | None = None  # the student's own due date, where the LMS gives one
    time_doubt: str = ""  # why a time that the LMS gave cannot be read
    group: str = ""  # set on each member's copy of a group's upload
    earlier: list[Listing] = field(default_factory=list, repr=False)  # uploads that this one completes

    @property
    def student(self) -> str:
        return self.candidates[0].id

    def files(self) -> Files:
        return read_uploads([*self.earlier, self.entries])


@dataclass(frozen=True)
class Reading:
    """What one LMS's reader makes of a download, before anything is checked across students."""

    uploads: list[Upload]
    notes: list[str]
    advice: str = ""  # what to do about an upload that matches no student, or two
    receipts: list[Entry] = field(default_factory=list)  # the LMS's own files, which are nobody's work


def people_from_names(names: dict[str, str]) -> dict[str, Person]:
    """People by sender, where the download gives only names. Namesakes are told apart by the sender's key."""
    namesakes = defaultdict(list)
    for sender, name in names.items():
        namesakes[id_from_name(name)].append(sender)
    people = {}
    for name_id, senders in namesakes.items():
        for sender in senders:
            student = name_id
            if not name_id or len(senders) > 1:
                student = f"{name_id or 'student'}.{sender}"
            people[sender] = Person(student, *split_name(names[sender]))
    return people


def zone_notes(times: Iterable[datetime | None]) -> list[str]:
    """The note on times that were read in the course's zone, if there are any."""
    time = next(filter(None, times), None)
    if time is None:
        return []
    return [
        f"The times have no zone, so they were read in the course's: {time:%Z, UTC%z}."
        " If the LMS shows another, set c.Autograder.timezone and collect again."
    ]
