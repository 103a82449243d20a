"""Handing in, and asking for the result. The students' pages use these routes too."""

import contextlib
import logging
import time
from collections.abc import Iterator
from typing import Any

from flask import Response, abort, request, url_for

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.publish.coursework import is_visible
from autograder.actions.publish.student_view import student_view
from autograder.actions.receive import uploads
from autograder.actions.receive.receive import find_attempt
from autograder.actions.release.handouts import handout, is_released
from autograder.course.errors import Refusal
from autograder.course.facts import Attempt
from autograder.course.wording import local_time
from autograder.web.access import LARGEST_REQUEST_MB, SIGNED_IN, STUDENT, allow, this_person
from autograder.web.arrival import arrival_time
from autograder.web.queue import seat
from autograder.web.responses import error_response
from autograder.web.site import Area, open_classroom, this_site

LONGEST_WAIT_SECONDS = 10
STATUSES: dict[type[Refusal], int] = {
    uploads.NoAttemptsLeft: 409,
    uploads.TooLarge: 413,
    uploads.TooOften: 429,
    uploads.NotStored: 507,
}
# An attempt that staff turned down has no score, and one that is excused needs none.
STATES = {"missing": "held", "excused": "graded"}
NO_SUCH_ATTEMPT = "You have no attempt with that id."

area = Area("api", __name__, url_prefix="/api")


@area.errorhandler(Refusal)
def refused(refusal: Refusal) -> Response:
    if isinstance(refusal, uploads.NotStored):
        logging.getLogger(__name__).error("An upload could not be stored: %s", refusal.__cause__)
    return error_response(STATUSES.get(type(refusal), 400), "Not handed in", str(refusal))


@contextlib.contextmanager
def students_classroom(hw: str) -> Iterator[LiveClassroom]:
    """The classroom that a student's request reads. An error in the instructor's files may quote them, or a name."""
    with contextlib.ExitStack() as stack:
        try:
            classroom = stack.enter_context(open_classroom(hw, draw="practice"))
        except Refusal:
            abort(503, "Results cannot be shown just now. All that you have handed in is safe.")
        yield classroom


@area.post("/assignments/<hw>/attempts")
@allow(STUDENT, takes_files=True)
def hand_in(hw: str) -> Response | dict[str, Any]:
    """With the field `check`, a file that looks wrong is sent back. Without it, the receipt has a warning."""
    arrived, student = arrival_time(), this_person().id
    course = this_site().last_course
    with contextlib.suppress(Refusal):
        course = this_site().course
    if hw not in course.assignments() or not is_released(course, hw) or student in course.excluded:
        abort(404, "There is no such assignment, or it takes no work now.")
    if (request.content_length or 0) > (uploads.upload_mb(course) + LARGEST_REQUEST_MB) * 1e6:
        uploads.check_size(course, request.content_length or 0)
    sent = [(file.filename, file.read()) for file in request.files.getlist("file") if file.filename]
    files = uploads.unpacked(course, sent)
    warning = uploads.problem_with(course, hw, files, handout(course, hw))
    if warning and request.form.get("check"):
        return error_response(422, "Not handed in", warning)
    attempt = uploads.hand_in(course, hw, student, files, arrived)
    if queue := this_site().queue:
        queue.notice(hw)
    details = {"files": sorted(files), "local_time": local_time(arrived, course.zone), "warning": warning or None}
    return _receipt(attempt) | {"state": "queued"} | details


def _receipt(attempt: Attempt) -> dict[str, Any]:
    return {
        "id": attempt.id,
        "assignment": attempt.assignment,
        "student": attempt.student,
        "time": attempt.arrival.time and attempt.arrival.time.isoformat(),
        "page": url_for("student.assignment", hw=attempt.assignment, attempt=attempt.id),
    }


@area.get("/attempts/<attempt_id>")
@allow(SIGNED_IN)
def result(attempt_id: str) -> dict[str, Any]:
    """With `wait`, the answer is held back for up to that many seconds while the attempt is queued."""
    attempt = find_attempt(this_site().last_course, attempt_id)
    if attempt is None or attempt.assignment not in this_site().last_course.assignments():
        abort(404, NO_SUCH_ATTEMPT)
    if this_person().is_staff:
        return _receipt(attempt) | _for_staff(attempt)
    queue, wait = this_site().queue, min(LONGEST_WAIT_SECONDS, request.args.get("wait", 0, type=int))
    until = time.monotonic() + wait
    found = _for_student(attempt, this_person().id)
    if queue and wait > 0 and found["state"] == "queued":
        with seat() as is_seated:
            while is_seated and found["state"] == "queued" and time.monotonic() < until:
                queue.await_score(attempt, until - time.monotonic())
                found = _for_student(attempt, this_person().id)
    return _receipt(attempt) | found


def _for_student(attempt: Attempt, student: str) -> dict[str, Any]:
    with students_classroom(attempt.assignment) as classroom:
        if attempt.student not in classroom.rules.members(student) or not is_visible(classroom, student):
            abort(404, NO_SUCH_ATTEMPT)
        return _as_seen_by(classroom, student, attempt)


def _as_seen_by(classroom: Classroom, student: str, attempt: Attempt) -> dict[str, Any]:
    view = student_view(classroom, student, attempt.id)
    state = STATES.get(view.state, view.state)
    return {"state": state, "score": view.score, "max_score": view.max_score, "provisional": view.is_provisional}


def _for_staff(attempt: Attempt) -> dict[str, Any]:
    """The final score so far. An attempt that cannot count gets no final run, and has what its student sees."""
    with open_classroom(attempt.assignment) as classroom:
        if attempt.student not in classroom.grades:
            abort(404, NO_SUCH_ATTEMPT)
        candidates = classroom.grades[attempt.student].candidates
        candidate = next((one for one in candidates if one.attempt.id == attempt.id), None)
        if candidate is None:
            return _as_seen_by(classroom, attempt.student, attempt)
        needs = {need.kind for need in candidate.needs}
        state = "graded"
        score: float | None = candidate.score_so_far
        if needs & {"hold", "time", "run"}:
            state, score = "queued" if needs == {"run"} else "held", None
        return {"state": state, "score": score, "max_score": classroom.max_score, "provisional": bool(needs)}
