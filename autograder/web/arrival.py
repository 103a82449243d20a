"""When a request reached us. In a rush it may wait for a thread, which must not make anybody late."""

from datetime import datetime
from typing import Any

from flask import request
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask

from autograder.course.facts import now

# No header can give a name with a dot in it.
KEY = "autograder.arrival"


class _Parser(HTTPRequestParser):  # type: ignore[misc]
    last_byte: datetime | None = None

    def received(self, data: bytes) -> int:
        self.last_byte = now()
        return int(super().received(data))


class _Task(WSGITask):  # type: ignore[misc]
    def get_environment(self) -> Any:
        environment = super().get_environment()
        environment[KEY] = getattr(self.request, "last_byte", None)
        return environment


class TimedChannel(HTTPChannel):  # type: ignore[misc]
    parser_class = _Parser
    task_class = _Task


def arrival_time() -> datetime:
    """The time of the request's last byte."""
    time: datetime | None = request.environ.get(KEY)
    return time or now()
