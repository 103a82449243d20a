"""The four kinds of fact in a course's record: attempts, runs, marks and decisions. None is ever changed."""

import getpass
import uuid
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Literal, TypeVar

import msgspec

from autograder.course.results import Flag, Hold, Record, Result
from autograder.course.rubrics import RubricItem

# The `student` of a fact about the whole class, or about a group of answers.
EVERYONE = ""
# Who a fact is `by`, where it was read back from a view that does not say who changed it.
FORMGRADER = "the formgrader"
SUBMITTED_FOLDER = "the submitted folder"
WORKSHEET = "Moodle's worksheet"

Draw = Literal["final", "practice"]


def new_id() -> str:
    return uuid.uuid4().hex


def now() -> datetime:
    return datetime.now(UTC)


def operator() -> str:
    """The account that runs this command."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a number that has no name.
        return "an unnamed account"


class Fact(Record, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    """Adding a fact whose `id` is on record does nothing, so a step that may have failed can be done again."""

    assignment: str
    student: str
    by: str
    why: str = ""
    id: str = msgspec.field(default_factory=new_id)
    at: datetime = msgspec.field(default_factory=now)


class Arrival(Record, frozen=True):
    """When an attempt came in. Some LMSs give only a late mark; it then came before it was `collected`."""

    collected: datetime
    time: datetime | None = None
    marked_late: bool = False
    due: datetime | None = None  # the student's own deadline, where the LMS gives one
    doubt: str = ""  # why the time that came with it cannot be read
    is_untimed: bool = False  # it came in a download with neither times nor late marks


class Origin(Record, frozen=True):
    """An attempt's name in the exchange, or in the download of `lms`, which may number students anew each time."""

    name: str = ""
    lms: str = ""
    lms_id: str = ""
    serial: int = 0  # the LMS's number for the upload, where it gives one in place of a time


class Attempt(Fact, frozen=True, kw_only=True):
    """Work as it was handed in. Its files lie in `attempts/<student>/<assignment>/<name>`."""

    name: str
    digest: str  # of its files, without the time stamp
    arrival: Arrival
    origin: Origin = Origin()
    doubt: str = ""  # why it counts only once a person trusts it
    hold: Hold | None = None  # why its files could not be kept
    supersedes: str = ""  # the id of the attempt that this one is an edit of


class Run(Fact, frozen=True, kw_only=True):
    """One grading of an attempt. A changed `fingerprint` voids it at once; only `grade` acts on `environment`."""

    attempt: str
    fingerprint: str
    environment: str
    result: Result
    draw: Draw = "final"
    chosen: tuple[str, ...] = ()
    retryable: bool = False
    is_quick: bool = False  # it has the scores, and a full run is still to add figures and explanations
    answer_digests: dict[str, str] = msgspec.field(default_factory=dict)  # of the answer cells that have no points
    ceiling: float | None = None  # all that format 1 kept of an attempt that lost, in place of its scores
    own_failures: tuple[str, ...] = ()  # the tests that the model answers failed under the same grader


class Mark(Fact, frozen=True, kw_only=True):
    """What a person gave to one answer. A part that is None is left as earlier marks had it.

    A mark for EVERYONE is on all equal answers or, given `behaviour`, on all that went wrong in that way.
    """

    question: str  # "notebook/cell"
    attempt: str = ""
    answer_digest: str = ""
    context_digest: str = ""
    behaviour: str = ""
    members: tuple[str, ...] = ()  # the digests of the answers that behaved so, which outlast a change of cases

    points: float | None = None  # added to those of the items
    items: tuple[str, ...] | None = None
    extra_credit: float | None = None
    comment: str | None = None
    withdrawn: bool = False
    doubted: bool = False  # it may come from an outdated page, so the answer awaits a mark

    # The question as the marker saw it.
    max_points: float = 0
    auto_score: float | None = None
    flags: tuple[Flag, ...] = ()

    @property
    def sets_score(self) -> bool:
        return self.points is not None or self.items is not None or self.withdrawn or self.doubted


class Regrouped(Fact, frozen=True, kw_only=True):
    """Other cases gave a marked group's answer another behaviour, which takes over the group's marks."""

    question: str
    before: str
    after: str  # the answer's digest, where its behaviour cannot be told now


class Extended(Fact, frozen=True, kw_only=True):
    """A new deadline or extra time. With neither, an earlier extension from the same place ends."""

    until: datetime | None = None
    extra: timedelta | None = None


class Corrected(Fact, frozen=True, kw_only=True):
    """An attempt's time, from a person or, with an `origin`, from a later collection."""

    attempt: str
    arrival: Arrival
    origin: Origin | None = None


class Pinned(Fact, frozen=True, kw_only=True):
    """This attempt counts, until the student hands in again."""

    attempt: str


class Trusted(Fact, frozen=True, kw_only=True):
    """This attempt may count, although it was in doubt. With `counts` false, a person has seen it and it may not."""

    attempt: str
    counts: bool = True


class Chosen(Fact, frozen=True, kw_only=True):
    """Of an attempt's differing versions, the one to grade."""

    attempt: str
    version: str


class Settled(Fact, frozen=True, kw_only=True):
    """The automatic score of this answer stands, in spite of these flags."""

    question: str
    answer_digest: str
    flags: tuple[Flag, ...]


class RubricEdited(Fact, frozen=True, kw_only=True):
    question: str
    items: tuple[RubricItem, ...]


class Released(Fact, frozen=True, kw_only=True):
    """A version of the assignment was made for students, with these answer and test cells, each as "notebook/cell"."""

    cells: frozenset[str]


class Published(Fact, frozen=True, kw_only=True):
    """Feedback went out. `digest` stands for the grades that it showed."""

    with_keys: bool
    digest: str = ""
    told: frozenset[str] = frozenset()  # without the keys, those who learnt the scores of their fixed answers

    def tells(self, student: str) -> bool:
        """Whether the student learns which of their fixed answers are right."""
        return self.with_keys or student in self.told


class Excused(Fact, frozen=True, kw_only=True):
    excused: bool = True


class Refunded(Fact, frozen=True, kw_only=True):
    """The slip days that this assignment takes go back into the student's budget."""

    refunded: bool = True


class Addressed(Fact, frozen=True, kw_only=True):
    """Where an LMS takes feedback for a student who may have sent nothing, as a partner."""

    origin: Origin


class RegradeRequested(Fact, frozen=True, kw_only=True):
    """A student asks for another look at one question, which had `score`. Their reason is in `why`."""

    question: str
    score: float
    attempt: str = ""  # the one whose answer it is about


class RegradeAnswered(Fact, frozen=True, kw_only=True):
    """The reply is in `why`. A new score is a mark like any other."""

    request: str
    question: str


Decision = (
    Addressed
    | Extended
    | Corrected
    | Pinned
    | Trusted
    | Chosen
    | Settled
    | RubricEdited
    | Released
    | Published
    | Excused
    | Refunded
    | RegradeRequested
    | RegradeAnswered
)
AnyFact = Attempt | Run | Mark | Regrouped | Decision
F = TypeVar("F", bound=Fact)


def of_kind(kind: type[F], facts: Iterable[Fact]) -> list[F]:
    return [fact for fact in facts if isinstance(fact, kind)]


def latest(kind: type[F], facts: Iterable[Fact]) -> F | None:
    found = of_kind(kind, facts)
    return found[-1] if found else None
