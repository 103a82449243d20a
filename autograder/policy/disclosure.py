"""How much of a grade its student may see, before publication and after."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from msgspec import structs

from autograder.course.facts import EVERYONE, SUBMITTED_FOLDER, Attempt, Draw, Fact, Published, of_kind
from autograder.course.folder import Detail
from autograder.course.results import AutoScore, Result, Verdict
from autograder.policy.grades import Candidate, Grade
from autograder.policy.marks import Question

KEY_COMES_LATER = "This answer is not right. The right one is shown once every deadline has passed."
INPUT_COMES_LATER = "An input on which this answer fails is shown once your deadline has passed."


def draw_shown(student: str, facts: Sequence[Fact]) -> Draw:
    """`facts` are the class's, the student's and their partners'."""
    publications = publications_for(student, facts)
    if not publications:
        return "practice"
    if is_told(student, facts):
        return "final"
    # Otherwise a student with an extension could try one answer after another on the final draw.
    published = max(publication.at for publication in publications)
    sent = [one for one in of_kind(Attempt, facts) if not one.supersedes and one.by != SUBMITTED_FOLDER]
    return "practice" if any(attempt.at > published for attempt in sent) else "final"


def are_keys_out(student: str, facts: Sequence[Fact]) -> bool:
    return any(publication.with_keys for publication in publications_for(student, facts))


def is_told(student: str, facts: Sequence[Fact]) -> bool:
    """Whether the student may know the scores of their fixed answers."""
    return any(publication.tells(student) for publication in publications_for(student, facts))


def has_fixed_answers(grade: Grade) -> bool:
    return any(question.auto.is_fixed for question in grade.questions)


def publications_for(student: str, facts: Sequence[Fact]) -> list[Published]:
    return [fact for fact in of_kind(Published, facts) if fact.student in (EVERYONE, student)]


def without_keys(grade: Grade) -> Grade:
    """With the scores of fixed answers, and without what would tell a classmate the right answer."""

    def without_key(auto: AutoScore) -> AutoScore:
        if not auto.is_fixed or not auto.verdict or not auto.verdict.failure:
            return auto
        return structs.replace(_bare(auto), detail=KEY_COMES_LATER)

    return _with_each_score(grade, without_key)


def without_verdicts(grade: Grade) -> Grade:
    """For a student who can still hand in. On a choice between two options, a score is as good as the key."""
    fixed = [question for question in grade.questions if question.auto.is_fixed]
    if not fixed:
        return grade

    def unjudged(auto: AutoScore) -> AutoScore:
        if not auto.is_fixed:
            return auto
        verdict = auto.verdict and Verdict(auto.verdict.exercise, "hidden", 0, groups={})
        return AutoScore(auto.cell, auto.points, None, "hidden", verdict, is_fixed=True)

    def unmarked(question: Question) -> Question:
        if not question.auto.is_fixed:
            return question
        return Question(question.notebook, question.auto, score=None)

    def without_marks(candidate: Candidate) -> Candidate:
        return replace(candidate, questions=list(map(unmarked, candidate.questions)))

    cells = {f"{question.notebook}/{cell}" for question in fixed for cell in (question.name, question.cell)}
    comments = {cell: text for cell, text in grade.comments.items() if cell not in cells}
    grade = _with_each_candidate(_with_each_score(grade, unjudged), without_marks)
    return replace(grade, comments=comments)


def without_hidden_inputs(grade: Grade) -> Grade:
    """For a student whose next attempt will be judged on the same inputs."""

    def without_input(auto: AutoScore) -> AutoScore:
        if not auto.verdict or not auto.verdict.failure or not auto.verdict.failure.inputs:
            return auto
        return structs.replace(auto, verdict=structs.replace(auto.verdict, failure=None), detail=INPUT_COMES_LATER)

    return _with_each_score(grade, without_input)


def for_the_group(grade: Grade) -> Grade:
    """Without the penalty, which tells of the student's own slip days and of what was granted to them."""
    shown = grade.shown and replace(grade.shown, penalties={})
    return replace(grade, shown=shown, is_for_group=True)


def cut_down(grade: Grade, detail: Detail) -> Grade:
    if detail == "feedback":
        return grade
    if detail == "scores":
        return _with_each_score(grade, _bare)

    def without_scores(candidate: Candidate) -> Candidate:
        run = candidate.run
        if run:
            notebooks = [structs.replace(notebook, scores=[]) for notebook in run.result.notebooks]
            run = structs.replace(run, result=structs.replace(run.result, notebooks=notebooks))
        return replace(candidate, run=run, questions=[], penalties={}, best_case=0)

    return _with_each_candidate(grade, without_scores)


def _bare(auto: AutoScore) -> AutoScore:
    """The points alone."""
    verdict = auto.verdict
    if verdict:
        verdict = Verdict(verdict.exercise, verdict.outcome, verdict.fraction, groups={})
    return structs.replace(auto, verdict=verdict, detail="")


def _with_each_score(grade: Grade, change: Callable[[AutoScore], AutoScore]) -> Grade:
    def changed_result(result: Result) -> Result:
        notebooks = [structs.replace(one, scores=list(map(change, one.scores))) for one in result.notebooks]
        return structs.replace(result, notebooks=notebooks)

    def changed(candidate: Candidate) -> Candidate:
        questions = [replace(question, auto=change(question.auto)) for question in candidate.questions]
        run = candidate.run and structs.replace(candidate.run, result=changed_result(candidate.run.result))
        return replace(candidate, run=run, questions=questions)

    return _with_each_candidate(grade, changed)


def _with_each_candidate(grade: Grade, change: Callable[[Candidate], Candidate]) -> Grade:
    def shown(candidate: Candidate) -> Candidate:
        return replace(change(candidate), needs=[need for need in candidate.needs if not need.question])

    candidates = list(map(shown, grade.candidates))
    chosen = next((new for old, new in zip(grade.candidates, candidates, strict=True) if old is grade.shown), None)
    return replace(grade, shown=chosen, candidates=candidates, awaits=[one for one in grade.awaits if not one.question])
