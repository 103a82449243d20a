"""JupyterHub's OAuth flow, for a site that runs as one of its services."""

import base64
import hashlib
import os
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import urlencode

import msgspec
import requests

from autograder.course.errors import Refusal
from autograder.platforms.calls import Caller, Unavailable

SECONDS = 10
T = TypeVar("T")


class User(msgspec.Struct, frozen=True):
    name: str
    kind: str = "user"
    admin: bool = False
    groups: list[str] = []
    scopes: list[str] = []


class _Grant(msgspec.Struct, frozen=True):
    access_token: str


@dataclass(frozen=True)
class Hub:
    api_url: str
    public_url: str  # only a path, where the hub and its services share a host
    prefix: str  # of the service's own addresses
    callback_url: str
    client_id: str
    access_scopes: list[str]
    secret: str = field(repr=False)

    def authorize_url(self, state: str, verifier: str) -> str:
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
        query = {
            "client_id": self.client_id,
            "redirect_uri": self.callback_url,
            "response_type": "code",
            "state": state,
            "code_challenge": challenge,
            "code_challenge_method": "S256",
        }
        return f"{self.public_url}hub/api/oauth2/authorize?{urlencode(query)}"

    def token_for(self, code: str, verifier: str) -> str:
        form = {
            "client_id": self.client_id,
            "client_secret": self.secret,
            "grant_type": "authorization_code",
            "code": code,
            "code_verifier": verifier,
            "redirect_uri": self.callback_url,
        }
        with self._caller() as caller:
            response = caller.post(f"{self.api_url}/oauth2/token", data=form)
        if 400 <= response.status_code < 500:
            raise Refusal("The hub did not confirm this sign-in. Open the site again.")
        return _parsed(response, _Grant).access_token

    def user_of(self, token: str) -> User | None:
        """None if the token has ended, or does not give access to this service."""
        with self._caller() as caller:
            response = caller.get(f"{self.api_url}/user", headers={"Authorization": f"Bearer {token}"})
        if response.status_code in (401, 403):
            return None
        user = _parsed(response, User)
        if user.kind != "user" or set(user.scopes).isdisjoint(self.access_scopes):
            return None
        return user

    def _caller(self) -> Caller:
        caller = Caller([self.api_url], SECONDS)
        caller.trust_env = False  # The service's secret must not pass through a proxy.
        return caller


def _parsed(response: requests.Response, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(response.content, type=kind)
    except msgspec.DecodeError:
        raise Unavailable(f"The hub gave no usable answer (status {response.status_code}). Try again.") from None


def managing_hub() -> Hub | None:
    """The hub that started this process as a service. A user's own server has all these variables but the first."""
    if "JUPYTERHUB_SERVICE_NAME" not in os.environ:
        return None
    try:
        return Hub(
            api_url=os.environ["JUPYTERHUB_API_URL"].rstrip("/"),
            public_url=os.environ.get("JUPYTERHUB_HOST", "") + os.environ["JUPYTERHUB_BASE_URL"],
            prefix=os.environ["JUPYTERHUB_SERVICE_PREFIX"].rstrip("/"),
            callback_url=os.environ["JUPYTERHUB_OAUTH_CALLBACK_URL"],
            client_id=os.environ["JUPYTERHUB_CLIENT_ID"],
            access_scopes=msgspec.json.decode(os.environ["JUPYTERHUB_OAUTH_ACCESS_SCOPES"], type=list[str]),
            secret=os.environ["JUPYTERHUB_API_TOKEN"],
        )
    except KeyError as missing:
        raise Refusal(
            f"The hub gave no {missing}. It must be version 3 or later, and the service needs a url."
        ) from None
