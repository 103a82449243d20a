"""The messages between the judge and the student's process: typed, and bounded in size."""

import itertools
from typing import IO, Literal, TypeVar

import msgspec

T = TypeVar("T")
LONGEST_MESSAGE = 16_000_000
LONGEST_ANSWER = 2_000_000
MOST_OPEN_FILES = 512
STACK_BYTES = 8 * 2**20


class Message(msgspec.Struct, frozen=True, tag=True):
    pass


class Landlock(msgspec.Struct, frozen=True):
    """What this kernel's Landlock can do."""

    abi: int
    scopes_signals: bool


class Setup(Message, frozen=True):
    """What a fork server imports, and what it and its children may touch. Without `landlock`, each gets a user."""

    imports: list[str]
    readable: list[str]
    hidden: list[str]
    scratch: str
    confined: bool
    landlock: Landlock | None


class Start(Message, frozen=True):
    """Makes a fresh child into one student's process."""

    home: str
    folder: str
    startup: str  # has the `sitecustomize` for the Pythons that it starts
    memory_bytes: int
    file_bytes: int
    output_bytes: int
    user: int | None = None


class Protection(msgspec.Struct, frozen=True):
    """What a cell of the instructor's relies on, and so must be kept from the student's code."""

    helpers: tuple[str, ...] = ()  # global names that keep the meaning that the instructor gave them
    watches_comparisons: bool = False  # whether to look out for an object that is equal to everything
    uses_wildcards: bool = False  # whether `mock.ANY` is the instructor's own


class Run(Message, frozen=True):
    """Run a cell. A forgiving run goes on after a failed statement; those in `skip` count as failed."""

    source: str
    label: str
    seconds: float
    forgiving: bool = False
    remembered: bool = True
    skip: tuple[int, ...] = ()
    own_files: tuple[str, ...] = ()  # the modules and notebooks that the student handed in
    protection: Protection | None = None  # for a cell of the instructor's


class Ask(Message, frozen=True):
    """Use the answer called `name` on each case. There is a reply for each, up to the first that runs out of time."""

    name: str
    cases: list[str]
    seconds: float
    probe: str | None = None
    symbols: list[str] | None = None
    programs: list[str] = []  # in the search for a line, the edited code that defines the answer for each case


class Modules(Message, frozen=True):
    """Asks a child which libraries it has imported, and carries the answer."""

    names: list[str] = []


class Fork(Message, frozen=True):
    """Asks the server for a child on the two pipes and the socket that come with this message."""


class Ending(Message, frozen=True):
    """Asks the server which signal ended a child, and carries the answer: 0 for none, and None while it lives."""

    pid: int
    signal: int | None = None


class Reap(Message, frozen=True):
    pid: int


class Ready(Message, frozen=True):
    problem: str = ""
    pid: int = 0


class Reached(Message, frozen=True):
    """Sent before each statement but the first, so that the judge knows which one to skip if the process dies."""

    statement: int


class Frame(msgspec.Struct, frozen=True):
    label: str
    line: int
    text: str


class Raised(Message, frozen=True):
    """An exception, with the notebook's own frames. `denied` marks one that confinement may have caused."""

    error: str
    message: str = ""
    frames: list[Frame] = []
    denied: bool = False
    statement: int = 0

    @property
    def traceback(self) -> list[str]:
        lines = [f"In {frame.label}, line {frame.line}:  {frame.text}" for frame in self.frames]
        # A comprehension has a frame of its own, on its caller's line.
        lines = [line for line, _ in itertools.groupby(lines)]
        return [*lines, f"{self.error}: {self.message}"]


class Stream(Message, frozen=True):
    name: Literal["stdout", "stderr"]
    text: str


class Display(Message, frozen=True):
    data: dict[str, str]
    is_result: bool = False


class Ran(Message, frozen=True):
    """What a cell showed, and its last expression if that is a number or a truth value."""

    outputs: list[Stream | Display | Raised]
    value: bool | float | None = None
    is_credit: bool = False  # whether nbgrader reads `value` as points
    skipped_install: bool = False
    complaint: str = ""  # what the instructor's code wrote to stderr, which is how some tests report failure
    stray_stderr: str = ""  # what other programs and compiled code wrote there
    tampering: str = ""  # why the cell's passing may mean nothing

    @property
    def errors(self) -> list[Raised]:
        return [output for output in self.outputs if isinstance(output, Raised)]


class Returned(Message, frozen=True):
    value: str


OWN = "your code"  # the label of a cell that the student wrote
TIMED_OUT = "TimeLimitExceeded"
STOPPED = "ProcessStopped"
UNDEFINED = "AnswerNotDefined"
NOT_TRIED = Raised(STOPPED, "This case was not tried, since an earlier one stopped your code.")
Reply = Returned | Raised


class Garbled(Exception):
    """The other side sent something that is not a message."""


def send(pipe: IO[bytes], message: Message) -> None:
    body = msgspec.msgpack.encode(message)
    pipe.write(len(body).to_bytes(4, "big") + body)
    pipe.flush()


def receive(pipe: IO[bytes], decoder: "msgspec.msgpack.Decoder[T]", longest: int = LONGEST_MESSAGE) -> T:
    """Read one message. Raises EOFError where the other side has gone, and Garbled for anything else."""
    header = pipe.read(4)
    length = int.from_bytes(header, "big")
    if length > longest:
        raise Garbled(f"a message of {length} bytes")
    body = pipe.read(length)
    if len(header) < 4 or len(body) < length:
        raise EOFError
    try:
        return decoder.decode(body)
    except (ValueError, RecursionError, OverflowError) as error:
        raise Garbled(str(error)) from None


def clipped(text: str, longest: int) -> str:
    """Cut `text`, and replace the lone surrogates that no encoding can carry."""
    return text[:longest].encode(errors="replace").decode() + (" ..." if len(text) > longest else "")
