"""The service that grades while the site runs, and the page on which staff see how far it is."""

import contextlib
import threading
from collections.abc import Iterator

from flask import render_template

from autograder.actions.release.handouts import is_released
from autograder.actions.serve.graders.queue import Queue
from autograder.actions.serve.graders.workers import share_the_interpreter_finely
from autograder.web.access import STAFF, allow
from autograder.web.site import Area, Site, this_site

# Half of the site's threads, so that uploads always find one.
MOST_WAITING = 8

area = Area("queue", __name__)
area.link("Queue", "index", order=80)
_seats = threading.BoundedSemaphore(MOST_WAITING)


@area.service
@contextlib.contextmanager
def graders(site: Site) -> Iterator[None]:
    share_the_interpreter_finely()
    with Queue(site.classrooms, site.state.get("scheduler")).running() as site.state["queue"]:
        yield
    del site.state["queue"]


def this_queue() -> Queue | None:
    """None where the site runs without its services."""
    queue: Queue | None = this_site().state.get("queue")
    return queue


@contextlib.contextmanager
def seat() -> Iterator[bool]:
    """Whether this request may hold its thread while it waits for a worker."""
    is_seated = _seats.acquire(blocking=False)
    try:
        yield is_seated
    finally:
        if is_seated:
            _seats.release()


@area.get("/queue")
@allow(STAFF)
def index() -> str:
    course = this_site().classrooms.last_course
    released = {hw: is_released(course, hw) for hw in course.assignments()}
    return render_template("queue.html", queue=this_queue(), released=released)
