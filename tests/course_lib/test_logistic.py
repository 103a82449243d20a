import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from course_lib import add_intercept, diagnose, fit_logistic, least_squares, newton_step, sigmoid

generators = st.integers(0, 2**32).map(np.random.default_rng)


def overlapping_classes(rng, p):
    X = rng.normal(size=(80, p))
    return add_intercept(X), rng.random(80) < expit(X @ rng.uniform(-1, 1, p))


@pytest.mark.filterwarnings("error")
def test_sigmoid_is_accurate_in_both_tails():
    z = [-1000, -700, -40, -1, 0, 1, 40, 1000]
    assert_allclose(sigmoid(z), expit(z), rtol=1e-12)
    assert sigmoid(0) == 0.5


@given(generators, st.integers(1, 4))
def test_the_first_newton_step_is_a_least_squares_fit(rng, p):
    X, g = overlapping_classes(rng, p)
    assert_allclose(newton_step(np.zeros(p + 1), X, g), 4 * least_squares(X, g - 0.5), atol=1e-12)


@given(generators, st.integers(1, 4))
def test_fit_agrees_with_sklearn(rng, p):
    X, g = overlapping_classes(rng, p)
    model = LogisticRegression(C=1e12, fit_intercept=False, solver="newton-cholesky", tol=1e-12).fit(X, g)
    assert_allclose(fit_logistic(X, g), model.coef_[0], atol=1e-7)


def test_an_intercept_alone_is_the_log_odds():
    assert_allclose(fit_logistic(np.ones((4, 1)), [1, 1, 1, 0]), [np.log(3)])


def test_fit_converges_where_full_newton_steps_diverge():
    X = add_intercept(np.repeat([0, 0, 0.001, 100, -1, -1], [50, 1, 50, 1, 5, 10])[:, None])
    g = np.repeat([0, 1, 0, 0, 0, 1], [50, 1, 50, 1, 5, 10])
    assert_allclose(X.T @ (g - sigmoid(X @ fit_logistic(X, g))), 0, atol=1e-9)


@pytest.mark.parametrize(
    ("x", "g"), [([1, 2, 3, 4], [0, 0, 1, 1]), ([1, 2, 2, 3], [0, 0, 1, 1]), ([1, 2, 3, 4], [1, 1, 1, 1])]
)
def test_separable_classes_are_refused(x, g):
    with pytest.raises(ValueError, match="separable"):
        fit_logistic(add_intercept(np.array(x)[:, None]), g)


def test_the_threshold_falls_as_a_miss_costs_more():
    probability = [0, 0.09, 0.092, 0.5, 0.51, 1]
    assert diagnose(probability, 10).tolist() == [0, 0, 1, 1, 1, 1]
    assert diagnose(probability, 1).tolist() == [0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (fit_logistic, ([[1], [1]], [-1, 1]), "only the labels 0 and 1"),
        (fit_logistic, ([[1, 2], [1, 2]], [0, 1]), "rank 1"),
        (newton_step, ([0, 0], [[1], [1]], [0, 1]), "beta must have shape"),
        (sigmoid, ([np.nan],), "z holds NaN"),
        (diagnose, ([1.2], 10), "between 0 and 1"),
        (diagnose, ([0.2], 0), "must be positive"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)
