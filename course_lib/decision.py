"""Statistical decision theory on finite probability tables.

In a joint table, `P[i, j]` is Pr(X = x_i, Y = y_j). In a loss matrix, `L[k, a]` is the cost of action `a` when the
true class is `k`. Classes and actions count from 0.
"""

import hashlib
import itertools

import numpy as np
from numpy.typing import ArrayLike

from course_lib.arrays import FloatArray, IntArray, checked

PERSONAL_POSTERIORS = ((0.45, 0.35, 0.2), (0.2, 0.45, 0.35), (0.35, 0.2, 0.45), (0.55, 0.1, 0.35), (0.3, 0.55, 0.15))
"""The posteriors at which each student is asked for a decision under their own loss matrix."""


def marginals(P: ArrayLike) -> tuple[FloatArray, FloatArray]:
    """Return the distributions of X and of Y, of shapes (n,) and (m,), from a joint table of shape (n, m)."""
    P = _joint_table(P)
    return P.sum(axis=1), P.sum(axis=0)


def conditionals(P: ArrayLike) -> FloatArray:
    """Return the (n, m) table of Pr(Y = y_j | X = x_i), from an (n, m) joint table in which every x can occur."""
    P = _joint_table(P)
    p_x = P.sum(axis=1, keepdims=True)
    if not p_x.all():
        raise ValueError("P has a row of zeros: nothing can be conditioned on an x of probability 0, so drop that row")
    return np.asarray(P / p_x)


def expected_prediction_error(P: ArrayLike, y_values: ArrayLike, predictions: ArrayLike) -> float:
    """Return E[(Y - f(X))^2], where f(x_i) is `predictions[i]`. The shapes are (n, m), (m,) and (n,)."""
    P = _joint_table(P)
    n, m = P.shape
    errors = checked("y_values", y_values, m) - checked("predictions", predictions, n)[:, None]
    return float(np.sum(P * errors**2))


def regression_function(P: ArrayLike, y_values: ArrayLike) -> FloatArray:
    """Return E[Y | X = x_i] for each i, of shape (n,). `P` has shape (n, m) and `y_values` has shape (m,)."""
    given_x = conditionals(P)
    return given_x @ checked("y_values", y_values, given_x.shape[1])


def population_beta(P: ArrayLike, X: ArrayLike, y_values: ArrayLike) -> FloatArray:
    """Return E[X X^T]^-1 E[X Y], of shape (p,): the coefficients of the linear rule of least expected squared error.

    `P` has shape (n, m), row i of `X` (n, p) is the feature vector x_i, and `y_values` has shape (m,).
    `X` is used as given, and must have full column rank.
    """
    p_x, _ = marginals(P)
    X = _full_rank(checked("X", X, len(p_x), None))
    # A weighted fit to the regression function has the same solution, and does not square the condition number.
    weights = np.sqrt(p_x)
    Q, R = np.linalg.qr(weights[:, None] * X)
    return np.linalg.solve(R, Q.T @ (weights * regression_function(P, y_values)))


def conditional_risk(posterior: ArrayLike, L: ArrayLike) -> FloatArray:
    """Return the (M, A) expected losses sum_k posterior[i, k] L[k, a]. `posterior` is (M, K) and `L` is (K, A)."""
    posterior = checked("posterior", posterior, None, None)
    _require_probabilities("each row of posterior", posterior, axis=1)
    return posterior @ checked("L", L, posterior.shape[1], None)


def bayes_decision(posterior: ArrayLike, L: ArrayLike) -> IntArray:
    """Pick the action of least conditional risk for each row of `posterior`, of shape (M,).

    `posterior` has shape (M, K) and `L` has shape (K, A). Ties go to the lowest index.
    """
    return np.asarray(conditional_risk(posterior, L).argmin(axis=1))


def bayes_risk(P: ArrayLike, L: ArrayLike) -> float:
    """Return the least expected loss of any rule, sum_i min_a sum_k P[i, k] L[k, a]. The shapes are (n, K), (K, A)."""
    P = _joint_table(P)
    risks = P @ checked("L", L, P.shape[1], None)
    return float(risks.min(axis=1).sum())


def decision_threshold(L: ArrayLike) -> float:
    """Return the value of Pr(class 1 | x) above which action 1 is the better one, for `L` of shape (2, 2)."""
    (L00, L01), (L10, L11) = checked("L", L, 2, 2)
    false_alarm, miss = L01 - L00, L10 - L11
    if min(false_alarm, miss) <= 0:
        raise ValueError("L must charge more for the wrong action than for the right one, in each row")
    return float(false_alarm / (false_alarm + miss))


