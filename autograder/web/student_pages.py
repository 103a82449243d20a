"""A student's pages: their assignments, their attempts and results, and regrade requests."""

import contextlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from flask import Response, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response as Redirect
from werkzeug.exceptions import ServiceUnavailable

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.decide import regrades
from autograder.actions.mark.reading import Sheets
from autograder.actions.publish import coursework
from autograder.actions.publish.coursework import ShownAttempt
from autograder.actions.publish.student_view import StudentView, student_view
from autograder.actions.receive import uploads
from autograder.actions.release.handouts import is_released, zipped_handout
from autograder.actions.serve.graders.workers import WorkerFailed
from autograder.course.errors import Held
from autograder.course.facts import now
from autograder.platforms.lms.archive import zipped
from autograder.reports.sentences import duration
from autograder.web.access import STUDENT, allow, this_person
from autograder.web.api import NO_SUCH_ATTEMPT, students_classroom
from autograder.web.queue import seat
from autograder.web.responses import download, offline_page
from autograder.web.site import Area, this_site

NO_SUCH_ASSIGNMENT = "There is no such assignment."

area = Area("student", __name__, url_prefix="/assignments")
area.link("Assignments", "index", order=5)


@dataclass(frozen=True)
class Listed:
    """`view` is None while the course's files have an error."""

    name: str
    is_open: bool
    view: StudentView | None = None
    open_requests: int = 0
    replies: int = 0


@area.app_template_filter()
def when(time: datetime, seconds: bool = False) -> str:
    """On the course's clock."""
    local = time.astimezone(this_site().last_course.zone)
    clock = f"{local:%H:%M:%S}" if seconds else f"{local:%H:%M}"
    year = "" if abs(time - now()) < timedelta(days=180) else f" {local.year}"
    return f"{local:%a} {local.day} {local:%b}{year}, {clock} {local:%Z}"


area.add_app_template_filter(duration)


def _is_open(hw: str) -> bool:
    course = this_site().last_course
    return hw in course.assignments() and is_released(course, hw)


def _check_visible(classroom: Classroom) -> str:
    """Return the student's id."""
    student = this_person().id
    if not coursework.is_visible(classroom, student):
        abort(404, NO_SUCH_ASSIGNMENT)
    return student


@area.get("")
@allow(STUDENT)
def index() -> str:
    student, listed = this_person().id, []
    slip_days = None
    for hw in this_site().last_course.assignments():
        try:
            with students_classroom(hw) as classroom:
                if coursework.is_visible(classroom, student):
                    asked = regrades.regrades_in(classroom.facts[student])
                    replies = sum(one.answer is not None for one in asked)
                    listed.append(
                        Listed(hw, _is_open(hw), student_view(classroom, student), len(asked) - replies, replies)
                    )
                    account = classroom.slip_accounts.get(student)
                    slip_days = account and account.left
        except ServiceUnavailable:
            if _is_open(hw):
                listed.append(Listed(hw, is_open=True))
    return render_template("student/index.html", listed=listed, slip_days=slip_days, now=now())


@area.get("/<hw>")
@allow(STUDENT)
def assignment(hw: str) -> str:
    page = {"hw": hw, "is_open": _is_open(hw), "upload_mb": uploads.upload_mb(this_site().last_course)}
    try:
        with students_classroom(hw) as classroom:
            student = _check_visible(classroom)
            view = student_view(classroom, student)
            attempts = coursework.shown_attempts(classroom, student, view)
            chosen = _chosen(attempts, view)
            is_graded = view.grade.is_scored or (chosen and chosen.view.grade.is_scored)
            details = {
                # Once work is graded, a worker has left the instructor's notebook ready for us to read.
                "titles": classroom.follower(Sheets).titles if is_graded else {},
                "answer_titles": classroom.follower(Sheets).answer_titles if is_graded else {},
                "attempts_left": coursework.attempts_left(classroom, student),
                "has_keys": coursework.has_keys(classroom, student),
                "partners": [
                    classroom.names.get(one) or one for one in classroom.rules.members(student) if one != student
                ],
                "regrades": regrades.regrades_in(classroom.facts[student]),
                "asked_about": regrades.questions_asked_about(classroom, student),
                "open_questions": regrades.open_questions(classroom, student),
                "regrades_close": regrades.closing_time(classroom, student),
            }
    except ServiceUnavailable:
        if not page["is_open"]:
            abort(404, NO_SUCH_ASSIGNMENT)
        return render_template("student/unavailable.html", **page)
    moment = now()
    return render_template(
        "student/assignment.html",
        **page,
        **details,
        view=view,
        attempts=attempts,
        chosen=chosen,
        cost=coursework.cost_of_handing_in(view, moment),
        now=moment,
        longest_reason=regrades.LONGEST_REASON,
    )


