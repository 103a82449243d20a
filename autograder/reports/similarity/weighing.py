"""How much better one student's answer explains another's than the rest of the class does.

That ratio is near 1 for an answer that many give, however alike the two are. It is large for a shared answer that
nobody else comes close to. The constants were chosen on simulated classes, so it ranks pairs, and is no probability.
"""

import math
from collections import Counter
from collections.abc import Sequence, Set
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Matrix = NDArray[np.float32]

# Features overlap, as an expression does with its parts, so each counts for a fraction of its rarity.
OVERLAP_DISCOUNT = 0.25
# A disguise adds and drops features, so one that is missing says less than one that is shared.
MISSING_DISCOUNT = 0.5
# We allow that someone else could have come this close to the best fit, so only a long answer can lead by much.
RIVAL_SHARE = 0.8
# Past this log of the fit, so much is shared that others who have it too are no longer a sign of chance.
BEYOND_CHANCE = 50
LEAST_FIT = 1e-7  # the precision of our numbers


class Comparison:
    """One question's answers, each as a set of features. A feature weighs the log of how rare it is."""

    def __init__(self, answers: Sequence[Set[int]]) -> None:
        counts = Counter(chain.from_iterable(answers))
        rarity = {feature: math.log((len(answers) + 1) / count) for feature, count in counts.items()}
        self.totals = np.array([sum(map(rarity.__getitem__, answer)) for answer in answers], np.float32)

        repeated = [feature for feature, count in counts.items() if count > 1]
        columns = {feature: column for column, feature in enumerate(repeated)}
        rows = [[columns[feature] for feature in answer if feature in columns] for answer in answers]
        starts = np.cumsum([0, *map(len, rows)])
        indices = np.fromiter(chain.from_iterable(rows), int)
        self.has = sparse.csr_array((np.ones(len(indices), np.float32), indices, starts), (len(rows), len(columns)))
        self.weights = np.array([rarity[feature] for feature in repeated], np.float32)

    def ratios(self, block: slice) -> Matrix:
        """How well each answer in the class (a row) explains each answer in `block` (a column).

        The steps work in place, since this is all that grows with the square of the class.
        """
        students = len(self.totals)
        shared: Matrix = self.has @ (self.has[block].toarray() * self.weights).T
        np.fill_diagonal(shared[block], 0)  # An answer must not explain itself.

        # The log of the fit is the weight that is shared, less that which is missing.
        fit = shared * (OVERLAP_DISCOUNT * (1 + MISSING_DISCOUNT))
        fit -= OVERLAP_DISCOUNT * MISSING_DISCOUNT * self.totals[:, None]
        best = np.maximum(fit.max(axis=0), 0)
        fit -= best
        np.exp(fit.clip(min=-30, out=fit), out=fit)  # Smaller numbers would be slow, and change nothing.

        fit_of_rest = fit.sum(axis=0) - fit
        fit_of_rest *= np.exp((RIVAL_SHARE - 1) * (best - BEYOND_CHANCE).clip(0, 100))
        fit_of_rest += np.exp((RIVAL_SHARE - 1) * best) + LEAST_FIT
        fit /= fit_of_rest

        # Every answer has a nearest one, so the ratio is cut to the share that the two have in common.
        size = np.sqrt(np.maximum(self.totals, 1e-6))
        shared /= size[:, None]
        shared *= students / size[block]
        shared *= fit
        return shared


class Failures:
    """One question's wrong answers, by how they behaved. An empty behaviour is like no other."""

    def __init__(self, behaviours: Sequence[str]) -> None:
        kinds, self.kind_of, counts = np.unique(behaviours, return_inverse=True, return_counts=True)
        others = np.maximum(counts - 2, 0)
        rarity = np.where(kinds != "", len(behaviours) / (others + 1), 0)
        self.rarity = rarity.astype(np.float32)[self.kind_of]

    def ratios(self, block: slice) -> Matrix:
        ratios: Matrix = (self.kind_of[:, None] == self.kind_of[block]) * self.rarity[block]
        return ratios
