"""`release --gradescope`: an assignment as a zip that Gradescope can grade with."""

from collections import defaultdict
from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.grade.preparation import imports_of, job_for
from autograder.actions.gradescope.running import prepared
from autograder.course.accounts import OTHER_ID
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.course.files import replace_file
from autograder.course.folder import Course
from autograder.grading.launcher import Unconfinable
from autograder.grading.parcel import Parcel, packed
from autograder.notebooks import names
from autograder.platforms.gradescope.bundle import Contents, LatePenalty, bundle
from autograder.platforms.gradescope.students import Student
from autograder.platforms.nbgrader.masters import load_master
from autograder.policy.deadlines import deadline_of
from autograder.record.accounts import read_accounts
from autograder.record.database import reading


def write_bundle(assignment: Assignment) -> tuple[Path, list[str]]:
    """Return the zip, and what the instructor must know in order to use it."""
    course, classroom = assignment.course, Classroom(assignment)
    job = job_for(assignment, load_master(assignment), confined=True)
    parcel = packed(replace(job, with_guides=False), imports_of(assignment))
    _try_out(parcel)

    contents = Contents(
        parcel=msgspec.msgpack.encode(parcel),
        ignored=course.ignored,
        timezone=str(course.zone),
        due=classroom.rules.due,
        students=_students(classroom),
        late_penalty=_penalty(course),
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


def _students(classroom: Classroom) -> list[Student]:
    rules, enrolled = classroom.rules, classroom.term.students
    other_ids: dict[str, list[str]] = defaultdict(list)
    with reading(classroom.course) as db:
        for account in read_accounts(db):
            if account.is_student or account.source == OTHER_ID:
                other_ids[account.person] += [account.login, account.number, account.email]
            if account.source == OTHER_ID:
                other_ids[account.person].append(account.key)
    students = []
    for name in sorted({*enrolled, *classroom.grades, *rules.extensions, *rules.partners}):
        deadline = deadline_of(name, [], classroom.facts.get(name, []), rules)
        if deadline == rules.due:
            deadline = None
        email = enrolled[name].email if name in enrolled else ""
        students.append(Student(name, name in enrolled, email, list(filter(None, other_ids[name])), deadline))
    return students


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
    automatic = [cell for cell in graded if cell.exercise or (cell.is_test and not cell.is_skipped)]
    notes = [f"Set its autograder points to {sum(cell.points for cell in automatic):g}."]
    if manual := [f"{cell.name} ({cell.points:g})" for cell in graded if cell not in automatic]:
        notes.append(f"Enable manual grading, and add these questions to its outline: {', '.join(manual)}.")
    if contents.late_penalty == "by hand":
        notes.append("Slip days and late plugins do not work there: within max_late_days, the penalty is left to you.")
    if any(student.deadline and student.deadline > now() for student in contents.students):
        notes.append("While an extension is open, results leave the fixed answers out. Regrade all after the last one.")
    unsure = [one.id for one in contents.students if one.deadline and not one.email and "@" not in one.id]
    if unsure:
        notes.append(
            f"The course has no e-mail address for {', '.join(unsure)}. Late work that could be theirs gets no penalty "
            "until you have looked at it. To spare you that, run `autograder invite --roster FILE`, and release again."
        )
    if variables := sorted(parcel.job.access.variables):
        notes.append(f"The zip holds the values of {', '.join(variables)}.")
    return notes
