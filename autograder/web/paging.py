"""Long lists, a page at a time, and the answer to a form."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import quote, urlencode

from flask import jsonify, redirect, request
from werkzeug import Response

from autograder.web.responses import wants_json

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    last: int
    total: int


def page_of(items: Sequence[T], size: int) -> Page[T]:
    """The page that the address asks for, or the nearest: the list may have shrunk."""
    last = max(1, math.ceil(len(items) / size))
    number = min(max(1, request.args.get("page", 1, type=int)), last)
    return Page(items[(number - 1) * size : number * size], number, last, len(items))


def with_query(path: str, **changes: object) -> str:
    """`path` with this request's query, so that filters are kept. A change to None takes one away."""
    query = {name: value for name, value in (request.args.to_dict() | changes).items() if value is not None}
    return f"{path}?{urlencode(query)}" if query else path


def this_page_with(**changes: object) -> str:
    return with_query(quote(request.script_root + request.path), **changes)


def searched() -> str:
    return request.args.get("q", "").strip()[:100]


def go_to(address: str) -> Response:
    """Scripts send our forms, so that a refusal costs nothing that was typed. They are told where to go next."""
    return jsonify(next=address) if wants_json() else redirect(address, 303)
