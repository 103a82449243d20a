"""Ridge with one feature, whose sum of squares is s and whose true coefficient is b."""

from autograder.exercises import Choice, Formula


def ridge_terms(b, s, sigma, lam):
    return [(lam * b / (s + lam)) ** 2, sigma**2 * s / (s + lam) ** 2]


def best_penalty(b, s, sigma):
    return sigma**2 / b**2


terms, best = Formula(ridge_terms, parts=["squared bias", "variance"]), Formula(best_penalty)
terms.example(3.0, 4.0, 5.0, 2.0)
best.example(4.0, 5.0, 3.0)


def setting(rng):
    return round(rng.choice([-1, 1]) * rng.uniform(0.3, 4), 1), *rng.uniform(1.2, 9, 2).round(1).tolist()


@terms.cases("any coefficient, noise and penalty")
def with_penalties(rng):
    yield 2.0, 3.0, 2.0, 1.0
    for _ in range(19):
        yield *setting(rng), round(rng.uniform(0.2, 20), 1)


@best.cases("any coefficient and noise")
def settings(rng):
    yield 2.0, 3.0, 4.0
    yield 0.002, 3.0, 0.001
    for _ in range(18):
        yield setting(rng)


@terms.mistake("The first entry is the bias itself. The question asks for its square.")
def not_squared(b, s, sigma, lam):
    return [-lam * b / (s + lam), ridge_terms(b, s, sigma, lam)[1]]


@terms.mistake("The first entry is the square of the estimate's mean. The bias is that mean less the true b.")
def mean_squared(b, s, sigma, lam):
    return [(s * b / (s + lam)) ** 2, ridge_terms(b, s, sigma, lam)[1]]


@terms.mistake(
    "The sum of x_i times the noise has variance sigma^2 s. Dividing it by s + lam divides that by the square."
)
def divided_once(b, s, sigma, lam):
    return [ridge_terms(b, s, sigma, lam)[0], sigma**2 / (s + lam)]


@terms.mistake("The noise has standard deviation sigma. A variance needs its square.")
def sigma_not_squared(b, s, sigma, lam):
    return ridge_terms(b, s, sigma**0.5, lam)


@terms.alternative
def by_shrinking_least_squares(b, s, sigma, lam):
    factor = s / (s + lam)
    return [(factor * b - b) ** 2, factor**2 * sigma**2 / s]


@terms.alternative
def by_ratios(b, s, sigma, lam):
    return [b**2 / (1 + s / lam) ** 2, sigma**2 / (s + 2 * lam + lam**2 / s)]


@best.mistake("This is upside down. More noise should call for more shrinkage, and a stronger signal for less.")
def inverted(b, s, sigma):
    return b**2 / sigma**2


@best.mistake("This is the root of the answer. Both terms of the error are in squared units.")
def not_squares(b, s, sigma):
    return sigma / b


@best.mistake("A factor s is left over. It is in both terms of the derivative's numerator, so it cancels.")
def s_left_over(b, s, sigma):
    return sigma**2 * s / b**2


@best.alternative
def by_the_ratio(b, s, sigma):
    return (sigma / b) ** 2


@best.alternative
def by_the_best_factor(b, s, sigma):
    factor = b**2 / (b**2 + sigma**2 / s)
    return s / factor - s


larger_penalty = Choice(
    "larger_penalty",
    {"a", "b", "d"},
    of="abcde",
    mistakes={
        "a, b, c, d": "With correlated features, one coefficient can grow while their sum of squares falls.",
        "a, b, d, e": "At first the variance falls faster than the squared bias rises, so their sum falls.",
        "b, d": "A larger penalty trades fit for small coefficients, so the training RSS cannot fall.",
    },
)
