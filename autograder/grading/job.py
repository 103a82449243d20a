"""All that grading an assignment needs, as plain data that can travel to another machine."""

import msgspec

from autograder.course.files import Files
from autograder.course.folder import Settings
from autograder.course.master import Master
from autograder.course.results import Result


class Access(msgspec.Struct, frozen=True):
    """What students' code may reach."""

    confined: bool
    hidden: list[str]
    granted: dict[str, str]  # each readable folder, and its name relative to the course
    variables: dict[str, str] = {}  # the environment variables that it sees
    programs: list[str] = []  # the assignment's files that are executable
    exchange: str = ""  # hidden too, but students must go on using it


class Job(msgspec.Struct, frozen=True):
    master: Master
    library: Files
    settings: Settings
    cell_seconds: float
    access: Access
    with_guides: bool  # whether TAs get the model answers in `autograded/`
    explains: bool = True  # False leaves out the search for the line and the pictures, which never change a score
    references: Files = {}  # the modules beyond the library that the declarations import


class Graded(msgspec.Struct, frozen=True):
    """A result, and the executed notebooks. It is `retryable` where the cause of a loss may be ours."""

    result: Result
    notebooks: Files = {}
    retryable: bool = False
