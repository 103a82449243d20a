"""The first step of every front end."""

from pathlib import Path

from autograder.course.folder import Course, load_course
from autograder.record.opening import open_record


def open_course(folder: Path, machine_settings: bool = True) -> Course:
    """The course in `folder`, with its record ready for use."""
    return open_record(load_course(folder, machine_settings))
