import numpy as np

from autograder.exercises import Formula
from course_lib.exercises.hw1._inputs import DESIGN, RESPONSE, design, whole

SHAPES = [(2, 1), (3, 1), (3, 2), (4, 2), (5, 3), (8, 4)] * 3


def rss_gradient(X, y, beta):
    return -2 * X.T @ (y - X @ beta)


gradient = Formula(rss_gradient)
gradient.example(DESIGN, RESPONSE, np.array([1.0, 2.0, -1.0]))


@gradient.cases("any design and coefficients")
def designs_and_coefficients(rng):
    for N, p in SHAPES:
        yield design(rng, N, p), whole(rng, N), whole(rng, p)


@gradient.mistake("The sign is reversed. By the chain rule, the minus in front of X beta comes out as a factor.")
def wrong_sign(X, y, beta):
    return 2 * X.T @ (y - X @ beta)


@gradient.mistake("This is half the gradient. Differentiating a square brings down a factor of 2.")
def halved(X, y, beta):
    return X.T @ (X @ beta - y)


@gradient.mistake("This points downhill and is half as long as the gradient. Check both the sign and the factor.")
def halved_with_wrong_sign(X, y, beta):
    return X.T @ (y - X @ beta)


@gradient.mistake("The quadratic term holds beta twice, so the product rule gives two equal parts. You have one.")
def quadratic_term_once(X, y, beta):
    return X.T @ X @ beta - 2 * X.T @ y


@gradient.mistake("This has an entry for each observation, not each coefficient. The inner derivative is missing.")
def no_chain_rule(X, y, beta):
    return -2 * (y - X @ beta)


@gradient.alternative
def expanded(X, y, beta):
    return 2 * X.T @ X @ beta - 2 * X.T @ y


@gradient.alternative
def row_by_row(X, y, beta):
    return sum(2 * (x @ beta - response) * x for x, response in zip(X, y, strict=True))


def beta_hat(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y)


solution = Formula(beta_hat)
solution.example(DESIGN, RESPONSE)


@solution.cases("any design of full column rank")
def designs(rng):
    for N, p in SHAPES:
        yield design(rng, N, p), whole(rng, N)


@solution.mistake("This multiplies by the matrix of the normal equations. To solve them, you need its inverse.")
def not_inverted(X, y):
    return X.T @ X @ X.T @ y


@solution.mistake("These are the N fitted values. The question asks for the p coefficients that give them.")
def fitted_values(X, y):
    return X @ beta_hat(X, y)


@solution.mistake("The sign is reversed. Check the step that moves a term across the equals sign.")
def negated(X, y):
    return -beta_hat(X, y)


@solution.mistake("This is twice the solution. Both terms of the gradient carry the same factor, so it cancels.")
def doubled(X, y):
    return 2 * beta_hat(X, y)


@solution.mistake("This is one side of the normal equations. On the other, a matrix still multiplies beta.")
def not_solved(X, y):
    return X.T @ y


@solution.alternative
def by_inverse(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y


@solution.alternative
def by_pseudoinverse(X, y):
    return np.linalg.pinv(X) @ y
