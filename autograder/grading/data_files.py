"""The data files outside course_lib that an instructor's code names, found without running it."""

import glob
import os
import re
from pathlib import Path

from autograder.course.folder import LIBRARY, Course

QUOTED_PATH = re.compile(r"""(?=["']([\w./~*{%][\w./~*{}%: -]{0,200})["'])""")
PLACEHOLDER = re.compile(r"\{[^}]*\}|%\d*[sd]")
HAS_EXTENSION = re.compile(r"[\w*]\.[A-Za-z]\w{0,7}$")
# These change as work is graded, and so would never let the scores settle.
WRITTEN_STEPS = ("release", "submitted", "autograded", "feedback", "attempts")
DEEPEST = 4


def data_files(course: Course, code: list[str]) -> list[Path]:
    """A path may be in one string or, as in `ROOT / "data" / f"fold{k}.csv"`, in several."""
    # A placeholder at the start stands for a folder that is named elsewhere.
    texts = {PLACEHOLDER.sub("*", text).removeprefix("*/") for source in code for text in QUOTED_PATH.findall(source)}
    patterns = {os.path.expanduser(text) for text in texts if HAS_EXTENSION.search(text)}
    if not patterns:
        return []
    files = set()
    for folder in _named_folders(course, texts - patterns):
        for pattern in patterns:
            # In the course's own folder, `*.csv` would take in each export.
            if folder != course.root or not pattern.startswith("*"):
                files |= {folder / name for name in glob.glob(pattern, root_dir=folder)}
    left_out = [course.root / LIBRARY, *map(course.step_folder, WRITTEN_STEPS)]
    return sorted(file for file in files if file.is_file() and not any(map(file.is_relative_to, left_out)))


def _named_folders(course: Course, texts: set[str]) -> set[Path]:
    """The course's own, and those that the texts lead to from there."""
    parts = {os.path.expanduser(text) for text in texts if text.strip("./")}
    folders = newest = {course.root}
    for _ in range(DEEPEST):
        newest = {folder / part for folder in newest for part in parts if os.path.isdir(f"{folder}/{part}")}
        newest |= {Path(part) for part in parts if os.path.isabs(part) and os.path.isdir(part)} - folders
        folders = folders | newest
    return folders
