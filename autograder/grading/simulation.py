"""Simulated students: notebooks filled in with right, mistaken, blank and hanging answers."""

import ast
import contextlib
import inspect
import json
import random
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from autograder.course.master import MasterNotebook
from autograder.exercises import Exercise
from autograder.exercises.judging.shipping import definition, pack, referred_to
from autograder.exercises.judging.suite import INSTRUCTOR

WRITTEN_ANSWER = "A simulated student explains the figure here."
SHARE_ATTEMPTED = 0.8  # of the answers that are not right


class SimulatedClass:
    def __init__(self, master: MasterNotebook, exercises: dict[str, Exercise]) -> None:
        self.models = {}
        for cell in master.cells:
            if cell.is_answer:
                self.models[cell.name] = WRITTEN_ANSWER if cell.kind == "markdown" else cell.model_text
        self.mistakes, self.alternatives = {}, {}
        for name, exercise in exercises.items():
            self.mistakes[name] = as_answers(exercise, [mistake.function for mistake in exercise.mistakes])
            self.alternatives[name] = as_answers(exercise, exercise.alternatives)
        self.functions = [name for name, exercise in exercises.items() if exercise.kind == "function"]

    def answers(self, student: str, skill: float, hangs: bool = False) -> dict[str, str]:
        """Answers by cell, each of which is right with probability `skill`. The rest are mistaken or left out."""
        rng, answers = random.Random(student), {}
        for name, model in self.models.items():
            if rng.random() < skill or name not in self.mistakes:
                answers[name] = rng.choice([model, model, *self.alternatives.get(name, [])])
            elif self.mistakes[name] and rng.random() < SHARE_ATTEMPTED:
                # Some mistakes are commoner than others.
                weights = [2**-rank for rank in range(len(self.mistakes[name]))]
                [answers[name]] = rng.choices(self.mistakes[name], weights)
        if hangs:
            name = rng.choice(self.functions)
            answers[name] = f"def {name}(*args):\n    while True:\n        pass"
        return {name: source.replace(f'"{INSTRUCTOR}"', json.dumps(student)) for name, source in answers.items()}


def filled_in(released: bytes, answers: dict[str, str]) -> bytes:
    notebook = json.loads(released)
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["metadata"].get("nbgrader", {}).get("grade_id"), cell["source"])
    return json.dumps(notebook, indent=1).encode()


def as_answers(exercise: Exercise, functions: list[Any]) -> list[str]:
    """Those of a declaration's functions that stand on their own, as a student would type them."""
    if exercise.personal or exercise.kind not in ("function", "value", "choice"):
        return []
    answers = []
    for function in functions:
        with contextlib.suppress(TypeError):
            statements = _typed(exercise, exercise.name, exercise.answer_from(function))
            answers.append("\n\n".join(dict.fromkeys(statements)))
    return answers


def _typed(exercise: Exercise, name: str, thing: Any) -> list[str]:
    """The statements that define `thing` under `name`. Raises TypeError where a student could not write them."""
    if isinstance(thing, FunctionType) and ".exercises." in thing.__module__ and thing is not exercise.reference:
        tree = definition(thing)
        tree.name = name
        needs = [text for needed, value in referred_to(thing).items() for text in _typed(exercise, needed, value)]
        return [*needs, ast.unparse(tree)]
    # This refuses whatever belongs to the course's own library.
    pack(thing, exercise)
    if isinstance(thing, ModuleType):
        return [f"import {thing.__name__} as {name}"]
    module = inspect.getmodule(thing)
    if module and hasattr(thing, "__name__"):
        return [f"from {module.__name__} import {thing.__name__} as {name}"]
    if isinstance(thing, np.ndarray):
        return [f"{name} = np.array({thing.tolist()})"]
    return [f"{name} = {thing!r}"]
