"""Draw a student's wrong answer beside the right one."""

import functools
import io
import warnings
from collections.abc import Callable

from autograder.course.results import Verdict
from autograder.exercises.comparing.forms import conform
from autograder.exercises.judging.judge import fault
from autograder.exercises.judging.suite import Case, Suite
from autograder.sandbox import values, wire


def figure_drawer(suite_for: Callable[[str], Suite | None]) -> Callable[[Verdict], bytes | None]:
    """A function from a verdict to a PNG, or to None where a figure would not help. Equal answers are drawn once."""

    @functools.lru_cache(maxsize=512)
    def draw(exercise: str, picture: str) -> bytes | None:
        suite = suite_for(exercise)
        # A personal exercise has no right answer that holds for the whole class.
        if suite is None or suite.exercise.personal or suite.picture_case is None:
            return None
        try:
            with warnings.catch_warnings(action="ignore"):
                return _beside_the_right_one(suite, suite.picture_case, picture)
        except Exception:  # The audit has drawn the right answer, so it is this answer that cannot be drawn.
            return None

    return lambda verdict: draw(verdict.exercise, verdict.picture) if verdict.picture else None


def _beside_the_right_one(suite: Suite, case: Case, picture: str) -> bytes | None:
    expected = values.loads(case.expected)
    answers = {
        title: conform(answer, expected, suite.exercise.tolerance.ordered)
        for title, answer in {"Your answer": values.loads(picture), "A right answer": expected}.items()
    }
    if not suite.exercise.picture or not fault(suite, case, wire.Returned(picture)):
        return None

    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.6, 2.7), dpi=150, layout="constrained")
    for axes, (title, answer) in zip(figure.subplots(1, 2, sharex=True, sharey=True), answers.items(), strict=True):
        suite.exercise.picture.draw(axes, answer, *case.args())
        axes.set_title(title)
        axes.spines[["top", "right"]].set_visible(False)
        axes.label_outer()
    png = io.BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()
