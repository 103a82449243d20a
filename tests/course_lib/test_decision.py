import hashlib
import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LinearRegression
from sklearn.metrics import confusion_matrix, mean_squared_error
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import course_lib as lib

TABLE = np.array([[4, 1, 1], [1, 2, 1], [1, 3, 6]]) / 20
X_VALUES, Y_VALUES = [0, 1, 3], [0, 1, 4]
ANIMALS = [[0, 5, 5], [5, 0, 10], [5, 5, 0]]
MISS = [[0, 5], [10, 0]]
IDS = [f"student{number:04}" for number in range(3000)]
NOTEBOOK = Path(__file__).parents[2] / "solutions" / "hw3" / "hw3.ipynb"

generators = st.integers(0, 2**32 - 1).map(np.random.default_rng)


def random_table(rng, n, m):
    return rng.dirichlet(np.ones(n * m)).reshape(n, m)


def cells(P):
    """A table as a weighted data set: the row, the column and the probability of each cell."""
    return *np.indices(P.shape).reshape(2, -1), P.ravel()


def test_worked_table():
    assert_allclose(lib.marginals(TABLE), [[0.3, 0.2, 0.5], [0.3, 0.3, 0.4]])
    assert_allclose(lib.conditionals(TABLE)[1], [0.25, 0.5, 0.25])
    best = lib.regression_function(TABLE, Y_VALUES)
    assert_allclose(best, [5 / 6, 3 / 2, 27 / 10])
    assert_allclose(lib.expected_prediction_error(TABLE, Y_VALUES, X_VALUES), 27 / 10)
    assert_allclose(lib.expected_prediction_error(TABLE, Y_VALUES, best), 719 / 300)
    assert_allclose(lib.population_beta(TABLE, [[1, x] for x in X_VALUES], Y_VALUES), [307 / 362, 112 / 181])
    assert_allclose(lib.bayes_risk(TABLE, ANIMALS), 11 / 4)


def test_worked_decisions():
    assert_allclose(lib.conditional_risk([[0.3, 0.4, 0.3]], ANIMALS), [[3.5, 3.0, 5.5]])
    assert_allclose(lib.conditional_risk([[0.3, 0.4, 0.3]], 1 - np.eye(3)), [[0.7, 0.6, 0.7]])
    assert_array_equal(lib.bayes_decision([[0.3, 0.4, 0.3], [0.25, 0.35, 0.4]], ANIMALS), [1, 1])
    assert_allclose([lib.decision_threshold(MISS), lib.decision_threshold(1 - np.eye(2))], [1 / 3, 1 / 2])


def test_bayes_error_of_the_esl_mixture(outside_data):
    grid = np.genfromtxt(outside_data / "esl_mixture_grid.csv", delimiter=",", names=True)
    P = grid["marginal"][:, None] * np.column_stack([1 - grid["prob"], grid["prob"]])
    assert lib.bayes_risk(P / P.sum(), 1 - np.eye(2)) == pytest.approx(0.2101, abs=5e-5)


@given(generators)
def test_squared_loss_agrees_with_scikit_learn(rng):
    P, X, y_values = random_table(rng, 6, 4), rng.normal(size=(6, 3)), rng.normal(size=4)
    i, j, weights = cells(P)
    line = LinearRegression(fit_intercept=False).fit(X[i], y_values[j], sample_weight=weights)
    tree = DecisionTreeRegressor().fit(X[i], y_values[j], sample_weight=weights)
    assert_allclose(lib.population_beta(P, X, y_values), line.coef_, atol=1e-9)
    assert_allclose(lib.regression_function(P, y_values), tree.predict(X))
    assert_allclose(
        lib.expected_prediction_error(P, y_values, line.predict(X)),
        mean_squared_error(y_values[j], line.predict(X[i]), sample_weight=weights),
    )


@given(generators)
def test_zero_one_loss_agrees_with_scikit_learn(rng):
    P, X, L = random_table(rng, 5, 3), np.arange(5.0)[:, None], 1 - np.eye(3)
    i, k, weights = cells(P)
    tree = DecisionTreeClassifier().fit(X[i], k, sample_weight=weights)
    assert_allclose(lib.conditionals(P), tree.predict_proba(X))
    assert_array_equal(lib.bayes_decision(lib.conditionals(P), L), tree.predict(X))
    assert_allclose(lib.bayes_risk(P, L), 1 - tree.score(X[i], k, sample_weight=weights))


@given(generators)
def test_empirical_risk_is_the_cost_of_the_confusion_matrix(rng):
    rule, x, g, L = rng.integers(3, size=5), rng.integers(5, size=20), rng.integers(3, size=20), rng.random((3, 3))
    confusion = confusion_matrix(g, rule[x], labels=range(3), normalize="all")
    assert_allclose(lib.empirical_risk(rule, x, g, L), np.sum(confusion * L))


