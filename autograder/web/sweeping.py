"""The service that loads the classrooms ahead of their first use, and notices edits in `submitted/`."""

import contextlib
import logging
import threading
import time
from collections.abc import Iterator

from autograder.actions.classroom.classrooms import Classrooms
from autograder.course.errors import Refusal
from autograder.web.site import Area, Site

SHORTEST_REST_SECONDS = 2
# However large the class, sweeping takes no more than this share of a core.
SHARE_OF_TIME = 0.05

area = Area("sweeping", __name__)


@area.service
@contextlib.contextmanager
def sweeper(site: Site) -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_sweep_until, args=(site.classrooms, stopping), name="sweeper", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _sweep_until(classrooms: Classrooms, stopping: threading.Event) -> None:
    while not stopping.is_set():
        spent = 0.0
        for name in classrooms.last_course.assignments():
            if stopping.is_set():
                return
            try:
                with classrooms.open(name):
                    started = time.thread_time()
                classrooms.sweep(name)
                spent += time.thread_time() - started
            except Refusal:
                pass  # The next request meets it too, and shows it to somebody.
            except Exception:
                logging.getLogger(__name__).exception("Looking for changes in %s failed", name)
        stopping.wait(max(SHORTEST_REST_SECONDS, spent / SHARE_OF_TIME))
