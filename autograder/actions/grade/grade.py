"""Grading what has changed, and finding who moved."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from autograder.actions.classroom.classroom import Classroom
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import Run, of_kind, operator
from autograder.course.wording import counted, listed
from autograder.grading.environment import environment_of
from autograder.policy.grades import Candidate, Grade
from autograder.record.attempts import documents_file, folder_of
from autograder.record.database import reading
from autograder.record.facts import read_facts
from autograder.record.folders import read_views
from autograder.record.rows import read_cells, read_rows

# Called with the number of attempts that are done, and of all.
Progress = Callable[[int, int], None]
# More attempts at once than cores, so that none idles while we judge, or while a notebook sleeps.
SPARE_SLOTS = 2


@dataclass(frozen=True)
class Options:
    jobs: int | None = None
    force: bool = False
    scheduler: str | None = None
    confined: bool = True


@dataclass(frozen=True)
class Move:
    """A change of a student's score after its penalty. None stands for no score."""

    student: str
    before: float | None
    after: float | None


@dataclass
class Grading:
    """What one `grade` did. `own_failures` are the tests that the model answers fail."""

    classroom: Classroom
    students: list[str]  # those who were asked for, and have handed in
    regraded: list[str] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    own_failures: list[str] = field(default_factory=list)
    environment_changed: bool = False

    @property
    def held(self) -> list[Grade]:
        grades = [self.classroom.grades[student] for student in self.students]
        return [grade for grade in grades if grade.status == "held"]

    def remarks(self) -> list[str]:
        lines = [f"Your own answers lose points in {failure}" for failure in self.own_failures]
        if self.environment_changed:
            lines.append("Python, a package, a reference or its data has changed, so earlier work was graded again.")
        repaired = {run.student for run in self.runs if any(notebook.repairs for notebook in run.result.notebooks)}
        if repaired:
            lines.append(
                f"Repaired, as listed in the formgrader, the feedback and the report: {listed(sorted(repaired))}."
            )
        return lines

    def summary(self, seconds: float) -> str:
        """What follows the word "Graded"."""
        held = {grade.student for grade in self.held}
        count = len(set(self.regraded) - held)
        unchanged = len(set(self.students) - set(self.regraded) - held)
        rest = f"; {unchanged} had not changed" if unchanged else ""
        return f"{counted(count, 'submission')} of {self.classroom.name} in {seconds:.1f} s{rest}."


def grade(
    assignment: Assignment,
    students: Collection[str] = (),
    options: Options = Options(),
    progress: Progress = lambda done, total: None,
    by: str = "",
) -> Grading:
    assignment.check_language()
    environment = environment_of(assignment)
    only = None
    if students and not _has_runs_from_elsewhere(assignment, environment):
        only = students
    classroom = Classroom(assignment, only)
    handed_in = _handed_in(classroom)
    if unknown := sorted(set(students) - set(handed_in)):
        those = listed(_handed_in(Classroom(assignment))) or "nobody"
        raise Refusal(f"{listed(unknown)} has handed in nothing for {assignment.name}. Those who have: {those}.")
    grading = Grading(classroom, sorted(students) or handed_in)
    queue = _queue(grading, environment, options.force)
    if not queue:
        return grading

    from autograder.actions.grade.batch import Runner, run_all
    from autograder.actions.grade.preparation import ready_graders

    before = _last_scores(assignment, None if only is None else list(classroom.grades))
    with ready_graders(assignment, options.scheduler, options.confined) as graders:
        from autograder.actions.grade.cells import put_cells_on_record

        classroom.notes += put_cells_on_record(assignment)
        grading.own_failures = graders.own_failures
        at_once = graders.slots if options.scheduler else graders.slots + SPARE_SLOTS
        runner = Runner(assignment, graders.grade, environment, by or operator(), own_failures=graders.own_failures)
        progress(0, len(queue))
        for run in run_all(classroom, runner, queue, options.jobs or at_once, afresh=options.force):
            grading.runs.append(run)
            progress(len(grading.runs), len(queue))
    grading.regraded = sorted({member for run in grading.runs for member in classroom.rules.members(run.student)})
    for student in sorted(set(grading.regraded) & set(classroom.grades)):
        move = Move(student, before.get(student), classroom.grades[student].score_so_far)
        if move.before != move.after and classroom.grades[student].status != "excused":
            grading.moves.append(move)
    return grading


def _handed_in(classroom: Classroom) -> list[str]:
    return [student for student, grade in classroom.grades.items() if grade.shown or grade.awaits]


def _has_runs_from_elsewhere(assignment: Assignment, environment: str) -> bool:
    """Only then can grading one student touch the others, whose grades take far longer to read than their runs."""
    with reading(assignment.course) as db:
        runs = of_kind(Run, read_facts(db, assignment.name, kind=Run))
    return any(run.draw == "final" and run.environment != environment for run in runs)


def _queue(grading: Grading, environment: str, force: bool) -> list[Candidate]:
    """All scores of an assignment come from one environment, so a change of it regrades more than was asked for."""
    course, asked_for = grading.classroom.course, set(grading.students)
    queue: dict[str, Candidate] = {}
    for student, grade in grading.classroom.grades.items():
        for candidate in grade.candidates:
            attempt, run = candidate.attempt, candidate.run
            if attempt.hold or (run and not folder_of(course, attempt).exists()):
                continue
            is_from_elsewhere = run is not None and run.environment != environment
            grading.environment_changed |= is_from_elsewhere
            is_due = not run or run.retryable or run.is_quick
            is_due |= run is not None and not (run.result.hold or documents_file(course, run).exists())
            if is_from_elsewhere or (student in asked_for and (force or is_due)):
                queue[attempt.id] = candidate
    return list(queue.values())


def _last_scores(assignment: Assignment, students: Collection[str] | None) -> dict[str, float | None]:
    """What was last shown for each student, by us or by stock nbgrader."""
    with reading(assignment.course) as db:
        scores = {student: view.score for student, view in read_views(db, assignment.name, students).items()}
        unscored = [student for student, score in scores.items() if score is None]
        rows = read_rows(db, read_cells(db, assignment.name), students) if unscored else {}
    return scores | {student: rows[student].total for student in unscored if student in rows}
