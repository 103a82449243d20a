"""The class over the term, and one student's attempts, history and exceptions."""

import contextlib
from collections.abc import Callable, Iterator

from flask import abort, flash, render_template, request, url_for
from werkzeug import Response

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.decide import decisions, mending
from autograder.actions.export.term import term_table
from autograder.actions.publish.coursework import has_keys
from autograder.actions.review.casefile import casefile_of, feedback_preview
from autograder.actions.review.overview import class_list
from autograder.actions.serve import tasks
from autograder.course.errors import Refusal
from autograder.course.facts import Attempt
from autograder.course.wording import local_time
from autograder.record.attempts import file_sizes, read_file
from autograder.web import jobs
from autograder.web.access import INSTRUCTOR, STAFF, allow, this_person
from autograder.web.paging import go_to, page_of, searched
from autograder.web.responses import download, offline_page
from autograder.web.site import Area, open_classroom, this_site

STUDENTS_ON_A_PAGE = 50
EVENTS_ON_A_PAGE = 30

area = Area("students", __name__, url_prefix="/class")
area.link("Class", "index", order=40)


@area.app_template_global()
def files_of(attempt: Attempt) -> dict[str, int]:
    return file_sizes(this_site().course, attempt)


@area.get("")
@allow(STAFF)
def index() -> str:
    classrooms = this_site().classrooms
    page = page_of(class_list(classrooms, searched()), STUDENTS_ON_A_PAGE)
    table = term_table(classrooms.course, classrooms.open, page.items, missing_as_zero="zero" in request.args)
    return render_template("class/students.html", page=page, table=table)


@area.post("/export")
@allow(INSTRUCTOR)
def export() -> Response:
    return jobs.follow(tasks.ExportTerm(tasks.WHOLE_COURSE, missing_as_zero="zero" in request.form))


@area.post("/roster")
@allow(INSTRUCTOR, takes_files=True)
def enrol() -> Response:
    def task(save: jobs.Saver) -> tasks.Task:
        return tasks.Enrol(tasks.WHOLE_COURSE, jobs.required(save("roster"), "the LMS's class list"))

    return jobs.follow_with_files(task)


@contextlib.contextmanager
def _classroom_with(student: str, hw: str) -> Iterator[LiveClassroom]:
    with open_classroom(hw, student) as classroom:
        if student not in classroom.grades:
            abort(404, "No student has that id.")
        yield classroom


@area.get("/<student>/<hw>")
@allow(STAFF)
def student(student: str, hw: str) -> str:
    with _classroom_with(student, hw) as classroom:
        case = casefile_of(classroom, student, this_person().role)
    table = term_table(this_site().course, this_site().classrooms.open, [student])
    return render_template("class/student.html", case=case, table=table, events=page_of(case.events, EVENTS_ON_A_PAGE))


@area.get("/<student>/<hw>/feedback/<notebook>")
@allow(STAFF)
def feedback(student: str, hw: str, notebook: str) -> Response:
    with _classroom_with(student, hw) as classroom:
        make_page = feedback_preview(classroom, student, notebook)
    return offline_page(make_page())


@area.get("/<student>/<hw>/attempts/<attempt_id>/files/<path:name>")
@allow(STAFF)
def file(student: str, hw: str, attempt_id: str, name: str) -> Response:
    with _classroom_with(student, hw) as classroom:
        attempt = mending.attempt_of(classroom, student, attempt_id, even_if_replaced=True)
    return download(name, read_file(this_site().course, attempt, name))


def _decide(student: str, hw: str, decide: Callable[[LiveClassroom, str, str], str]) -> Response:
    """Record a decision, say what it did, and grade whichever attempt now needs it."""
    with _classroom_with(student, hw) as classroom:
        flash(decide(classroom, this_person().id, request.form.get("why", "").strip()), "full")
        waiting = classroom.awaiting_a_run([student])
    if waiting:
        jobs.start(tasks.Grade(hw, waiting))
    if request.args.get("back") == "todo":
        return go_to(url_for("todo.index"))
    return go_to(url_for("students.student", student=student, hw=hw))


