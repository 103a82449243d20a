import numpy as np

from autograder.exercises import Formula
from course_lib import sigmoid


def likelihood_derivatives(g, z, p):
    return [g - p, -p * (1 - p)]


exercise = Formula(likelihood_derivatives, parts=["first derivative", "second derivative"])
exercise.example(1, float(np.log(4)), 0.8)
exercise.example(0, float(np.log(3 / 7)), 0.3)


@exercise.cases("either label, any score")
def labels_and_scores(rng):
    for i, z in enumerate(rng.permutation(np.r_[-30:0, 1:31])[:20] / 10):
        yield i % 2, float(z), float(sigmoid(z))


@exercise.mistake("These belong to the negative log-likelihood, a loss. We differentiate the log-likelihood itself.")
def of_the_loss(g, z, p):
    return [p - g, p * (1 - p)]


@exercise.mistake("Check the sign of the second derivative. The log-likelihood is concave in z.")
def convex(g, z, p):
    return [g - p, p * (1 - p)]


@exercise.mistake("These are derivatives with respect to p. We need them with respect to z, on which p depends.")
def with_respect_to_p(g, z, p):
    return [g / p - (1 - g) / (1 - p), -g / p**2 - (1 - g) / (1 - p) ** 2]


@exercise.mistake("The first is right. In the second, p is itself a function of z, so the chain rule applies again.")
def no_chain_rule(g, z, p):
    return [g - p, -1]


@exercise.alternative
def in_terms_of_z(g, z, p):
    return [g - np.exp(z) / (1 + np.exp(z)), -np.exp(z) / (1 + np.exp(z)) ** 2]


@exercise.alternative
def unsimplified(g, z, p):
    return [(g / p - (1 - g) / (1 - p)) * p * (1 - p), p**2 - p]
