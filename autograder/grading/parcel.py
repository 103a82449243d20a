"""A job with all the files that it rests on, for a machine that shares no disk with the course."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder.course.files import Files, read_trusted, write_files
from autograder.course.folder import LIBRARY
from autograder.exercises.declaring.loading import load_exercises
from autograder.grading.environment import forget
from autograder.grading.grader import Grader
from autograder.grading.job import Job
from autograder.grading.process import Sandbox


class Parcel(msgspec.Struct, frozen=True):
    """`imports` are loaded beforehand. `granted` holds the files of the readable folders, by their names."""

    job: Job
    imports: list[str]
    granted: Files


def packed(job: Job, imports: list[str]) -> Parcel:
    granted: Files = {}
    for place, name in job.access.granted.items():
        path = Path(place)
        if path.is_dir():
            granted |= {f"{name}/{inner}": data for inner, data in read_trusted(path, []).items()}
        else:
            granted[name] = path.read_bytes()
    return Parcel(job, imports, granted)


@contextlib.contextmanager
def unpacked(parcel: Parcel) -> Iterator[Grader]:
    """A grader with a fork server of its own. Its files lie in a private folder while it lasts."""
    with contextlib.ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        course, job = root / "course", parcel.job
        write_files(course, job.references)
        write_files(course / LIBRARY, job.library)
        write_files(root / "granted", parcel.granted)
        granted = {}
        for name in job.access.granted.values():
            path = root / "granted" / name
            if not path.exists():
                path.mkdir(parents=True)
            granted[str(path)] = name
        job = replace(job, access=replace(job.access, granted=granted))
        sandbox = stack.enter_context(contextlib.closing(Sandbox(parcel.imports, job.access, job.settings)))
        # A reference may import another only when it is called.
        sys.path.insert(0, str(course))
        stack.callback(sys.path.remove, str(course))
        forget(job.references)
        yield Grader(job, load_exercises(course, job.master.assignment), sandbox)
