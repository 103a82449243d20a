"""Our key pair, and the LMS's public keys."""

import math
import threading
import time
from typing import Any

import msgspec
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from pylti1p3.registration import Registration

from autograder.platforms.calls import Caller, Unavailable

KEPT_SECONDS = 3600
# Anybody can post a launch that names an unknown key. That must neither flood the LMS nor hold up our threads.
REST_SECONDS = 10


def new_key_pair() -> tuple[str, str]:
    """The private key and the public one, as PEM."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()


def key_set_of(public_key: str) -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(public_key)]}


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


class PlatformKeys:
    """The keys at `url`, fetched again when they are old or when a launch names a new one."""

    def __init__(self, caller: Caller, url: str) -> None:
        self._caller, self._url = caller, url
        self._lock = threading.Lock()
        self._keys: list[dict[str, Any]] = []
        self._fetched = self._tried = -math.inf
        self._error = ""

    def with_id(self, key_id: object) -> list[dict[str, Any]]:
        if keys := self._kept(key_id):
            return keys
        with self._lock:
            if not self._kept(key_id) and time.monotonic() > self._tried + REST_SECONDS:
                self._fetch()
            keys = self._kept(key_id)
            if not keys and self._error:
                raise Unavailable(f"The launch cannot be checked without the LMS's keys. {self._error} Try again.")
            return keys

    def _kept(self, key_id: object) -> list[dict[str, Any]]:
        if time.monotonic() > self._fetched + KEPT_SECONDS:
            return []
        return [key for key in self._keys if key.get("kid") == key_id and key.get("kty") == "RSA"]

    def _fetch(self) -> None:
        try:
            response = self._caller.get(self._url)
            self._keys = msgspec.json.decode(response.content, type=_KeySet).keys
            self._fetched, self._error = time.monotonic(), ""
        except Unavailable as error:
            self._error = str(error)
        except msgspec.DecodeError:
            self._error = f"Its keys_url answered with status {response.status_code}, and no keys."
        self._tried = time.monotonic()
