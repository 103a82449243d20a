"""The derivation that 0/1 loss asks for the most probable class, and that its EPE is the error probability."""

from autograder.exercises import Formula

from ._inputs import distribution


def zero_one_risk(p):
    return 1 - p


def zero_one_epe(P00, P01, P02, P10, P11, P12):
    """The EPE of the rule that says class 2 at x_0 and class 0 at x_1."""
    return P00 + P01 + P11 + P12


risk, epe = Formula(zero_one_risk), Formula(zero_one_epe)
risk.example(0.3)
risk.example(0.8)
epe.example(0.05, 0.1, 0.15, 0.4, 0.2, 0.1)


@risk.cases("any probability")
def probabilities(rng):
    for p in (0.2, 0.0, 1.0, *rng.uniform(0, 1, 17).round(2).tolist()):
        yield (p,)


@epe.cases("any joint table")
def tables(rng):
    yield 0.1, 0.2, 0.1, 0.3, 0.1, 0.2
    for _ in range(19):
        yield distribution(rng, 6).tolist()


@risk.mistake("This is the chance of being right. The loss is 1 when you are wrong.")
def chance_of_being_right(p):
    return p


@risk.mistake("The true class is not weighted twice: each wrong class adds its own probability, times a loss of 1.")
def gini(p):
    return p * (1 - p)


@risk.mistake("This is the risk of the better of two classes. Give the risk of saying this class, likeliest or not.")
def best_of_two(p):
    return min(p, 1 - p)


@risk.alternative
def two_rivals(p):
    return sum(share * (1 - p) for share in (0.3, 0.7))


@risk.alternative
def negated(p):
    return -(p - 1)


@epe.mistake("These are the cells in which the rule is right. It pays in all the others.")
def accuracy(P00, P01, P02, P10, P11, P12):
    return P02 + P10


@epe.mistake("You added two error rates given x. The joint probabilities already carry the weight of each x.")
def conditional_errors(P00, P01, P02, P10, P11, P12):
    return (P00 + P01) / (P00 + P01 + P02) + (P11 + P12) / (P10 + P11 + P12)


@epe.alternative
def complement(P00, P01, P02, P10, P11, P12):
    return 1 - P02 - P10


@epe.alternative
def by_conditioning(P00, P01, P02, P10, P11, P12):
    first, second = P00 + P01 + P02, P10 + P11 + P12
    return first * (1 - P02 / first) + second * (1 - P10 / second)
