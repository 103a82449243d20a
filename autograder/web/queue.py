"""The page on which staff see how far the site's graders are, and the limit on requests that wait for them."""

import contextlib
import threading
from collections.abc import Iterator

from flask import render_template

from autograder.actions.release.handouts import is_released
from autograder.web.access import STAFF, allow
from autograder.web.site import Area, this_site

# Half of the site's threads, so that uploads always find one.
MOST_WAITING = 8

area = Area("queue", __name__)
area.link("Queue", "index", order=80)
_seats = threading.BoundedSemaphore(MOST_WAITING)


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
    course = this_site().last_course
    released = {hw: is_released(course, hw) for hw in course.assignments()}
    return render_template("queue.html", queue=this_site().queue, released=released)
