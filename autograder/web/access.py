"""Who is asking, and whether they may. A route that declares no roles is closed to everybody."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import abort, current_app, g, request, session
from flask_wtf.csrf import CSRFProtect
from werkzeug.exceptions import SecurityError, Unauthorized

from autograder.actions.sign_in import tokens
from autograder.actions.sign_in.tokens import Person
from autograder.web.site import this_site

STRANGER = "stranger"
STUDENT = ("student",)
INSTRUCTOR = ("instructor",)
STAFF = ("ta", *INSTRUCTOR)
SIGNED_IN = (*STUDENT, *STAFF)
ANYONE = (STRANGER, *SIGNED_IN)
LARGEST_REQUEST_MB = 1

View = TypeVar("View", bound=Callable[..., Any])


class NotSignedIn(Unauthorized):
    description = "You are not signed in. Open your personal link, or ask the instructor for a new one."


@dataclass(frozen=True)
class Access:
    roles: tuple[str, ...] = ()
    takes_files: bool = False
    is_cross_site: bool = False


def allow(roles: tuple[str, ...], *, takes_files: bool = False, is_cross_site: bool = False) -> Callable[[View], View]:
    """Declare who may use a view.

    A view that `takes_files` may be sent up to the course's `submission_mb`. One that `is_cross_site` is posted to by
    another site, so it gets no CSRF check and must prove the request's origin itself.
    """

    def declare(view: View) -> View:
        view.access = Access(roles, takes_files, is_cross_site)  # type: ignore[attr-defined]
        return view

    return declare


def access_to(endpoint: str) -> Access:
    if endpoint == "static":
        return Access(ANYONE)
    return getattr(current_app.view_functions[endpoint], "access", Access())


def visitor() -> Person | None:
    person: Person | None = g.get("person")
    return person


def this_person() -> Person:
    """For a view that is closed to strangers."""
    person = visitor()
    assert person
    return person


def check_host() -> None:
    """Another site must not reach this one under a name of its own. Flask's TRUSTED_HOSTS cannot hold IPv6."""
    name = re.sub(r":\d+$", "", request.host.lower()).strip("[]")
    if name not in (urlsplit(this_site().url).hostname, "localhost", "127.0.0.1", "::1"):
        raise SecurityError


def check_access() -> None:
    """Runs before every view, and before any of a request's body is parsed."""
    if request.endpoint in (None, "static"):
        return  # Flask answers with the file, or with the error that it met in routing.
    assert request.endpoint
    access = access_to(request.endpoint)
    g.person = person = _identify()
    if person is None and STRANGER not in access.roles:
        raise NotSignedIn
    if person and person.role not in access.roles:
        abort(403, f"This is not open to you. You are signed in as {person.id}, with the role {person.role}.")
    if access.takes_files:
        most_mb = this_site().last_course.settings.submission_mb + LARGEST_REQUEST_MB
        request.max_content_length = int(most_mb * 1e6)
    # No other site can make a browser send a Bearer token.
    if not access.is_cross_site and not (person and _bearer_token()):
        csrf: CSRFProtect = current_app.extensions["csrf"]
        csrf.protect()


def _bearer_token() -> str | None:
    given = request.authorization
    return given.token if given and given.type == "bearer" else None


def _identify() -> Person | None:
    course = this_site().last_course
    if token := _bearer_token():
        return tokens.holder_of(course, token, "link")
    if token := session.get("token"):
        return tokens.holder_of(course, token, "session")
    return None


def sign_in(person: Person) -> None:
    """Start this browser's session. Every way of signing in ends here."""
    sign_out()
    session["token"] = tokens.new_token(this_site().last_course, person, "session")
    session.permanent = True
    g.person = person


def sign_out() -> None:
    if token := session.get("token"):
        tokens.end_token(this_site().last_course, token)
    session.clear()
    g.person = None