@given(generators)
def test_the_best_of_all_rules_reaches_the_bayes_risk_of_the_sample(rng):
    x, g, L = rng.integers(3, size=12), rng.integers(2, size=12), rng.random((2, 3))
    rules = list(itertools.product(range(3), repeat=3))
    frequencies = np.histogram2d(x, g, bins=[range(4), range(3)])[0] / len(x)
    chosen = rules[lib.empirical_risk_minimizer(rules, x, g, L)]
    assert_allclose(lib.empirical_risk(chosen, x, g, L), lib.bayes_risk(frequencies, L))


@given(generators)
def test_the_decision_turns_to_one_above_the_threshold(rng):
    L = rng.random((2, 2)) + 2 * (1 - np.eye(2))
    p = lib.decision_threshold(L) + np.array([-1e-6, 1e-6])
    assert_array_equal(lib.bayes_decision(np.column_stack([1 - p, p]), L), [0, 1])


def test_population_beta_does_not_depend_on_a_feature_s_units():
    X = np.column_stack([np.ones(3), 1e18 * np.array(X_VALUES)])
    assert_allclose(lib.population_beta(TABLE, X, Y_VALUES), [307 / 362, 112e-18 / 181])


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (lib.marginals, [20 * TABLE], "P must hold probabilities"),
        (lib.marginals, [[[1.5, -0.5]]], "none negative"),
        (lib.conditionals, [[[0.5, 0.5], [0, 0]]], "row of zeros"),
        (lib.regression_function, [TABLE, [0, 1]], "y_values must have shape"),
        (lib.expected_prediction_error, [TABLE, Y_VALUES, [1]], "predictions must have shape"),
        (lib.population_beta, [TABLE, [[1, 2], [2, 4], [3, 6]], Y_VALUES], "linearly dependent"),
        (lib.population_beta, [TABLE, [[1, 0], [2, 0], [3, 0]], Y_VALUES], "linearly dependent"),
        (lib.bayes_decision, [TABLE, ANIMALS], "each row of posterior"),
        (lib.bayes_risk, [TABLE, MISS], "L must have shape"),
        (lib.decision_threshold, [np.eye(2)], "charge more"),
        (lib.empirical_risk, [[0, 1], [-1], [0], MISS], "x must hold"),
        (lib.empirical_risk, [[0, 2], [0], [0], MISS], "rule must hold"),
        (lib.empirical_risk, [[0, 1], [0], [0.5], MISS], "g must hold"),
        (lib.empirical_risk, [[0, 1], [], [], MISS], "one or more"),
        (lib.empirical_risk_minimizer, [np.zeros((0, 2)), [0], [0], MISS], "at least one rule"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)


@pytest.fixture(scope="module")
def matrices():
    return np.array([lib.personal_loss_matrix(student_id) for student_id in IDS])


def test_a_personal_matrix_is_fixed_by_the_id_whatever_its_case_and_spacing():
    assert lib.personal_loss_matrix(" Instructor\n").tolist() == [[7, 24, 33], [30, 7, 82], [40, 55, 6]]


def test_the_notebook_draws_the_same_matrices(matrices):
    (source,) = (
        cell["source"] for cell in json.loads(NOTEBOOK.read_bytes())["cells"] if cell["id"] == "loss_generator"
    )
    twin = {"np": np, "hashlib": hashlib, "itertools": itertools}
    exec("".join(source), twin)
    assert_array_equal(twin["FIVE_POSTERIORS"], lib.PERSONAL_POSTERIORS)
    assert_array_equal([twin["personal_loss_matrix"](student_id) for student_id in IDS], matrices)
    for student_id in (" Student01 ", "ZOË_学生", "Strauß", "007"):
        assert_array_equal(twin["personal_loss_matrix"](student_id), lib.personal_loss_matrix(student_id))


def test_no_personal_matrix_is_degenerate(matrices):
    points = np.random.default_rng(0).dirichlet(np.ones(3), size=2000)
    for L in matrices:
        risks = np.sort(lib.conditional_risk(lib.PERSONAL_POSTERIORS, L))
        assert np.bincount((points @ L).argmin(axis=1), minlength=3).min() > 0.1 * len(points)
        assert (risks[:, 1] - risks[:, 0]).min() > 0.99
        assert not np.array_equal(L, L.T)
        assert (lib.bayes_decision(lib.PERSONAL_POSTERIORS, L) != np.argmax(lib.PERSONAL_POSTERIORS, axis=1)).any()


def test_no_two_students_share_a_matrix(matrices):
    assert len(np.unique(matrices, axis=0)) == len(IDS)
