"""`autograder demo`: the whole cycle on a simulated class, in a course folder of its own."""

import shutil
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from autograder.actions.classroom import Classroom
from autograder.actions.grade import Options
from autograder.actions.init import init
from autograder.actions.marking import Entry, new_mark
from autograder.actions.opening import open_course
from autograder.actions.preparation import checked_exercises
from autograder.cli import collect, export, feedback, grade, release
from autograder.cli.terminal import say, say_table
from autograder.course.assignment import Assignment
from autograder.course.folder import Course
from autograder.grading.launcher import Unconfinable
from autograder.grading.simulation import SimulatedClass, filled_in
from autograder.platforms.nbgrader.exchange import run_exchange
from autograder.platforms.nbgrader.masters import load_master
from autograder.policy.grades import Grade

HOMEWORK = "hw1"
MARKER = ".simulated-class"
FORMAT_VERSION = b"1"


def demo(folder: Path, students: int) -> None:
    started = time.monotonic()
    if _holds_only_a_demo(folder):
        shutil.rmtree(folder)
    init(folder)
    (folder / MARKER).write_bytes(FORMAT_VERSION)
    course = open_course(folder.resolve(), machine_settings=False)
    assignment = Assignment(course, HOMEWORK)

    say(f"\n$ autograder release {HOMEWORK}")
    release.release(assignment)
    say(f"\n{students} simulated students fetch {HOMEWORK}, answer it and submit it.")
    _simulate_students(course, students)
    say(f"\n$ autograder collect {HOMEWORK}")
    collect.collect(assignment)
    say(f"\n$ autograder grade {HOMEWORK}")
    grading = time.monotonic()
    try:
        grade.grade(assignment)
    except Unconfinable:
        say("This machine cannot confine code, so these simulated answers, which are our own, run unconfined.")
        grade.grade(assignment, options=Options(confined=False))
    grading = time.monotonic() - grading
    say("\nA simulated TA gives each written answer full marks.")
    _simulate_marking(Classroom(assignment))
    say(f"\n$ autograder feedback {HOMEWORK} --release; autograder report {HOMEWORK}; autograder export {HOMEWORK} ...")
    feedback.feedback(assignment, release=True)
    feedback.report(assignment)
    export.export(assignment, course.root / f"{HOMEWORK}.csv")
    classroom = Classroom(assignment)
    _say_results(classroom)
    say(f"\nGrading took {grading:.1f} s, and the whole demo {time.monotonic() - started:.1f} s.")
    instructive = max(classroom.grades.values(), key=lambda one: len(_mistakes([one])))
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


def _simulate_marking(classroom: Classroom) -> None:
    marks = []
    for one in classroom.grades.values():
        for question in (question for question in one.questions if question.score is None):
            marks.append(new_mark(one, question.key, Entry(points=question.points), by="a simulated TA"))
    classroom.add(marks)


def _mistakes(grades: Iterable[Grade]) -> Counter[tuple[str, str]]:
    verdicts = [question.verdict for one in grades for question in one.questions]
    return Counter((verdict.exercise, verdict.hint) for verdict in verdicts if verdict and verdict.hint)


def _say_results(classroom: Classroom) -> None:
    say(f"\nScores, out of {classroom.max_score:g}:")
    rows = []
    for one in classroom.grades.values():
        outcomes = Counter(question.auto.outcome for question in one.questions if question.verdict)
        summary = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
        rows.append([one.student, one.status if one.score is None else f"{one.score:5.1f}", summary])
    say_table(["student", "score", "exercises"], rows)
    say("\nThe commonest mistakes:")
    commonest = _mistakes(classroom.grades.values()).most_common(5)
    say_table(["students", "exercise", "hint"], [[str(count), name, hint] for (name, hint), count in commonest])
