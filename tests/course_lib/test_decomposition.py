import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import mean_squared_error
from sklearn.neighbors import KNeighborsRegressor

import course_lib

TABLE = np.array([[4, 1, 1], [1, 2, 1], [1, 3, 6]]) / 20, [0, 1, 3], [0, 1, 4]
generators = st.integers(0, 2**32).map(np.random.default_rng)


def sample_mean(x, y, x_new):
    return np.full(len(x_new), y.mean())


def nonlinear(x, y, x_new):
    return y.max() * np.cos(x_new - x[0])


def test_worked_predictions():
    predictions = [[1, 2, 6], [3, 2, 0], [2, 8, 3], [6, 0, 7]]
    assert course_lib.bias_variance(predictions, [1, 4, 2]) == pytest.approx((3, 20 / 3))


def test_worked_table():
    assert course_lib.exact_decomposition(*TABLE, sample_mean, 2) == pytest.approx((719 / 300, 52 / 75, 309 / 200))


def test_training_sets_are_ordered_draws_with_replacement():
    sets = course_lib.training_sets([[0.25, 0.75]], [5], [0, 1], 2)
    assert all(x.tolist() == [5, 5] for x, _, _ in sets)
    assert {tuple(y): 16 * p for _, y, p in sets} == {(0, 0): 1, (0, 1): 3, (1, 0): 3, (1, 1): 9}


@given(generators, st.integers(1, 6), st.integers(1, 6))
def test_the_two_terms_sum_to_scikit_learns_mean_squared_error(rng, B, M):
    predictions, truth = rng.normal(size=(B, M)), rng.normal(size=M)
    error = mean_squared_error(np.tile(truth, (B, 1)), predictions)
    assert sum(course_lib.bias_variance(predictions, truth)) == pytest.approx(error)


@given(generators, st.integers(1, 3), st.integers(1, 2), st.integers(1, 3), st.sampled_from([sample_mean, nonlinear]))
def test_the_three_terms_sum_to_the_error(rng, n, m, N, learner):
    problem = rng.dirichlet(np.ones(n * m)).reshape(n, m), rng.normal(size=n), rng.normal(size=m), learner, N
    assert sum(course_lib.exact_decomposition(*problem)) == pytest.approx(course_lib.average_epe(*problem))


@given(generators, st.integers(1, 12))
def test_knn_terms_agree_with_scikit_learns_weights(rng, k):
    x, x_new = rng.normal(size=12), rng.normal(size=5)
    weights = KNeighborsRegressor(k).fit(x[:, None], np.eye(12)).predict(x_new[:, None])
    expected = np.mean((weights @ np.sin(x) - np.sin(x_new)) ** 2), 0.25 * np.mean(np.sum(weights**2, axis=1))
    assert course_lib.knn_bias_variance(np.sin, x, x_new, 0.5, k) == pytest.approx(expected)


def test_the_simulation_approaches_the_exact_terms():
    x, x_new = np.linspace(0, 3, 8), np.array([0.3, 1.4, 2.9])
    simulated = course_lib.simulate_bias_variance(sample_mean, np.square, x, x_new, 2, 5000, np.random.default_rng(0))
    assert simulated == pytest.approx((4, *course_lib.knn_bias_variance(np.square, x, x_new, 2, 8)), rel=0.06)


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (course_lib.bias_variance, (np.ones((2, 3)), [1, 2]), "truth must have shape"),
        (course_lib.bias_variance, (np.ones((0, 2)), [1, 2]), "at least one model"),
        (course_lib.training_sets, ([[0.5, 0.6]], [0], [0, 1], 1), "P must hold probabilities"),
        (course_lib.training_sets, (*TABLE, 0), "N must be from 1"),
        (course_lib.training_sets, (np.full((7, 143), 1 / 1001), range(7), range(143), 2), "at most 1,000,000"),
        (course_lib.average_epe, (*TABLE, lambda x, y, x_new: y.mean(), 1), "what the learner returns"),
        (course_lib.knn_bias_variance, (np.sin, [0, 1], [0.2], -1, 1), "sigma is a standard deviation"),
        (course_lib.simulate_bias_variance, (sample_mean, np.sin, [0], [0], 1, 0, None), "B must be at least 1"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)
