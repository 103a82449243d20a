"""What grading one submission yields: plain data, stored in the gradebook beside the scores."""

from typing import Literal

import msgspec

FORMAT_VERSION = 1

Outcome = Literal["right", "partly right", "wrong", "raised", "timed out", "unanswered", "manual"]


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Failure(Record, frozen=True):
    """The smallest failing input of a judged exercise, as text. `got` is empty where nothing came back."""

    inputs: dict[str, str]
    got: str
    expected: str
    reason: str
    has_other_answers: bool = False


class Verdict(Record, frozen=True):
    """The judge's view of one exercise. `groups` tells, by title, whether each group of cases passed."""

    exercise: str
    outcome: Outcome
    fraction: float
    groups: dict[str, bool]
    failure: Failure | None = None
    mistake: str = ""
    hint: str = ""
    behaviour: str = ""  # equal for wrong answers that did the same on every case
    picture: str = ""  # the encoded answer to the inputs of the exercise's figure
    models_used: list[str] = []  # earlier exercises whose model answers stood in, for a better score


class Mark(Record, frozen=True):
    """One graded cell. `score` is None where a person must mark it. All but `flags` may be shown to the student."""

    cell: str
    points: float
    score: float | None
    outcome: Outcome
    verdict: Verdict | None = None
    detail: str = ""  # why a plain test cell lost points, with nothing of its hidden part
    flags: list[str] = []
    answer_digest: str = ""


class NotebookResult(Record, frozen=True):
    name: str
    marks: list[Mark]
    repairs: list[str] = []
    unanswered: list[str] = []  # answer cells left as they were released


class Result(Record, frozen=True):
    """One submission. Held work has a cause in `held`, and no notebooks."""

    version: int
    student: str
    notebooks: list[NotebookResult] = []
    held: str = ""

    @property
    def marks(self) -> list[Mark]:
        return [mark for notebook in self.notebooks for mark in notebook.marks]

    @property
    def auto_score(self) -> float:
        return sum(mark.score or 0 for mark in self.marks)


def held(student: str, cause: str) -> Result:
    return Result(FORMAT_VERSION, student, held=cause)
