"""Figures, judged by what they show."""

import functools

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

from autograder.course.errors import Refusal
from autograder.exercises import Plot
from autograder.exercises.judging.judge import doubt, judge
from autograder.exercises.judging.suite import Suite
from autograder.exercises.selfcheck.assembly import selfcheck_source

X = np.array([1.0, 2, 4, 8, 16])
BIAS, VARIANCE = X**2 / 10, 9 / X
SAMPLE = np.random.default_rng(0).normal(size=60)
TOWNS = pd.Series([3.0, 1.0, 2.0], ["Ames", "Boone", "Clive"])
YEARS = pd.Series([3.0, 1.0, 2.0], [2019, 2020, 2021])
MONTHS = pd.Series([3.0, 1.0, 2.0, 5.0], pd.date_range("2020-01-31", periods=4, freq="ME"))
GRID, FINE = np.linspace(0, 6, 50), np.linspace(0, 6, 333)
MATRIX = np.array([[1.0, 2.0], [3.0, 4.0]])
CLASSES = SAMPLE > 0
SIDEWAYS = {"orientation": "horizontal"} if matplotlib.__version_info__ >= (3, 10) else {"vert": False}


@functools.cache
def suite_of(draw):
    return Suite(Plot("answer", draw))


def verdict(draw, answer):
    suite = suite_of(draw)
    return judge(suite, suite.replies(answer))


def lost(draw, answer):
    return {title for title, passed in verdict(draw, answer).groups.items() if not passed}


def trade_off(ax, method="plot", legend=("bias", "variance"), x=X, **settings):
    getattr(ax, method)(x, BIAS)
    getattr(ax, method)(x, VARIANCE)
    if legend:
        ax.legend(legend)
    ax.set(**{"xlabel": "k", "ylabel": "error", "xscale": "log", **settings})


def boxes(ax, samples, labels, **options):
    ax.boxplot(samples, **options)
    axis = ax.yaxis if options.keys() & SIDEWAYS else ax.xaxis
    axis.set_ticklabels(list(labels))


def heat_map(ax, matrix, names):
    ax.imshow(matrix)
    ax.set_xticks([0, 1], list(names))
    ax.set_yticks([0, 1], list(names))


def right(ax):
    trade_off(ax)


def with_pyplot():
    plt.semilogx(X[::-1], VARIANCE[::-1], "r--o", label="Var")
    plt.semilogx(X, BIAS, label="Bias$^2$")
    plt.axvline(4), plt.scatter([4], [2]), plt.grid(), plt.legend(), plt.title("Mine")
    plt.xlabel("neighbours"), plt.ylabel("MSE")
    plt.show(), plt.close()


def with_pandas():
    return pd.DataFrame({"b": BIAS, "v": VARIANCE}, X).plot(logx=True, xlabel="k", ylabel="e")


@pytest.mark.parametrize("answer", [with_pyplot, with_pandas])
def test_a_figure_is_right_however_it_was_drawn(answer):
    assert verdict(right, answer).fraction == 1


def test_a_variable_may_hold_the_figure_or_any_part_of_it():
    figure = Figure()
    right(axes := figure.subplots())
    for answer in (figure, axes, axes.lines[:], (figure, axes), np.array([axes])):
        assert verdict(right, answer).fraction == 1
    assert "before `plt.show()`" in verdict(right, Figure()).failure.reason
    assert "It is None" in verdict(right, None).failure.reason


@pytest.mark.parametrize(
    ("changes", "parts", "reason"),
    [
        ({"method": "scatter"}, {"kind"}, "drawn as separate points"),
        ({"xscale": "linear"}, {"scales"}, "x axis has a linear scale"),
        ({"xscale": "linear", "x": np.log10(X)}, {"scales"}, "x axis has a linear scale"),
        ({"yscale": "log"}, {"scales"}, "y axis has a log scale"),
        ({"ylabel": " "}, {"labels"}, "no label on the y axis"),
        ({"xlabel": "error", "ylabel": "k"}, {"labels"}, "wrong way round"),
        ({"legend": ()}, {"labels"}, "needs a legend"),
        ({"legend": ("Variance", "Bias")}, {"labels"}, 'calls the data for "bias" "Variance"'),
        ({"legend": ("Spread", "Squared bias")}, {"labels"}, 'calls the data for "bias" "Spread"'),
        ({"legend": ("The variance", "Squared bias")}, {"labels"}, 'calls the data for "bias" "The variance"'),
        ({"x": X + 1}, {"data", "kind", "labels", "scales"}, "At 1, the value should be 0.1"),
    ],
)
def test_each_fault_costs_its_part(changes, parts, reason):
    def answer(ax):
        trade_off(ax, **changes)

    assert lost(right, answer) == parts
    assert reason in verdict(right, answer).failure.reason


