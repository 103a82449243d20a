"""The parts of an answer that can be found again in another, each with its place in the text."""

import re
from dataclasses import dataclass

Span = tuple[int, int]  # the start and the end, in characters
Features = dict[int, list[Span]]  # by a hash, which holds within one process

LONGEST_ANSWER = 50_000
WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Fingerprint:
    """Three layers, from the hardest to disguise to the easiest."""

    meaning: Features  # what is computed from what; in prose, the words
    form: Features  # how that is spelled and split into steps; in prose, pairs of words
    wording: Features  # names, comments and spacing; in prose, phrases

    @property
    def all(self) -> Features:
        return self.meaning | self.form | self.wording


def runs(tokens: list[tuple[str, Span]], length: int) -> Features:
    """Each run of so many tokens."""
    texts = [text for text, _ in tokens]
    features: Features = {}
    for first in range(len(tokens) - length + 1):
        span = tokens[first][1][0], tokens[first + length - 1][1][1]
        features.setdefault(hash(tuple(texts[first : first + length])), []).append(span)
    return features


def words(text: str, start: int = 0, end: int = LONGEST_ANSWER) -> list[tuple[str, Span]]:
    return [(word[0].casefold(), word.span()) for word in WORD.finditer(text, start, end)]


def prose_fingerprint(text: str) -> Fingerprint:
    """Single words and pairs outlast some rewording. They are too short to be worth marking, so they have no place."""
    tokens = words(text)
    single: Features = {feature: [] for feature in runs(tokens, 1)}
    pairs: Features = {feature: [] for feature in runs(tokens, 2)}
    return Fingerprint(single, pairs, runs(tokens, 4))


def merged(spans: list[Span]) -> list[Span]:
    """In order, with those that overlap or touch joined."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + 1:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
