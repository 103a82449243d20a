import numpy as np
import pytest
import sympy as sp

from autograder.sandbox.answers import prepare
from autograder.sandbox.values import dumps, loads

i, k = sp.symbols("i k", positive=True, integer=True)
s = sp.Symbol("s")
FORMS = [
    s * (1 - 1 / k),
    sp.Piecewise((0, sp.Eq(k, 1)), (s / (1 + 1 / (k - 1)), True)),
    sp.Sum(s / k, (i, 1, k - 1)),
    s * (1 - sp.Product(i / (i + 1), (i, 1, k - 1))),
    s * sp.binomial(k, 2) * 2 / k**2,
    s * (1 - sp.harmonic(k) + sp.harmonic(k - 1)),
]


def value_of(formula, *values):
    return loads(prepare(formula, None, ["s", "k"])(dumps(values)))


@pytest.mark.parametrize("formula", FORMS, ids=str)
@pytest.mark.parametrize("count", [1, 4, 1.0, 4.0])
def test_equivalent_forms_have_one_value(formula, count):
    assert value_of(formula, 2.5, count) == pytest.approx(2.5 * (1 - 1 / count))


def test_a_condition_with_a_singular_branch_is_a_truth_value():
    assert value_of(sp.Piecewise((0, sp.Eq(k, 1)), (1 / (k - 1), True)) < s, 2.5, 1) is True


N, p, lam = sp.symbols("N p lam")
X, y = sp.MatrixSymbol("X", N, p), sp.MatrixSymbol("y", N, 1)


@pytest.mark.parametrize(
    "formula",
    [
        (X.T @ X + lam * sp.Identity(p)).inv() @ X.T @ y,
        X.T @ (X @ X.T + lam * sp.Identity(N)).inv() @ y,
        (X.T @ X / N + lam / N * sp.Identity(p)).inv() @ X.T @ y / N,
    ],
    ids=str,
)
def test_a_formula_may_use_the_dimensions_of_its_matrices(formula):
    use = prepare(formula, None, ["X", "y", "lam"])
    for rows, columns in [(3, 2), (5, 3)]:
        design, responses = np.vander(np.arange(rows, dtype=float), columns), np.arange(rows) ** 2.0
        expected = np.linalg.solve(design.T @ design + 2 * np.eye(columns), design.T @ responses)
        assert np.ravel(loads(use(dumps((design, responses, 2.0))))) == pytest.approx(expected)
