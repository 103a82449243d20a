import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from course_lib import neighbors

X = np.array([[0.0, 1], [1, 2], [5, 4], [3, 3]])
y = np.array([1.0, 2, 3, 0])
QUERY = np.array([2.0, 2])


@st.composite
def problems(draw):
    """A generator, training points, queries and k. The larger sizes reach the search's grouping of rows."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    N, p = draw(st.sampled_from([1, 2, 7, 60, 1100, 2500])), draw(st.integers(1, 6))
    return rng, rng.normal(size=(N, p)), rng.normal(size=(9, p)), draw(st.integers(1, N))


def one_query_at_a_time(X, y, X_new, k):
    return [y[neighbors.nearest_neighbors(X, x, k)].mean() for x in X_new]


def test_worked_values():
    assert_array_equal(neighbors.squared_distances(X, QUERY), [5, 1, 13, 2])
    assert_array_equal(neighbors.nearest_neighbors(X, QUERY, 3), [1, 3, 0])
    assert [neighbors.knn_regress(X, y, [QUERY], k)[0] for k in (1, 2, 3, 4)] == [2, 1, 1, 1.5]
    assert_allclose(neighbors.kernel_smooth(X, y, [QUERY], 1), [1.228411], atol=5e-7)


def test_a_tied_vote_goes_to_the_smallest_label():
    assert neighbors.knn_classify(X, y, [QUERY], 3) == [0]
    assert neighbors.majority_vote(["fox", "dog", "fox", "dog", "cat"]) == "dog"


def test_a_probability_of_one_half_predicts_zero():
    assert neighbors.knn_probability(X, [False, True, True, False], [QUERY], 2) == [0.5]
    assert neighbors.knn_two_class(X, [0, 1, 1, 0], [QUERY], 2) == [0]


@given(problems())
def test_regression_agrees_with_scikit_learn(problem):
    rng, X, X_new, k = problem
    y = rng.normal(size=len(X))
    assert_allclose(neighbors.knn_regress(X, y, X_new, k), KNeighborsRegressor(k).fit(X, y).predict(X_new), atol=1e-12)


@given(problems(), st.sampled_from([[0, 1], [-1, 1], [7, 3, 5], ["cat", "dog", "fox", "ox"]]))
def test_classification_agrees_with_scikit_learn(problem, levels):
    rng, X, X_new, k = problem
    g = rng.choice(levels, len(X))
    assert_array_equal(neighbors.knn_classify(X, g, X_new, k), KNeighborsClassifier(k).fit(X, g).predict(X_new))


@given(problems(), st.floats(0.5, 5))
def test_the_smoother_agrees_with_scikit_learn(problem, h):
    rng, X, X_new, _ = problem
    y = rng.normal(size=len(X))
    model = KNeighborsRegressor(len(X), weights=lambda d: np.exp(-(d**2) / (2 * h**2))).fit(X, y)
    assert_allclose(neighbors.kernel_smooth(X, y, X_new, h), model.predict(X_new), atol=1e-10)


@given(problems(), st.sampled_from([0, 1e4, 1e9]))
def test_rounding_never_picks_a_neighbour(problem, gap):
    """Many ties, in two clusters so far apart that expanded squares lose every digit."""
    rng, X, X_new, k = problem
    X, X_new = (points.round(1) + gap * rng.integers(2, size=(len(points), 1)) for points in (X, X_new))
    y = rng.normal(size=len(X))
    assert_allclose(neighbors.knn_regress(X, y, X_new, k), one_query_at_a_time(X, y, X_new, k), atol=1e-12)


def test_blocks_do_not_change_the_result(monkeypatch):
    rng = np.random.default_rng(0)
    X, y, X_new = rng.normal(size=(30, 4)), rng.normal(size=30), rng.normal(size=(11, 4))
    smooth = neighbors.kernel_smooth(X, y, X_new, 1)
    monkeypatch.setattr(neighbors, "_BLOCK_ENTRIES", 64)
    assert_allclose(neighbors.knn_regress(X, y, X_new, 20), one_query_at_a_time(X, y, X_new, 20))
    assert_allclose(neighbors.kernel_smooth(X, y, X_new, 1), smooth)


def test_the_smoother_survives_distant_queries_and_a_distant_origin():
    assert_allclose(neighbors.kernel_smooth(X, y, [[500, 400]], 0.1), [3])
    assert_allclose(neighbors.kernel_smooth(X + 1e9, y, [QUERY + 1e9], 1), [1.228411], atol=5e-7)


@pytest.mark.parametrize("method", [neighbors.knn_regress, neighbors.knn_classify, neighbors.kernel_smooth])
def test_no_queries_give_no_predictions(method):
    assert method(X, y, np.empty((0, 2)), 1).shape == (0,)


@pytest.mark.parametrize("method", [neighbors.knn_regress, neighbors.knn_classify, neighbors.kernel_smooth])
@pytest.mark.parametrize("spread", [1, 0], ids=["distinct", "all tied"])
def test_memory_does_not_grow_with_the_queries(method, spread):
    rng = np.random.default_rng(0)
    X, g = spread * rng.normal(size=(20_000, 3)), rng.integers(3, size=20_000)
    peaks = []
    for M in (120, 360):
        tracemalloc.start()
        method(X, g, X[:M], 15)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < min(1.1 * peaks[0], 200e6)


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (neighbors.knn_regress, (X, y, X, 0), "k must be a whole number from 1 to N = 4"),
        (neighbors.knn_regress, (X, y, X, 5), "k must be"),
        (neighbors.nearest_neighbors, (X, QUERY, 1.5), "k must be"),
        (neighbors.knn_regress, (X, y, QUERY, 1), "X_new must have shape"),
        (neighbors.knn_regress, (X, y[:3], X, 1), "y must have shape"),
        (neighbors.knn_regress, (X * np.nan, y, X, 1), "X holds NaN"),
        (neighbors.knn_regress, (X[:0], y[:0], X, 1), "at least one row"),
        (neighbors.knn_classify, (X, ["a", "b"], X, 1), "g must have shape"),
        (neighbors.knn_probability, (X, [-1, 1, 1, -1], X, 1), "0 (and|or) 1"),
        (neighbors.knn_error_rates, (X, [0, 1, 1, 0], X, [-1, 1, 1, -1], [1]), "g_test .*0 (and|or) 1"),
        (neighbors.majority_vote, ([],), "labels must have shape"),
        (neighbors.majority_vote, ([1, np.nan],), "labels holds NaN"),
        (neighbors.kernel_smooth, (X, y, X, 0), "bandwidth must be positive"),
        (neighbors.bayes_error, ([1.5], [1]), "probabilities"),
        (neighbors.bayes_error, ([0.5], [0]), "weights"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)


def test_esl_mixture(outside_data):
    train, grid = (
        np.loadtxt(outside_data / f"esl_mixture_{part}.csv", delimiter=",", skiprows=1) for part in ("train", "grid")
    )
    X, g, points, posterior, weights = train[:, :2], train[:, 2], grid[:, :2], grid[:, 2], grid[:, 3]
    assert_allclose(neighbors.knn_error_rates(X, g, X, g, [1, 7, 15]), [0, 0.145, 0.155])
    assert neighbors.bayes_error(posterior, weights) == pytest.approx(0.2101, abs=5e-5)
    wrong = np.where(neighbors.knn_two_class(X, g, points, 7), 1 - posterior, posterior)
    assert weights @ wrong == pytest.approx(0.2245, abs=5e-5)
