import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, zero_one_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures

from course_lib import linear

generators = st.integers(0, 2**32).map(np.random.default_rng)
Y = [1, 2, 3, 0]
RANK_TWO = [[5, 1, 6], [2, 2, 4], [3, 1, 4], [1, 1, 2]]


def test_worked_fit():
    X = linear.add_intercept([[0, 1], [1, 2], [5, 4], [3, 3]])
    beta = linear.least_squares(X, Y)
    assert_allclose(beta, [7 / 6, 1 / 3, -1 / 6])
    assert linear.rss(beta, X, Y) == pytest.approx(25 / 6)


def test_worked_fit_of_rank_two():
    assert linear.rss(linear.least_squares_any_rank(RANK_TWO, Y), RANK_TWO, Y) == pytest.approx(109 / 26)


@given(generators, st.integers(1, 6), st.integers(1, 30))
def test_least_squares_agrees_with_sklearn(rng, p, spare_rows):
    X, y = rng.normal(size=(p + spare_rows, p)), rng.normal(size=p + spare_rows)
    model = LinearRegression().fit(X, y)
    assert_allclose(linear.least_squares(linear.add_intercept(X), y), [model.intercept_, *model.coef_], atol=1e-8)


@given(generators, st.integers(1, 8), st.integers(0, 4), st.integers(1, 8))
def test_residuals_are_orthogonal_to_the_columns_at_any_rank(rng, N, rank, p):
    X, y = rng.integers(-3, 4, (N, rank)) @ rng.integers(-3, 4, (rank, p)), rng.normal(size=N)
    assert_allclose(X.T @ (y - X @ linear.least_squares_any_rank(X, y)), 0, atol=1e-9)


@given(generators)
def test_the_fit_does_not_depend_on_units(rng):
    X, y, units = rng.normal(size=(10, 3)), rng.normal(size=10), np.array([1e-12, 1, 1e12])
    assert_allclose(linear.least_squares(X * units, y) * units, linear.least_squares(X, y))


@given(st.permutations(["cat", "dog", "fox", "owl"]), st.lists(st.sampled_from(["cat", "dog", "fox"]), min_size=1))
def test_dummy_code_agrees_with_sklearn(levels, labels):
    expected = OneHotEncoder(categories=[levels]).fit_transform(np.array(labels, dtype=object)[:, None]).toarray()
    assert_array_equal(linear.dummy_code(labels, levels), expected)


def test_fit_with_categories_recovers_parallel_lines():
    beta = linear.fit_with_categories([[0], [1], [0], [2]], ["a", "a", "b", "b"], ["b", "a"], [1, 3, 5, 9])
    assert_allclose(beta, [5, 1, 2])


@given(generators, st.integers(0, 6))
def test_polynomial_features_agree_with_sklearn(rng, degree):
    X = rng.normal(size=(5, 2))
    assert_allclose(linear.polynomial_features(X[:, 0], degree), PolynomialFeatures(degree).fit_transform(X[:, :1]))
    assert_allclose(linear.polynomial_features_2d(X, degree), PolynomialFeatures(degree).fit_transform(X))


def test_a_score_of_one_half_is_class_zero():
    assert linear.linear_classify([1], [[-2], [0.25], [0.5], [0.51], [2]]).tolist() == [0, 0, 0, 1, 1]


@given(generators, st.integers(0, 3))
def test_training_and_test_errors_agree_with_sklearn(rng, degree):
    (X, X_test), (g, g_test) = rng.normal(size=(2, 31, 2)), rng.integers(0, 2, (2, 31))
    model = make_pipeline(PolynomialFeatures(degree), LinearRegression()).fit(X, g)
    expected = zero_one_loss(g, model.predict(X) > 0.5), zero_one_loss(g_test, model.predict(X_test) > 0.5)
    assert_allclose(linear.classifier_errors(X, g, X_test, g_test, degree), expected)

    x, x_test = X[:, :1], X_test[:, :1]
    model.fit(x, g)
    expected = mean_squared_error(g, model.predict(x)), mean_squared_error(g_test, model.predict(x_test))
    assert_allclose(linear.polynomial_errors(x.ravel(), g, x_test.ravel(), g_test, degree), expected)


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (linear.least_squares, (RANK_TWO, Y), "3 columns but rank 2"),
        (linear.least_squares, ([[1], [np.nan]], [1, 2]), "X holds NaN"),
        (linear.rss, ([1], [[1], [2]], [[1], [2]]), "y must have shape"),
        (linear.linear_classify, ([1, 2], [[1]]), "beta must have shape"),
        (linear.dummy_code, (["owl"], ["cat"]), "'owl' is not among the levels"),
        (linear.dummy_code, (["cat"], ["cat", "cat"]), "each level once"),
        (linear.polynomial_features, ([1], -1), "degree must be"),
        (linear.polynomial_features, ([1], 1.5), "degree must be"),
        (linear.classifier_errors, ([[0, 0]], [-1], [[0, 0]], [1], 0), "only the labels 0 and 1"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)


@pytest.mark.parametrize(
    ("name", "degree"), [("norris", 1), ("pontius", 2), ("longley", None), ("wampler1", 5), ("filip", 10)]
)
def test_seven_digits_of_each_nist_coefficient(outside_data, name, degree):
    data = pd.read_csv(outside_data / f"nist_{name}.csv")
    certified = pd.read_csv(outside_data / "nist_certified.csv").query("dataset == @name and quantity != 'RSS'")
    X = linear.polynomial_features(data["x"], degree) if degree else linear.add_intercept(data.drop(columns="y"))
    assert_allclose(linear.least_squares(X, data["y"]), certified["certified"], rtol=1e-7)


def test_esl_prostate(outside_data):
    data = pd.read_csv(outside_data / "esl_prostate.csv")
    train, y = data.pop("train") == 1, data.pop("lpsa")
    X = linear.add_intercept((data - data.mean()) / data.std(ddof=1))
    beta = linear.least_squares(X[train], y[train])
    assert_allclose(beta, [2.465, 0.680, 0.263, -0.141, 0.210, 0.305, -0.288, -0.021, 0.267], atol=5e-4)
    assert linear.rss(beta, X[~train], y[~train]) / 30 == pytest.approx(0.521, abs=5e-4)


def test_esl_mixture_training_error(outside_data):
    data = pd.read_csv(outside_data / "esl_mixture_train.csv")
    X = linear.add_intercept(data[["x1", "x2"]])
    assert np.mean(linear.linear_classify(linear.least_squares(X, data["y"]), X) != data["y"]) == pytest.approx(0.270)