def _chosen(attempts: list[ShownAttempt], view: StudentView) -> ShownAttempt | None:
    """The one that was asked for; or else the newest, and after publication the one that counts."""
    if asked_for := request.args.get("attempt"):
        return _find(attempts, asked_for)
    counting = [one for one in attempts if one.view.grade.attempt == view.grade.attempt]
    if view.draw == "final" and counting:
        return counting[-1]
    return attempts[-1] if attempts else None


def _find(attempts: list[ShownAttempt], attempt_id: str) -> ShownAttempt:
    by_id = {one.attempt.id: one for one in attempts}
    if attempt_id not in by_id:
        abort(404, NO_SUCH_ATTEMPT)
    return by_id[attempt_id]


def _own_attempt(hw: str, attempt_id: str) -> tuple[Classroom, ShownAttempt]:
    with students_classroom(hw) as classroom:
        student = _check_visible(classroom)
        attempts = coursework.shown_attempts(classroom, student, student_view(classroom, student))
    return classroom, _find(attempts, attempt_id)


@area.get("/<hw>/folder")
@allow(STUDENT)
def folder(hw: str) -> Response:
    if not _is_open(hw):
        abort(404, NO_SUCH_ASSIGNMENT)
    return download(f"{hw}.zip", zipped_handout(this_site().last_course, hw))


@area.get("/<hw>/attempts/<attempt_id>/files")
@allow(STUDENT)
def files(hw: str, attempt_id: str) -> Response:
    classroom, shown = _own_attempt(hw, attempt_id)
    own = {}
    # Work that is in doubt, or was turned down, may be a classmate's.
    if shown.attempt.by == uploads.SITE or shown.view.grade.attempt:
        with contextlib.suppress(Held):
            own = coursework.files_of(classroom, shown.attempt)
    if not own:
        abort(404, "The files of this attempt cannot be downloaded. Ask your instructor for them.")
    return download(f"{hw}-attempt-{shown.number}.zip", zipped(own))


@area.get("/<hw>/attempts/<attempt_id>/feedback/<notebook>")
@allow(STUDENT)
def feedback(hw: str, attempt_id: str, notebook: str) -> Response:
    _, shown = _own_attempt(hw, attempt_id)
    pages = None
    queue = this_site().queue
    if queue and any(question.verdict and question.verdict.picture for question in shown.view.grade.questions):
        with seat() as is_seated, contextlib.suppress(WorkerFailed):
            pages = queue.pages(hw, this_person().id, attempt_id) if is_seated else None
    # Drawing a figure takes the instructor's code, and so a worker. The page is of use without them too.
    page = (pages or shown.view.pages(figures=False)).get(f"{notebook}.html")
    if page is None:
        abort(404, "There is no such page yet. Go back, and look again in a moment.")
    return offline_page(page.decode())


@area.post("/<hw>/regrades")
@allow(STUDENT)
def request_regrade(hw: str) -> Redirect:
    with students_classroom(hw) as classroom:
        student = _check_visible(classroom)
        regrades.request_regrade(classroom, student, request.form.get("question", ""), request.form.get("reason", ""))
    flash("Your request is with the course's staff. Their reply will appear on this page.", "full")
    return redirect(url_for("student.assignment", hw=hw), 303)