def side_by_side(ax, offset=0.2, width=0.4, first=TOWNS):
    ax.bar(np.arange(3) - offset, first, width)
    ax.bar(np.arange(3) + offset, TOWNS * 2, width)


def two_panels(order=(0, 1)):
    _, axes = plt.subplots(1, 2)
    axes[order[0]].plot(X, BIAS)
    axes[order[1]].hist(SAMPLE)


# The right figure, others that show the same, and some that do not.
DRAWINGS = {
    "line": (
        lambda ax: ax.plot(X, BIAS),
        [lambda ax: ax.plot(X, BIAS.round(2), "o-"), lambda ax: ax.errorbar(X, BIAS, 1, capsize=2)],
        [
            lambda ax: ax.plot(BIAS, X),
            lambda ax: ax.plot(BIAS),
            lambda ax: ax.plot(X[:-1], BIAS[:-1]),
            lambda ax: ax.plot(X[[0, 4, 1, 3, 2]], BIAS[[0, 4, 1, 3, 2]]),
            lambda ax: ax.plot(X, BIAS, X, VARIANCE),
            lambda ax: ax.plot(X, BIAS * 1.01),
            lambda ax: ax.plot(X, BIAS, visible=False),
        ],
    ),
    "curve": (
        lambda ax: ax.plot(GRID, np.sin(GRID)),
        [lambda ax: ax.plot(FINE, np.sin(FINE)), lambda ax: ax.plot(FINE[::12], np.sin(FINE[::12]))],
        [lambda ax: ax.plot(FINE, np.sin(FINE) * 1.05), lambda ax: ax.plot(FINE[:200], np.sin(FINE[:200]))],
    ),
    "points with a fitted line": (
        lambda ax: (ax.scatter(X, BIAS), ax.plot([1, 16], [2, 32])),
        [
            lambda ax: ax.plot(X[::-1], BIAS[::-1], "x", X, 2 * X),
            lambda ax: (ax.scatter(X, BIAS), ax.axline((0, 0), slope=2)),
        ],
        [
            lambda ax: ax.scatter(X, BIAS),
            lambda ax: ax.plot(X, BIAS, "x", X, 3 * X),
            lambda ax: ax.plot(X, X, "x", X, 2 * X),
        ],
    ),
    "a marked value": (
        lambda ax: (ax.plot(X, BIAS), ax.axvline(4)),
        [lambda ax: (ax.plot(X, BIAS), ax.vlines(4, 0, 9))],
        [lambda ax: (ax.plot(X, BIAS), ax.axvline(5))],
    ),
    "classes": (
        lambda ax: ax.scatter(SAMPLE, SAMPLE**2, c=CLASSES),
        [lambda ax: [ax.plot(part, part**2, "o") for part in (SAMPLE[CLASSES], SAMPLE[~CLASSES])]],
        [lambda ax: ax.scatter(SAMPLE, SAMPLE**2), lambda ax: ax.scatter(SAMPLE, SAMPLE**2, c=SAMPLE > 1)],
    ),
    "categories": (
        lambda ax: ax.bar(TOWNS.index, TOWNS),
        [
            lambda ax: TOWNS.sort_values().plot.barh(ax=ax),
            lambda ax: ax.bar(TOWNS.index[::-1] + ", Iowa", TOWNS[::-1]),
            lambda ax: ax.bar([1, 2, 3], TOWNS, 0.3, tick_label=["A.", "B.", "C."]),
        ],
        [
            lambda ax: ax.bar(TOWNS.index[::-1], TOWNS),
            lambda ax: ax.bar(TOWNS.index, sorted(TOWNS)),
            lambda ax: ax.bar(TOWNS.index[::-1] + ", Iowa", TOWNS),
            lambda ax: ax.bar(range(3), TOWNS),
        ],
    ),
    "years": (
        lambda ax: ax.bar(YEARS.index, YEARS),
        [lambda ax: YEARS.plot.bar(ax=ax)],
        [lambda ax: ax.bar(X[:3], YEARS)],
    ),
    "dates": (
        lambda ax: ax.plot(MONTHS.index, MONTHS),
        [lambda ax: MONTHS.plot(ax=ax)],
        [lambda ax: MONTHS.shift(1, "ME").plot(ax=ax)],
    ),
    "grouped bars": (
        lambda ax: side_by_side(ax),
        [lambda ax: side_by_side(ax, 0.1, 0.2), lambda ax: pd.DataFrame({"a": TOWNS, "b": TOWNS * 2}).plot.bar(ax=ax)],
        [lambda ax: side_by_side(ax, first=TOWNS + 1)],
    ),
    "histogram": (
        lambda ax: ax.hist(SAMPLE, 8),
        [lambda ax: ax.hist(SAMPLE, 8, histtype="step"), lambda ax: ax.stairs(*np.histogram(SAMPLE, 8))],
        [lambda ax: ax.hist(SAMPLE, 9), lambda ax: ax.hist(SAMPLE, 8, density=True)],
    ),
    "box plot": (
        lambda ax: boxes(ax, [SAMPLE, X], "ab"),
        [lambda ax: boxes(ax, [X, SAMPLE], "ba", patch_artist=True, **SIDEWAYS)],
        [lambda ax: boxes(ax, [X, SAMPLE], "ab")],
    ),
    "heat map": (
        lambda ax: ax.imshow(MATRIX),
        [lambda ax: plt.colorbar(ax.pcolormesh(MATRIX))],
        [lambda ax: ax.imshow(MATRIX.T)],
    ),
    "notched boxes": (
        lambda ax: ax.boxplot([SAMPLE, X]),
        [
            lambda ax: ax.boxplot([SAMPLE, X], notch=True),
            lambda ax: ax.boxplot([SAMPLE, X], notch=True, patch_artist=True, **SIDEWAYS),
        ],
        [lambda ax: ax.boxplot([SAMPLE, X + 1], notch=True)],
    ),
    "stacked bars": (
        lambda ax: pd.DataFrame({"a": TOWNS, "b": TOWNS + 1}).plot.bar(ax=ax, stacked=True, legend=False),
        [lambda ax: (ax.barh(TOWNS.index, TOWNS + 1), ax.barh(TOWNS.index, TOWNS, left=TOWNS + 1))],
        [lambda ax: (ax.bar(TOWNS.index, TOWNS + 1), ax.bar(TOWNS.index, TOWNS))],
    ),
    "overlaid histograms": (
        lambda ax: (ax.hist(SAMPLE, range(-3, 5)), ax.hist(SAMPLE + 1, range(-3, 5))),
        [lambda ax: ax.hist([SAMPLE, SAMPLE + 1], range(-3, 5), histtype="step")],
        [lambda ax: ax.hist([SAMPLE, SAMPLE + 1], range(-3, 5), stacked=True)],
    ),
    "floating bars": (
        lambda ax: ax.barh(TOWNS.index, TOWNS, left=X[:3]),
        [lambda ax: ax.bar(TOWNS.index, TOWNS, bottom=X[:3])],
        [lambda ax: ax.barh(TOWNS.index, TOWNS), lambda ax: ax.barh(TOWNS.index, TOWNS, left=X[1:4])],
    ),
    "steps": (
        lambda ax: ax.step(X, BIAS, where="post"),
        [lambda ax: ax.plot(X.repeat(2)[1:], BIAS.repeat(2)[:-1]), lambda ax: ax.step(X[::-1], BIAS[::-1])],
        [lambda ax: ax.step(X, BIAS), lambda ax: ax.plot(X, BIAS)],
    ),
    "labelled heat map": (
        lambda ax: heat_map(ax, MATRIX, "ab"),
        [lambda ax: heat_map(ax, MATRIX[::-1, ::-1], "ba"), lambda ax: heat_map(ax, MATRIX, "xy")],
        [lambda ax: heat_map(ax, MATRIX, "ba")],
    ),
    "polar": (
        lambda: plt.polar(X - 3, BIAS),
        [lambda: plt.polar(X - 3, BIAS, "r")],
        [lambda: plt.polar(X, BIAS)],
    ),
    "panels": (lambda: two_panels(), [lambda: two_panels((1, 0))], [lambda: two_panels((0, 0))]),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_data_of_each_kind_of_figure(name):
    draw, same, others = DRAWINGS[name]
    assert [verdict(draw, answer).failure for answer in same] == [None] * len(same)
    assert [verdict(draw, answer).fraction < 1 for answer in others] == [True] * len(others)


@pytest.mark.parametrize(
    ("name", "answer", "is_doubtful"),
    [
        ("line", lambda ax: ax.plot(X, BIAS, X, VARIANCE), True),
        ("line", lambda ax: (ax.plot(X, BIAS), ax.twinx().plot(X, VARIANCE)), True),
        ("a marked value", lambda ax: (ax.plot(X, BIAS), ax.vlines(X, 0, 1)), True),
        ("histogram", lambda ax: ax.fill_between(X, BIAS, step="mid"), True),
        ("overlaid histograms", lambda ax: ax.hist([SAMPLE, SAMPLE + 1], range(-3, 5)), True),
        ("years", lambda ax: ax.bar(YEARS.index, YEARS, align="edge"), True),
        ("dates", lambda ax: ax.plot(MONTHS.index.strftime("%b %Y"), MONTHS), True),
        ("labelled heat map", lambda ax: heat_map(ax, MATRIX, "ba"), True),
        ("labelled heat map", lambda ax: heat_map(ax, MATRIX.T, "ab"), False),
        ("curve", lambda ax: ax.plot(FINE * 2 - 3, np.sin(FINE * 2 - 3)), True),
        ("curve", lambda ax: ax.plot(FINE * 2 - 3, np.cos(FINE * 2 - 3)), False),
        ("steps", lambda ax: ax.step([0, *X, 20], [0.1, *BIAS, 25.6], where="post"), True),
        ("years", lambda ax: ax.bar(YEARS.index + 1, YEARS), False),
        ("floating bars", lambda ax: ax.barh(TOWNS.index, TOWNS), False),
        ("categories", lambda ax: ax.bar(TOWNS.index[::-1], TOWNS), False),
        ("line", lambda ax: ax.plot(X, VARIANCE), False),
        ("line", lambda ax: (ax.plot(X, VARIANCE), ax.fill_between(X, BIAS)), False),
    ],
)
def test_a_person_decides_where_the_right_data_may_be_there(name, answer, is_doubtful):
    suite = suite_of(DRAWINGS[name][0])
    replies = suite.replies(answer)
    assert judge(suite, replies).fraction == 0
    assert bool(doubt(suite, replies)) == is_doubtful


def test_a_function_is_tried_on_cases_and_a_known_mistake_gets_its_hint():
    def residuals(ax, fitted, y):
        ax.scatter(fitted, y - fitted)
        ax.set_xlabel("fitted value")

    exercise = Plot(residuals, xlabel=["fit", "predict"])
    exercise.cases("any")(lambda rng: rng.normal(size=(2, 5)))

    @exercise.mistake("A residual is y minus the fit.")
    def backwards(ax, fitted, y):
        residuals(ax, fitted, 2 * fitted - y)

    suite = Suite(exercise)
    assert (exercise.parameters, exercise.has_fixed_answer) == (["fitted", "y"], False)
    for label, sign, expected in [("Predicted", 1, (1, "")), ("x", 1, (5 / 6, "")), ("fit", -1, (0, "backwards"))]:
        answer = functools.partial(
            lambda f, y, label, sign: (plt.plot(f, sign * (y - f), "."), plt.xlabel(label)), label=label, sign=sign
        )
        found = judge(suite, suite.replies(answer))
        assert (found.fraction, found.mistake) == expected


def test_a_figure_that_cannot_be_judged_is_refused():
    with pytest.raises(Refusal, match=r"cannot judge \(Wedge\)"):
        Suite(Plot("answer", lambda ax: ax.pie(X)))


def test_the_release_holds_nothing_of_a_fixed_figure():
    exercise = Plot("answer", right)
    assert exercise.has_fixed_answer
    assert selfcheck_source([exercise]) == selfcheck_source([Plot("answer", lambda ax: ax.hist(SAMPLE))])


def test_a_legend_is_not_quoted_for_one_of_two_series_that_coincide():
    def three_series(ax, legend):
        ax.plot(X, np.column_stack([BIAS, BIAS, VARIANCE]))
        ax.legend(legend)

    def model(ax):
        three_series(ax, ("a", "b", "c"))

    assert verdict(model, lambda ax: three_series(ax, ("b", "a", "c"))).fraction == 1
    reason = verdict(model, lambda ax: three_series(ax, ("c", "b", "a"))).failure.reason
    assert reason == 'The legend does not give the name "a" to its data. The legend calls the data for "c" "a".'


def decay(method, count, scale="log", logarithms=False):
    def draw(ax):
        hours = np.linspace(0, 24, count)
        level = 10 * np.exp(-0.13 * hours)
        getattr(ax, method)(hours, np.log(level) if logarithms else level)
        ax.set(xlabel="hours", ylabel="level", yscale=scale)

    return draw


@pytest.mark.parametrize(
    ("answer", "faults"),
    [
        (decay("scatter", 49), {"kind"}),
        (decay("scatter", 100), {"kind"}),
        (decay("scatter", 100, "linear"), {"kind", "scales"}),
        (decay("plot", 2), set()),
        (decay("plot", 13, "linear"), {"scales"}),
        (decay("plot", 2, "linear", logarithms=True), {"scales"}),
        (decay("plot", 2, "linear"), {"data", "kind", "labels", "scales"}),
        (decay("scatter", 2), {"data", "kind", "labels", "scales"}),
        (decay("scatter", 100, logarithms=True), {"data", "kind", "labels", "scales"}),
    ],
)
def test_a_curve_on_another_grid_is_judged_as_it_is_drawn(answer, faults):
    assert lost(decay("plot", 49), answer) == faults


def judged_in_full(draw, answer):
    """The fraction earned, and whether a person is asked."""
    suite = suite_of(draw)
    replies = suite.replies(answer)
    return judge(suite, replies).fraction, bool(doubt(suite, replies))


def with_settings(name, **settings):
    return lambda ax: (DRAWINGS[name][0](ax), ax.set(**settings))


@pytest.mark.parametrize("name", [name for name in DRAWINGS if name not in ("polar", "panels")])
def test_data_beyond_the_limits_earn_nothing(name):
    assert judged_in_full(DRAWINGS[name][0], with_settings(name, xlim=(-900, -800))) == (0, False)


@pytest.mark.parametrize(
    ("name", "settings", "expected"),
    [
        ("curve", {"xlim": (0.5, 5.5)}, (1, False)),
        ("curve", {"ylim": (-20, 20)}, (1, False)),
        ("line", {"xlim": (1, 16), "ylim": (0.1, 25.6)}, (1, False)),
        ("categories", {"ylim": (0.5, 3)}, (1, False)),
        ("curve", {"xlim": (0, 3)}, (0, True)),
        ("curve", {"ylim": (-1e4, 1e4)}, (0, True)),
        ("classes", {"xlim": (-1, 1)}, (0, True)),
        ("stacked bars", {"ylim": (0, 4.5)}, (0, True)),
        ("floating bars", {"xlim": (0, 4.5)}, (0, True)),
        ("heat map", {"xlim": (-0.5, 0.5)}, (0, True)),
    ],
)
def test_limits_may_trim_the_data_and_a_person_decides_if_they_hide_more(name, settings, expected):
    assert judged_in_full(DRAWINGS[name][0], with_settings(name, **settings)) == expected


def test_data_that_hardly_vary_may_have_any_limits():
    def level(ax):
        ax.plot(X, np.ones(5))

    def accuracies(ax):
        ax.bar(TOWNS.index, 0.9 + TOWNS / 1000)

    assert judged_in_full(level, lambda ax: (level(ax), ax.set_ylim(0, 2))) == (1, False)
    assert judged_in_full(accuracies, lambda ax: (accuracies(ax), ax.set_ylim(0, 1))) == (1, False)


def test_a_student_may_zoom_in_as_the_right_figure_does():
    zoomed = with_settings("curve", xlim=(0, 2))
    assert judged_in_full(zoomed, zoomed) == judged_in_full(zoomed, DRAWINGS["curve"][0]) == (1, False)


def points(ax, **style):
    ax.scatter(X, BIAS, **style)


@pytest.mark.parametrize(
    ("answer", "fraction"),
    [
        (lambda ax: points(ax, s=0), 0),
        (lambda ax: points(ax, c="white"), 0),
        (lambda ax: points(ax, facecolors="none"), 0),
        (lambda ax: ax.plot(X, BIAS, "wo"), 0),
        (lambda ax: points(ax, alpha=X / 16), 1),
        (lambda ax: points(ax, c="white", edgecolors="black"), 1),
        (lambda ax: ax.plot(X, BIAS, "o", markerfacecolor="none"), 1),
        (lambda ax: (points(ax, c="white"), ax.set_facecolor("black")), 1),
        (lambda ax: (points(ax, c="white"), ax.axvspan(0, 20)), 1),
    ],
)
def test_data_must_leave_a_trace(answer, fraction):
    assert judged_in_full(lambda ax: points(ax), answer) == (fraction, False)


def test_a_heat_map_must_lie_within_its_colours():
    assert verdict(DRAWINGS["heat map"][0], lambda ax: ax.imshow(MATRIX, vmin=-9, vmax=9)).fraction == 1
    assert (
        "being seen" in verdict(DRAWINGS["heat map"][0], lambda ax: ax.imshow(MATRIX, vmax=0, vmin=-1)).failure.reason
    )


def test_labels_count_only_if_they_show_and_tell_the_lines_apart():
    def in_black(ax, **styles):
        ax.set_prop_cycle(color=["k", "k"], **styles)
        right(ax)

    assert lost(right, lambda ax: (right(ax), ax.axis("off"))) == {"labels"}
    assert lost(right, lambda ax: in_black(ax)) == {"labels"}
    assert lost(right, lambda ax: in_black(ax, marker=["o", "x"])) == set()
    assert lost(right, lambda ax: in_black(ax, dashes=[(1, 1), (8, 2)])) == set()
    assert lost(right, lambda ax: in_black(ax, marker=["o", "o"], markerfacecolor=["k", "w"])) == set()
    assert lost(right, lambda ax: trade_off(ax, legend=("Not the variance", "Variance of the fit"))) == set()


def test_many_small_steps_are_not_a_slope():
    ranked, shares = np.sort(SAMPLE), np.arange(1, 61) / 60
    assert lost(lambda ax: ax.ecdf(SAMPLE), lambda ax: ax.step(ranked, shares, where="post")) == set()
    assert lost(lambda ax: ax.ecdf(SAMPLE), lambda ax: ax.plot(ranked, shares)) == {"kind"}


def test_a_missing_error_bar_is_called_that():
    found = verdict(lambda ax: ax.bar(X, BIAS, yerr=1), lambda ax: ax.bar(X, BIAS))
    assert found.failure.reason.startswith("An error bar is missing")


TIED = np.array([1.0, 1, 2, 2, 2, 4, 7, 7, 9])
SYMMETRIC = np.corrcoef([X, BIAS, VARIANCE])
SEXES = pd.DataFrame({"F": TOWNS, "M": TOWNS + 3})


def distribution(ax):
    ax.step(TIED, np.arange(1, 10) / 9, where="post")


def residuals_about_zero(ax, levels=(0,)):
    ax.scatter(X, VARIANCE - 3)
    for level in levels:
        ax.axhline(level)


def classes(ax, **styles):
    for at, chosen in enumerate([CLASSES, ~CLASSES]):
        ax.scatter(SAMPLE[chosen], SAMPLE[chosen] ** 2, **{key: pair[at] for key, pair in styles.items()})


def named_classes(ax):
    classes(ax)
    ax.legend(["high", "low"])


def classes_and_sizes(ax):
    for marker, part in [("o", slice(30)), ("x", slice(30, None))]:
        ax.scatter(SAMPLE[part], SAMPLE[part] ** 2, c=CLASSES[part], marker=marker)


def smoothed(ax, legend=("sales", "6-month mean")):
    trade_off(ax, legend=legend)


def correlations(ax, matrix=SYMMETRIC):
    ax.imshow(matrix)


def towns(ax):
    ax.bar(TOWNS.index, TOWNS / 7)


def by_sex(ax, legend="FM"):
    SEXES.plot.bar(ax=ax).legend(list(legend))


def row_of_panels(labels=("count", "count")):
    for ax, sample, label in zip(plt.subplots(1, 2)[1], [SAMPLE, X], labels, strict=True):
        ax.hist(sample)
        ax.set_ylabel(label)


@pytest.mark.parametrize(
    ("draw", "answer"),
    [
        (distribution, lambda ax: ax.ecdf(TIED)),
        (distribution, lambda ax: ax.step([1, 2, 4, 7, 9], np.r_[2, 5, 6, 8, 9] / 9, where="post")),
        (distribution, lambda ax: ax.step([-np.inf, *TIED], np.arange(10) / 9, where="post")),
        (lambda ax: residuals_about_zero(ax), lambda ax: residuals_about_zero(ax, (0, -2, 2))),
        (lambda ax: classes(ax), classes_and_sizes),
        (lambda ax: classes(ax), lambda ax: classes(ax, facecolor="ww", edgecolor="rb")),
        (lambda ax: by_sex(ax), lambda ax: by_sex(ax, ["Female", "Male"])),
    ],
)
def test_usual_ways_to_draw_the_right_figure(draw, answer):
    assert judged_in_full(draw, answer) == (1, False)


def test_a_variable_may_hold_a_series_of_axes():
    right(axes := Figure().subplots())
    assert verdict(right, pd.Series({"error": axes})).fraction == 1


@pytest.mark.parametrize(
    ("draw", "answer", "is_doubtful"),
    [
        (lambda ax: smoothed(ax), lambda ax: smoothed(ax, ["Monthly", "Smoothed sales"]), True),
        (lambda ax: smoothed(ax), lambda ax: smoothed(ax, ["Mean", "Sales"]), False),
        (right, lambda ax: trade_off(ax, legend=["The variance", "Squared bias"]), False),
        (lambda ax: by_sex(ax), lambda ax: by_sex(ax, ["Male", "Female"]), True),
        (right, lambda ax: (trade_off(ax, legend=()), ax.text(9, 9, "bias"), ax.text(9, 1, "variance")), True),
        (right, lambda ax: (trade_off(ax, legend=()), ax.text(9, 9, "best k")), False),
        (right, lambda ax: trade_off(ax, ylabel=""), False),
        (named_classes, lambda ax: plt.colorbar(ax.scatter(SAMPLE, SAMPLE**2, c=CLASSES)), True),
        (lambda: row_of_panels(), lambda: row_of_panels(["count", ""]), True),
        (lambda: row_of_panels(), lambda: row_of_panels(["", ""]), False),
        (towns, lambda ax: ax.bar(TOWNS.index, TOWNS / 7 * 100), True),
        (towns, lambda ax: ax.bar(TOWNS.index, TOWNS), False),
        (towns, lambda ax: ax.bar(TOWNS.index, (TOWNS / 7).round(2)), True),
        (towns, lambda ax: ax.bar(["East", "West", "North"], TOWNS[::-1] / 7), True),
        (towns, lambda ax: ax.vlines(TOWNS.index, 0, TOWNS / 7), True),
        (lambda ax: by_sex(ax), lambda ax: SEXES.T.plot.bar(ax=ax), True),
        (lambda ax: correlations(ax), lambda ax: correlations(ax, SYMMETRIC.round(2)), True),
        (lambda ax: correlations(ax), lambda ax: correlations(ax, np.where(np.tri(3, k=-1), SYMMETRIC, np.nan)), True),
        (lambda ax: correlations(ax), lambda ax: correlations(ax, np.where(np.tri(3), SYMMETRIC**2, np.nan)), False),
        (lambda ax: residuals_about_zero(ax), lambda ax: residuals_about_zero(ax, ()), True),
        (lambda ax: residuals_about_zero(ax), lambda ax: residuals_about_zero(ax, (1,)), False),
        (lambda ax: residuals_about_zero(ax), lambda ax: residuals_about_zero(ax, (0, 1, 2)), True),
        (distribution, lambda ax: ax.step([0, 1, 2, 4, 7, 9, 10], np.r_[0, 2, 5, 6, 8, 9, 9] / 9, where="post"), True),
        (distribution, lambda ax: ax.ecdf(TIED[1:]), False),
    ],
)
def test_points_go_without_a_flag_only_for_a_plain_fault(draw, answer, is_doubtful):
    fraction, is_flagged = judged_in_full(draw, answer)
    assert fraction < 1
    assert is_flagged == is_doubtful


def test_hints_do_not_give_dates_as_numbers_or_miscount_bins():
    assert "One value should be" in verdict(DRAWINGS["dates"][0], lambda ax: ax.plot(MONTHS * 2)).failure.reason
    assert "Empty bars" in verdict(lambda ax: ax.hist(X, 15), lambda ax: ax.hist(X, 2)).failure.reason


def fitted(x, slope=2):
    return lambda ax: (ax.scatter(SAMPLE, SAMPLE**2), ax.plot(x, slope * np.asarray(x)))


def with_density(x, spread=1):
    return lambda ax: (ax.hist(SAMPLE, 12, density=True), ax.plot(x, np.exp(-((x / spread) ** 2) / 2) / 2.5))


OVER_THE_SAMPLE = np.linspace(SAMPLE.min(), SAMPLE.max(), 50)


@pytest.mark.parametrize("draw", [fitted(SAMPLE), fitted(OVER_THE_SAMPLE)])
def test_a_fitted_line_may_have_other_ends(draw):
    assert judged_in_full(draw, fitted([-4, 4])) == (1, False)
    assert judged_in_full(draw, fitted(np.linspace(-2.2, 1.9))) == (1, False)
    assert judged_in_full(draw, fitted([-1.5, 1.5])) == (0, True)
    assert judged_in_full(draw, fitted([-4, 4], slope=2.02)) == (0, False)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (with_density(np.linspace(-4, 4, 100)), (1, False)),
        (with_density(np.linspace(-1.5, 1.5, 100)), (0, True)),
        (with_density(np.linspace(SAMPLE.min(), SAMPLE.max(), 13)), (0, True)),
        (with_density(np.linspace(-4, 4, 100), spread=1.1), (0, False)),
        (with_density(SAMPLE), (0, False)),
        (with_density(OVER_THE_SAMPLE, spread=1.004), (0, False)),
    ],
)
def test_a_fitted_curve_may_have_other_ends(answer, expected):
    assert judged_in_full(with_density(OVER_THE_SAMPLE), answer) == expected


