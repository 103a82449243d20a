"""Students' text with some of it marked: what two of them share, or where two versions differ."""

import difflib
from collections.abc import Sequence

from markupsafe import Markup, escape

from autograder.course.results import Version

# Comparing lines takes time in proportion to their number squared.
MOST_LINES = 400


def marked(text: str, spans: Sequence[tuple[int, int]]) -> Markup:
    """`spans` are (start, end) in characters, sorted and disjoint."""
    parts, position = [], 0
    for start, end in spans:
        parts += [escape(text[position:start]), Markup("<mark>{}</mark>").format(text[start:end])]
        position = end
    return Markup("").join([*parts, text[position:]])


def differences_marked(version: Version, cell: str, versions: Sequence[Version]) -> Markup:
    """One version of an answer. The lines are marked that any other version lacks in that place."""
    lines = version.answers[cell].splitlines()
    others = [other.answers.get(cell, "") for other in versions if other is not version]
    shared = set(range(len(lines)))
    for other in others:
        matcher = difflib.SequenceMatcher(None, lines[:MOST_LINES], other.splitlines()[:MOST_LINES], autojunk=False)
        shared &= {start + step for start, _, size in matcher.get_matching_blocks() for step in range(size)}
    spans, position = [], 0
    for number, line in enumerate(lines):
        if number not in shared and line.strip():
            spans.append((position + len(line) - len(line.lstrip()), position + len(line)))
        position += len(line) + 1
    return marked("\n".join(lines), spans)
