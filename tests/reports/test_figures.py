import numpy as np
import pytest

from autograder.course.results import Verdict
from autograder.exercises import Exercise
from autograder.exercises.judging.suite import Suite
from autograder.reports.figures import figure_drawer
from autograder.sandbox import values


def doubled(x):
    return 2 * x


def drawer(drawn, **options):
    exercise = Exercise(doubled, **options)
    exercise.cases("any")(lambda rng: (rng.normal(size=3),))

    @exercise.figure(np.arange(3.0))
    def draw(axes, answer, x):
        axes.plot(x, answer)
        drawn.append((axes, answer.tolist()))

    return figure_drawer({"doubled": Suite(exercise)}.get)


def verdict(picture, exercise="doubled"):
    return Verdict(exercise, "wrong", 0, {}, picture=picture)


def test_a_wrong_answer_is_drawn_once_beside_the_right_one_on_the_same_axes():
    drawn = []
    draw = drawer(drawn)
    first, second = (draw(verdict(values.dumps([[0], [3], [60]]))) for _ in range(2))
    assert first == second and first.startswith(b"\x89PNG")
    (left, yours), (right, expected) = drawn
    assert (yours, expected) == ([0, 3, 60], [0, 2, 4])
    assert left.get_ylim() == right.get_ylim()


@pytest.mark.parametrize(
    "picture",
    ["", "{", '["import", "os"]', *map(values.dumps, [None, [1, 2], [0, 1, np.nan], [0, 2, 4.0000001], "text"])],
)
def test_no_figure_for_an_answer_that_is_unreadable_misshapen_or_right(picture):
    drawn = []
    assert drawer(drawn)(verdict(picture)) is None
    assert not drawn


def test_no_figure_for_another_valid_answer_or_an_unknown_exercise():
    picture = values.dumps([9, 9, 9])
    assert drawer([], accept=lambda *args: True)(verdict(picture)) is None
    assert drawer([])(verdict(picture, "removed")) is None
