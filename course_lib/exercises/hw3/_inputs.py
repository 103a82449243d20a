"""Worked examples and random tables that several exercises share."""

import numpy as np

TABLE = np.array([[4, 1, 1], [1, 2, 1], [1, 3, 6]]) / 20
X_VALUES = np.array([0.0, 1.0, 3.0])
Y_VALUES = np.array([0.0, 1.0, 4.0])
WIDE_TABLE = np.array([[0.1, 0.05, 0.05], [0.08, 0.24, 0.48]])
RARE_TABLE = np.array([[0.3, 0.699996], [0.000001, 0.000003]])  # The second x is very rare.
ANIMAL_LOSS = np.array([[0.0, 5.0, 5.0], [5.0, 0.0, 10.0], [5.0, 5.0, 0.0]])
MISS_LOSS = np.array([[0.0, 5.0], [10.0, 0.0]])

SQUARE_SHAPES = ((2, 2), (3, 3), (3, 3), (5, 5))
OTHER_SHAPES = ((2, 3), (3, 2), (1, 3), (3, 1), (4, 6), (9, 4))


def distribution(rng, size):
    """Skewed, positive probabilities in whole hundredths."""
    return (1 + rng.multinomial(100 - size, rng.dirichlet(np.ones(size)))) / 100


def joint_table(rng, n, m):
    return distribution(rng, n * m).reshape(n, m)


def sparse_table(rng, n, m):
    """A table with a zero in each row, in which every x can still occur."""
    return np.array([np.insert(row, rng.integers(m), 0) for row in joint_table(rng, n, m - 1)])


def values(rng, size):
    """Distinct, unsorted and unevenly spaced, so that they cannot pass for their indices."""
    return rng.choice(np.arange(-8, 19), size, replace=False) / 2


def loss_matrix(rng, K, A):
    """Any costs, with the matching action a little cheaper than the rest but seldom free."""
    return np.where(np.eye(K, A, dtype=bool), rng.integers(0, 5, (K, A)), rng.integers(3, 13, (K, A))).astype(float)


def zero_diagonal(L):
    return L * (1 - np.eye(*L.shape))


def sample(rng, n, K, N):
    """The positions `x` and classes `g` of N observations."""
    return rng.integers(n, size=N), rng.integers(K, size=N)
