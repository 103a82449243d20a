"""Signing in from an LMS."""

import contextlib

from flask import Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from autograder.actions.release.handouts import is_released
from autograder.actions.sign_in import lti, tokens
from autograder.actions.sign_in.tokens import Person
from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG
from autograder.web import handshake
from autograder.web.access import ANYONE, allow, sign_in
from autograder.web.responses import SITE_POLICY
from autograder.web.site import Area, open_classroom, this_site

NO_COOKIE = (
    "This launch has been used already, took too long, or came without its cookie. Open the link in your LMS again. "
    "If your browser keeps cookies from frames, ask the instructor to have the link open in a new tab."
)

area = Area("lti", __name__, url_prefix="/lti")


def _this_tool() -> lti.Tool:
    tool = this_site().lti_tool()
    if tool is None:
        abort(404, f"No LMS is registered. The instructor sets c.Autograder.lti in {CONFIG}.")
    return tool


def _launch_url() -> str:
    return f"{this_site().url}/lti/launch"


@area.after_request
def let_the_lms_frame(response: Response) -> Response:
    """These pages alone may be shown inside the LMS, and post to it."""
    if platform := this_site().last_course.settings.lti:
        origins = " ".join(platform.origins)
        policy = SITE_POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {origins}")
        response.headers["Content-Security-Policy"] = policy.replace(
            "form-action 'self'", f"form-action 'self' {origins}"
        )
    return response


@area.get("/keys")
@allow(ANYONE)
def keys() -> Response:
    return jsonify(lti.public_keys(this_site().last_course))


@area.route("/login", methods=["GET", "POST"])
@allow(ANYONE, is_cross_site=True)
def login() -> ResponseReturnValue:
    tool = _this_tool()
    begun = handshake.begin(url_for("lti.launch"))
    return redirect(tool.login_url(request.values, _launch_url(), begun.state))


@area.post("/launch")
@allow(ANYONE, is_cross_site=True)
def launch() -> ResponseReturnValue:
    tool, course = _this_tool(), this_site().course
    if "error" in request.form:
        abort(401, "The LMS declined the launch. Sign in to it, and open the link again.")
    begun = handshake.finish(request.form.get("state", ""))
    if begun is None:
        abort(401, NO_COOKIE)
    person, launched = tool.receive_launch(course, request.form.get("id_token", ""), begun.state)
    if launched.deep_linking:
        points = _points()
        return render_template(
            "lti_choose.html", choices=tool.choices(person, launched, _launch_url(), points), points=points
        )
    # The site lets no other frame it, and a frame cannot set the cookie of a new tab.
    if request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame"):
        address = url_for("lti.enter", token=tokens.new_token(course, person, "one-time link"), hw=launched.assignment)
        return render_template("lti_open.html", address=address, launch=launched, signing_in=person)
    return _enter(person, launched.assignment)


def _points() -> dict[str, float]:
    points = {}
    for name in this_site().course.assignments():
        # An assignment that is still being written is not offered.
        with contextlib.suppress(Refusal), open_classroom(name) as classroom:
            points[name] = classroom.max_score
    return points


@area.get("/enter/<token>")
@allow(ANYONE)
def enter(token: str) -> ResponseReturnValue:
    person = tokens.follow_link(this_site().last_course, token)
    if person is None:
        abort(401, "That button works once. Load the page in your LMS again.")
    return _enter(person, request.args.get("hw", ""))


def _enter(person: Person, assignment: str) -> ResponseReturnValue:
    sign_in(person)
    course = this_site().course
    if assignment not in course.assignments():
        return redirect(url_for("home.index"), 303)
    if person.is_staff:
        return redirect(url_for("assignments.assignment", hw=assignment), 303)
    if is_released(course, assignment):
        return redirect(url_for("student.assignment", hw=assignment), 303)
    return redirect(url_for("home.index"), 303)
