"""The derivation of the Bayes rule for a general 2 by 2 loss. p is Pr(class 1 | x) and t is the threshold."""

from autograder.exercises import Formula


def threshold(L00, L01, L10, L11):
    return (L01 - L00) / (L01 - L00 + L10 - L11)


def choose_one_when(p, t):
    return p > t


cutoff, direction = Formula(threshold), Formula(choose_one_when)
cutoff.example(0.0, 5.0, 10.0, 0.0)
cutoff.example(1.0, 4.0, 9.0, 2.0)
direction.example(0.4, 0.3)
direction.example(0.9, 0.3)
direction.example(0.6, 0.8)


@cutoff.cases("right actions are free")
def free(rng):
    yield 0.0, 1.0, 3.0, 0.0
    yield 0.0, 2e-6, 7e-6, 0.0
    for _ in range(6):
        yield 0.0, *rng.uniform(1, 9, 2).round(1).tolist(), 0.0


@cutoff.cases("right actions cost something", weight=3)
def costly(rng):
    yield 1.0, 3.0, 8.0, 2.0
    for _ in range(12):
        L00, L11 = rng.uniform(0.1, 3, 2).round(1).tolist()
        yield L00, round(L00 + rng.uniform(0.5, 9), 1), round(L11 + rng.uniform(0.5, 9), 1), L11


@direction.cases("either side of the threshold")
def sides(rng):
    # Never on the threshold, where both actions are best and > is as right as >=.
    for t in (0.3, 0.8, *rng.uniform(0.1, 0.9, 3).round(2).tolist()):
        for p in (t + 0.0001, t - 0.0001, 0.01, 0.99):
            yield round(p, 4), t


@cutoff.mistake("This is the threshold on the probability of class 0. A costlier miss (L10) should lower it.")
def complement(L00, L01, L10, L11):
    return (L10 - L11) / (L01 - L00 + L10 - L11)


@cutoff.mistake("This holds only when right actions are free. Keep L00 and L11 in the two risks.")
def diagonal_ignored(L00, L01, L10, L11):
    return L01 / (L01 + L10)


@cutoff.mistake("This is a threshold on the odds p / (1 - p). Solve for p itself.")
def odds(L00, L01, L10, L11):
    return (L01 - L00) / (L10 - L11)


@cutoff.mistake("L has been read the wrong way round. The risk of an action uses its column: R(0) needs L00 and L10.")
def transposed(L00, L01, L10, L11):
    return (L10 - L00) / (L10 - L00 + L01 - L11)


@cutoff.alternative
def by_odds(L00, L01, L10, L11):
    return 1 / (1 + (L10 - L11) / (L01 - L00))


@cutoff.alternative
def signs_flipped(L00, L01, L10, L11):
    return (L00 - L01) / (L00 - L01 - L10 + L11)


@direction.mistake("The direction is reversed. Check the sign of what you divided by, or ask which action suits p = 1.")
def reversed_direction(p, t):
    return p < t


@direction.mistake("One half is the threshold only when the two errors cost the same.")
def one_half(p, t):
    return p > 0.5


@direction.alternative
def ties_included(p, t):
    return t <= p


@direction.alternative
def for_class_zero(p, t):
    return 1 - p < 1 - t


direction.equivalent("choose_one_when: p > t -> p >= t", because="on the threshold both actions have the same risk")
