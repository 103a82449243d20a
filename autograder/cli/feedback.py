"""`autograder feedback`: a page for each student, and its way back to them."""

import functools
import json
import shutil
from collections.abc import Callable

from autograder.actions.classroom import class_standing
from autograder.actions.intake.attempts import SECRET, TIMESTAMP, origins_of
from autograder.cli.status import feedback_stamp
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import Files, replace_file, replace_folder
from autograder.course.folder import Course
from autograder.course.results import Verdict
from autograder.course.wording import listed
from autograder.reports import feedback_page, held_page


class Writer:
    def __init__(self, course: Course, name: str) -> None:
        self.assignment = Assignment(course, name)
        self.standing = class_standing(self.assignment)
        self.students = {one.student: one for one in self.standing.students}

    def pages(self, student: str) -> Files:
        """The student's pages, by file name: none where there is no current result."""
        course, name, standing = self.assignment.course, self.assignment.name, self.students[student]
        if standing.status == "held":
            page = held_page(standing, name).encode()
            return {path.removesuffix("ipynb") + "html": page for path in self.assignment.sources}
        pages = {}
        for notebook in standing.result.notebooks if standing.result else []:
            file = course.folder("autograded", name, student) / f"{notebook.name}.ipynb"
            if file.exists():
                document = json.loads(file.read_bytes())
                page = feedback_page(standing, name, notebook.name, document, self._figure).encode()
                pages[f"{notebook.name}.html"] = page
        return pages

    def _figure(self, verdict: Verdict) -> bytes | None:
        return self._drawer(verdict) if verdict.picture else None

    @functools.cached_property
    def _drawer(self) -> Callable[[Verdict], bytes | None]:
        from autograder.exercises.loading import load_exercises
        from autograder.exercises.suite import Suite
        from autograder.reports.figures import figure_drawer

        course = self.assignment.course
        exercises = load_exercises(course.root, self.assignment.name)
        drawn = {name: exercise for name, exercise in exercises.items() if exercise.picture and not exercise.personal}
        return figure_drawer({name: Suite(exercise, course.settings.seed) for name, exercise in drawn.items()}.get)


def feedback(course: Course, name: str, release: bool = False) -> None:
    writer = Writer(course, name)
    written = []
    for student in writer.students:
        folder = course.folder("feedback", name, student)
        if pages := writer.pages(student):
            replace_folder(folder, pages | _receipt(course, name, student))
            written.append(student)
        else:
            shutil.rmtree(folder, ignore_errors=True)
    if outdated := [one.student for one in writer.standing.students if one.status == "not graded"]:
        say(f"No feedback for {listed(outdated)}: run `autograder grade {name}` first.")
    if not written:
        raise Refusal(f"No work on {name} has a current grade. `autograder status` shows the next step.")
    first = course.shown(course.folder("feedback", name, written[0]))
    say(f"Wrote feedback for {len(written)} student(s), as in {first}.")
    if unmarked := sum(one.status == "unmarked" for one in writer.standing.students):
        say(f"For {unmarked} of them, the page says that some answers await a mark.")
    if release:
        _release(course, name, written)
        replace_file(feedback_stamp(course, writer.standing), b"")


def _receipt(course: Course, name: str, student: str) -> Files:
    """The two files by which the exchange finds a page's reader."""
    files = [course.folder("submitted", name, student) / file for file in (TIMESTAMP, SECRET)]
    small = [file for file in files if file.is_file() and not file.is_symlink() and 0 < file.stat().st_size < 1000]
    return {file.name: data for file in small if (data := file.read_bytes()).isascii()}


def _release(course: Course, name: str, students: list[str]) -> None:
    folders = {student: course.folder("feedback", name, student) for student in students}
    by_exchange = [s for s in students if all((folders[s] / file).exists() for file in (TIMESTAMP, SECRET))]
    others = sorted(set(students) - set(by_exchange))
    if by_exchange:
        from autograder.platforms.nbgrader.exchange import run_exchange

        exclude = set(course.students("feedback", name)) - set(by_exchange)
        run_exchange(course, "ReleaseFeedback", name, exclude=",".join(exclude))
        say(f"Released feedback to {len(by_exchange)} student(s) through the exchange.")
    origins = origins_of(course, name, others)
    if lms := next((origin.lms for origin in origins.values()), None):
        from autograder.platforms.lms import feedback_zip

        origins = {student: origin for student, origin in origins.items() if origin.lms == lms}
        pages = (
            (s, origins[s].name, {page.name: page.read_bytes() for page in folders[s].glob("*.html")}) for s in origins
        )
        if archive := feedback_zip(lms, pages):
            file = (
                course.root / course.option("CourseDirectory.feedback_directory", "feedback") / f"{name}-feedback.zip"
            )
            replace_file(file, archive)
            say(f"Upload {course.shown(file)} to {lms}: it holds the feedback for {len(origins)} student(s).")
            others = [student for student in others if student not in origins]
    if others:
        say(f"There is no way back in bulk for {len(others)} student(s). Send their pages yourself: {listed(others)}.")
