"""What grading one submission yields: plain data, stored in the gradebook beside the scores."""

from typing import Literal

import msgspec

FORMAT_VERSION = 2

# A question is "hidden" in a practice run if a verdict on it would give its answer away.
Outcome = Literal["right", "partly right", "wrong", "raised", "timed out", "unanswered", "manual", "hidden"]

HoldKind = Literal["unreadable", "limit", "versions", "test", "machine"]

RepairKind = Literal[
    "file",  # the work was in another file, or in none
    "missing",  # a cell was gone
    "labels",  # cells had lost nbgrader's metadata
    "type",  # a cell had changed between code and text
    "edited",  # a read-only cell had been changed
    "moved",
    "joined",
    "left out",  # a copy, a stub, or a test that is not the assignment's
    "version",  # which of several versions was graded
    "install",  # an install command was skipped
    "error",  # a statement failed, and those below it were run
    "other",  # from a result of format 1, whose repairs had no kind
]


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Failure(Record, frozen=True):
    """The smallest failing input of a judged exercise, as text. `got` is empty where nothing came back."""

    inputs: dict[str, str]
    got: str
    expected: str
    reason: str
    has_other_answers: bool = False
    cell: str = ""  # code that tries the answer on this input, whole and exact, in the student's notebook


class Verdict(Record, frozen=True):
    """The judge's view of one exercise. `groups` tells, by title, whether each group of cases passed."""

    exercise: str
    outcome: Outcome
    fraction: float
    groups: dict[str, bool]
    failure: Failure | None = None
    mistake: str = ""
    hint: str = ""
    behaviour: str = ""  # equal for wrong answers that did the same on every case; empty where that is unknown
    picture: str = ""  # the encoded answer to the inputs of the exercise's figure
    models_used: list[str] = []  # earlier exercises whose model answers stood in
    measured: str = ""  # the metric of a model that has full marks, as a sentence
    lines: list[str] = []  # the student's lines in which a change was found that passes every case


class Flag(Record, frozen=True):
    """A reason for a person to look at a score. `cause` is a phrase about the answer; `line` is the student's."""

    kind: Literal[
        "shortcut",
        "other id",
        "denied",
        "missing package",
        "missing file",
        "leftover",
        "tampering",
        "figure",
        "layout",
        "printed failure",
        "marked before",
        "added later",
        "model fails",
    ]
    cause: str
    line: str = ""

    def __str__(self) -> str:
        return f"{self.cause}: {self.line}" if self.line else self.cause


class Repair(Record, frozen=True):
    """Something that was done to a notebook so that it could be graded. `text` tells the student."""

    kind: RepairKind
    text: str

    def __str__(self) -> str:
        return self.text


class Version(Record, frozen=True):
    """One of the differing versions of a student's work. `answers` has those that differ, by the answer cell's name."""

    key: str  # stands for its content, so that a choice can name it
    title: str
    answers: dict[str, str]


class Hold(Record, frozen=True):
    """Why an attempt has no score. `versions` are those among which a person chooses."""

    kind: HoldKind
    cause: str
    versions: list[Version] = []


class AutoScore(Record, frozen=True):
    """One graded cell. `score` is None where a person must mark it. All but `flags` may be shown to the student."""

    cell: str
    points: float
    score: float | None
    outcome: Outcome
    verdict: Verdict | None = None
    detail: str = ""  # why a plain test cell lost points, with nothing of its hidden part
    flags: list[Flag] = []
    answer_digest: str = ""  # stands for the answer itself
    context_digest: str = ""  # and this for all else that it rests on, such as attached documents, if there is any
    is_fixed: bool = False  # whether its verdict tells of a key that is the same in every draw


class NotebookResult(Record, frozen=True):
    name: str
    scores: list[AutoScore]
    repairs: list[Repair] = []
    unanswered: list[str] = []  # answer cells left as they were released


class Result(Record, frozen=True):
    """One submission. Held work has a `hold`, and no notebooks."""

    version: int
    student: str
    notebooks: list[NotebookResult] = []
    hold: Hold | None = None

    @property
    def held(self) -> str:
        """The hold's cause, if there is one."""
        return self.hold.cause if self.hold else ""

    @property
    def scores(self) -> list[AutoScore]:
        return [mark for notebook in self.notebooks for mark in notebook.scores]

    @property
    def by_question(self) -> dict[str, AutoScore]:
        """A question goes by "notebook/cell"."""
        return {f"{notebook.name}/{auto.cell}": auto for notebook in self.notebooks for auto in notebook.scores}

    @property
    def auto_score(self) -> float:
        return sum(mark.score or 0 for mark in self.scores)

    def has_scores_of(self, other: "Result") -> bool:
        """Whether each question has the same score in both, and is flagged in both or in neither."""
        ours, theirs = ([(auto.score, bool(auto.flags)) for auto in result.scores] for result in (self, other))
        return ours == theirs


def held(student: str, hold: Hold) -> Result:
    return Result(FORMAT_VERSION, student, hold=hold)
