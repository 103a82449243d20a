"""Answers to the bundled exercises that are hard to judge: nearly right ones, and right ones in an odd form."""

import functools

import numpy as np
import pandas as pd
import pytest
import sympy as sp
from plain_course import PROJECT

import course_lib
from autograder.exercises.declaring.loading import load_exercises
from autograder.exercises.judging.judge import judge, judge_function
from autograder.exercises.judging.suite import Suite
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.sandbox import answers, wire

exercises_of = functools.cache(functools.partial(load_exercises, PROJECT))
E, E_y, E_T = sp.symbols("E E_y E_T", cls=sp.Function)
y, f, z, m1 = sp.symbols("y f z m1")


def verdict_on_formula(homework, name, formula):
    suite = Suite(exercises_of(homework)[name])
    use = answers.prepare(formula, suite.probe, suite.exercise.symbols)
    return judge(suite, [wire.Returned(use(case.arguments)) for case in suite.cases])


def rounded_rss(beta, X, y):
    return round(np.sum((y - X @ beta) ** 2), 4)


def decision_from_100(posterior, L):
    return np.minimum(posterior @ L, 100).argmin(axis=1)


def own_standard_errors(ks, errors, N):
    return max(k for k, e in zip(ks, errors, strict=True) if e - np.sqrt(e * (1 - e) / N) <= min(errors))


def report_by_label(g, diagnoses, miss_cost):
    gaps = diagnoses.sub(pd.Series(g), axis=0)
    report = pd.DataFrame({"misses": (gaps < 0).sum(), "false_alarms": (gaps > 0).sum()})
    report["cost"] = (miss_cost * report["misses"] + report["false_alarms"]) / len(g)
    return report.rename_axis("method").reset_index()


def with_a_fixed_cutoff(X, y):
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    return Vt[s > 1e-5].T @ (U[:, s > 1e-5].T @ y / s[s > 1e-5])


def trusting_the_determinant(X, y):
    if np.linalg.det(X.T @ X) == 0:
        return np.linalg.pinv(X) @ y
    return np.linalg.solve(X.T @ X, X.T @ y)


def lasso_from_old_coefficients(X, y, lam):
    beta = np.zeros(X.shape[1])
    for _ in range(10_000):
        old = beta.copy()
        for j, column in enumerate(X.T):
            z = column @ (y - X @ old + column * old[j])
            beta[j] = np.sign(z) * max(abs(z) - lam, 0) / (column @ column)
        if abs(beta - old).max() <= 1e-8 * abs(beta).max():
            break
    return beta


def test_a_determinant_does_not_tell_dependent_columns():
    verdict = judge_function(exercises_of("hw1")["least_squares_any_rank"], trusting_the_determinant)
    assert not verdict.groups["dependent columns"]


def test_descent_from_the_last_sweep_never_settles_and_is_told_so():
    verdict = judge_function(exercises_of("hw6")["lasso"], lasso_from_old_coefficients)
    assert verdict.mistake == "from_the_last_sweep"


@pytest.mark.parametrize(
    ("homework", "name", "answer"),
    [
        ("hw1", "least_squares_any_rank", with_a_fixed_cutoff),
        ("hw1", "rss", rounded_rss),
        ("hw3", "bayes_decision", decision_from_100),
        ("hw5", "choose_k", own_standard_errors),
        ("hw5", "cost_report", report_by_label),
    ],
)
def test_a_slip_that_ordinary_cases_hide_costs_a_small_share(homework, name, answer):
    for seed in range(3):
        assert 0.5 <= judge_function(exercises_of(homework)[name], answer, seed).fraction < 0.9


def test_a_wrong_variance_costs_only_its_third():
    exercise = exercises_of("hw4")["exact_decomposition"]
    verdict = judge_function(exercise, lambda *problem: (*exercise.reference(*problem)[:2], -1.0))
    assert verdict.fraction == pytest.approx(2 / 3)


def test_two_right_parts_of_a_derivation_keep_their_points():
    assert verdict_on_formula("hw3", "risk_calculus", [2 * z - 2 * m1, m1, 1]).fraction == 0.75


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("noise_term", E_y(E((y - E_y(y)) ** 2))),
        ("noise_term", E((y - E_y(y)) ** 2) + E_y(y - E_y(y))),
        ("noise_term", E(y**2) * E_y(1) - E(y * E_y(y))),
        ("variance_term", E_T(E(f**2) - E(E_T(f) ** 2))),
    ],
)
def test_a_right_line_of_the_proof_passes_however_it_is_averaged(name, line):
    assert verdict_on_formula("hw4", name, line).fraction == 1


