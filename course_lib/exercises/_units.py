"""Cases in other units. They expose rounding, a small constant added for safety, and a large one for infinity."""

import functools

import numpy as np

TITLE = "very small and very large numbers"


def extreme_cases(exercise, title=TITLE):
    """Declare a last group of cases, worth a fifth of the points: an answer that fails only these is mostly right."""
    return exercise.cases(title, weight=sum(group.weight for group in exercise.groups) / 4)


def other_units(rng, small=-7, large=9):
    """Two functions that rescale numbers: by 1.1 to 9.9 times 10^small, and by as much times 10^large.

    Plant the numbers that they rescale. A drawn result can be exactly 0, and in large units a right answer's rounding
    error is then beyond any tolerance.
    """
    return [functools.partial(_times, rng.integers(11, 100) * 10.0 ** (power - 1)) for power in (small, large)]


def squared_units(rng):
    """The same for numbers that are squared on the way to the result, and a third unit that has six decimals.

    In the smallest unit, what rounding does to a square is within the tolerance for some seeds.
    """
    return [*other_units(rng, small=-4, large=5), functools.partial(_times, 0.012537)]


def _times(unit, numbers):
    # Through decimal text, so that feedback shows 3.3e-07 and not 3.2999999999999996e-07.
    scaled = [float(f"{number * unit:.12g}") for number in np.ravel(numbers)]
    return np.reshape(scaled, np.shape(numbers)) if np.ndim(numbers) else scaled[0]
