"""All that grading an assignment needs, as plain data that can travel to another machine."""

import msgspec

from autograder.course.files import Files
from autograder.course.folder import Settings
from autograder.course.master import Master
from autograder.course.results import Result


class Access(msgspec.Struct, frozen=True):
    """What students' code may reach. `granted` maps each readable folder to its name relative to the course."""

    confined: bool
    hidden: list[str]
    granted: dict[str, str]


class Job(msgspec.Struct, frozen=True):
    master: Master
    library: Files
    settings: Settings
    cell_seconds: float
    access: Access
    with_guides: bool  # whether TAs get the model answers in `autograded/`
    explains: bool = True  # False leaves out the search for the line and the pictures, which never change a score


class Graded(msgspec.Struct, frozen=True):
    """A result, and the executed notebooks. It is `retryable` where the cause of a loss may be ours."""

    result: Result
    notebooks: Files = {}
    retryable: bool = False
