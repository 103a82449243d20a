"""Two derivations for k-NN on a fixed design."""

import numpy as np

from autograder.exercises import Formula


def settings(rng):
    yield from [(3.0, 2), (2.0, 1), (0.5, 5)]
    for _ in range(17):
        yield round(rng.uniform(0.2, 4), 2), int(rng.integers(2, 30))


def knn_variance(sigma, k):
    return sigma**2 / k


variance = Formula(knn_variance)
variance.example(3.0, 4)
variance.cases("any sigma and k")(settings)


@variance.mistake("Dividing by k does bring a factor 1/k^2, but the sum has k independent terms.")
def one_term(sigma, k):
    return sigma**2 / k**2


@variance.mistake("This is the standard deviation of the prediction. Give its variance.")
def standard_deviation(sigma, k):
    return sigma / k**0.5


@variance.mistake("Each response has standard deviation sigma, which is not its variance.")
def sigma_not_squared(sigma, k):
    return sigma / k


@variance.alternative
def by_weights(sigma, k):
    return sum((sigma / k) ** 2 for _ in range(k))


@variance.alternative
def by_standard_error(sigma, k):
    return (sigma / k**0.5) ** 2


def knn_training_error(sigma, k):
    return sigma**2 * (1 - 1 / k)


training = Formula(knn_training_error)
training.example(3.0, 4)
training.cases("any sigma and k")(settings)


@training.mistake("This is the error on a fresh response. A training response is one of the k that are averaged.")
def fresh_response(sigma, k):
    return sigma**2 * (1 + 1 / k)


@training.mistake("This is the share of the point's own noise. The other k - 1 neighbours bring noise too.")
def own_noise_only(sigma, k):
    return sigma**2 * (1 - 1 / k) ** 2


@training.alternative
def by_covariance(sigma, k):
    return sigma**2 - 2 * sigma**2 / k + sigma**2 / k


@training.alternative
def by_residual_weights(sigma, k):
    return sigma**2 * np.sum((np.eye(k)[0] - 1 / k) ** 2)
