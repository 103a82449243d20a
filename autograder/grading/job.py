"""All that grading an assignment needs, as plain data that can travel to another machine."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from autograder.course.facts import Draw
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
    references: Files = {}  # the modules beyond the library that the declarations import
    draw: Draw = "final"

    def on_draw(self, draw: Draw) -> "Job":
        """From the job for the final draw. That for the practice draw has neither the seed nor the marking guides."""
        if draw == "final":
            return self
        return replace(self, draw=draw, settings=replace(self.settings, seed=0), with_guides=False)


class Graded(msgspec.Struct, frozen=True):
    """A result, and the executed notebooks. It is `retryable` where the cause of a loss may be ours."""

    result: Result
    notebooks: Files = {}
    retryable: bool = False


# From a student's id, their files, the versions that a person chose, whether the run is quick, and the executed
# notebooks of an earlier run of the same attempt, whose figures may be kept.
GradeFunction = Callable[[str, Files, Sequence[str], bool, Files], Graded]
