"""What all our routes share: the course as nbgrader has it, and nbgrader's log."""

import fnmatch
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from autograder.course.folder import CONFIG, Course, course_from, read_config
from autograder.record.opening import open_record


def course_of(caller: Any, root: str) -> Course:
    """The course, with the options of nbgrader's command line."""
    # nbgrader drops a file of settings that raises, and goes on with its defaults. We must not.
    for folder in {Path.cwd(), Path(root).resolve()}:
        if (folder / CONFIG).is_file():
            read_config(folder / CONFIG)
    return open_record(course_from(caller.config, Path(root)))


def matching(names: Iterable[str], pattern: str) -> list[str]:
    return [name for name in names if name == pattern or fnmatch.fnmatchcase(name, pattern or "*")]
