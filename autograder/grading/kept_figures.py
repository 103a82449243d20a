"""A regrade keeps an attempt's own figures, unless the code, the files or the limits that drew them have changed."""

import json

from autograder.course.files import Files, digest
from autograder.course.folder import Settings
from autograder.grading.examined import Examined, Outputs
from autograder.sandbox import wire

KEY = "drawn_from"  # in the metadata of a figure's cell
# These may not happen again on a machine that is less busy.
PASSING_ERRORS = (wire.TIMED_OUT, wire.STOPPED)


def figure_keys(examined: Examined, files: Files, settings: Settings) -> dict[int, str]:
    """For each figure that was left for later, a digest of the `files` beside it and the code up to it."""
    key, keys = digest(files, settings.memory_mb, settings.disk_mb, settings.output_mb, settings.processes), {}
    for position, request in sorted((examined.requests | examined.undrawn).items()):
        key = digest({}, key, request.source, request.skip)
        if position in examined.undrawn:
            keys[position] = key
    return keys


def kept_figures(earlier: bytes | None, keys: dict[int, str]) -> dict[int, Outputs]:
    """The outputs that the `earlier` executed notebook has for these keys, by position."""
    if not earlier or not keys:
        return {}
    outputs_by_key = {cell["metadata"].get(KEY): cell.get("outputs") for cell in json.loads(earlier)["cells"]}
    kept = {}
    for position, key in keys.items():
        outputs = outputs_by_key.get(key)
        if outputs and not any(output.get("ename") in PASSING_ERRORS for output in outputs):
            kept[position] = outputs
    return kept
