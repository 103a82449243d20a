"""From the files that a student uploaded to the folder that is graded."""

import io
import posixpath
import re
from pathlib import PurePosixPath

from autograder.course.errors import Refusal
from autograder.course.files import MOST_FILES, Files
from autograder.platforms.lms.archive import MOST_UPLOAD_BYTES, Entry, zip_entries

# nbgrader trusts these two, so a student must not be able to supply them.
RESERVED = {"timestamp.txt", "submission_secret.txt"}
FINGERPRINT = re.compile(rb'"(?:grade_id|checksum)":\s*("[^"]*")')


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def safe_path(name: str) -> str:
    """A relative path that can be written. An overlong part keeps its end, where the extension is."""
    parts = (re.sub(r"[\x00-\x1f\\:]", "_", part).encode()[-200:].decode(errors="ignore") for part in name.split("/"))
    return "/".join(part if part.strip(". ") else "_" for part in parts)


def read_uploads(uploads: list[dict[str, Entry]]) -> Files:
    """The files of the last upload, completed from those before it."""
    files: Files = {}
    for upload in uploads:
        new = _unpacked(_unwrapped({name: entry.read() for name, entry in upload.items()}))
        files = {name: data for name, data in files.items() if not _is_replaced(name, files, new)} | new
    files = {safe_path(name): data for name, data in files.items()}
    files = {name: data for name, data in files.items() if not RESERVED.intersection(name.lower().split("/"))}
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents}
    return {name + "_" * (name in folders): data for name, data in files.items()}


def _unwrapped(files: Files) -> Files:
    """Without the folders that hold everything."""
    names = [name for name in files if name not in RESERVED]
    if not any(map(is_notebook, names)):
        return files
    wrapper = posixpath.commonpath([posixpath.dirname(name) for name in names])
    return {name.removeprefix(f"{wrapper}/"): files[name] for name in names}


def _unpacked(files: Files) -> Files:
    """A zip without a notebook also stays, since the student's code may open it. A bad zip only stays."""
    result = dict(files)
    for name in filter(is_zip, files):
        try:
            entries = zip_entries(io.BytesIO(files[name]), name, [], MOST_UPLOAD_BYTES - sum(map(len, result.values())))
            if len(entries) + len(result) > MOST_FILES:
                continue
            inside = _unwrapped({entry.name: entry.read() for entry in entries})
        except Refusal:
            continue
        if any(map(is_notebook, inside)):
            del result[name]
        folder = posixpath.dirname(name) if any(map(is_notebook, files)) else ""
        if any(result.get(posixpath.join(folder, inner), data) != data for inner, data in inside.items()):
            folder = name[: -len(".zip")]
        result = {posixpath.join(folder, inner): data for inner, data in inside.items()} | result
    return result


def _is_replaced(name: str, old: Files, new: Files) -> bool:
    """Whether a notebook came again under another name. If both were kept, the old one might be graded."""
    renamed = (other for other in new if is_notebook(other) and other not in old)
    return is_notebook(name) and any(_same_notebook(name, old[name], other, new[other]) for other in renamed)


def _same_notebook(name: str, data: bytes, other_name: str, other_data: bytes) -> bool:
    cells, other_cells = (set(FINGERPRINT.findall(notebook)) for notebook in (data, other_data))
    if cells and other_cells:
        return 2 * len(cells & other_cells) > len(cells | other_cells)
    short, long = sorted((PurePosixPath(path).stem.lower() for path in (name, other_name)), key=len)
    return re.search(rf"{re.escape(short)}(?!\d)", long) is not None