def test_a_false_line_of_the_proof_gets_a_small_labelled_table():
    pooled = E((f - E(f)) ** 2)
    heading, *rows = verdict_on_formula("hw4", "variance_term", pooled).failure.inputs["inputs"].strip().splitlines()
    assert heading.split() == ["x", "training", "set", "f", "probability"]
    assert len(rows) == 4
    assert sum(float(row.split()[-1]) for row in rows) == pytest.approx(1)

    selfcheck = {}
    exec(selfcheck_source([exercises_of("hw4")["variance_term"]]), selfcheck)
    with pytest.raises(AssertionError, match=r"x +training set +f +probability\n +1 +1 "):
        exec("check('variance_term')", {"check": selfcheck["check"], "variance_term": pooled})


# Ways to sum up a step that can be 0 while some coefficient still moves.
PARTIAL_CHANGES = {
    "least": lambda step: abs(step).min(),
    "signed sum": lambda step: abs(step.sum()),
    "first": lambda step: abs(step[0]),
    "last": lambda step: abs(step[-1]),
}


def iterate(advance, size, change):
    beta = np.zeros(size)
    for _ in range(2000):
        before, beta = beta, advance(beta.copy())
        if change(beta - before) <= 1e-8 * min(1, abs(beta).max()):
            break
    return beta


@pytest.mark.parametrize("change", PARTIAL_CHANGES.values(), ids=PARTIAL_CHANGES)
def test_newton_must_go_on_until_every_coefficient_settles(change):
    def answer(X, g):
        return iterate(lambda beta: course_lib.newton_step(beta, X, g), X.shape[1], change)

    assert 0.5 <= judge_function(exercises_of("hw5")["fit_logistic"], answer).fraction < 1


@pytest.mark.parametrize("change", PARTIAL_CHANGES.values(), ids=PARTIAL_CHANGES)
def test_descent_must_go_on_until_every_coefficient_settles(change):
    def answer(X, y, lam):
        def sweep(beta):
            for j, column in enumerate(X.T):
                z = column @ (y - X @ beta + column * beta[j])
                beta[j] = np.sign(z) * max(abs(z) - lam, 0) / (column @ column)
            return beta

        return iterate(sweep, X.shape[1], change)

    assert judge_function(exercises_of("hw6")["lasso"], answer).fraction < 1


@pytest.mark.parametrize("cutoff", [1e-5, 1e-6])
def test_a_small_deviation_taken_for_zero_costs_the_same_with_every_seed(cutoff):
    def answer(X_train, X_new):
        deviation = X_train.std(axis=0)
        return (X_new - X_train.mean(axis=0)) / np.where(deviation < cutoff, 1, deviation)

    for seed in range(10):
        assert judge_function(exercises_of("hw5")["standardize"], answer, seed).fraction == pytest.approx(0.8)


def test_marginals_that_are_rounded_to_six_places_lose_the_small_probabilities():
    verdict = judge_function(exercises_of("hw3")["marginals"], lambda P: (P.sum(1).round(6), P.sum(0).round(6)))
    assert verdict.fraction == pytest.approx(0.8)


@pytest.mark.parametrize("name", ["lasso_cv_errors", "ridge_bias_variance"])
def test_rounding_on_the_way_costs_points_with_every_seed(name):
    exercise = exercises_of("hw6")[name]

    def answer(X, values, *others):
        return exercise.reference(X, values.round(4), *others)

    assert all(judge_function(exercise, answer, seed).fraction < 1 for seed in range(20))


def test_errors_that_are_rounded_before_they_are_squared_cost_points_with_every_seed():
    def answer(P, y_values, predictions):
        return np.sum(P * (y_values - predictions[:, None]).round(4) ** 2)

    exercise = exercises_of("hw3")["expected_prediction_error"]
    assert all(judge_function(exercise, answer, seed).fraction < 1 for seed in range(60))


def test_folds_that_are_shuffled_only_within_runs_of_rows_are_not_random():
    def answer(N, K, rng):
        return np.concatenate([rng.permutation(K) for _ in range(N)])[:N]

    exercise = exercises_of("hw5")["assign_folds"]
    assert "at random" in judge_function(exercise, answer).failure.reason
    assert all(judge_function(exercise, exercise.reference, seed).fraction == 1 for seed in range(20))
