"""Putting the site together."""

import hashlib
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask
from flask_wtf.csrf import CSRFProtect
from jinja2 import ChoiceLoader, PackageLoader, StrictUndefined

from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.sign_in import tokens
from autograder.reports.rendering import FILTERS
from autograder.web import (
    accounts,
    api,
    assignments,
    home,
    hub,
    jobs,
    lti,
    marking,
    marking_api,
    queue,
    similarity,
    student_pages,
    students,
    todo,
)
from autograder.web.access import LARGEST_REQUEST_MB, check_access, check_host, visitor
from autograder.web.responses import add_headers, handle_errors
from autograder.web.site import Site

AREAS = [
    home.area,
    todo.area,
    assignments.area,
    students.area,
    similarity.area,
    jobs.area,
    marking.area,
    marking_api.area,
    student_pages.area,
    api.area,
    queue.area,
    accounts.area,
    hub.area,
    lti.area,
]


def create_app(folder: Path, url: str = tokens.DEFAULT_URL, machine_settings: bool = True) -> Flask:
    """The site of the course in `folder`, as browsers reach it at `url`. Its services are left to `Server`."""
    site = Site(Classrooms(folder, machine_settings), url.rstrip("/"))
    address = urlsplit(site.url)
    key = tokens.signing_key(site.course)
    app = Flask(__package__)
    app.extensions["site"] = site
    app.config.update(
        SECRET_KEY=key,
        MAX_CONTENT_LENGTH=LARGEST_REQUEST_MB * 1_000_000,
        # Browsers share cookies between ports, so two courses on one machine need two names.
        SESSION_COOKIE_NAME=f"autograder-{hashlib.sha256(key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_PATH=address.path or "/",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=address.scheme == "https",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=tokens.LIFETIMES["session"],
        WTF_CSRF_CHECK_DEFAULT=False,  # `check_access` makes the check, once it knows who is asking.
        WTF_CSRF_TIME_LIMIT=None,  # A marking page stays open for hours.
        WTF_CSRF_SSL_STRICT=False,  # It compares the referrer with a Host that a proxy may have replaced.
    )
    _set_up_templates(app, site)
    CSRFProtect(app)
    app.before_request(check_host)
    app.before_request(check_access)
    app.after_request(add_headers)
    handle_errors(app)
    for area in AREAS:
        app.register_blueprint(area)
    return app


def _set_up_templates(app: Flask, site: Site) -> None:
    loader = ChoiceLoader([PackageLoader("autograder.web"), PackageLoader("autograder.reports")])
    app.jinja_options = {"loader": loader, "undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(FILTERS)
    app.jinja_env.globals.update(site=site, visitor=visitor)
