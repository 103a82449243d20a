"""`autograder demo`: the whole cycle on a simulated class, in a course folder of its own."""

import shutil
import time
from collections import Counter
from pathlib import Path

from autograder.actions.classroom import class_standing
from autograder.actions.preparation import checked_exercises
from autograder.cli import collect, export, feedback, grade, init, release, report
from autograder.cli.terminal import say, say_table
from autograder.course.assignment import Assignment
from autograder.course.folder import Course, load_course
from autograder.grading.launcher import Unconfinable
from autograder.grading.simulation import SimulatedClass, filled_in
from autograder.platforms.nbgrader.exchange import run_exchange
from autograder.platforms.nbgrader.masters import load_master
from autograder.policy.standing import ClassStanding
from autograder.record import tables
from autograder.record.connection import writing

HOMEWORK = "hw1"
MARKER = ".simulated-class"
FORMAT_VERSION = b"1"


def demo(folder: Path, students: int) -> None:
    started = time.monotonic()
    if _holds_only_a_demo(folder):
        shutil.rmtree(folder)
    init.init(folder)
    (folder / MARKER).write_bytes(FORMAT_VERSION)
    course = load_course(folder.resolve(), machine_settings=False)

    say(f"\n$ autograder release {HOMEWORK}")
    release.release(course, HOMEWORK)
    say(f"\n{students} simulated students fetch {HOMEWORK}, answer it and submit it.")
    _simulate_students(course, students)
    say(f"\n$ autograder collect {HOMEWORK}")
    collect.collect(course, HOMEWORK)
    say(f"\n$ autograder grade {HOMEWORK}")
    grading = time.monotonic()
    try:
        grade.grade(course, HOMEWORK)
    except Unconfinable:
        say("This machine cannot confine code, so these simulated answers, which are our own, run unconfined.")
        grade.grade(course, HOMEWORK, options=grade.Options(confined=False))
    grading = time.monotonic() - grading
    say("\nA simulated TA gives each written answer full marks.")
    _simulate_marking(course)
    say(f"\n$ autograder feedback {HOMEWORK} --release; autograder report {HOMEWORK}; autograder export {HOMEWORK} ...")
    feedback.feedback(course, HOMEWORK, release=True)
    report.report(course, HOMEWORK)
    standing = class_standing(Assignment(course, HOMEWORK))
    export.export(standing, course.root / f"{HOMEWORK}.csv", None, None, {})
    _say_results(standing)
    say(f"\nGrading took {grading:.1f} s, and the whole demo {time.monotonic() - started:.1f} s.")
    instructive = max(standing.students, key=lambda one: len(_mistakes(ClassStanding(HOMEWORK, [], [one]))))
    say(f"The class report: {course.root / 'reports' / HOMEWORK}.html")
    say(f"A feedback page:  {course.folder('feedback', HOMEWORK, instructive.student) / HOMEWORK}.html")


def _holds_only_a_demo(folder: Path) -> bool:
    """An earlier demo is replaced, unless it has since been given work or homework of somebody's own."""
    if not (folder / MARKER).exists():
        return False
    handed_in = [path.name for step in ("submitted", "attempts") for path in folder.glob(f"{step}/*")]
    written = [
        path
        for part in ("solutions", "course_lib")
        for path in folder.glob(f"{part}/**/*.*py*")
        if path.suffix != ".pyc"
    ]
    untouched = all(path.stat().st_mtime <= (folder / MARKER).stat().st_mtime for path in written)
    return untouched and all(name.startswith("simulated") for name in handed_in)


def _simulate_students(course: Course, count: int) -> None:
    assignment = Assignment(course, HOMEWORK)
    master = load_master(assignment)
    simulated = SimulatedClass(master.notebooks[0], checked_exercises(assignment, master))
    for number in range(1, count + 1):
        student = f"simulated{number:02}"
        home = course.root / "simulated-homes" / student
        home.mkdir(parents=True)
        places = {"assignment_dir": str(home), "cache": str(home / ".cache")}
        run_exchange(course, "FetchAssignment", HOMEWORK, student, **places)
        notebook = home / HOMEWORK / f"{HOMEWORK}.ipynb"
        skill = 1 if number == 1 else 0.55 + 0.045 * (number * 7 % 10)
        if number % 30 != 4:
            answers = simulated.answers(student, skill, hangs=number % 15 == 3)
            notebook.write_bytes(filled_in(notebook.read_bytes(), answers))
        run_exchange(course, "Submit", HOMEWORK, student, **places)


def _simulate_marking(course: Course) -> None:
    marks, cells = tables.grade, tables.grade_cell
    points = cells.select().with_only_columns(cells.c.max_score).where(cells.c.id == marks.c.cell_id).scalar_subquery()
    with writing(course) as db:
        db.execute(
            marks.update().where(marks.c.auto_score.is_(None)).values(manual_score=points, needs_manual_grade=False)
        )


def _mistakes(standing: ClassStanding) -> Counter[tuple[str, str]]:
    verdicts = [mark.verdict for one in standing.students if one.result for mark in one.result.scores]
    return Counter((verdict.exercise, verdict.hint) for verdict in verdicts if verdict and verdict.hint)


def _say_results(standing: ClassStanding) -> None:
    say(f"\nScores, out of {standing.max_score:g}:")
    rows = []
    for one in standing.students:
        outcomes = Counter(mark.outcome for mark in one.result.scores if mark.verdict) if one.result else Counter()
        summary = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
        rows.append([one.student, one.status if one.score is None else f"{one.score:5.1f}", summary])
    say_table(["student", "score", "exercises"], rows)
    say("\nThe commonest mistakes:")
    commonest = _mistakes(standing).most_common(5)
    say_table(["students", "exercise", "hint"], [[str(count), name, hint] for (name, hint), count in commonest])
