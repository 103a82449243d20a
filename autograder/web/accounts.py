"""The staff's page on who is who, and on what has reached the LMS."""

from itertools import zip_longest

from flask import flash, redirect, render_template, request, url_for
from werkzeug import Response

from autograder.actions.export import passback
from autograder.actions.sign_in import accounts, identities, lti
from autograder.actions.sign_in.accounts import NotAdmitted
from autograder.course.accounts import HUB
from autograder.course.wording import listed, local_time
from autograder.platforms.calls import Unavailable
from autograder.web.access import INSTRUCTOR, STAFF, allow, this_person
from autograder.web.responses import error_response
from autograder.web.site import Area, this_site

MOST_SHOWN = 50

area = Area("accounts", __name__, url_prefix="/accounts")
area.link("Accounts", "index", order=70)


@area.app_errorhandler(NotAdmitted)
def not_admitted(refusal: NotAdmitted) -> Response:
    return error_response(403, "You are not signed in", str(refusal))


@area.app_errorhandler(Unavailable)
def unavailable(refusal: Unavailable) -> Response:
    return error_response(502, "That did not work", str(refusal))


@area.get("")
@allow(STAFF)
def index() -> str:
    site, search = this_site(), request.args.get("search", "").strip()
    course = site.course
    waiting = accounts.waiting_accounts(course)
    roster = lti.roster_state(course)
    return render_template(
        "accounts.html",
        hub=HUB,
        waiting=site.suggester.waiting(course, waiting, MOST_SHOWN),
        waiting_count=len(waiting),
        search=search,
        found=accounts.search_accounts(course, search)[:MOST_SHOWN] if search else [],
        decisions=identities.latest_decisions(course, search, MOST_SHOWN),
        zone=course.zone,
        roster=roster,
        roster_time=roster.read and local_time(roster.read, course.zone),
        columns=passback.column_reports(course),
    )


def _back(message: str) -> Response:
    flash(message, "full")
    return redirect(url_for("accounts.index"))


@area.post("/assign")
@allow(INSTRUCTOR)
def assign() -> Response:
    """One account or several. Without a `student`, each becomes a new one."""
    course, by = this_site().course, this_person().id
    named = zip_longest(*map(request.form.getlist, ("source", "key", "student")))
    students = [accounts.assign(course, source, key, student, by) for source, key, student in named]
    return _back(f"Now able to sign in: {listed(students)}.")


@area.post("/join")
@allow(INSTRUCTOR)
def join() -> Response | str:
    """Until the form is `confirmed`, this only shows whom the typed words mean."""
    site, typed = this_site(), (request.form["first"], request.form["second"])
    if "confirmed" not in request.form:
        students = identities.students_to_join(site.course, *typed)
        return render_template("accounts_join.html", students=students)
    kept, dropped = identities.join_students(site.course, *typed, this_person().id)
    site.reload()
    return _back(f"{dropped} is now another id of {kept}.")


@area.post("/undo")
@allow(INSTRUCTOR)
def undo() -> Response:
    site = this_site()
    student = identities.undo(site.course, request.form["decision"], this_person().id)
    site.reload()
    return _back(f"That is undone. Any work that came in meanwhile stays with {student}, so look at their attempts.")


@area.post("/retry")
@allow(STAFF)
def retry() -> Response:
    course = this_site().course
    lti.ask_for_roster(course)
    passback.retry_now(course)
    return _back("The LMS will be asked in a moment. Load this page again to see how it went.")


@area.post("/forget-column")
@allow(INSTRUCTOR)
def forget_column() -> Response:
    passback.forget_column(this_site().course, request.form["url"])
    return _back("That column is forgotten.")
