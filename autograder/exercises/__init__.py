"""Judged exercises: how they are declared, judged and audited."""

from autograder.exercises.declaring.declaration import Exercise, Formula
from autograder.exercises.declaring.plot import Plot
from autograder.exercises.declaring.score import Score
from autograder.exercises.declaring.variables import Choice, Value

__all__ = ["Choice", "Exercise", "Formula", "Plot", "Score", "Value"]
