import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import confusion_matrix, mean_squared_error, zero_one_loss
from sklearn.model_selection import PredefinedSplit, cross_val_predict, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from course_lib import diagnose, knn_probability, least_squares, selection

generators = st.integers(0, 2**32).map(np.random.default_rng)


def linear_learner(X_train, y_train, X_new):
    return X_new @ least_squares(X_train, y_train)


@pytest.fixture(scope="module")
def tumours():
    return selection.features_and_labels(load_breast_cancer(as_frame=True).frame)


def test_malignant_becomes_class_one(tumours):
    X, g = tumours
    assert X.shape == (569, 30)
    assert g.sum() == 212


@given(generators, st.integers(1, 12))
def test_standardize_agrees_with_sklearn(rng, N):
    X_train, X_new = rng.normal(5, 3, (N, 3)), rng.normal(size=(4, 3))
    X_train[:, 1] = 0.1
    assert_allclose(selection.standardize(X_train, X_new), StandardScaler().fit(X_train).transform(X_new))


@given(generators, st.integers(2, 10), st.integers(0, 30))
def test_folds_are_balanced(rng, K, spare_rows):
    sizes = np.bincount(selection.assign_folds(K + spare_rows, K, rng))
    assert (len(sizes), sizes.sum()) == (K, K + spare_rows)
    assert np.ptp(sizes) <= 1


def test_folds_follow_the_generator():
    first, again, other = (selection.assign_folds(50, 5, np.random.default_rng(seed)).tolist() for seed in (0, 0, 1))
    assert first == again != other


@given(generators)
def test_held_out_labels_do_not_change_their_own_predictions(rng):
    X, y, folds = rng.normal(size=(12, 2)), rng.normal(size=12), selection.assign_folds(12, 3, rng)
    before = selection.held_out_predictions(linear_learner, X, y, folds)
    after = selection.held_out_predictions(linear_learner, X, y + 100 * (folds == 0), folds)
    assert_array_equal(before == after, folds == 0)


@settings(max_examples=15)
@given(generators, st.integers(0, 4))
def test_degree_errors_agree_with_sklearn(rng, degree):
    x, y, folds = rng.uniform(-1, 1, 22), rng.normal(size=22), selection.assign_folds(22, 4, rng)
    model = make_pipeline(PolynomialFeatures(degree), LinearRegression())
    expected = mean_squared_error(y, cross_val_predict(model, x[:, None], y, cv=PredefinedSplit(folds)))
    assert_allclose(selection.degree_cv_errors(x, y, folds, [degree]), [expected])


@settings(max_examples=15)
@given(generators, st.integers(1, 9))
def test_knn_errors_agree_with_sklearn(rng, k):
    X, g, folds = rng.normal(0, [1, 100], (31, 2)), rng.integers(0, 2, 31), selection.assign_folds(31, 3, rng)
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    expected = zero_one_loss(g, cross_val_predict(model, X, g, cv=PredefinedSplit(folds)))
    assert_allclose(selection.knn_cv_errors(X, g, folds, [k]), [expected])


def test_choose_k_takes_the_largest_within_one_standard_error():
    assert selection.choose_k([1, 5, 15, 45], [0.15, 0.10, 0.12, 0.14], 100) == 15
    assert selection.choose_k([9, 1, 3], [0.1, 0, 0], 10) == 3


@given(generators)
def test_cost_report_agrees_with_sklearn(rng):
    g, called = rng.integers(0, 2, (2, 20))
    (_, false_alarms), (misses, _) = confusion_matrix(g, called, labels=[0, 1])
    report = selection.cost_report(g, pd.DataFrame({"rule": called}, index=rng.permutation(20)), 10)
    assert report.to_dict("records") == [
        {"method": "rule", "misses": misses, "false_alarms": false_alarms, "cost": (10 * misses + false_alarms) / 20}
    ]


def test_breast_cancer_costs_of_fifteen_neighbours(tumours):
    costs = []
    for seed in range(50):
        X, X_test, g, g_test = train_test_split(*tumours, test_size=0.3, random_state=seed)
        raw = knn_probability(X, g, X_test, 15)
        scaled = knn_probability(selection.standardize(X, X), g, selection.standardize(X, X_test), 15)
        calls = {"raw": diagnose(raw, 1), "standardised": diagnose(scaled, 1), "threshold": diagnose(scaled, 10)}
        costs.append(selection.cost_report(g_test, pd.DataFrame(calls), 10)["cost"])
    assert_allclose(np.mean(costs, axis=0), [0.55, 0.39, 0.14], rtol=0.1)


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (selection.features_and_labels, (pd.DataFrame({"radius": [1]}),), 'column named "target"'),
        (selection.standardize, ([[1, 2]], [[1]]), "X_new must have shape"),
        (selection.standardize, (np.empty((0, 1)), [[1]]), "no rows"),
        (selection.assign_folds, (3, 4, np.random.default_rng(0)), "between 2 and N = 3"),
        (selection.held_out_predictions, (linear_learner, [[1], [2]], [1, 2], [0, 0]), "at least two folds"),
        (selection.held_out_predictions, (lambda *_: 0, [[1], [2]], [1, 2], [0, 1]), "learner's result must have"),
        (selection.cost_report, ([0, 1], pd.DataFrame({"rule": [0.2, 0.9]}), 10), "column 'rule' must hold only"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)
