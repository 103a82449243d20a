"""One question: how alike each two answers to it are, and that in words."""

from collections import defaultdict
from dataclasses import dataclass

from autograder.reports.similarity.code import code_fingerprint
from autograder.reports.similarity.features import Fingerprint, Span, merged, prose_fingerprint
from autograder.reports.similarity.weighing import Comparison, Failures, Matrix


@dataclass(frozen=True)
class Answer:
    """`behaviour` is the judge's, for a wrong answer: equal for those that did the same on every case."""

    text: str
    is_code: bool = True
    behaviour: str = ""

    def fingerprint(self) -> Fingerprint:
        return code_fingerprint(self.text) if self.is_code else prose_fingerprint(self.text)


@dataclass(frozen=True)
class Match:
    """One question. Each side has its text, and the spans of it that the other has too."""

    question: str
    evidence: str
    first_text: str
    second_text: str
    first_spans: list[Span]
    second_spans: list[Span]


class Question:
    """All that the class wrote for one question, less what was handed out."""

    def __init__(self, name: str, answers: list[Answer], given: set[int]) -> None:
        self.name = name
        self.answers = answers
        self.behaviours = [answer.behaviour for answer in self.answers]
        self.failures = Failures(self.behaviours)
        self.meanings = []
        self.structures = []
        self.wholes = []
        for answer in self.answers:
            fingerprint = answer.fingerprint()
            self.meanings.append(fingerprint.meaning.keys() - given)
            self.structures.append(self.meanings[-1] | (fingerprint.form.keys() - given))
            self.wholes.append(self.structures[-1] | (fingerprint.wording.keys() - given))
        self.comparisons = [Comparison(layer) for layer in (self.meanings, self.structures, self.wholes)]

    def ratios(self, block: slice) -> Matrix:
        """Two answers may have their structure in common, or their wording too, or only the way in which they fail."""
        ratios = self.failures.ratios(block)
        for comparison in self.comparisons:
            ratios += comparison.ratios(block) / len(self.comparisons)
        return ratios

    def rare_failures(self) -> list[tuple[int, int]]:
        """The pairs that fail in a way in which nobody else does."""
        students = defaultdict(list)
        for student, behaviour in enumerate(self.behaviours):
            if behaviour:
                students[behaviour].append(student)
        return [(alike[0], alike[1]) for alike in students.values() if len(alike) == 2]

    def match(self, first: int, second: int) -> Match:
        shared = self.wholes[first] & self.wholes[second]
        spans = []
        for student in (first, second):
            places = self.answers[student].fingerprint().all
            spans.append(merged([span for feature in shared for span in places[feature]]))
        texts = self.answers[first].text, self.answers[second].text
        return Match(self.name, self._evidence(first, second), *texts, spans[0], spans[1])

    def _evidence(self, first: int, second: int) -> str:
        sentences = []
        one, other = self.structures[first], self.structures[second]
        noun = "code" if self.answers[first].is_code else "wording"
        if self.wholes[first] and self.wholes[first] == self.wholes[second]:
            others = self.wholes.count(self.wholes[first]) - 2
            sentences.append(f"The same {noun}, which {_others(others)}.")
        elif one and one == other and self.answers[first].is_code:
            others = self.structures.count(one) - 2
            sentences.append(f"The same code but for names, comments, layout or order, which {_others(others)}.")
        elif shared := self.wholes[first] & self.wholes[second]:
            share = 2 * len(one & other) / max(1, len(one) + len(other))
            others = sum(shared <= whole for whole in self.wholes) - 2
            sentences.append(f"{share:.0%} of the {noun} in common, and {_others(others)} all of that part.")
        behaviour = self.behaviours[first]
        if behaviour and behaviour == self.behaviours[second]:
            others = self.behaviours.count(behaviour) - 2
            sentences.append(f"The same wrong results on the same inputs, which {_others(others)}.")
        return " ".join(sentences)


def _others(count: int) -> str:
    if count == 0:
        return "no other student has"
    return "1 other student has" if count == 1 else f"{count} other students have"
