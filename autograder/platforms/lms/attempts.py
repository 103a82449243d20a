"""What each LMS's reader makes of a download, before anything is checked across students."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from autograder.platforms.lms.archive import Entry
from autograder.platforms.lms.contents import is_notebook, is_zip
from autograder.platforms.lms.roster import Person, id_from_name, split_name

Listing = dict[str, Entry]  # by name, below any wrapping folder


@dataclass(frozen=True)
class Attempt:
    """`key` is how the download tells this sender from the others. `people` are all who could be meant."""

    key: str
    people: list[Person]
    files: Listing
    origin: str = ""
    time: datetime | None = None
    late: bool = False
    advice: str = ""  # what to do if it matches no student, or two
    receipt: Entry | None = None
    serial: int = 0  # rises with each upload
    due: datetime | None = None
    time_doubt: str = ""


@dataclass(frozen=True)
class Reading:
    attempts: list[Attempt]
    notes: list[str] = field(default_factory=list)


def is_work(name: str) -> bool:
    return is_notebook(name) or is_zip(name)


def people_from_names(names: dict[str, str]) -> dict[str, Person]:
    """People by the download's key, where it gives only names. Namesakes are told apart by that key."""
    keys = defaultdict(list)
    for key, name in names.items():
        keys[id_from_name(name)].append(key)
    return {
        key: Person(slug if slug and len(same) == 1 else f"{slug or 'student'}.{key}", *split_name(names[key]))
        for slug, same in keys.items()
        for key in same
    }


def zone_note(time: datetime) -> str:
    return (
        f"The times have no zone, so they were read in the course's: {time:%Z, UTC%z}."
        " If the LMS shows another, set c.Autograder.timezone and collect again."
    )
