"""Signing in through the JupyterHub that runs the site as a service."""

import logging
import time
from urllib.parse import urlsplit

from flask import abort, redirect, request, session, url_for
from werkzeug import Response

from autograder.actions.sign_in.accounts import NotAdmitted
from autograder.actions.sign_in.hub import admit_user
from autograder.course.errors import Refusal
from autograder.platforms.calls import Unavailable
from autograder.platforms.hub import managing_hub
from autograder.web import handshake
from autograder.web.access import ANYONE, NotSignedIn, allow, sign_in, sign_out, visitor
from autograder.web.responses import error_response, wants_json
from autograder.web.site import Area, Site, this_site

RECHECK_SECONDS = 300
# The hub changes this cookie whenever somebody signs in to it or out of it.
HUB_COOKIE = "jupyterhub-session-id"
LONGEST_PATH = 1000

area = Area("hub", __name__)


def check_setup(site: Site) -> None:
    hub = managing_hub()
    if hub and urlsplit(site.url).path != hub.prefix:
        raise Refusal(f"The hub serves this site under {hub.prefix}. Add --url https://YOUR-HUB{hub.prefix}.")
    if hub and not site.course.id:
        raise Refusal("The hub's groups are named after the course. Set c.CourseDirectory.course_id.")
    # A hub with a subdomain for each user gives its services one too.
    if hub and urlsplit(hub.public_url).netloc in ("", urlsplit(site.url).netloc):
        logging.getLogger(__name__).warning(
            "Students' servers on this hub share the site's origin, so a page there could act on the site as whoever "
            "opens it. Staff must not open students' servers, or links to them, until the hub sets "
            "c.JupyterHub.subdomain_host."
        )


@area.app_errorhandler(NotSignedIn)
def send_to_hub(error: NotSignedIn) -> Response:
    hub = managing_hub()
    if hub is None or not _can_come_back():
        return error_response(401, error.name, error.description or "")
    path = _this_path()
    begun = handshake.begin(url_for("hub.callback"), path if len(path) < LONGEST_PATH else url_for("home.index"))
    return redirect(hub.authorize_url(begun.state, begun.secret))


def _can_come_back() -> bool:
    """Whether the request would be made again after a redirect."""
    return request.method == "GET" and not wants_json()


def _this_path() -> str:
    return request.script_root + request.full_path.removesuffix("?")


@area.get("/oauth_callback")
@allow(ANYONE)
def callback() -> Response:
    hub = managing_hub()
    if hub is None:
        abort(404, "This site does not run in a JupyterHub.")
    begun = handshake.finish(request.args.get("state", ""))
    if begun is None or "code" not in request.args:
        abort(401, "This sign-in took too long, was declined, or began in another browser. Open the site again.")
    sign_out()
    token = hub.token_for(request.args["code"], begun.secret)
    sign_in(admit_user(this_site().course, hub, token))
    _note_check(token)
    return redirect(begun.destination)


def _note_check(token: str) -> None:
    session["hub"] = {"token": token, "cookie": request.cookies.get(HUB_COOKIE), "checked": time.time()}


@area.before_app_request
def follow_hub() -> Response | None:
    """End the session of somebody who has signed out of the hub, as at a shared computer, or has left its groups."""
    hub = managing_hub()
    if hub is None or visitor() is None or "hub" not in session or request.blueprint == area.name:
        return None
    last = session["hub"]
    is_same_browser_session = last["cookie"] == request.cookies.get(HUB_COOKIE)
    if is_same_browser_session and time.time() < last["checked"] + RECHECK_SECONDS:
        return None
    person = None
    try:
        if is_same_browser_session:
            person = admit_user(this_site().last_course, hub, last["token"])
    except Unavailable:
        person = visitor()  # A hub that is down must not stop a hand-in.
    except NotAdmitted:
        pass
    if person == visitor():
        _note_check(last["token"])
        return None
    sign_out()
    if not _can_come_back():
        abort(401, "Your sign-in to the hub has ended. Load the page again.")
    return redirect(_this_path())
