"""The plain records of LTI: the LMS as it is registered, its grade columns, and the scores for them."""

import ipaddress
from datetime import datetime
from typing import Annotated
from urllib.parse import urlsplit

import msgspec

from autograder.course.results import Record


class Platform(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`c.Autograder.lti`. `url` is where people open the LMS; the rest is what it shows on registering a tool."""

    url: str
    issuer: str
    client_id: str
    deployment_id: str
    login_url: str
    token_url: str
    keys_url: str
    audience: str = ""  # of our requests for a token, where that is not `token_url`
    other_urls: tuple[str, ...] = ()
    seconds: Annotated[float, msgspec.Meta(gt=0, le=120)] = 20

    def __post_init__(self) -> None:
        for url in self._urls:
            address = urlsplit(url)
            is_safe = address.scheme == "https" or (address.scheme == "http" and is_loopback(address.hostname or ""))
            if not is_safe or not address.hostname or address.username or address.port == 0:
                raise ValueError(f"{url!r} is not an address that starts with https://")

    @property
    def _urls(self) -> list[str]:
        return [self.url, self.login_url, self.token_url, self.keys_url, *self.other_urls]

    @property
    def origins(self) -> list[str]:
        """The only places that we call, or send a browser to."""
        return sorted({f"{address.scheme}://{address.netloc}" for address in map(urlsplit, self._urls)})


class Services(Record, frozen=True):
    """What the LMS offers for one of its courses. Each launch tells some of it."""

    roster_url: str = ""
    columns_url: str = ""
    scopes: tuple[str, ...] = ()


class Column(Record, frozen=True):
    """A column of the LMS's gradebook, which LTI calls a line item."""

    url: str
    assignment: str
    label: str = ""


class Score(Record, frozen=True):
    points: float
    max_points: float
    handed_in: datetime | None = None


class Sending(Record, frozen=True):
    """The last score that we tried to put into one cell of the LMS's gradebook."""

    score: Score
    at: datetime
    tries: int = 1
    is_delivered: bool = False
    error: str = ""
    known_time: datetime | None = None  # the `handed_in` that the LMS has confirmed


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
