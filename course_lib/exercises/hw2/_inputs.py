"""Inputs that the exercises share, and the judging of ties."""

import itertools

import numpy as np

import course_lib
from course_lib.exercises._units import squared_units

SHORTCUTS = ["sklearn", "scipy.spatial"]

# The homework's worked example. The squared distances to the first query are 5, 1, 13 and 2.
X = np.array([[0.0, 1], [1, 2], [5, 4], [3, 3]])
y = np.array([1.0, 2, 3, 0])
QUERIES = np.array([[2.0, 2], [5, 5]])

# Squared distances tie if they differ by less than this share. In our cases they differ by far more, or by rounding.
TIE = 1e-9


def column(*values):
    return np.array(values, dtype=float)[:, None]


def ranked(X, x):
    return np.argsort(course_lib.squared_distances(X, x), kind="stable")


def neighborhoods(X, x, k):
    """Every valid choice of k neighbours."""
    distances = course_lib.squared_distances(X, x)
    last = np.sort(distances)[k - 1]
    inside = np.flatnonzero(distances < last * (1 - TIE))
    tied = np.flatnonzero(abs(distances - last) <= last * TIE)
    return [[*inside, *chosen] for chosen in itertools.combinations(tied, k - len(inside))]


def untied(rng, N, p, M, scale=1):
    """N training points and M queries, with no two training points equally far from a query."""
    while True:
        X, X_new = ((scale * rng.uniform(-5, 5, (count, p))).round(1 if N < 10 else 2) for count in (N, M))
        if all((np.diff(np.sort(course_lib.squared_distances(X, x))) > 1e-6).all() for x in X_new):
            return X, X_new


def hard_to_rank(rng):
    """Four points and a query: in other units, and nearly tied. Rows 2 and 1 are the nearest two."""
    for scaled in squared_units(rng):
        yield scaled([[4], [-2], [1], [3]]), np.zeros((1, 1))
    yield column(1.00004, -1.00002, 1.00001, 1.00003), np.zeros((1, 1))


def narrow_vote(ones):
    """51 points, of which `ones` are in class 1."""
    return column(*range(51)), (np.arange(51) < ones).astype(int)


def lattice(rng, N, p, M):
    """N training points and M queries on so few sites that duplicates and ties abound."""
    return rng.integers(0, 3, (N, p)).astype(float), rng.integers(0, 3, (M, p)).astype(float)


def wave():
    """Noisy points on a curve, and a grid of queries, for the figures in feedback."""
    rng = np.random.default_rng(0)
    X = rng.uniform(0, 6, (15, 1)).round(2)
    return X, (np.sin(X[:, 0]) + rng.normal(0, 0.3, 15)).round(2), column(*np.linspace(0, 6, 80))


def two_clouds():
    """Points of two overlapping classes, and a grid of queries, for the figures in feedback."""
    g = np.arange(16) % 2
    X = np.random.default_rng(0).normal(g[:, None] - 0.5, 0.8, (16, 2)).round(2)
    return X, g, np.array(list(itertools.product(np.linspace(-2.5, 2.5, 21), repeat=2)))


def draw_curve(axes, predictions, X, y, X_new):
    axes.plot(X[:, 0], y, "o", color="gray")
    axes.plot(X_new[:, 0], predictions)
    axes.set(xlabel="x", ylabel="y")


def winners(labels):
    labels = list(labels)
    most = max(map(labels.count, labels))
    return {label for label in labels if labels.count(label) == most}


def any_tied_choice(outcomes):
    """An `accept` for k-NN, given the `outcomes` that are valid for one set of neighbours' responses."""

    def accept(answer, expected, X, y, X_new, k):
        for row, (x, given) in enumerate(zip(X_new, answer.tolist(), strict=True)):
            choices = [y[rows].tolist() for rows in neighborhoods(X, x, k)]
            if not any(_same(given, valid) for responses in choices for valid in outcomes(responses)):
                tie = " Other rows tie for the last place, but no choice among them gives this." * (len(choices) > 1)
                return f"Entry [{row}] is wrong. The neighbours of {x.tolist()} have the values {choices[0]}.{tie}"
        return True

    return accept


def _same(given, valid):
    return given == valid if isinstance(valid, str) else np.isclose(given, valid)
