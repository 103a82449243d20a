import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw4._inputs import always_zero, nearest, sample_mean, shrunken_slope

# Each learner here is linear, so its fits are normal, with a covariance whose eigenvalues, divided by M, we call w.
# However a right answer draws its B independent rounds, its variance is sum_i w_i chi2(B - 1) / B, and the squared
# error of its mean fit is sum_i w_i chi2(1) / B. A weighted sum of chi2(1) variables strays from its mean by more than
# 2 |w| sqrt(t) + 2 max(w) t with a chance of at most exp(-t) on each side (Laurent and Massart, 2000). With t = 20,
# three such tails in each of eight cases make a false failure less likely than 5e-8.
TAIL = 20


def limits(learner, f_star, x, x_new, sigma, B):
    """The ranges in which a right answer's squared bias and variance lie."""
    S = np.column_stack([learner(x, unit, x_new) for unit in np.eye(len(x))])
    w = sigma**2 * np.linalg.svd(S, compute_uv=False) ** 2 / len(x_new)
    bias = np.sqrt(np.mean((S @ f_star(x) - f_star(x_new)) ** 2))
    spread, jump = 2 * np.linalg.norm(w) * TAIL**0.5, 2 * w.max() * TAIL
    bias_slack = np.sqrt((w.sum() + spread + jump) / B) + 1e-6 * sigma
    # The last term also covers dividing by B, which makes the estimate too small by w.sum() / B on average.
    variance_slack = spread / B**0.5 + (jump + w.sum()) / B + 1e-6 * sigma**2
    return (max(bias - bias_slack, 0) ** 2, (bias + bias_slack) ** 2), w.sum() + np.array([-1, 1]) * variance_slack


def within(name, value, low, high, advice):
    allowed = f"sampling error allows only {low:.4g} to {high:.4g}"
    return bool(low <= value <= high) or f"Your {name} is {value:.4g}, but {allowed}. {advice}"


def within_sampling_error(answer, expected, learner, f_star, x, x_new, sigma, B, rng):
    noise, squared_bias, variance = answer
    bias_range, variance_range = limits(learner, f_star, x, x_new, sigma, B)
    advice = "Check the noise's scale, and what you average over."
    if abs(variance) < 1e-12 * sigma**2:
        advice = "Every round fitted the same data: draw fresh noise from `rng` in each."
    return {
        "noise": np.isclose(noise, sigma**2, atol=0) or f"The noise is {sigma**2:g} exactly, and needs no simulation.",
        "squared bias": within("squared bias", squared_bias, *bias_range, "It compares the mean fit with f_star."),
        "variance": within("variance", variance, *variance_range, advice),
    }


# Only the self-check and the matching of hints use rtol. In the random example, `limits` keeps every right answer,
# the reference's too, within 9% of the exact values, and so within rtol of one another.
exercise = Exercise(
    course_lib.simulate_bias_variance,
    parts={"noise": 1, "squared bias": 2.5, "variance": 2.5},
    accept=within_sampling_error,
    rtol=0.2,
    seconds=5,
)
exercise.example(always_zero, np.abs, np.arange(3.0), np.array([1.0, 2]), 3.0, 100, np.random.default_rng(0))
# Each query lies midway between two inputs, so its variance shows whether their noise is independent.
exercise.example(nearest, np.square, np.arange(0.0, 64, 4), np.arange(2.0, 60, 4), 0.5, 1200, np.random.default_rng(0))


def problem(rng, learner, f_star, x, x_new, sigma, B):
    return learner, f_star, x, x_new, sigma, B, np.random.default_rng(rng.integers(2**32))


@exercise.cases("noise with sigma = 1")
def unit_noise(rng):
    yield problem(rng, sample_mean, np.abs, np.array([0.0, 2]), np.array([0.0, 1, 1, 1]), 1.0, 300)
    yield problem(rng, nearest, np.sin, np.arange(12.0), np.arange(0.25, 12, 0.5), 1.0, 100)


