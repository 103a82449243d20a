"""Grade on a Dask cluster. Workers get all that they need in the job, and share no disk with us."""

import contextlib
import sys
import tempfile
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from importlib import metadata
from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder.course.errors import Refusal
from autograder.course.files import Files, read_trusted, write_files
from autograder.course.folder import LIBRARY
from autograder.exercises.loading import load_exercises
from autograder.grading.grader import Grader
from autograder.grading.job import Graded, Job
from autograder.grading.process import Sandbox
from autograder.grading.readiness import get_ready

WAIT_SECONDS = 60


class Parcel(msgspec.Struct):
    """`granted` holds the files of the readable folders, by their names."""

    job: Job
    imports: list[str]
    granted: Files
    versions: dict[str, str]


@contextlib.contextmanager
def cluster(
    address: str, job: Job, imports: list[str]
) -> Iterator[tuple[Callable[[str, Files, Sequence[str]], Graded], int, list[str]]]:
    """Yield a function that grades, how many calls it can serve at once, and the tests that the model answers fail."""
    try:
        from distributed import Client
    except ImportError:
        raise Refusal('--scheduler needs Dask. In the checkout, run: pip install ".[cluster]"') from None
    run, versions = uuid.uuid4().hex, _versions(_distributions(imports))
    with contextlib.ExitStack() as stack:
        try:
            client = stack.enter_context(Client(address, timeout=10, set_as_default=False))
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except (OSError, ValueError) as error:
            raise Refusal(f"There is no Dask scheduler with workers at {address}: {error}") from None
        stack.callback(client.run, _finish, run, on_error="ignore")
        for worker, problem in client.run(_objection, versions).items():
            if problem:
                raise Refusal(f"The worker {worker} is refused. {problem}")
        # A task, unlike scattered data, outlives the worker that holds it.
        parcel = client.submit(
            bytes, msgspec.msgpack.encode(Parcel(job, imports, _granted_files(job), versions)), key=run
        )

        def grade(student: str, files: Files, chosen: Sequence[str] = ()) -> Graded:
            encoded = client.submit(_grade, run, parcel, student, files, chosen, pure=False).result()
            return msgspec.msgpack.decode(encoded, type=Graded)

        yield grade, 2 * sum(client.nthreads().values()), client.submit(_reports, run, parcel).result()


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
    differing = [f"{name} {here.get(name, 'missing')}, not {v}" for name, v in wanted.items() if here.get(name) != v]
    return f"Scores could differ, since it has {'; '.join(differing)}. Install the same versions." if differing else ""


def _granted_files(job: Job) -> Files:
    files: Files = {}
    for path, name in ((Path(path), name) for path, name in job.access.granted.items()):
        found = read_trusted(path, []) if path.is_dir() else {"": path.read_bytes()}
        files |= {f"{name}/{inner}".rstrip("/"): data for inner, data in found.items()}
    return files


# What follows runs on the workers, each of which keeps one warm grader for each run.
_lock = threading.Lock()
_runs: dict[str, tuple[Grader, list[str], contextlib.ExitStack]] = {}


def _prepared(run: str, encoded: bytes) -> tuple[Grader, list[str], contextlib.ExitStack]:
    with _lock, contextlib.ExitStack() as stack:
        if run not in _runs:
            parcel = msgspec.msgpack.decode(encoded, type=Parcel)
            if problem := _objection(parcel.versions):
                raise Refusal(f"A worker that joined is refused. {problem}")
            root, job = Path(stack.enter_context(tempfile.TemporaryDirectory())), parcel.job
            write_files(root / LIBRARY, job.library)
            write_files(root / "granted", parcel.granted)
            granted = {str(root / "granted" / name): name for name in job.access.granted.values()}
            job = replace(job, access=replace(job.access, granted=granted))
            sandbox = stack.enter_context(contextlib.closing(Sandbox(parcel.imports, job.access, job.settings)))
            grader = Grader(job, load_exercises(root, job.master.assignment), sandbox)
            _runs[run] = grader, get_ready(grader), stack.pop_all()
        return _runs[run]


def _reports(run: str, parcel: bytes) -> list[str]:
    return _prepared(run, parcel)[1]


def _grade(run: str, parcel: bytes, student: str, files: Files, chosen: Sequence[str]) -> bytes:
    return msgspec.msgpack.encode(_prepared(run, parcel)[0].grade(student, files, chosen))


def _finish(run: str) -> None:
    if run in _runs:
        _runs.pop(run)[2].close()
