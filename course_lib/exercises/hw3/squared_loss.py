"""The derivation that the conditional mean is best under squared loss. m1 and m2 are E[Y | x] and E[Y^2 | x]."""

from autograder.exercises import Formula


def squared_risk(z, m1, m2):
    return z**2 - 2 * z * m1 + m2


def risk_calculus(z, m1, m2):
    return [2 * z - 2 * m1, m1, 2]


def excess_risk(z, m1, m2):
    return (z - m1) ** 2


def additive_noise(z, f, sigma):
    return [(z - f) ** 2 + sigma**2, f, sigma**2]


risk, excess = Formula(squared_risk), Formula(excess_risk)
calculus = Formula(risk_calculus, parts={"first derivative": 2, "root": 1, "second derivative": 1})
noise = Formula(additive_noise, parts=["conditional risk", "best prediction", "least risk"])
noise.example(1.0, 4.0, 2.0)


def moments(rng):
    yield 1.0, 3.0, 14.0
    for _ in range(19):
        z, m1 = rng.uniform(-4, 4, 2).round(1).tolist()
        yield z, m1, round(m1**2 + rng.uniform(0.5, 5), 1)


for formula in (risk, calculus, excess):
    formula.example(2.0, 5.0, 31.0)
    formula.cases("any prediction and moments")(moments)


@noise.cases("any prediction, signal and noise")
def signal_and_noise(rng):
    yield 1.0, 3.0, 3.0
    for _ in range(19):
        yield *rng.uniform(-4, 4, 2).round(1).tolist(), round(rng.uniform(0.2, 3), 1)


@risk.mistake("This treats the mean of Y squared as the square of the mean. They differ by the variance.")
def square_of_mean(z, m1, m2):
    return (z - m1) ** 2


@risk.mistake("Expanding a square gives the cross term twice.")
def single_cross_term(z, m1, m2):
    return z**2 - z * m1 + m2


@risk.mistake("m2 is already the mean of a square, so it is not squared again.")
def squared_twice(z, m1, m2):
    return z**2 - 2 * z * m1 + m2**2


@risk.alternative
def variance_and_distance(z, m1, m2):
    return (m2 - m1**2) + (m1 - z) ** 2


@risk.alternative
def nested(z, m1, m2):
    return m2 + z * (z - 2 * m1)


@calculus.mistake("The derivatives have the wrong sign. By the chain rule, differentiating Y - z in z brings a minus.")
def wrong_sign(z, m1, m2):
    return [2 * (m1 - z), m1, -2]


@calculus.mistake("A factor of 2 is missing. It does not move the root, but it belongs to both derivatives.")
def halved(z, m1, m2):
    return [z - m1, m1, 1]


@calculus.mistake("The root is inside a list, as sp.solve returns it. Take it out.")
def root_in_a_list(z, m1, m2):
    return [2 * z - 2 * m1, [m1], 2]


@calculus.alternative
def factored(z, m1, m2):
    return [-2 * (m1 - z), 2 * m1 / 2, 2.0]


@calculus.alternative
def by_differences(z, m1, m2):
    below, at, above = (squared_risk(z + step, m1, m2) for step in (-1, 0, 1))
    return [(above - below) / 2, m1, above - 2 * at + below]


@excess.mistake("This is the least risk itself, the variance of Y given x. The question is how far r(z) lies above it.")
def least_risk(z, m1, m2):
    return m2 - m1**2


@excess.mistake(
    "The subtraction is the wrong way round: no prediction beats the best one, so the excess is never negative."
)
def negated(z, m1, m2):
    return -((z - m1) ** 2)


@excess.mistake("Check the sign of the last term. Subtracting r(z*) changes the sign of every term in it.")
def bracket_dropped(z, m1, m2):
    return z**2 - 2 * z * m1 - m1**2


@excess.alternative
def by_subtraction(z, m1, m2):
    return squared_risk(z, m1, m2) - squared_risk(m1, m1, m2)


@excess.alternative
def expanded(z, m1, m2):
    return z**2 - 2 * z * m1 + m1**2


@noise.mistake("sigma is the standard deviation of the noise. A squared error is in the units of its variance.")
def standard_deviation(z, f, sigma):
    return [(z - f) ** 2 + sigma, f, sigma]


@noise.mistake("The noise has mean 0, but its square does not. Even the best prediction pays for it.")
def noise_dropped(z, f, sigma):
    return [(z - f) ** 2, f, 0]


@noise.mistake("Your r(z) and z* are right. Put z* into r(z): a risk is a squared error, so take no square root.")
def root_of_least_risk(z, f, sigma):
    return [(z - f) ** 2 + sigma**2, f, sigma]


@noise.alternative
def by_substitution(z, f, sigma):
    return [squared_risk(z, f, f**2 + sigma**2), f, squared_risk(f, f, f**2 + sigma**2)]


@noise.alternative
def multiplied_out(z, f, sigma):
    return [z * z - 2 * f * z + f * f + sigma * sigma, f, sigma * sigma]
