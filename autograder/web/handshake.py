"""Ties the answer of a hub or an LMS to the browser that set out to sign in.

The browser keeps a secret in a signed cookie, and only its digest, the state, travels.
Nothing is stored for a stranger.
"""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Any

from flask import after_this_request, current_app, request
from itsdangerous import BadData, URLSafeTimedSerializer

from autograder.web.site import this_site

MINUTES = 15


@dataclass(frozen=True)
class Handshake:
    secret: str
    destination: str

    @property
    def state(self) -> str:
        return hashlib.sha256(f"state {self.secret}".encode()).hexdigest()


def begin(answer_path: str, destination: str = "") -> Handshake:
    """The answer will come to `answer_path`. Each tab has a cookie of its own."""
    handshake = Handshake(secrets.token_urlsafe(48), destination)
    value = _signer().dumps([handshake.secret, destination])

    @after_this_request
    def set_cookie(response: Any) -> Any:
        response.set_cookie(_name(handshake.state), value, max_age=60 * MINUTES, **_options(answer_path))
        return response

    return handshake


def finish(state: str) -> Handshake | None:
    """None unless this browser began it, a short while ago."""
    if not re.fullmatch("[0-9a-f]{64}", state):
        return None
    try:
        handshake = Handshake(*_signer().loads(request.cookies.get(_name(state), ""), max_age=60 * MINUTES))
    except BadData:
        return None

    @after_this_request
    def delete_cookie(response: Any) -> Any:
        response.delete_cookie(_name(state), **_options(request.script_root + request.path))
        return response

    return handshake if handshake.state == state else None


def _name(state: str) -> str:
    return f"sign-in-{state[:16]}"


def _signer() -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(current_app.config["SECRET_KEY"], salt="handshake")


def _options(path: str) -> dict[str, Any]:
    options: dict[str, Any] = {"path": path, "httponly": True}
    # An LMS posts from another site, and perhaps in a frame. Browsers allow such cookies only with TLS.
    if this_site().url.startswith("https:"):
        options |= {"secure": True, "samesite": "None", "partitioned": True}
    return options
