"""Gradescope's results.json."""

import json
from pathlib import Path
from typing import Any, Literal

import msgspec

from autograder.course.files import replace_file

Visibility = Literal["visible", "after_published", "hidden"]
Status = Literal["passed", "failed"]


class Test(msgspec.Struct, frozen=True):
    """One entry on the page of a submission. Staff see all of them, the `hidden` ones too."""

    name: str
    output: str
    visibility: Visibility
    score: float | None = None
    max_score: float | None = None
    status: Status | None = None
    output_format: Literal["text", "md"] = "text"
    name_format: str = "text"


def results_of(score: float, output: str, tests: list[Test], needs_a_person: bool) -> dict[str, Any]:
    """Students see `output` at once. They see `score` only when no test is left that is `after_published`."""
    return {
        "score": score,
        "output": output,
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"needs_a_person": needs_a_person},
        "tests": list(map(_entry, tests)),
    }


def _entry(test: Test) -> dict[str, Any]:
    return {field: value for field, value in msgspec.structs.asdict(test).items() if value is not None}


def write_results(file: Path, results: dict[str, Any]) -> None:
    # JSON can carry half of a surrogate pair, which a student's text may hold and which a database may refuse.
    replace_file(file, json.dumps(results, ensure_ascii=False, indent=1).encode(errors="replace"))
