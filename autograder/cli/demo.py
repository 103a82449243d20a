"""`autograder demo`: the whole cycle on a simulated class, in a course folder of its own."""

import os
import shlex
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.opening import open_course
from autograder.actions.grade.grade import Options
from autograder.actions.grade.preparation import checked_exercises
from autograder.actions.mark.marking import Draft, new_mark
from autograder.actions.setup.init import init
from autograder.cli import collect, export, feedback, grade, release
from autograder.cli.demo_writing import SENTENCES, sentences_of, written_answers
from autograder.cli.terminal import say, say_table
from autograder.course.assignment import Assignment
from autograder.course.facts import EVERYONE, Fact, RubricEdited
from autograder.course.folder import Course
from autograder.course.rubrics import rubric_of
from autograder.course.wording import counted
from autograder.grading.launcher import Unconfinable
from autograder.grading.simulation import SimulatedClass, filled_in
from autograder.platforms.nbgrader.exchange import run_exchange
from autograder.platforms.nbgrader.masters import load_master
from autograder.policy.grades import Grade

HOMEWORK = "hw1"
SIMULATED_TAS = ("simulated-ta1", "simulated-ta2")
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
    say("\nTwo simulated TAs mark the written answers, and leave some for you.")
    left = _simulate_marking(Classroom(assignment))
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
    say(f"\nTo open this class in the site, with {counted(left, 'answer')} left to mark:\n")
    # `make demo` runs this program from an environment that is not on the PATH.
    say(f"  cd {shlex.quote(str(course.root))} && {shlex.quote(os.path.abspath(sys.argv[0]))} serve")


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
            answers = simulated.answers(student, skill, hangs=number % 15 == 3) | written_answers(student)
            notebook.write_bytes(filled_in(notebook.read_bytes(), answers))
        run_exchange(course, "Submit", HOMEWORK, student, **places)


def _simulate_marking(classroom: Classroom) -> int:
    """Return how many answers are left: every third student's to the first written question."""
    notebook = load_master(classroom.assignment).notebooks[0]
    rubrics = {cell.name: tuple(rubric_of(cell)) for cell in notebook.cells if cell.name in SENTENCES}
    facts: list[Fact] = []
    for name, rubric in rubrics.items():
        key = f"{notebook.name}/{name}"
        facts.append(
            RubricEdited(assignment=HOMEWORK, student=EVERYONE, by=SIMULATED_TAS[0], question=key, items=rubric)
        )
    left = 0
    for number, one in enumerate(classroom.grades.values()):
        unmarked = [question for question in one.questions if question.score is None]
        if unmarked and number % 3 == 1:
            unmarked.pop(0)
            left += 1
        for question in unmarked:
            sentences = sentences_of(one.student, question.cell)
            items = tuple(rubrics[question.cell][place].key for sentence in sentences for place in sentence.items)
            comment = next((sentence.comment for sentence in sentences if sentence.comment), None)
            facts.append(new_mark(one, question.key, Draft(items=items, comment=comment), SIMULATED_TAS[number % 2]))
    classroom.add(facts)
    return left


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