@area.post("/<student>/<hw>/extension")
@allow(INSTRUCTOR)
def extend(student: str, hw: str) -> Response:
    def decide(classroom: LiveClassroom, by: str, why: str) -> str:
        until, extra = None, None
        if "undo" not in request.form:
            until, extra = decisions.extension_from(request.form.get("length", ""), classroom.rules)
        decisions.extend(classroom, student, until, extra, by, why)
        deadline = classroom.grades[student].deadline
        said = f"The deadline of {student} is {local_time(deadline, classroom.rules.zone) if deadline else 'gone'}."
        if "undo" not in request.form and has_keys(classroom, student):
            said += " The answers are out, so a new attempt counts only once you trust it on the to-do list."
        return said

    return _decide(student, hw, decide)


@area.post("/<student>/<hw>/excuse")
@allow(INSTRUCTOR)
def excuse(student: str, hw: str) -> Response:
    def decide(classroom: LiveClassroom, by: str, why: str) -> str:
        is_excused = "undo" not in request.form
        decisions.excuse(classroom, student, by, why, is_excused)
        return f"{hw} is {'left out of' if is_excused else 'back in'} the total of {student}."

    return _decide(student, hw, decide)


@area.post("/<student>/<hw>/refund")
@allow(INSTRUCTOR)
def refund(student: str, hw: str) -> Response:
    def decide(classroom: LiveClassroom, by: str, why: str) -> str:
        decisions.refund_slip_days(classroom, student, by, why, refunded="undo" not in request.form)
        return f"Slip days left for {student}: {classroom.slip_accounts[student].left}."

    return _decide(student, hw, decide)


@area.post("/<student>/<hw>/attempts/<attempt_id>")
@allow(INSTRUCTOR)
def rule_on_attempt(student: str, hw: str, attempt_id: str) -> Response:
    def decide(classroom: LiveClassroom, by: str, why: str) -> str:
        attempt = mending.attempt_of(classroom, student, attempt_id)
        match request.form.get("do"):
            case "pin":
                decisions.pin(classroom, attempt, by, why)
                return "This attempt counts, until the student hands in again."
            case "trust":
                decisions.trust(classroom, [attempt], by, why)
                return "This attempt may count."
            case "turn down":
                decisions.trust(classroom, [attempt], by, why, counts=False)
                return "This attempt does not count."
            case "time":
                time = decisions.arrival_time(request.form.get("time", ""), student, classroom.rules.zone)
                decisions.correct_times(classroom, [(attempt, time)], by, why)
                return f"This attempt came in at {local_time(time, classroom.rules.zone)}."
        raise Refusal("That cannot be done to an attempt.")

    return _decide(student, hw, decide)


@area.post("/<student>/<hw>/attempts/<attempt_id>/files")
@allow(INSTRUCTOR, takes_files=True)
def mend(student: str, hw: str, attempt_id: str) -> Response:
    uploads = {one.filename: one.read() for one in request.files.getlist("file") if one.filename}
    with _classroom_with(student, hw) as classroom:
        assignment, attempt = classroom.assignment, mending.attempt_of(classroom, student, attempt_id)
    files = mending.mended_files(assignment, attempt, uploads, request.form.getlist("left_out"))

    def decide(classroom: LiveClassroom, by: str, why: str) -> str:
        mending.supersede(classroom, mending.attempt_of(classroom, student, attempt_id), files, by, why)
        return f"The attempt of {student} has its new files, and keeps its time."

    return _decide(student, hw, decide)


@area.post("/<student>/<hw>/grade")
@allow(STAFF)
def grade(student: str, hw: str) -> Response:
    with _classroom_with(student, hw):
        jobs.start(tasks.Grade(hw, (student,), force=True))
    return go_to(url_for("students.student", student=student, hw=hw))
