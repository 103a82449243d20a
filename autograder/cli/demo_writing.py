"""What the demo's simulated students write in hw1, and how its simulated TAs mark that."""

import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    text: str
    items: tuple[int, ...] = ()  # the places of the rubric's items that it earns
    comment: str = ""


BEST_STUDENT = "simulated01"
# An answer takes one sentence from each list, in which the best comes first.
SENTENCES = {
    "written_coding": [
        [
            Sentence(
                "With the codes 1, 2, 3 the intercepts are $\\beta_0 + c$, $\\beta_0 + 2c$ and $\\beta_0 + 3c$, so the "
                "lines come in the order sand, loam, clay, with equal gaps.",
                (0, 1),
            ),
            Sentence(
                "Numbering the soils makes loam's line lie somewhere between those of sand and clay.",
                (0,),
                "Not just *somewhere* between: each step adds the same $c$, so it lies exactly midway.",
            ),
            Sentence(
                "The numbering forces the three lines to be parallel.",
                (),
                "They are parallel under **both** codings. Look at the intercepts.",
            ),
        ],
        [
            Sentence("Loam is in fact the best soil, so in the figure its line runs well below its points.", (2,)),
            Sentence("In the figure the fit looks worse."),
        ],
        [
            Sentence(
                "Dummy coding allows any three intercepts, evenly spaced ones among them. It minimises the RSS over "
                "a larger set, so $\\mathrm{RSS}_\\text{dummy} \\le \\mathrm{RSS}_\\text{numbered}$.",
                (3, 4),
            ),
            Sentence(
                "The dummy model gives each soil an intercept of its own, and more parameters always fit better.",
                (3,),
                "More parameters are not enough. Show that every numbered fit *is* a dummy-coded fit.",
            ),
        ],
    ],
    "written_overfitting": [
        [
            Sentence(
                "1. For the curve, degree 1 underfits and 12 overfits; for the classifier, 1 and 8. I would use 3 "
                "and 2, where the test errors are lowest.",
                (0, 1),
            ),
            Sentence(
                "1. Degree 1 is too stiff and the highest is too wiggly. Degrees 3 and 2 look right.",
                (0,),
                "Argue from the **test** error, not from how the curve looks.",
            ),
        ],
        [
            Sentence(
                "\n2. No: least squares minimises the RSS, and a smaller RSS can misclassify more points.", (2, 3)
            ),
            Sentence(
                "\n2. Yes, since a higher degree contains every lower one.",
                (),
                "That bounds what we minimise, $\\sum_i (y_i - \\hat y_i)^2$. The error rate is another quantity.",
            ),
        ],
        [
            Sentence(
                "\n3. It gives 0.066 and 0.012, so even a good fit falls below $\\sigma^2$. Overfitting shows where "
                "the test error rises while the training error falls.",
                (4, 5),
            ),
            Sentence("\n3. Both are below $\\sigma^2 = 0.09$, so both models overfit."),
        ],
    ],
}


def sentences_of(student: str, question: str) -> list[Sentence]:
    if student == BEST_STUDENT:
        return [choices[0] for choices in SENTENCES[question]]
    rng = random.Random(f"{student} {question}")
    return [rng.choice([choices[0], *choices]) for choices in SENTENCES[question]]


def written_answers(student: str) -> dict[str, str]:
    return {name: " ".join(sentence.text for sentence in sentences_of(student, name)) for name in SENTENCES}