def empirical_risk(rule: ArrayLike, x: ArrayLike, g: ArrayLike, L: ArrayLike) -> float:
    """Return the mean loss on a sample of the rule that takes action `rule[i]` at x_i.

    `rule` has shape (n,) and `L` has shape (K, A). `x` and `g`, of shape (N,), hold each observation's i and class.
    """
    L = checked("L", L, None, None)
    K, A = L.shape
    rule = _indices("rule", rule, A, None)
    x = _indices("x", x, len(rule), None)
    return float(L[_indices("g", g, K, len(x)), rule[x]].mean())


def empirical_risk_minimizer(rules: ArrayLike, x: ArrayLike, g: ArrayLike, L: ArrayLike) -> int:
    """Return the index of the row of `rules`, of shape (H, n), of least `empirical_risk`. Ties go to the lowest."""
    risks = [empirical_risk(rule, x, g, L) for rule in _rule_table(rules)]
    return int(np.argmin(risks))


def personal_loss_matrix(student_id: str) -> IntArray:
    """Return a student's own (3, 3) loss matrix: 1 to 9 on the diagonal, 10 to 99 off it.

    It depends on the id alone, whatever its case and surrounding space, and on no random generator, so it is the same
    on every machine. The homework's notebook holds a twin of this function: change both or neither.
    """
    name = student_id.strip().casefold()
    attempt = 0
    while True:
        digest = hashlib.sha256(f"hw3:{name}:{attempt}".encode()).digest()
        draws = np.array(list(digest[:9])).reshape(3, 3)
        L: IntArray = np.where(np.eye(3, dtype=bool), 1 + draws % 9, 10 + draws % 90)
        if _makes_a_good_question(L):
            return L
        attempt += 1


_SIMPLEX_PERCENT = np.array(
    [(*p, 100 - sum(p)) for p in itertools.product(range(0, 101, 5), repeat=2) if sum(p) <= 100]
)


def _makes_a_good_question(L: IntArray) -> bool:
    """Whether L is asymmetric, with a large region for each action, and clear, varied decisions that costs sway."""
    asked = np.rint(100 * np.array(PERSONAL_POSTERIORS)).astype(int)
    winners = _clear_winners(asked, L)
    return bool(
        (L != L.T).any()
        and _clear_winners(_SIMPLEX_PERCENT, L).mean(axis=0).min() >= 0.15
        and winners.any(axis=1).all()
        and winners.any(axis=0).sum() >= 2
        and (winners.argmax(axis=1) != asked.argmax(axis=1)).any()
    )


def _clear_winners(percent: IntArray, L: IntArray) -> np.ndarray:
    """Mark, at each posterior, an action whose risk is at least 1 below both others. Whole numbers keep this exact."""
    gaps = np.tensordot(percent, L[:, :, None] - L[:, None, :], axes=1)
    return np.asarray((gaps <= -100).sum(axis=2) == 2)


def _joint_table(P: ArrayLike) -> FloatArray:
    P = checked("P", P, None, None)
    _require_probabilities("P", P, axis=None)
    return P


def _require_probabilities(name: str, values: FloatArray, axis: int | None) -> None:
    if (values < 0).any() or not np.allclose(values.sum(axis=axis), 1):
        raise ValueError(f"{name} must hold probabilities: none negative, and summing to 1")


def _full_rank(X: FloatArray) -> FloatArray:
    # Scaled, so that a feature's units do not decide the rank.
    scales = np.linalg.norm(X, axis=0)
    if not scales.all() or np.linalg.matrix_rank(X / scales) < X.shape[1]:
        raise ValueError("X has linearly dependent columns, so E[X X^T] has no inverse: drop a redundant feature")
    return X


def _rule_table(rules: ArrayLike) -> FloatArray:
    rules = checked("rules", rules, None, None)
    if not len(rules):
        raise ValueError("rules must hold at least one rule")
    return rules


def _indices(name: str, values: ArrayLike, count: int, length: int | None) -> IntArray:
    array = checked(name, values, length)
    if not array.size or ((array < 0) | (array >= count) | (array % 1 != 0)).any():
        raise ValueError(f"{name} must hold one or more whole numbers from 0 to {count - 1}")
    return array.astype(np.intp)