@exercise.cases("other levels of noise", weight=2)
def other_noise(rng):
    yield problem(rng, sample_mean, np.square, np.array([0.0, 1]), np.array([0.0, 1, 2]), 3.0, 300)
    yield problem(rng, shrunken_slope, np.cos, np.array([1.0, 2, 3]), np.array([2.0]), 0.25, 300)
    yield problem(rng, nearest, np.cos, np.arange(10.0), np.arange(0.25, 10, 0.5), 2.0, 100)
    yield problem(rng, nearest, np.square, np.arange(8.0) / 4, np.arange(8) / 4 + 0.1, 0.5, 100)


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng, large=5):
        yield problem(rng, sample_mean, np.abs, scaled([0, 8]), scaled([0, 9]), scaled(3), 100)


def fits(learner, f_star, x, x_new, noise):
    return np.array([learner(x, f_star(x) + row, x_new) for row in noise])


@exercise.mistake("Every round sees the same noise. Keep drawing from the one `rng`, and do not seed it again.")
def same_seed(learner, f_star, x, x_new, sigma, B, rng):
    noise = [np.random.default_rng(0).normal(0, sigma, len(x))]
    return sigma**2, *course_lib.bias_variance(fits(learner, f_star, x, x_new, noise), f_star(x_new))


@exercise.mistake("Your squared bias holds noise too. Compare the mean fit with f_star, not with noisy responses.")
def bias_against_noisy_y(learner, f_star, x, x_new, sigma, B, rng):
    predictions = fits(learner, f_star, x, x_new, rng.normal(0, sigma, (B, len(x))))
    return sigma**2, *course_lib.bias_variance(predictions, rng.normal(f_star(x_new), sigma))


@exercise.mistake("The first value is sigma, a standard deviation. The noise term is a variance.")
def noise_not_squared(learner, f_star, x, x_new, sigma, B, rng):
    return sigma, *course_lib.simulate_bias_variance(learner, f_star, x, x_new, sigma, B, rng)[1:]


@exercise.mistake("Your noise has standard deviation sigma^2. NumPy's `scale` is the standard deviation.")
def scale_squared(learner, f_star, x, x_new, sigma, B, rng):
    return sigma**2, *course_lib.simulate_bias_variance(learner, f_star, x, x_new, sigma**2, B, rng)[1:]


@exercise.mistake("Your noise always has standard deviation 1. Scale it by sigma.")
def scale_ignored(learner, f_star, x, x_new, sigma, B, rng):
    return sigma**2, *course_lib.simulate_bias_variance(learner, f_star, x, x_new, 1, B, rng)[1:]


@exercise.mistake("All the responses in a round share one draw of the noise. Each needs a draw of its own.")
def one_draw_a_round(learner, f_star, x, x_new, sigma, B, rng):
    predictions = fits(learner, f_star, x, x_new, rng.normal(0, sigma, (B, 1)))
    return sigma**2, *course_lib.bias_variance(predictions, f_star(x_new))


@exercise.mistake("The noise piles up from round to round. Start each round from the true values: `+=` changes them.")
def noise_piles_up(learner, f_star, x, x_new, sigma, B, rng):
    predictions = fits(learner, f_star, x, x_new, rng.normal(0, sigma, (B, len(x))).cumsum(axis=0))
    return sigma**2, *course_lib.bias_variance(predictions, f_star(x_new))


@exercise.alternative
def by_columns(learner, f_star, x, x_new, sigma, B, rng):
    predictions = fits(learner, f_star, x, x_new, -sigma * rng.standard_normal((len(x), B)).T)
    return [sigma**2, *course_lib.bias_variance(predictions, f_star(x_new))]


@exercise.alternative
def by_running_sums(learner, f_star, x, x_new, sigma, B, rng):
    mean = mean_square = 0
    for child in rng.spawn(B):
        error = learner(x, [child.normal(f_star(point), sigma) for point in x], x_new) - f_star(x_new)
        mean, mean_square = mean + error / B, mean_square + error**2 / B
    return sigma * sigma, np.mean(mean**2), np.mean(mean_square - mean**2)
