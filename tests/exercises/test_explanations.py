"""What a verdict says about a wrong answer, apart from the line."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from autograder.exercises import Exercise
from autograder.exercises.judging.judge import judge_function
from autograder.exercises.judging.pasting import cell_for
from autograder.exercises.judging.suite import Suite
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.sandbox import values


def cubes(X):
    return X**3


def ends(X):
    return X.min(), X.max()


def largest(X):
    return X.max()


def tables(rng):
    for shape in [(2, 3), (4, 4), (5, 2), (3, 6)]:
        yield rng.normal(0, 3, shape).round(2)


def declared(reference, draw=tables, **options):
    exercise = Exercise(reference, **options)
    exercise.cases("any")(draw)
    return exercise


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (lambda X: X.T**3, "transposed"),
        (lambda X: -(X**3), "sign"),
        (lambda X: 3 * X**3, "constant factor"),
        (lambda X: X**3 / len(X), "over a size"),
        (lambda X: X**3 + 0.25, "constant offset"),
        (lambda X: np.roll(X, 1, axis=1) ** 3, "shifted"),
        (lambda X: np.sort(X, axis=1) ** 3, "another order"),
        (lambda X: X[1:] ** 3, "first missing"),
        (lambda X: (X**3).round(1), "rounded"),
        (lambda X: (X**3).astype(int), "fractions lost"),
        (lambda X: X.sum(), "one number"),
        (lambda X: X * 1e-30, "constant"),
        (lambda X: None, "no return"),
        (lambda X: eval("Y"), "undefined name"),
        (lambda X: np.sin(X), ""),
        (lambda X: X.T**3 if len(X) > 2 else X, ""),
    ],
)
def test_a_pattern_is_named_only_if_it_holds_on_every_case(answer, mistake):
    assert judge_function(declared(cubes), answer).mistake == mistake


def test_labels_are_not_taken_for_a_pattern():
    exercise = declared(lambda X: (X > 0).astype(int), name="signs")
    assert judge_function(exercise, lambda X: np.where(X > 0, 1, -1)).hint == ""


def test_the_wrong_part_of_a_pair_is_named():
    verdict = judge_function(declared(ends), lambda X: (X.min(), 2 * X.max()))
    assert verdict.failure.reason.startswith("The second value is")
    assert "the second value of your answer is the right one times" in verdict.hint
    assert judge_function(declared(ends), lambda X: (X.max(), X.min())).mistake == "parts in another order"


def test_rounding_error_is_not_shown():
    exercise = declared(lambda X: np.array([0.1 + 0.2 - 0.3, 0.1 + 0.2]), name="noisy")
    failure = judge_function(exercise, lambda X: [1, 1e-17]).failure
    assert (failure.got, failure.expected) == ("[1, 0]", "[0, 0.3]")
    assert "expected=np.array([0.0, 0.3])" in failure.cell


def test_a_known_mistake_must_fit_every_case():
    exercise = declared(cubes)

    @exercise.mistake("These are squares.")
    def squares(X):
        return X**2

    assert judge_function(exercise, lambda X: X * X).hint == "These are squares."
    assert judge_function(exercise, lambda X: X * X if len(X) < 5 else X).hint == ""


def test_answers_behave_alike_only_if_every_entry_does():
    exercise = declared(cubes, lambda rng: rng.normal(size=(30, 30)))

    def last_changed(X):
        result = X * X
        result[-1, -1] = 0
        return result

    def behaviour(answer):
        return judge_function(exercise, answer).behaviour

    assert behaviour(lambda X: X * X) == behaviour(lambda X: (np.abs(X) ** 2).tolist()) != behaviour(last_changed)
    assert behaviour(lambda X: None) == behaviour(lambda X: 1 / 0) == behaviour(lambda X: object()) == ""


@pytest.mark.slow
def test_behaviour_is_the_same_in_every_process():
    script = """
