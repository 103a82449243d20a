"""What goes in and out of every route: JSON, errors, files, and the headers that keep students' content inert."""

import io
from typing import TypeVar

import msgspec
from flask import Flask, Response, current_app, jsonify, make_response, render_template, request, send_file
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from autograder.course.errors import Refusal

SITE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Such a page has an origin of its own and no scripts.
OFFLINE_POLICY = (
    "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'; "
    "frame-ancestors 'self'"
)
T = TypeVar("T")


def read_json(kind: type[T]) -> T:
    """The request's body, checked against a msgspec struct."""
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"The request cannot be used: {error}.") from None


def offline_page(html: str) -> Response:
    """A page from `reports/`, such as feedback, on its own or in a frame."""
    response = make_response(html)
    response.headers["Content-Security-Policy"] = OFFLINE_POLICY
    return response


def download(name: str, data: bytes) -> Response:
    """A file that the browser saves, and never shows. `name` may be a path that a student chose."""
    name = "".join(filter(str.isprintable, name.rpartition("/")[2]))
    response = send_file(io.BytesIO(data), "application/octet-stream", as_attachment=True, download_name=name)
    response.headers["Content-Security-Policy"] = "sandbox; default-src 'none'"
    return response


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", SITE_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def wants_json() -> bool:
    is_api = "/api/" in request.path or request.is_json
    return is_api or request.accept_mimetypes.best == "application/json"


def error_response(status: int, title: str, message: str) -> Response:
    if wants_json():
        response = jsonify(error=message)
    else:
        response = make_response(render_template("error.html", title=title, message=message))
    response.status_code = status
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def handle_errors(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        return error_response(400, "That did not work", str(refusal))

    @app.errorhandler(SecurityError)
    def wrong_host(error: SecurityError) -> Response:
        message = "This site does not answer to that host name. Behind a proxy, start it with --url.\n"
        return Response(message, 400, mimetype="text/plain")

    @app.errorhandler(CSRFError)
    def forged(error: CSRFError) -> Response:
        message = "This came from another site, or from a page of an earlier session. Load the page again."
        return error_response(403, "Nothing was changed", message)

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(error: RequestEntityTooLarge) -> Response:
        limit = (request.max_content_length or 0) / 1e6
        message = f"That is too large. This page takes up to {limit:g} MB, in up to {request.max_form_parts} parts."
        return error_response(413, "Too large", message)

    @app.errorhandler(HTTPException)
    def declined(error: HTTPException) -> Response:
        return error_response(error.code or 500, error.name, error.description or "")

    @app.errorhandler(Exception)
    def failed(error: Exception) -> Response:
        # Flask's own message would have the path in it, and that may be a token.
        current_app.logger.error("%s %s failed", request.method, request.endpoint, exc_info=error)
        message = "The site met a fault, and wrote it to its log. What was recorded before is whole."
        return error_response(500, "Something went wrong", message)
