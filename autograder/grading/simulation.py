"""Simulated students: notebooks filled in with right, mistaken, blank and hanging answers."""

import ast
import inspect
import json
import random
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from autograder.course.master import MasterNotebook
from autograder.exercises import Exercise
from autograder.exercises.shipping import definition, pack, referred_to
from autograder.exercises.suite import INSTRUCTOR


class SimulatedClass:
    def __init__(self, master: MasterNotebook, exercises: dict[str, Exercise]) -> None:
        self.models = {cell.name: cell.model_text for cell in master.cells if cell.is_answer}
        for cell in master.cells:
            if cell.is_answer and cell.kind == "markdown":
                self.models[cell.name] = "A simulated student explains the figure here."
        self.mistakes = {name: as_answers(e, [m.function for m in e.mistakes]) for name, e in exercises.items()}
        self.alternatives = {name: as_answers(e, e.alternatives) for name, e in exercises.items()}
        self.functions = [name for name, exercise in exercises.items() if exercise.kind == "function"]

    def answers(self, student: str, skill: float, hangs: bool = False) -> dict[str, str]:
        """Answers by cell, each of which is right with probability `skill`. The rest are mistaken or left out."""
        rng, answers = random.Random(student), {}
        for name, model in self.models.items():
            if rng.random() < skill or name not in self.mistakes:
                answers[name] = rng.choice([model, model, *self.alternatives.get(name, [])])
            elif self.mistakes[name] and rng.random() < 0.8:
                # Some mistakes are commoner than others.
                answers[name] = rng.choices(self.mistakes[name], [2**-n for n in range(len(self.mistakes[name]))])[0]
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
    answers = []
    for function in functions if exercise.kind == "function" and not exercise.personal else []:
        try:
            answers.append("\n\n".join(dict.fromkeys(_typed(exercise, exercise.name, function))))
        except TypeError:
            continue
    return answers


def _typed(exercise: Exercise, name: str, thing: Any) -> list[str]:
    module = thing if isinstance(thing, ModuleType) else inspect.getmodule(thing)
    if isinstance(thing, FunctionType) and ".exercises." in thing.__module__ and thing is not exercise.reference:
        tree = definition(thing)
        tree.name = name
        needs = [text for needed, value in referred_to(thing).items() for text in _typed(exercise, needed, value)]
        return [*needs, ast.unparse(tree)]
    # This refuses whatever belongs to the course's own library.
    pack(thing, exercise)
    if module and hasattr(thing, "__name__"):
        return [
            f"import {thing.__name__} as {name}"
            if thing is module
            else f"from {module.__name__} import {thing.__name__} as {name}"
        ]
    return [f"{name} = np.array({thing.tolist()})" if isinstance(thing, np.ndarray) else f"{name} = {thing!r}"]
