"""Tell which of the right figure's names a student's own wording stands for."""

import re
from collections.abc import Collection

SHORTEST_STEM = 3


def names_meant(texts: Collection[str], names: Collection[str]) -> dict[str, str]:
    """The name for each text, as "train" is for "training error". It is empty unless they pair off one to one."""
    own_words = {}
    for name in names:
        elsewhere = {word for other in names if other != name for word in _words(other)}
        own_words[name] = _words(name) - elsewhere
    meant = {}
    for text in texts:
        mentioned = [name for name in names if _share_a_word(_words(text), own_words[name])]
        if len(mentioned) == 1:
            meant[text] = mentioned[0]
    pair_off = len(meant) == len(texts) and sorted(meant.values()) == sorted(names)
    return meant if pair_off else {}


def _words(text: str) -> set[str]:
    return set(re.findall(r"-?\d+(?:\.\d+)?|[^\W\d]+", text))


def _share_a_word(words: set[str], others: set[str]) -> bool:
    for word in words:
        for other in others:
            stem, whole = sorted((word, other), key=len)
            if stem == whole or (stem.isalpha() and len(stem) >= SHORTEST_STEM and whole.startswith(stem)):
                return True
    return False
