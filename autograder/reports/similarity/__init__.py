"""Which students' answers are more alike than the rest of the class explains. It gives evidence, never a verdict."""

from autograder.reports.similarity.pairs import Pair, Work, similar_pairs
from autograder.reports.similarity.question import Answer, Match

__all__ = ["Answer", "Match", "Pair", "Work", "similar_pairs"]
