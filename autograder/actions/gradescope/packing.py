"""`release --gradescope`: an assignment as a zip that Gradescope can grade with."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.grade.preparation import imports_of, job_for
from autograder.actions.gradescope.running import prepared
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import Course
from autograder.grading.launcher import Unconfinable
from autograder.grading.parcel import Parcel, packed
from autograder.notebooks import names
from autograder.platforms.gradescope.bundle import Contents, LatePenalty, bundle
from autograder.platforms.nbgrader.masters import load_master
from autograder.policy.deadlines import deadline_of


def write_bundle(assignment: Assignment) -> tuple[Path, list[str]]:
    """Return the zip, and what the instructor must know in order to use it."""
    course, classroom = assignment.course, Classroom(assignment)
    job = job_for(assignment, load_master(assignment), confined=True)
    parcel = packed(replace(job, with_guides=False), imports_of(assignment))
    _try_out(parcel)

    rules, deadlines = classroom.rules, {}
    for student in {*classroom.grades, *rules.extensions}:
        deadline = deadline_of(student, [], classroom.facts.get(student, []), rules)
        if deadline and deadline != rules.due:
            deadlines[student.casefold()] = deadline
    ids = {student.email.casefold(): student.id for student in classroom.term.students.values() if student.email}
    contents = Contents(
        msgspec.msgpack.encode(parcel), course.ignored, str(course.zone), rules.due, deadlines, ids, _penalty(course)
    )
    file = course.root / f"{assignment.name}-gradescope.zip"
    replace_file(file, bundle(contents, _modules_used(parcel)))
    return file, _notes(parcel, contents)


def _try_out(parcel: Parcel) -> None:
    """The instructor's own notebook must fit the limits, or a whole class would not be graded."""
    try:
        with prepared(parcel, "final"):
            pass
    except Unconfinable:
        return  # The limits come with confinement, so this machine cannot tell.
    except Refusal as refusal:
        raise Refusal(
            f"Within Gradescope's limits, {refusal} Give the autograder more in Gradescope's settings, and say how "
            "much in c.Autograder.gradescope_memory_mb and gradescope_minutes."
        ) from None


def _penalty(course: Course) -> LatePenalty:
    if course.settings.slip_days:
        return "by hand"
    if course.settings.late_percent_per_day is not None:
        return "per day"
    if course.option("AssignLatePenalties.plugin_class", None):
        return "by hand"
    return "whole score" if course.option("LateSubmissionPlugin.penalty_method", "none") == "zero" else "none"


def _modules_used(parcel: Parcel) -> set[str]:
    job = parcel.job
    files = job.library | job.references | job.master.files | job.master.editable | parcel.granted
    code = [data.decode("utf-8-sig", errors="replace") for path, data in files.items() if path.endswith(".py")]
    code += [cell.model for notebook in job.master.notebooks for cell in notebook.cells if cell.kind == "code"]
    own = {path.partition("/")[0].removesuffix(".py") for path in files}
    return {dotted.partition(".")[0] for source in code for _, dotted in names.imports(source)} - own


def _notes(parcel: Parcel, contents: Contents) -> list[str]:
    graded = [cell for notebook in parcel.job.master.notebooks for cell in notebook.cells if cell.is_graded]
    automatic = [cell for cell in graded if cell.is_test and not cell.is_skipped]
    notes = [f"Set its autograder points to {sum(cell.points for cell in automatic):g}."]
    if manual := [f"{cell.name} ({cell.points:g})" for cell in graded if cell not in automatic]:
        notes.append(f"Enable manual grading, and add these questions to its outline: {', '.join(manual)}.")
    if contents.late_penalty == "by hand":
        notes.append("Slip days and late plugins do not work there: within max_late_days, the penalty is left to you.")
    with_address = {student.casefold() for student in contents.ids.values()}
    if unsure := sorted(student for student in contents.deadlines.keys() - with_address if "@" not in student):
        notes.append(
            f"The course has no e-mail address for {', '.join(unsure)}. Their extension counts only if their address "
            "on Gradescope is their id and @. Otherwise run `autograder invite --roster FILE`, and release again."
        )
    if variables := sorted(parcel.job.access.variables):
        notes.append(f"The zip holds the values of {', '.join(variables)}.")
    return notes
