"""Tell which of the right figure's names a student's own wording stands for."""

import re
from collections.abc import Collection

SHORTEST_STEM = 3


def names_meant(texts: Collection[str], names: Collection[str]) -> dict[str, str]:
    """The name for each text, as "train" is for "training error". It is empty unless they pair off one to one."""
    meant = _mentioned(texts, names)
    return meant if _pair_off(meant, texts, names) else {}


def names_left_over(texts: Collection[str], names: Collection[str]) -> dict[str, str]:
    """The same, where one text mentions no name, and so takes the last: "validation" is "test" beside "training"."""
    meant = _mentioned(texts, names)
    last_texts, last_names = set(texts) - {"", *meant}, set(names) - set(meant.values())
    if meant and len(last_texts) == len(last_names) == 1:
        meant[last_texts.pop()] = last_names.pop()
    return meant if _pair_off(meant, texts, names) else {}


def _mentioned(texts: Collection[str], names: Collection[str]) -> dict[str, str]:
    own_words = {name: _own_words(name, names) for name in names}
    meant = {}
    for text in texts:
        mentioned = [name for name in names if _share_a_word(_words(text), own_words[name])]
        if len(mentioned) == 1:
            meant[text] = mentioned[0]
    return meant


def names_abbreviated(texts: Collection[str], names: Collection[str]) -> dict[str, str]:
    """The name for each text, as "f" is for "female". It is empty unless their first letters pair them off."""
    meant = {text: name for text in texts for name in names if 1 in (len(text), len(name)) and text[:1] == name[:1]}
    return meant if _pair_off(meant, texts, names) else {}


def _pair_off(meant: dict[str, str], texts: Collection[str], names: Collection[str]) -> bool:
    return len(meant) == len(texts) and sorted(meant.values()) == sorted(names)


def plainly_names(text: str, names: Collection[str]) -> bool:
    """Whether a text has all the words that set one name apart, or has none but that name's."""
    words = _words(text)
    for name in names:
        own_words = _own_words(name, names)
        if words <= _words(name) or (own_words and all(_share_a_word({word}, words) for word in own_words)):
            return True
    return False


def _own_words(name: str, names: Collection[str]) -> set[str]:
    elsewhere = {word for other in names if other != name for word in _words(other)}
    return _words(name) - elsewhere


def _words(text: str) -> set[str]:
    return set(re.findall(r"-?\d+(?:\.\d+)?|[^\W\d]+", text))


def _share_a_word(words: set[str], others: set[str]) -> bool:
    for word in words:
        for other in others:
            stem, whole = sorted((word, other), key=len)
            if stem == whole or (stem.isalpha() and len(stem) >= SHORTEST_STEM and whole.startswith(stem)):
                return True
    return False
