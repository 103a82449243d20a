"""Grade on a Dask cluster. Workers get all that they need in the job, and share no disk with us."""

import contextlib
import logging
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata
from typing import Any

import msgspec

from autograder.course import results
from autograder.course.errors import Refusal
from autograder.course.files import Files
from autograder.grading.grader import Grader
from autograder.grading.job import Graded, GradeFunction, Job
from autograder.grading.parcel import Parcel, packed, unpacked
from autograder.grading.readiness import get_ready
from autograder.grading.shortages import machine_fault

CHECK_SECONDS = 10
# A worker may stand in a batch system's queue.
LONGEST_WAIT_SECONDS = 30 * 60
# An adaptive cluster grows only while it sees work waiting.
FEWEST_UNDER_WAY = 128


class Shipment(msgspec.Struct):
    """What a worker needs once."""

    run: str
    contents: Parcel
    versions: dict[str, str]


class Task(msgspec.Struct):
    """One submission. It travels as bytes, since Dask may take a string or a tuple for a task's key."""

    run: str
    student: str
    files: Files
    chosen: Sequence[str]
    quick: bool
    earlier: Files


@contextlib.contextmanager
def cluster(address: str, job: Job, imports: list[str]) -> Iterator[tuple[GradeFunction, int, list[str]]]:
    """Yield a function that grades, how many calls it can serve at once, and the tests that the model answers fail."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Refusal('--scheduler needs Dask. In the checkout, run: pip install ".[cluster]"') from None
    run, versions = uuid.uuid4().hex, _versions(_distributions(imports))
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refusal(f"There is no Dask scheduler at {address}: {error}") from None
    with client, contextlib.ExitStack() as stack:
        stack.callback(client.run, _finish, run, on_error="ignore")
        for worker, problem in client.run(_objection, versions).items():
            if problem:
                raise Refusal(f"The worker {worker} is refused. {problem}")
        # A task, unlike scattered data, outlives the worker that holds it.
        contents = Shipment(run, packed(job, imports), versions)
        parcel = client.submit(bytes, msgspec.msgpack.encode(contents), key=f"parcel-{run}")

        def grade(
            student: str, files: Files, chosen: Sequence[str] = (), quick: bool = False, earlier: Files | None = None
        ) -> Graded:
            task = msgspec.msgpack.encode(Task(run, student, files, chosen, quick, earlier or {}))
            try:
                # Somebody is waiting for a quick run.
                encoded = _awaited(client, client.submit(_grade, parcel, task, pure=False, priority=int(quick)))
            except KilledWorker:
                hold = results.Hold("machine", machine_fault("each worker that had it was lost"))
                return Graded(results.held(student, hold), retryable=True)
            return msgspec.msgpack.decode(encoded, type=Graded)

        reports = _awaited(client, client.submit(_reports, parcel, pure=False), says_so=True)
        yield grade, max(2 * sum(client.nthreads().values()), FEWEST_UNDER_WAY), reports


def _awaited(client: Any, future: Any, says_so: bool = False) -> Any:
    """A task's result. An adaptive cluster has no workers until it has a task, so we wait for those too."""
    last_seen = time.monotonic()
    while True:
        with contextlib.suppress(TimeoutError):
            future.exception(timeout=CHECK_SECONDS)
        if future.done():
            return future.result()
        if client.nthreads():
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > LONGEST_WAIT_SECONDS:
            raise Refusal(
                f"The Dask scheduler at {client.scheduler.address} has had no worker for "
                f"{LONGEST_WAIT_SECONDS / 60:g} minutes. Start one, and grade again."
            )
        elif says_so:
            logging.getLogger(__name__).warning("Waiting for the Dask cluster's first worker. Ctrl-C stops.")
            says_so = False


def _distributions(imports: list[str]) -> list[str]:
    providers = metadata.packages_distributions()
    imported = {name for module in imports for name in providers.get(module.partition(".")[0], [])}
    return sorted({"statlearn-autograder", "ipython", "numpy", "scipy", "pandas", "sympy", *imported})


def _versions(distributions: list[str]) -> dict[str, str]:
    versions = {"Python": "{}.{}".format(*sys.version_info)}
    for name in distributions:
        with contextlib.suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions


def _objection(wanted: dict[str, str]) -> str:
    here = _versions([name for name in wanted if name != "Python"])
    differences = []
    for name, version in wanted.items():
        if here.get(name) != version:
            differences.append(f"{name} {here.get(name, 'missing')}, not {version}")
    if not differences:
        return ""
    return f"Scores could differ, since it has {'; '.join(differences)}. Install the same versions."


# What follows runs on the workers, each of which keeps one warm grader for each run.


@dataclass(frozen=True)
class Prepared:
    grader: Grader
    reports: list[str]
    close: Callable[[], None]


_lock = threading.Lock()
_runs: dict[str, Prepared] = {}


def _prepared(run: str, parcel: bytes) -> Prepared:
    with _lock:
        if run not in _runs:
            try:
                _runs[run] = _prepare(msgspec.msgpack.decode(parcel, type=Shipment))
            except Refusal as refusal:
                # A subclass with arguments of its own would not come through pickle as it was.
                raise Refusal(str(refusal)) from None
        return _runs[run]


def _prepare(parcel: Shipment) -> Prepared:
    if problem := _objection(parcel.versions):
        raise Refusal(f"A worker that joined is refused. {problem}")
    with contextlib.ExitStack() as stack:
        grader = stack.enter_context(unpacked(parcel.contents))
        return Prepared(grader, get_ready(grader), stack.pop_all().close)


def _reports(parcel: bytes) -> list[str]:
    return _prepared(msgspec.msgpack.decode(parcel, type=Shipment).run, parcel).reports


def _grade(parcel: bytes, encoded: bytes) -> bytes:
    task = msgspec.msgpack.decode(encoded, type=Task)
    grader = _prepared(task.run, parcel).grader
    return msgspec.msgpack.encode(grader.grade(task.student, task.files, task.chosen, task.quick, task.earlier))


def _finish(run: str) -> None:
    if run in _runs:
        _runs.pop(run).close()
