"""The assignments: how far each has got, its students, its report, and the buttons that take it a step further."""

from typing import cast, get_args

from flask import render_template, request
from werkzeug import Response

from autograder.actions.decide.todo import Todo
from autograder.actions.review.overview import ClassReport, overview_of
from autograder.actions.review.status import ClassStatus, Order
from autograder.actions.serve import tasks
from autograder.web import jobs
from autograder.web.access import INSTRUCTOR, STAFF, allow
from autograder.web.paging import page_of, searched
from autograder.web.responses import offline_page
from autograder.web.site import Area, open_classroom, this_site

STUDENTS_ON_A_PAGE = 50

area = Area("assignments", __name__, url_prefix="/course")
area.link("Assignments", "index", order=30)


@area.get("")
@allow(STAFF)
def index() -> str:
    return render_template("class/assignments.html", overview=overview_of(this_site().classrooms))


@area.get("/<hw>")
@allow(STAFF)
def assignment(hw: str) -> str:
    typed_order = request.args.get("order")
    order = cast(Order, typed_order) if typed_order in get_args(Order) else "id"
    with open_classroom(hw) as classroom:
        status = classroom.follower(ClassStatus)
        page = page_of(status.students(searched(), request.args.get("status", ""), order), STUDENTS_ON_A_PAGE)
        rows = [(classroom.grades[student], classroom.names[student]) for student in page.items]
        summary, to_do = status.summary(), len(classroom.follower(Todo).by_key)
    return render_template("class/assignment.html", summary=summary, to_do=to_do, page=page, rows=rows, order=order)


@area.get("/<hw>/report")
@allow(STAFF)
def report(hw: str) -> Response:
    with open_classroom(hw) as classroom:
        return offline_page(classroom.follower(ClassReport).page())


def _named(hw: str) -> str:
    return this_site().course.assignment(hw)


@area.post("/<hw>/release")
@allow(INSTRUCTOR)
def release(hw: str) -> Response:
    return jobs.follow(tasks.Release(_named(hw), as_zip="zip" in request.form))


@area.post("/<hw>/collect")
@allow(INSTRUCTOR)
def collect(hw: str) -> Response:
    return jobs.follow(tasks.Collect(_named(hw)))


@area.post("/<hw>/collect-download")
@allow(INSTRUCTOR, takes_files=True)
def collect_download(hw: str) -> Response:
    def task(save: jobs.Saver) -> tasks.Task:
        return tasks.Collect(
            _named(hw), jobs.required(save("download"), "the LMS's zip of submissions"), save("roster")
        )

    return jobs.follow_with_files(task)


@area.post("/<hw>/grade")
@allow(INSTRUCTOR)
def grade(hw: str) -> Response:
    return jobs.follow(tasks.Grade(_named(hw), force="force" in request.form))


@area.post("/<hw>/publish")
@allow(INSTRUCTOR)
def publish(hw: str) -> Response:
    return jobs.follow(tasks.Publish(_named(hw), with_keys="keys" in request.form))


@area.post("/<hw>/export")
@allow(INSTRUCTOR)
def export(hw: str) -> Response:
    return jobs.follow(tasks.Export(_named(hw), missing_as_zero="zero" in request.form))


@area.post("/<hw>/export-upload")
@allow(INSTRUCTOR, takes_files=True)
def export_upload(hw: str) -> Response:
    def task(save: jobs.Saver) -> tasks.Task:
        into = jobs.required(save("gradebook"), "the gradebook that you downloaded from the LMS")
        return tasks.Export(_named(hw), "zero" in request.form, into, request.form.get("column", "").strip() or None)

    return jobs.follow_with_files(task)


@area.post("/next-term")
@allow(INSTRUCTOR)
def next_term() -> Response:
    name = request.form.get("name", "").strip()
    tasks.folder_beside(this_site().course, name)
    return jobs.follow(tasks.NewTerm(tasks.WHOLE_COURSE, name))
