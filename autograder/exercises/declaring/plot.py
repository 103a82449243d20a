"""A question whose answer is a figure."""

import inspect
from collections.abc import Sequence
from typing import Any

from autograder.exercises.comparing.panels import panels_in
from autograder.exercises.comparing.parts import Parts
from autograder.exercises.comparing.plot_doubts import doubt_about_data, doubt_about_labels
from autograder.exercises.comparing.plot_faults import (
    DATA,
    KIND,
    LABELS,
    SCALES,
    Standard,
    figure_faults,
    in_words,
)
from autograder.exercises.declaring.declaration import Exercise, Function
from autograder.sandbox.answers import FIGURE
from autograder.sandbox.figures import AXES_PARAMETER

PARTS = {DATA: 3.0, KIND: 1.0, LABELS: 1.0, SCALES: 1.0}
Words = str | Sequence[str]


class Plot(Exercise):
    """A figure, judged by what it shows and not by how it was drawn.

    Parameters
    ----------
    name : what the notebook calls the answer. It may be left out, and is then the name of `draw`.
    draw : draws the right figure with Matplotlib, on `ax` if it has that parameter. Without other parameters, the
        answer is a variable that holds the figure. With them, it is such a function, tried on the declared cases.
    parts : the weights of "data", "kind", "labels" and "scales"; one that is left out is not judged. Nothing is
        earned unless the data are right.
    xlabel, ylabel, title : a word, or several of which that text must hold one. Otherwise any wording is right, and
        a text is needed wherever the right figure has one.
    rtol : how close the data must be, as a share of their range.
    forbid, personal, seconds : as for `Exercise`.

    Example
    -------
    >>> def growth(ax):
    ...     ax.plot(years, prices)
    ...     ax.set(xlabel="year", ylabel="price", yscale="log")
    >>> exercise = Plot("growth_plot", growth)
    """

    kind = "plot"
    stands_alone = True

    def __init__(
        self,
        name: str | Function,
        draw: Function | None = None,
        *,
        parts: Parts = PARTS,
        xlabel: Words = (),
        ylabel: Words = (),
        title: Words = (),
        rtol: float = 1e-3,
        forbid: Sequence[str] = (),
        personal: str | None = None,
        seconds: float = 20,
    ) -> None:
        if callable(name) and draw is None:
            draw = name
            name = draw.__name__
        if not callable(draw) or not isinstance(name, str):
            raise TypeError('Plot(...) takes a function that draws the right figure, as in Plot("growth", draw)')
        super().__init__(draw, name=name, rtol=rtol, parts=parts, forbid=forbid, personal=personal, seconds=seconds)
        if DATA not in self.parts or not set(self.parts) <= set(PARTS):
            raise ValueError(f'the parts of a plot are "data", and any of {list(PARTS)[1:]}')
        words = {"xlabel": xlabel, "ylabel": ylabel, "title": title}
        self.standard = Standard(self.tolerance.rtol, {key: _as_list(given) for key, given in words.items()})

    @property
    def parameters(self) -> list[str]:
        names = [name for name in inspect.signature(self.reference).parameters if name != AXES_PARAMETER]
        return names[1:] if self.personal else names

    @property
    def reader(self) -> str:
        return FIGURE

    def answer_from(self, function: Function) -> Any:
        import matplotlib

        matplotlib.use("agg")  # The judge opens no window.
        return function

    def check_expected(self, expected: Any) -> None:
        if unread := sorted({name for panel in expected for name in panel["unread"]}):
            raise ValueError(
                f"the figure holds what Plot cannot judge ({', '.join(unread)}). It judges lines, points, bars, "
                "histograms, box plots and heat maps: leave the rest out, or have a person mark the figure"
            )
        if faults := self.part_faults(expected, expected):
            raise ValueError(f"the figure does not meet its own declaration: {next(iter(faults.values()))}")

    def shown(self, value: Any) -> str:
        try:
            return "\n".join(map(in_words, panels_in(value)))
        except ValueError:
            return "not a figure"

    def has_right_data(self, answer: Any, expected: Any) -> bool:
        return DATA not in self.part_faults(answer, expected)

    def doubt(self, answer: Any, expected: Any) -> str:
        """Why a person should look at a figure that lost points, if one should."""
        try:
            panels = panels_in(answer)
        except ValueError:
            return ""
        faults = self.part_faults(answer, expected)
        if DATA in faults:
            return doubt_about_data(panels, panels_in(expected), self.standard)
        return doubt_about_labels(panels, panels_in(expected), self.standard) if LABELS in faults else ""

    def are_alike(self, one: Any, other: Any) -> bool:
        """Whether two figures show the same, and neither has a label that the other lacks."""
        standard = Standard(self.standard.rtol, {})
        try:
            first, second = panels_in(one), panels_in(other)
        except ValueError:
            return False
        return not figure_faults(first, second, standard) and not figure_faults(second, first, standard)

    def part_faults(self, answer: Any, expected: Any) -> dict[str, str]:
        try:
            panels = panels_in(answer)
        except ValueError:
            return dict.fromkeys(self.parts, "Your answer is not a figure.")
        faults = figure_faults(panels, panels_in(expected), self.standard)
        if DATA in faults:
            others = [part for part in self.parts if part != DATA]
            return {DATA: faults[DATA], **dict.fromkeys(others, "Nothing else counts until the data are right.")}
        return {part: reason for part, reason in faults.items() if part in self.parts}


def _as_list(words: Words) -> list[str]:
    return [words] if isinstance(words, str) else [str(word) for word in words]
