"""Each student's own loss matrix: three conditional risks as formulas, then the decisions at five posteriors."""

import numpy as np

from autograder.exercises import Formula
from course_lib import PERSONAL_POSTERIORS, bayes_decision, personal_loss_matrix

from ._inputs import distribution, zero_diagonal

RISKS = ["R(0)", "R(1)", "R(2)"]
DECISIONS = "the five decisions"


def analyse(L, *posterior):
    return [*(np.array(posterior) @ L).tolist(), *bayes_decision(PERSONAL_POSTERIORS, L).tolist()]


def my_analysis(student_id, p0, p1, p2):
    return analyse(personal_loss_matrix(student_id), p0, p1, p2)


def right_by_part(answer, expected, student_id, *posterior):
    """Each risk is a part. The decisions are one part together, since a guess would get most of them."""
    verdicts = {}
    for action, part in enumerate(RISKS):
        verdicts[part] = np.isclose(answer[action], expected[action]) or (
            f"Your formula for action {action} gives {answer[action]:.6g} here, "
            f"but under your loss matrix its risk is {expected[action]:.6g}."
        )
    wrong = [
        f"For patient {patient} you chose action {yours:g}, but action {best:g} has the least risk."
        for patient, yours, best in zip("ABCDE", answer[3:], expected[3:], strict=True)
        if yours != best
    ]
    return {**verdicts, DECISIONS: " ".join(wrong) or True}


PARTS = {**dict.fromkeys(RISKS, 2), DECISIONS: 4}
exercise = Formula(my_analysis, personal="STUDENT_ID", parts=PARTS, accept=right_by_part)
exercise.example(0.2, 0.3, 0.5)


@exercise.cases("any posterior")
def posteriors(rng):
    # Only on the simplex, so that a formula may write 1 - p0 - p1 for p2.
    yield from map(tuple, np.eye(3).tolist())
    for _ in range(12):
        yield tuple(distribution(rng, 3).tolist())


@exercise.mistake("Your risks run along the rows of the matrix. The costs of one action are in its column.")
def transposed(student_id, p0, p1, p2):
    return analyse(personal_loss_matrix(student_id).T, p0, p1, p2)


@exercise.mistake("The diagonal is missing from your risks. In your matrix the right action costs something too.")
def diagonal_ignored(student_id, p0, p1, p2):
    return analyse(zero_diagonal(personal_loss_matrix(student_id)), p0, p1, p2)


@exercise.mistake("Your decisions are the likeliest classes. Put each posterior into your risks, and take the least.")
def likeliest(student_id, p0, p1, p2):
    return my_analysis(student_id, p0, p1, p2)[:3] + np.argmax(PERSONAL_POSTERIORS, axis=1).tolist()


@exercise.mistake("Your decisions count the actions from 1. They are numbered 0, 1 and 2.")
def counted_from_one(student_id, p0, p1, p2):
    right = my_analysis(student_id, p0, p1, p2)
    return right[:3] + [action + 1 for action in right[3:]]


@exercise.alternative
def without_p2(student_id, p0, p1, p2):
    return analyse(personal_loss_matrix(student_id), p0, p1, 1 - p0 - p1)


@exercise.alternative
def by_hand(student_id, p0, p1, p2):
    columns = personal_loss_matrix(student_id).T.tolist()

    def risks_at(a, b, c):
        return [a * first + b * second + c * third for first, second, third in columns]

    return risks_at(p0, p1, p2) + [risks_at(*p).index(min(risks_at(*p))) for p in PERSONAL_POSTERIORS]
