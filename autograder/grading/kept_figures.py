"""A regrade keeps an attempt's own figures, unless the code or the files that drew them have changed."""

import json
from typing import Any

from autograder.course.files import Files, digest
from autograder.grading.examined import Examined
from autograder.sandbox import wire

KEY = "drawn_from"  # in the metadata of a figure's cell
# An executed notebook has these as the process gave them. Others were cleaned, and are drawn again.
KEPT_TYPES = {"text/plain", "image/png", "image/jpeg"}


def figure_keys(examined: Examined, files: Files) -> dict[int, str]:
    """For each figure that was left for later, a digest of the `files` beside it and the code up to it."""
    key, keys = digest(files), {}
    for position, request in sorted((examined.requests | examined.undrawn).items()):
        key = digest({}, key, request.source, request.skip)
        if position in examined.undrawn:
            keys[position] = key
    return keys


def kept_figures(earlier: bytes | None, keys: dict[int, str]) -> dict[int, wire.Ran]:
    """The outputs that the `earlier` executed notebook has for these keys, by position."""
    if not earlier or not keys:
        return {}
    outputs_by_key = {cell["metadata"].get(KEY): cell.get("outputs") for cell in json.loads(earlier)["cells"]}
    kept = {}
    for position, key in keys.items():
        outputs = outputs_by_key.get(key)
        if outputs and all(map(_can_be_kept, outputs)):
            kept[position] = wire.Ran([_as_sent(output) for output in outputs])
    return kept


def _can_be_kept(output: dict[str, Any]) -> bool:
    # An error may have come from a limit that has been raised since.
    return output["output_type"] != "error" and set(output.get("data", ())) <= KEPT_TYPES


def _as_sent(output: dict[str, Any]) -> wire.Stream | wire.Display:
    if output["output_type"] == "stream":
        return wire.Stream(output["name"], output["text"])
    return wire.Display(output["data"], is_result=output["output_type"] == "execute_result")