def test_a_fitted_line_must_reach_a_forecast():
    forecast = fitted(np.linspace(SAMPLE.min(), SAMPLE.max() + 0.5))
    assert judged_in_full(forecast, fitted(OVER_THE_SAMPLE)) == (0, True)


def with_caps(ax):
    ax.plot(TOWNS.index, TOWNS, "o")
    for x, y in enumerate(TOWNS):
        ends = np.array([-1, -1, np.nan, -1, 1, np.nan, 1, 1])
        ax.plot(x + np.array([-1, 1, np.nan, 0, 0, np.nan, -1, 1]) / 9, y + ends)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (with_caps, (1, False)),
        (lambda ax: ax.errorbar(TOWNS.index, TOWNS, 1, fmt="o-"), (5 / 6, False)),
        (lambda ax: ax.errorbar(TOWNS, TOWNS.index, xerr=1, fmt="o"), (0, True)),
        (lambda ax: ax.errorbar(TOWNS.index, TOWNS, 2, fmt="o"), (0, False)),
    ],
)
def test_error_bars_in_other_styles(answer, expected):
    assert judged_in_full(lambda ax: ax.errorbar(TOWNS.index, TOWNS, 1, fmt="o"), answer) == expected


def test_a_second_legend_does_not_hide_the_first():
    def answer(ax):
        right(ax)
        ax.add_artist(ax.get_legend())
        ax.legend([ax.axvline(4, color="k")], ["best"])

    assert lost(right, answer) == set()


def test_a_person_decides_on_years_that_are_drawn_as_dates():
    dates = pd.to_datetime(YEARS.index.astype(str))
    assert judged_in_full(lambda ax: ax.plot(YEARS), lambda ax: ax.plot(dates, YEARS)) == (0, True)
    assert judged_in_full(lambda ax: ax.plot(MONTHS), lambda ax: MONTHS.shift(1, "ME").plot(ax=ax)) == (0, False)


def with_colour_bar(ax):
    ax.figure.colorbar(ax.imshow(MATRIX))


def with_numbers(ax):
    ax.imshow(MATRIX)
    for (row, column), value in np.ndenumerate(MATRIX):
        ax.text(column, row, value)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [(with_colour_bar, (1, False)), (with_numbers, (1, False)), (lambda ax: ax.imshow(MATRIX), (5 / 6, True))],
)
def test_a_person_decides_on_a_heat_map_whose_values_cannot_be_read_off(answer, expected):
    assert judged_in_full(with_colour_bar, answer) == expected
