"""Students who write their answers alone. Most choose the popular way at each step, so many answers look alike."""

import ast
import random
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from similar_class import edits

NAMES = {
    "beta": "beta w coef b theta beta_hat weights", "col": "col x c column feature",
    "diff": "diff d diffs delta differences", "dist": "dists D dist distances d2 sq_dists dd",
    "err": "errors errs mse losses scores fold_errors", "grad": "grad g gradient score",
    "hess": "H hess hessian XtWX", "i": "i a ii n1", "idx": "idx nearest neighbors indices nn order closest",
    "j": "j b jj n2", "left": "M lhs G a2 XtX mat", "m": "m n_b cols M2", "mean": "mean mu means m avg center",
    "n": "n N n_rows rows", "out": "out result res ans output ret", "p": "p d n_features dim",
    "pred": "pred p y_pred preds yhat prob", "right": "rhs v b2 Xty vec", "row": "x row point x0 q xi",
    "std": "std sd sigma s stds scale", "test": "test val mask held_out test_idx",
    "train": "train tr rest train_idx keep", "w": "W w wts s var",
}  # fmt: skip
INNERMOST_CHOICE = re.compile("«([^«»]*)»")
STUB = '{}\n    """Return the result as described above."""\n    # YOUR CODE HERE\n{}\n'


@dataclass(frozen=True)
class Question:
    heading: str  # a signature, or what is asked
    arguments: str  # those on which the function is tried; empty for a written answer
    ways: str

    @property
    def name(self) -> str:
        return re.findall(r"\w+", self.heading.removeprefix("def "))[0]

    @property
    def stub(self) -> str:
        return STUB.format(self.heading, "    raise NotImplementedError()") if self.arguments else self.heading


def _questions() -> list[Question]:
    questions = []
    for part in Path(__file__).with_name("answers.txt").read_text("utf-8").split("\n=== ")[1:]:
        first, _, ways = part.partition("\n")
        heading, _, arguments = first.partition(" ? ")
        questions.append(Question(heading, arguments, ways))
    return questions


QUESTIONS = _questions()


def popular(rng: random.Random, options: list[str], mistakes: float = 1) -> str:
    weights = [(mistakes if option.startswith("✗") else 1) / rank**1.3 for rank, option in enumerate(options, 1)]
    return rng.choices(options, weights)[0].removeprefix("✗")


class Student:
    """Names and habits are a student's own, and stay the same from one answer to the next."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.names = {role: popular(rng, names.split()) for role, names in NAMES.items()}
        self.mistakes = rng.choice([0.1, 0.3, 1.5])
        self.comments = rng.choice([0, 0, 0.4, 0.9])
        self.habits = rng.sample([edits.name_a_step, edits.inline_a_step, edits.add_a_line], rng.randrange(3))
        self.is_terse = rng.random() < 0.2

    def answer(self, question: Question) -> str:
        if self.rng.random() < 0.03:
            return question.stub if question.arguments else ""
        text = question.ways
        while "«" in text:
            text = INNERMOST_CHOICE.sub(lambda choice: popular(self.rng, choice[1].split("¦"), self.mistakes), text)
        if not question.arguments:
            return " ".join(text.split())
        lines = [line for line in self._named(text).splitlines() if line.strip()]
        lines = [line.replace("##", "#") for line in lines if "##" not in line or self.rng.random() < self.comments]
        code = STUB.format(question.heading, textwrap.indent("\n".join(lines), "    "))
        for habit in self.habits:
            if self.rng.random() < 0.5:
                code = habit(code, self.rng)
        return re.sub(r" (\*\*|[-+*/]) (?=\w)", r"\1", code) if self.is_terse else code

    def _named(self, text: str) -> str:
        taken = {"X", "y", "k", "K", "A", "B", "z"}
        for role in dict.fromkeys(re.findall(r"\$(\w+)", text)):
            name = self.names[role] if self.names[role] not in taken else f"{role}_"
            taken.add(name)
            text = re.sub(rf"\${role}\b", name, text)
        return text


def _inputs() -> dict[str, object]:
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, 3))
    labels = np.arange(30) % 3
    return {"X": X, "y": rng.normal(size=30), "Z": rng.normal(size=(5, 3)), "labels": labels, "guesses": labels**2 % 3}


def _first_way(question: Question) -> str:
    text = question.ways
    while "«" in text:
        text = INNERMOST_CHOICE.sub(lambda choice: choice[1].split("¦")[0], text)
    return STUB.format(question.heading, textwrap.indent(text.replace("$", "v_"), "    "))


RIGHT: dict[str, object] = {"np": np}
for _question in QUESTIONS:
    if _question.arguments:
        exec(_first_way(_question), RIGHT)


def _result(code: str, question: Question) -> str:
    namespace = RIGHT | _inputs()
    with np.errstate(all="ignore"):
        exec(code, namespace)
        result = eval(f"{question.name}({question.arguments})", namespace)
    return repr((np.round(np.asarray(result, float), 5) + 0).ravel().tolist())


RIGHT_RESULTS = {question: _result("", question) for question in QUESTIONS if question.arguments}


def behaviour(code: str, question: Question) -> str:
    """What a wrong answer gives when it is really run, as the judge would record it."""
    ast.parse(code)  # The simulation must write valid code.
    try:
        result = _result(code, question)
    except (NotImplementedError, TypeError, ValueError, IndexError):
        return ""
    return "" if result == RIGHT_RESULTS[question] else result
