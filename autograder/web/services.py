"""What runs beside the requests: the jobs, the graders, the exchange with the LMS, and the search for changes."""

import contextlib
import functools
import logging
import threading
import time
from collections.abc import Callable, Iterator

from autograder.actions.export import passback
from autograder.actions.serve.graders.queue import Queue
from autograder.actions.serve.graders.workers import share_the_interpreter_finely
from autograder.actions.sign_in.accounts import waiting_accounts
from autograder.course.errors import Refusal
from autograder.web import hub
from autograder.web.site import Site

SHORTEST_REST_SECONDS = 2
# However large the class, each repeated step takes no more than this share of a core.
SHARE_OF_TIME = 0.05


@contextlib.contextmanager
def running(site: Site, scheduler: str | None) -> Iterator[None]:
    hub.check_setup(site)
    site.lti_tool()  # A missing package is told at the start, and not at the first launch.
    share_the_interpreter_finely()
    with (
        contextlib.closing(site.jobs),
        Queue(site.classrooms, scheduler).running() as site.queue,
        # A call to the LMS that hangs is not waited for. Its score is sent again at the next start.
        _repeated(_read_roster, site, most_wait=SHORTEST_REST_SECONDS),
        _repeated(_send_scores, site, most_wait=SHORTEST_REST_SECONDS),
        _repeated(_sweep, site, most_wait=None),
    ):
        yield
    site.queue = None


@contextlib.contextmanager
def _repeated(step: Callable[[Site, threading.Event], float], site: Site, most_wait: float | None) -> Iterator[None]:
    """`step` returns the seconds that it has cost, and is given the event that asks it to stop."""
    stopping = threading.Event()

    def repeat() -> None:
        while not stopping.is_set():
            stopping.wait(max(SHORTEST_REST_SECONDS, step(site, stopping) / SHARE_OF_TIME))

    thread = threading.Thread(target=repeat, name=step.__name__, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(most_wait)


def _cost_of(work: Callable[[], object], title: str) -> float:
    started = time.thread_time()
    try:
        work()
    except Refusal:
        pass  # It is in the course's files or its gradebook, and the next request shows it to somebody.
    except Exception:
        logging.getLogger(__name__).exception("%s failed", title)
    return time.thread_time() - started


def _read_roster(site: Site, stopping: threading.Event) -> float:
    def read() -> None:
        if tool := site.lti_tool():
            tool.follow_roster(site.course)
        if waiting_accounts(site.course):
            site.suggester.refresh(site.course)

    return _cost_of(read, "Reading the roster")


def _send_scores(site: Site, stopping: threading.Event) -> float:
    def send() -> None:
        if tool := site.lti_tool():
            passback.send_scores(site.classrooms, tool, stopping.is_set)

    return _cost_of(send, "Sending scores to the LMS")


def _sweep(site: Site, stopping: threading.Event) -> float:
    """Load the classrooms ahead of their first use, which earns no rest, and notice edits in `submitted/`."""

    def load(name: str) -> None:
        with site.classrooms.open(name):
            pass

    seconds = 0.0
    for name in site.last_course.assignments():
        if not stopping.is_set():
            _cost_of(functools.partial(load, name), f"Loading {name}")
            seconds += _cost_of(functools.partial(site.classrooms.sweep, name), f"Looking for changes in {name}")
    return seconds
