"""Signing in by a link, signing out, and the navigation."""

from importlib.resources import files

from flask import Response, abort, redirect, url_for
from werkzeug import Response as Redirect

from autograder.actions.sign_in import tokens
from autograder.web.access import ANYONE, SIGNED_IN, access_to, allow, sign_in, sign_out, visitor
from autograder.web.responses import error_response
from autograder.web.site import Area, Link, areas, this_site

area = Area("home", __name__)


@area.app_template_global()
def navigation() -> list[Link]:
    person = visitor()
    links = sorted((link for one in areas() for link in one.links), key=lambda link: link.order)
    return [link for link in links if person and person.role in access_to(link.endpoint).roles]


@area.get("/")
@allow(SIGNED_IN)
def index() -> Redirect:
    if links := navigation():
        return redirect(url_for(links[0].endpoint))
    return error_response(200, "You are signed in", "This site has no pages for your role.")


@area.get("/join/<token>")
@allow(ANYONE)
def join(token: str) -> Redirect:
    person = tokens.follow_link(this_site().last_course, token)
    if person is None:
        abort(401, "This link has been used up, has expired or was revoked. Ask the instructor for a new one.")
    if person != visitor():
        sign_in(person)
    return redirect(url_for("home.index"))


@area.post("/sign-out")
@allow(SIGNED_IN)
def leave() -> Response:
    sign_out()
    return error_response(200, "You are signed out", "To come back, sign in as you did before.")


@area.get("/pages.css")
@allow(ANYONE)
def pages_style() -> Response:
    """The offline pages' style sheets, on which the site's own builds."""
    templates = files("autograder.reports") / "templates"
    text = "\n".join((templates / name).read_text(encoding="utf-8") for name in ("page.css", "feedback.css"))
    return Response(text, mimetype="text/css", headers={"Cache-Control": "max-age=600"})
