"""Judged exercises: how they are declared, judged and audited."""

from autograder.exercises.declaration import Exercise, Formula

__all__ = ["Exercise", "Formula"]
