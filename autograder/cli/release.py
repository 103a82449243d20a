"""`autograder release`: audit, generate the students' version, and hand it out."""

from autograder.actions.preparation import checked_exercises
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import Files, replace_file, replace_folder
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.exercises import helper
from autograder.platforms.lms.archive import zipped
from autograder.platforms.nbgrader.masters import load_generated, load_master
from autograder.record.connection import writing
from autograder.record.structure import sync_assignment


def release(course: Course, name: str, as_zip: bool = False) -> None:
    from autograder.actions.audit import check_for_release

    if not as_zip and not course.id:
        raise Refusal("The exchange needs c.CourseDirectory.course_id in nbgrader_config.py. For an LMS, pass --zip.")
    for warning in check_for_release(course, name):
        say(warning)
    files = student_files(course, name)
    folder = course.folder("release", name)
    replace_folder(folder, files)
    say(f"Wrote {course.shown(folder)}: {listed(sorted(files))}.")
    if as_zip:
        replace_file(course.root / f"{name}.zip", zipped({f"{name}/{path}": data for path, data in files.items()}))
        say(f"Post {name}.zip in your LMS.")
    else:
        from autograder.platforms.nbgrader.exchange import run_exchange

        run_exchange(course, "ReleaseAssignment", name, force=True)
        say(f"Released {name} to the exchange. Students can fetch it now.")


def student_files(course: Course, name: str, into_gradebook: bool = True) -> Files:
    """All that students get. The gradebook learns the assignment's cells, as it does from nbgrader's generate."""
    assignment = Assignment(course, name)
    master = load_master(assignment)
    exercises = checked_exercises(assignment, master)
    _check_for_secrets(assignment)
    files = assignment.files | {path: text.encode() for path, text in load_generated(assignment).released.items()}
    if exercises:
        files[helper.FILE_NAME] = helper.helper_source(exercises.values()).encode()
    if into_gradebook:
        with writing(course) as db:
            sync_assignment(db, course, master)
    return files


def _check_for_secrets(assignment: Assignment) -> None:
    """Such as a script or a page that was exported from the notebook."""
    option = assignment.course.option
    marks = [
        option("ClearSolutions.begin_solution_delimeter", "BEGIN SOLUTION").encode(),
        option("ClearHiddenTests.begin_test_delimeter", "BEGIN HIDDEN TESTS").encode(),
    ]
    for path, data in assignment.files.items():
        if any(mark in data for mark in marks):
            raise Refusal(
                f"{assignment.course.shown(assignment.folder / path)} holds solutions or hidden tests, and students "
                "would get it. Move it away, or list it in c.CourseDirectory.ignore."
            )
