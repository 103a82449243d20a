"""Judged exercises: how they are declared, judged and audited."""

from autograder.exercises.declaration import Exercise, Formula
from autograder.exercises.plot import Plot
from autograder.exercises.score import Score
from autograder.exercises.variables import Choice, Value

__all__ = ["Choice", "Exercise", "Formula", "Plot", "Score", "Value"]
