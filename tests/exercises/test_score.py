"""Models, scored on held-out data."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import LinearSVC

from autograder.exercises import Score
from autograder.exercises.judging.judge import has_coded_classes, judge, judge_function
from autograder.exercises.judging.suite import Suite
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.sandbox import values

RNG = np.random.default_rng(0)
X = RNG.normal(size=(200, 2))
Y = X @ [2, -1] + RNG.normal(size=200) / 2
SPECIES = np.array(["cat", "dog", "eel"])[np.digitize(Y, [-1, 1])]
IS_HIGH = np.where(Y > 0, "high", "low")


def regression(**options):
    return Score("model", X, Y, **{"metric": "rmse", "tiers": {1.5: 0.5, 0.7: 1}, **options})


def verdict(exercise, model):
    return judge_function(exercise, lambda: model)


def test_a_model_earns_its_tier_and_hears_of_the_next():
    best = verdict(regression(), LinearRegression().fit(X, Y))
    assert best.fraction == 1 and re.search(r"RMSE of 0\.\d+", best.measured)
    half = verdict(regression(), lambda rows: 2 * rows[:, :1])
    assert (half.outcome, half.fraction) == ("partly right", 0.5)
    assert re.search(r"gets RMSE of 1\.\d+\. The next tier is RMSE of at most 0\.7, for 100%", half.failure.reason)
    assert verdict(regression(), lambda rows: np.zeros(len(rows))).fraction == 0


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        (LinearRegression(), "not fitted"),
        (LinearRegression, "It is a class"),
        (Y, "should be a fitted model"),
        (lambda rows: 0.0, "one prediction for each row"),
        (lambda rows: rows, "shape"),
        (lambda rows: rows[:, 0] * np.nan, "NaN"),
        (lambda rows: ["1"] * len(rows), "should be numbers"),
    ],
)
def test_what_is_no_fitted_model_is_told_so_without_the_data(model, reason):
    failure = verdict(regression(), model).failure
    assert reason in failure.reason
    assert (failure.inputs, failure.cell, failure.expected) == ({}, "", "RMSE of at most 0.7")


@pytest.mark.parametrize(
    ("name", "y", "peer"),
    [
        ("rmse", Y, metrics.root_mean_squared_error),
        ("mae", Y, metrics.mean_absolute_error),
        ("r2", Y, metrics.r2_score),
        ("accuracy", SPECIES, metrics.accuracy_score),
        ("balanced_accuracy", SPECIES, metrics.balanced_accuracy_score),
        ("f1", SPECIES, lambda y, p: metrics.f1_score(y, p, average="macro")),
        ("f1", (Y > 0).astype(int), metrics.f1_score),
        ("log_loss", SPECIES, metrics.log_loss),
        ("auc", IS_HIGH, lambda y, p: metrics.roc_auc_score(y, p[:, 1])),
        (metrics.roc_auc_score, SPECIES, lambda y, p: metrics.roc_auc_score(y, p, multi_class="ovr")),
        (metrics.max_error, Y, metrics.max_error),
        (metrics.matthews_corrcoef, SPECIES, metrics.matthews_corrcoef),
    ],
)
def test_metrics_agree_with_scikit_learn(name, y, peer):
    exercise = Score("model", X, y, metric=name, tiers={0.9: 1})
    model = (LinearRegression() if y is Y else LogisticRegression()).fit(X, y)
    predict = model.predict_proba if exercise.metric.wanted in ("ranks", "probabilities") else model.predict
    [reply] = Suite(exercise).replies(lambda: model)
    final = exercise.final
    assert exercise.measured(values.loads(reply.value), False) == pytest.approx(peer(final.y, predict(final.X)))
    assert exercise.metric.higher_is_better == (name not in ("rmse", "mae", "log_loss", metrics.max_error))


def test_classifiers_of_other_forms():
    assert verdict(Score("m", X, IS_HIGH, metric="auc", tiers={0.9: 1}), LinearSVC().fit(X, IS_HIGH)).fraction == 1
    accuracy = Score("m", X, Y > 0, metric="accuracy", tiers={0.8: 1})
    assert verdict(accuracy, lambda rows: (rows @ [2, -1] > 0).astype(float)).fraction == 1
    assert "not a class" in verdict(accuracy, lambda rows: 1 / (1 + np.exp(-rows[:, 0]))).failure.reason
    loss = Score("m", X, Y > 0, metric="log_loss", tiers={0.5: 1})
    assert "probabilities" in verdict(loss, lambda rows: np.full((len(rows), 2), 1.0)).failure.reason


def test_a_threshold_that_is_met_exactly_counts():
    y = np.arange(10) % 2
    exercise = Score("m", y[:, None] + 2, y, metric="accuracy", tiers={0.7: 1}, practice=([[9]] * 4, [0, 1, 0, 1]))
    assert verdict(exercise, lambda rows: (rows[:, 0] + (np.arange(10) < 3)) % 2).fraction == 1


def test_practice_and_final_rows_are_disjoint_and_hold_no_label():
    exercise = regression()
    final, practice = Suite(exercise, 1), Suite(exercise, 1, practice=True)
    rows = [{tuple(row) for row in suite.cases[0].args()[0]} for suite in (final, practice)]
    assert (len(rows[0]), len(rows[1]), len(rows[0] | rows[1])) == (150, 50, 200)
    sent = values.loads(final.question(final.cases, 1).cases[0])
    assert sent[1:] == ("numbers",) and not np.isin(sent[0], Y).any() and final.cases[0].expected == "null"
    assert "practice data" in judge(practice, practice.replies(lambda: LinearRegression().fit(X, Y))).measured
    assert not exercise.has_fixed_answer


def test_the_order_of_sorted_rows_tells_nothing():
    y = np.repeat([0, 1], 100)
    exercise = Score("m", pd.DataFrame(X), y, metric="accuracy", tiers={0.7: 1})
    assert verdict(exercise, lambda rows: np.arange(len(rows)) >= len(rows) / 2).fraction == 0
    assert verdict(exercise, lambda rows: rows.index >= 100).fraction == 0


def test_the_self_check_runs_a_pipeline_on_rows_that_are_made_up(capsys):
    table = pd.DataFrame({"size": X[:, 0], "rooms": RNG.integers(1, 5, 200), "town": RNG.choice(["x", "y"], 200)})
    source = selfcheck_source([Score("model", table, Y, metric="rmse", tiers={2: 1})])
    released = {}
    exec(source, released)
    [(arguments, expected)] = released["EXERCISES"]["model"]["examples"]
    assert json.loads(expected) is None and not np.isin(values.loads(arguments)[0]["size"], X).any()
    encoder = make_column_transformer((OneHotEncoder(), ["town"]), remainder="passthrough")
    exec(
        "check('model')",
        {"check": released["check"], "model": make_pipeline(encoder, LinearRegression()).fit(table, Y)},
    )
    assert "right form" in capsys.readouterr().out
    with pytest.raises(AssertionError, match="not fitted"):
        exec("check('model')", {"check": released["check"], "model": LinearRegression()})


@pytest.mark.parametrize(
    "rows", [X.tolist(), [f"text {n}" for n in range(200)], X.reshape(200, 1, 2), pd.Series(Y * 2)]
)
def test_rows_of_any_form_have_made_up_ones(rows):
    [(made_up, _)] = Score("model", rows, Y, metric="rmse", tiers={2: 1}).public_cases()
    assert type(made_up) is type(rows) and np.shape(made_up)[1:] == np.shape(rows)[1:]
    assert not np.isin(made_up, rows).any()


@pytest.mark.parametrize(
    ("declare", "message"),
    [
        (lambda: regression(tiers={0.5: 0.5, 1.5: 1}), "lower RMSE is better"),
        (lambda: regression(tiers={1.5: 2, 0.5: 4}), "up to 1"),
        (lambda: regression(tiers=0.5), "share of the points"),
        (lambda: regression(metric="rsme"), "must be one of"),
        (lambda: regression(metric="accuracy", tiers={0.9: 1}), "one class for each row"),
        (lambda: regression(practice=(X[:20], Y[:20])), "share rows"),
        (lambda: Score("m", X, Y[1:], metric="mse", tiers={1: 1}), "200 rows, but y has 199"),
        (lambda: Score("m", X, Y * np.nan, metric="mse", tiers={1: 1}), "missing values"),
        (lambda: Score("m", pd.DataFrame({"a": X[:, 0], "y": Y}), Y, metric="mse", tiers={1: 1}), "'y' of X holds"),
    ],
)
def test_a_slip_in_a_declaration_is_named(declare, message):
    with pytest.raises((TypeError, ValueError), match=message):
        declare()


def test_a_model_gets_the_columns_that_it_was_fitted_to():
    table = pd.DataFrame(X, columns=["a", "b"]).assign(noise=np.arange(len(X)))
    exercise = Score("model", table, Y, metric="rmse", tiers={0.7: 1})
    assert verdict(exercise, LinearRegression().fit(table[["b", "a"]], Y)).fraction == 1
    assert verdict(exercise, LinearRegression().fit(table.rename(columns=str.upper), Y)).fraction == 0


@pytest.mark.parametrize("metric", ["accuracy", "auc"])
@pytest.mark.parametrize(
    ("classes", "fitted_to", "is_coded"),
    [
        (IS_HIGH, Y > 0, True),
        (IS_HIGH, Y <= 0, True),
        (np.sign(Y), Y > 0, True),
        (SPECIES, np.digitize(Y, [-1, 1]), True),
        ((Y > 0).astype(int), np.sign(Y), True),
        ((Y > 0).astype(int), (Y > 0).astype(str), True),
        (np.digitize(Y, [-1, 1]), np.array(["low", "middle", "high"])[np.digitize(Y, [-1, 1])], True),
        (IS_HIGH, X @ [1, 2] > 0, False),
        (IS_HIGH, IS_HIGH, False),
        (Y > 0, Y <= 0, False),
    ],
)
def test_a_person_decides_on_a_good_model_of_coded_classes(metric, classes, fitted_to, is_coded):
    suite = Suite(Score("model", X, classes, metric=metric, tiers={0.8: 1}))
    replies = suite.replies(lambda: LogisticRegression().fit(X, fitted_to))
    assert has_coded_classes(suite, replies) == is_coded


def test_a_model_with_labels_of_its_own_is_told_so():
    exercise = Score("model", X, (Y > 0).astype(int), metric="auc", tiers={0.9: 1})
    assert "has the class -1" in verdict(exercise, LogisticRegression().fit(X, np.sign(Y))).failure.reason