from autograder.exercises import Exercise
from autograder.exercises.judging.judge import judge_function
exercise = Exercise(lambda n: n, name="same")
exercise.cases("any")(lambda rng: int(rng.integers(9)))
print(judge_function(exercise, lambda n: set("abcdefgh")).behaviour)"""
    runs = [subprocess.check_output([sys.executable, "-c", script], env={"PYTHONHASHSEED": seed}) for seed in "12"]
    assert runs[0] == runs[1] != b"\n"


def pasted_input(value):
    exercise = Exercise(lambda given: 0, name="answer")
    exercise.cases("any")(lambda rng: (value,))
    case = Suite(exercise).cases[0]
    received = {}

    class selfcheck:
        loads = staticmethod(values.loads)

        def check(name, inputs, expected):
            received.update(inputs)

    exec(cell_for(exercise, case).replace("import selfcheck", ""), {"selfcheck": selfcheck})
    return received["given"], case.args()[0]


@given(arrays(st.sampled_from(["f8", "f4", "i8", "u1", "?", "c16"]), array_shapes(min_dims=0, min_side=0)))
def test_a_pasted_array_is_the_very_same(array):
    pasted, original = pasted_input(array)
    assert values.dumps(pasted) == values.dumps(original)


@pytest.mark.parametrize(
    "value",
    [
        np.arange(500) / 7,
        np.array(["a b", "it's"] * 40),
        {"k": (1,), "s": {2}},
        pd.DataFrame({"a": [1.5, np.nan], "b": ["x", "y"]}, index=pd.Index([7, 3], name="id")),
        pd.Series(pd.date_range("2024-01-01", periods=2)),
    ],
)
def test_other_pasted_values_are_the_very_same(value):
    pasted, original = pasted_input(value)
    assert values.dumps(pasted) == values.dumps(original)


def test_a_pasted_generator_draws_the_same_numbers():
    pasted, original = pasted_input(np.random.default_rng(5))
    assert pasted.random() == original.random()


@pytest.fixture(scope="module")
def self_check():
    """What the self-check says of an answer. On its example, doubling and squaring give the same."""
    exercise = declared(cubes)
    exercise.example(np.array([[2.0]]))
    exercise.mistake("These are squares.")(np.square)
    released = {}
    exec(selfcheck_source([exercise]), released)

    def message(source):
        with pytest.raises(released["NotYet"]) as raised:
            exec(f"{source}\ncheck('cubes')", {"check": released["check"]})
        assert raised.value.__context__ is None
        return "\n".join(raised.value._render_traceback_())

    return message


def test_the_self_check_gives_no_hint_that_only_its_example_bears_out(self_check):
    assert "These are squares." in " ".join(self_check("def cubes(X): return X * X").split())
    assert "Hint" not in self_check("def cubes(X): return X + X")


def test_the_self_check_shows_only_the_notebooks_frames(self_check):
    message = self_check("import numpy as np\ndef inner(X): return np.linalg.inv(0 * X)\ndef cubes(X): return inner(X)")
    assert "LinAlgError" in message
    assert [line.split(",")[0].strip() for line in message.splitlines() if ", line" in line] == ["in cubes", "in inner"]


def test_a_lost_axis_is_not_called_another_order():
    def columns(rng):
        for shape in [(5, 1), (4, 4), (6, 1)]:
            yield rng.normal(0, 3, shape).round(2)

    verdict = judge_function(declared(cubes, columns), lambda X: np.squeeze(X**3))
    assert verdict.failure
    assert verdict.hint == ""


def test_a_hint_on_the_shape_guesses_at_no_cause():
    verdict = judge_function(declared(largest), lambda X: X[0])
    assert verdict.hint == "On every case, your answer is an array, where a single number is due."


def test_a_missing_return_is_named_only_where_no_case_has_a_result():
    verdict = judge_function(declared(cubes), lambda X: X**3 if len(X) > 2 else None)
    assert (verdict.failure.reason, verdict.hint) == ("Your answer is None.", "")
