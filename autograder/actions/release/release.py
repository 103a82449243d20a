"""Making the students' version of an assignment, and handing it out."""

import re
import shutil
from pathlib import Path

from autograder.actions.grade.cells import put_cells_on_record
from autograder.actions.grade.preparation import checked_exercises
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import Files, replace_file, replace_folder
from autograder.course.master import Master, MasterCell
from autograder.exercises.selfcheck import assembly
from autograder.grading.environment import programs_of
from autograder.platforms.lms.archive import zipped
from autograder.platforms.nbgrader.masters import load_generated, load_master
from autograder.record.attempts import kept_zip

# Shorter code, such as `x = 1`, may stand in a file for reasons of its own.
SHORTEST_SECRET = 16


def student_files(assignment: Assignment, selfcheck: str = "") -> Files:
    """All that students get. `selfcheck` is the text of that file, if an audit has just made it."""
    master = load_master(assignment)
    exercises = checked_exercises(assignment, master)
    _check_for_secrets(assignment, master)
    files = assignment.files | {path: text.encode() for path, text in load_generated(assignment).released.items()}
    if exercises:
        selfcheck = selfcheck or assembly.selfcheck_source(exercises.values(), assignment.cell_seconds)
        files[assembly.FILE_NAME] = selfcheck.encode()
    return files


def write_release(assignment: Assignment, selfcheck: str = "") -> tuple[Files, list[str]]:
    """Fill the assignment's release folder. Return its files, and notes for staff."""
    files = student_files(assignment, selfcheck)
    notes = [f"{file} is left out, as a stray notebook." for file in assignment.left_out]
    notes += put_cells_on_record(assignment)
    folder = assignment.course.folder("release", assignment.name)
    replace_folder(folder, files)
    for program in files.keys() & programs_of(assignment):
        shutil.copymode(assignment.folder / program, folder / program)
    return files, notes


def release_as_zip(assignment: Assignment, files: Files) -> Path:
    file = assignment.course.root / f"{assignment.name}.zip"
    archive = zipped({f"{assignment.name}/{path}": data for path, data in files.items()})
    replace_file(file, archive)
    replace_file(kept_zip(assignment.course, assignment.name), archive)
    return file


def release_to_exchange(assignment: Assignment) -> None:
    from autograder.platforms.nbgrader.exchange import run_exchange

    run_exchange(assignment.course, "ReleaseAssignment", assignment.name, force=True)


def _check_for_secrets(assignment: Assignment, master: Master) -> None:
    """Such as a script that was exported from the notebook, or a notebook in which an answer was worked out."""
    option = assignment.course.option
    markers = [
        option("ClearSolutions.begin_solution_delimeter", "BEGIN SOLUTION").encode(),
        option("ClearHiddenTests.begin_test_delimeter", "BEGIN HIDDEN TESTS").encode(),
    ]
    leaking = [path for path, data in assignment.files.items() if any(marker in data for marker in markers)]

    code = {path: data.decode(errors="replace") for path, data in assignment.files.items() if path.endswith(".py")}
    for notebook in master.notebooks:
        if not any(cell.is_answer or cell.is_graded for cell in notebook.cells):
            code[f"{notebook.name}.ipynb"] = "\n".join(cell.released for cell in notebook.cells)
    answers = [_secret_lines(cell) for notebook in master.notebooks for cell in notebook.cells if cell.is_answer]
    for path, text in code.items():
        lines = _lines(text)
        if any(len("".join(answer)) >= SHORTEST_SECRET and answer <= lines for answer in answers):
            leaking.append(path)
    for path in leaking:
        raise Refusal(
            f"{assignment.course.shown(assignment.folder / path)} holds solutions or hidden tests, and students "
            "would get it. Move it away, or list it in c.CourseDirectory.ignore."
        )


def _secret_lines(cell: MasterCell) -> set[str]:
    """The lines of a model answer that students are to write, with those that name its functions."""
    model = _lines(cell.model_text)
    secret = model - _lines(cell.released)
    return secret and secret | {line for line in model if line.startswith("def")}


def _lines(code: str) -> set[str]:
    return {re.sub(r"#.*|\s", "", line) for line in code.splitlines()} - {""}
