"""Calls to another server: to known addresses only, and bounded in time and size."""

import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future
from typing import Any

import requests
from urllib3.util import parse_url

from autograder.course.errors import Refusal

MOST_BYTES = 50_000_000
DEFAULT_PORTS = {"http": 80, "https": 443}


class Unavailable(Refusal):
    """The other server gave no usable answer, and may give one later."""


class Caller(requests.Session):
    """A session for the servers at `origins`, which follows no redirect and waits `seconds` for a whole answer."""

    def __init__(self, origins: Iterable[str], seconds: float) -> None:
        super().__init__()
        self._origins = set(map(_origin, origins))
        self._seconds = seconds
        self.headers["User-Agent"] = "autograder"

    def check_address(self, url: str) -> None:
        origin = _origin(url)
        if origin not in self._origins:
            raise Refusal(f"{origin} is not one of the registered addresses, so it is not used.")

    def get_redirect_target(self, resp: requests.Response) -> None:
        return None

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        url = request.url or ""
        self.check_address(url)
        # The library's time-out is for each read, so a server that sends a byte now and then would never meet it.
        answer: Future[requests.Response] = Future()
        threading.Thread(target=self._answer, args=(answer, request, options), daemon=True).start()
        try:
            return answer.result(self._seconds)
        except (TimeoutError, requests.Timeout):
            raise Unavailable(f"{_origin(url)} did not answer within {self._seconds:g} seconds.") from None
        except requests.RequestException as error:
            raise Unavailable(f"{_origin(url)} cannot be reached ({type(error).__name__}).") from None

    def _answer(self, answer: Future[requests.Response], request: requests.PreparedRequest, options: Any) -> None:
        deadline = time.monotonic() + self._seconds
        try:
            with super().send(request, **options | {"timeout": self._seconds, "stream": True}) as response:
                response._content = _read(response, deadline)
            answer.set_result(response)
        except Exception as error:
            answer.set_exception(error)


def _read(response: requests.Response, deadline: float) -> bytes:
    body = bytearray()
    for part in response.iter_content(8192):
        body += part
        if time.monotonic() > deadline:
            raise TimeoutError
        if len(body) > MOST_BYTES:
            raise Unavailable(f"{_origin(response.url)} answered with over {MOST_BYTES / 1e6:g} MB.")
    return bytes(body)


def _origin(url: str) -> str:
    """Read by the parser that makes the connection, since parsers differ on odd addresses."""
    try:
        address = parse_url(url)
    except ValueError:
        raise Refusal(f"{url[:200]!r} is not an address.") from None
    port = "" if address.port in (None, DEFAULT_PORTS.get(address.scheme or "")) else f":{address.port}"
    return f"{address.scheme}://{address.host}{port}"
