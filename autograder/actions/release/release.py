"""Making the students' version of an assignment, and handing it out."""

import shutil
from pathlib import Path

from autograder.actions.grade.cells import put_cells_on_record
from autograder.actions.grade.preparation import checked_exercises
from autograder.actions.release.leaks import check_for_secrets
from autograder.course.assignment import Assignment
from autograder.course.facts import EVERYONE, Released, operator
from autograder.course.files import Files, digest, replace_file, replace_folder
from autograder.exercises.selfcheck import assembly
from autograder.grading.environment import programs_of
from autograder.grading.practice import fixed_exercises
from autograder.platforms.lms.archive import zipped
from autograder.platforms.nbgrader.masters import load_generated, load_master
from autograder.record.attempts import kept_zip
from autograder.record.database import writing
from autograder.record.facts import add_facts


def student_files(assignment: Assignment, selfcheck: str = "") -> Files:
    """All that students get. `selfcheck` is the text of that file, if an audit has just made it."""
    master = load_master(assignment)
    exercises = checked_exercises(assignment, master)
    check_for_secrets(assignment, master)
    files = assignment.files | {path: text.encode() for path, text in load_generated(assignment).released.items()}
    if exercises:
        fixed = fixed_exercises(master, exercises)
        selfcheck = selfcheck or assembly.selfcheck_source(exercises.values(), assignment.cell_seconds, fixed=fixed)
        files[assembly.FILE_NAME] = selfcheck.encode()
    return files


def write_release(assignment: Assignment, selfcheck: str = "") -> tuple[Files, list[str]]:
    """Fill the assignment's release folder. Return its files, and notes for staff."""
    files = student_files(assignment, selfcheck)
    notes = [f"{file} is left out, as a stray notebook." for file in assignment.left_out]
    notes += put_release_on_record(assignment)
    folder = assignment.course.folder("release", assignment.name)
    replace_folder(folder, files)
    for program in files.keys() & programs_of(assignment):
        shutil.copymode(assignment.folder / program, folder / program)
    return files, notes


def put_release_on_record(assignment: Assignment) -> list[str]:
    """Students may go on working in this version after a question is added. Return notes for staff."""
    notes = put_cells_on_record(assignment)
    cells = frozenset(
        f"{notebook.name}/{cell.name}"
        for notebook in load_master(assignment).notebooks
        for cell in notebook.cells
        if cell.is_answer or cell.is_graded
    )
    key = digest({}, assignment.name, "released", sorted(cells))
    with writing(assignment.course) as db:
        add_facts(db, [Released(assignment=assignment.name, student=EVERYONE, by=operator(), id=key, cells=cells)])
    return notes


def release_as_zip(assignment: Assignment, files: Files) -> Path:
    file = assignment.course.root / f"{assignment.name}.zip"
    archive = zipped({f"{assignment.name}/{path}": data for path, data in files.items()})
    replace_file(file, archive)
    replace_file(kept_zip(assignment.course, assignment.name), archive)
    return file


def release_to_exchange(assignment: Assignment) -> None:
    from autograder.platforms.nbgrader.exchange import run_exchange

    run_exchange(assignment.course, "ReleaseAssignment", assignment.name, force=True)
