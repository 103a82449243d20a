"""How alike two answers read. It sets only the order in which a marker meets them."""

import itertools
import re

MOST_WORDS = 400
Wording = frozenset[int]


def wording_of(text: str) -> Wording:
    """The words and the pairs of neighbouring words, as hashes, which take less room."""
    words = [word[0] for word in itertools.islice(re.finditer(r"\w+", text.casefold()), MOST_WORDS)]
    return frozenset(map(hash, [*words, *itertools.pairwise(words)]))


def likeness(first: Wording, second: Wording) -> float:
    """Jaccard's index: 0 for nothing in common, 1 for the same wording."""
    common = len(first & second)
    return common / max(1, len(first) + len(second) - common)
