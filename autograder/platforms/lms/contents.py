"""From the files that a student uploaded to the folder that is graded."""

import io
import posixpath
import re
from pathlib import PurePosixPath

from autograder.course.errors import Refusal
from autograder.course.files import MOST_FILES, RECEIPTS, Files
from autograder.platforms.lms.archive import MOST_UPLOAD_BYTES, Listing, zip_entries

LONGEST_NAME = 200  # in bytes
CELL_ID = re.compile(rb'"(?:grade_id|checksum)":\s*("[^"]*")')


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_work(name: str) -> bool:
    return is_notebook(name) or is_zip(name)


def safe_path(name: str) -> str:
    """A relative path that can be written. An overlong part keeps its end, where the extension is."""
    parts = []
    for part in name.split("/"):
        part = re.sub(r"[\x00-\x1f\\:]", "_", part)
        part = part.encode()[-LONGEST_NAME:].decode(errors="ignore")
        parts.append(part if part.strip(". ") else "_")
    return "/".join(parts)


def read_upload(sent: Files, most_bytes: int = MOST_UPLOAD_BYTES) -> Files:
    """The folder that one upload stands for. A zip stays packed if the whole would exceed `most_bytes`."""
    return _writable(_unpacked(_unwrapped(sent), most_bytes))


def read_uploads(uploads: list[Listing]) -> Files:
    """The files of the last upload, completed from those before it."""
    files: Files = {}
    for upload in uploads:
        new = _unpacked(_unwrapped({name: entry.read() for name, entry in upload.items()}), MOST_UPLOAD_BYTES)
        kept = {name: data for name, data in files.items() if not _is_replaced(name, files, new)}
        files = kept | new
    return _writable(files)


def _writable(files: Files) -> Files:
    files = {safe_path(name): data for name, data in files.items()}
    # nbgrader trusts its receipts, so a student must not be able to supply them.
    files = {name: data for name, data in files.items() if RECEIPTS.isdisjoint(name.lower().split("/"))}
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents}
    for name in folders & files.keys():
        files[f"{name}_"] = files.pop(name)  # A zip can hold a file and a folder of one name.
    return files


def _unwrapped(files: Files) -> Files:
    """Without the folders that hold everything."""
    names = [name for name in files if name not in RECEIPTS]
    if not any(map(is_notebook, names)):
        return files
    wrapper = posixpath.commonpath([posixpath.dirname(name) for name in names])
    return {name.removeprefix(f"{wrapper}/"): files[name] for name in names}


def _unpacked(files: Files, most_bytes: int) -> Files:
    """A zip without a notebook also stays, since the student's code may open it. A bad zip only stays."""
    result = dict(files)
    has_notebook = any(map(is_notebook, files))
    for name in filter(is_zip, files):
        inside = _zip_contents(name, files[name], result, most_bytes)
        if any(map(is_notebook, inside)):
            del result[name]
        folder = posixpath.dirname(name) if has_notebook else ""
        clashes = any(result.get(posixpath.join(folder, inner), data) != data for inner, data in inside.items())
        if clashes:
            folder = name[: -len(".zip")]
        result = {posixpath.join(folder, inner): data for inner, data in inside.items()} | result
    return result


def _zip_contents(name: str, data: bytes, beside: Files, most_bytes: int) -> Files:
    """Nothing, where the zip is damaged or would make the upload too large."""
    room = most_bytes - sum(map(len, beside.values()))
    try:
        entries = zip_entries(io.BytesIO(data), name, [], room)
        if len(entries) + len(beside) > MOST_FILES:
            return {}
        return _unwrapped({entry.name: entry.read() for entry in entries})
    except Refusal:
        return {}


def _is_replaced(name: str, old: Files, new: Files) -> bool:
    """Whether a notebook came again under another name. If both were kept, the old one might be graded."""
    if not is_notebook(name):
        return False
    added = [other for other in new if is_notebook(other) and other not in old]
    return any(_same_notebook(name, old[name], other, new[other]) for other in added)


def _same_notebook(name: str, data: bytes, other_name: str, other_data: bytes) -> bool:
    """Most of their cells are the same, or, without nbgrader's metadata, one name holds the other."""
    cells = set(CELL_ID.findall(data))
    other_cells = set(CELL_ID.findall(other_data))
    if cells and other_cells:
        return 2 * len(cells & other_cells) > len(cells | other_cells)
    short, long = sorted((PurePosixPath(path).stem.lower() for path in (name, other_name)), key=len)
    return re.search(rf"{re.escape(short)}(?!\d)", long) is not None
