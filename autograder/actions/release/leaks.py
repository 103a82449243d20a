"""What would hand students an answer along with the assignment."""

import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from urllib.parse import unquote

from autograder.course import rubrics
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.master import Master, MasterCell

# Shorter code, such as `x = 1`, may stand in a file for reasons of its own.
SHORTEST_SECRET = 16
REGION = r"[\W_]*(?:sol\w*|hid\w*(?:\W+test\w*)?|mark\w*\W+scheme)\W*"
BEGIN, END = (re.compile(rf"\W*{word}{REGION}", re.IGNORECASE) for word in ("begin", "end"))
PLACEHOLDER = re.compile(r"#.*|pass|raise NotImplementedError.*|(.*=|return)?\s*(None|\.\.\.)?|your \w+ here", re.I)
PICTURE = re.compile(r".*\.(png|jpe?g|gif|svg|webp)", re.IGNORECASE)
NOTEBOOK_OR_EXPORT = re.compile(r".*\.(ipynb|py|html|md|tex)", re.IGNORECASE)
LARGEST_MEMBER = 20_000_000  # bytes that are read of one file in an archive
MOST_PAGES = 60  # that are read of a PDF


def check_for_secrets(assignment: Assignment, master: Master) -> None:
    _check_files(assignment, master)
    for notebook in master.notebooks:
        where = assignment.course.shown(assignment.folder / f"{notebook.name}.ipynb")
        for cell in notebook.cells:
            if marker := _misspelt_marker(cell):
                raise Refusal(
                    f"In {where}, nbgrader does not know the marker `{marker}`, so students would get the lines under "
                    "it. Spell it as nbgrader does, such as `### BEGIN SOLUTION` or `### BEGIN HIDDEN TESTS`. If "
                    "students are meant to see those lines, remove it."
                )
            if _shows_its_guide(cell):
                region = "MARK SCHEME" if cell.is_task else "SOLUTION"
                raise Refusal(
                    f"In {where}, students would get the marking guide of {cell.name}. Put it between `BEGIN {region}` "
                    f"and `END {region}`. If they are meant to see it, move it to a cell of its own."
                )


def _misspelt_marker(cell: MasterCell) -> str:
    """One that is still in the students' cell, around more than a place for them to write."""
    written = {line.strip() for line in cell.model.splitlines()}
    marker, has_content = "", False
    for line in map(str.strip, cell.released.splitlines()):
        if BEGIN.fullmatch(line):
            marker, has_content = line, False
        elif END.fullmatch(line):
            if marker and has_content:
                return marker
            marker = ""
        elif line in written and not PLACEHOLDER.fullmatch(line):
            has_content = True
    return ""


def _shows_its_guide(cell: MasterCell) -> bool:
    headings = [line for line in cell.released.splitlines() if rubrics.HEADING.fullmatch(line)]
    if cell.is_task:
        # A task's text often tells students how it is graded, under "Rubric" or "Grading".
        return any("marking guide" in heading.lower() for heading in headings)
    return cell.is_answer and cell.is_graded and bool(headings)


def _pictures_of_answers(assignment: Assignment, master: Master) -> list[str]:
    """The image files that a written model answer shows, and that nothing else mentions."""
    cells = [cell for notebook in master.notebooks for cell in notebook.cells]
    written = unquote("\n".join(cell.model for cell in cells if cell.kind == "markdown"))
    others = unquote("\n".join(cell.released if cell.kind == "markdown" else cell.model for cell in cells))
    pictures = [path for path in assignment.files if PICTURE.fullmatch(path) and path not in others]
    return [path for path in pictures if re.search(rf"""[("'<](\./)?{re.escape(path)}""", written)]


def _leftovers(assignment: Assignment, master: Master) -> list[str]:
    """A file of passwords, and the figures that an export of a solved notebook left, unless a notebook names them."""
    released = "\n".join(cell.released for notebook in master.notebooks for cell in notebook.cells)
    folders = [f"{notebook.name}_files" for notebook in master.notebooks]
    unused = {name for name in folders if name not in released}
    if "dotenv" not in released and ".env" not in released:
        unused.add(".env")
    return sorted(unused & {path.partition("/")[0] for path in assignment.files})


def _printed_solutions(assignment: Assignment, master: Master, markers: list[bytes]) -> list[str]:
    """Reading a whole book would take minutes, so only a PDF that is named as an export or as solutions is read."""
    telling = [notebook.name.lower() for notebook in master.notebooks] + ["sol", "answer", "key"]
    squeezed_markers = ["".join(marker.decode().split()) for marker in markers]
    found = []
    for path, data in assignment.files.items():
        if path.lower().endswith(".pdf") and any(word in path.lower() for word in telling):
            text = "".join(_text_of(data).split())
            if any(marker in text for marker in squeezed_markers):
                found.append(path)
    return found


def _text_of(pdf: bytes) -> str:
    from pypdf import PdfReader

    try:
        return "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages[:MOST_PAGES])
    except Exception:  # A damaged or locked PDF raises errors of many kinds, and is closed to students too.
        return ""


def _holds_any(markers: list[bytes], path: str, data: bytes) -> bool:
    try:
        return any(marker in content for content in _contents(path, data) for marker in markers)
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, RuntimeError, EOFError, OSError):
        return False  # A damaged or locked archive is closed to students too.


def _contents(path: str, data: bytes) -> Iterator[bytes]:
    """The file, and if it is an archive, the notebooks in it and their exports."""
    yield data
    if path.lower().endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in filter(NOTEBOOK_OR_EXPORT.fullmatch, archive.namelist()):
                yield archive.open(name).read(LARGEST_MEMBER)
    elif path.lower().endswith((".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")):
        with tarfile.open(fileobj=io.BytesIO(data)) as tar:
            for member in tar:
                if member.isfile() and NOTEBOOK_OR_EXPORT.fullmatch(member.name) and (file := tar.extractfile(member)):
                    yield file.read(LARGEST_MEMBER)


def _check_files(assignment: Assignment, master: Master) -> None:
    """Such as a script that was exported from the notebook, or a notebook in which an answer was worked out."""
    option = assignment.course.option
    markers = [
        option("ClearSolutions.begin_solution_delimeter", "BEGIN SOLUTION").encode(),
        option("ClearHiddenTests.begin_test_delimeter", "BEGIN HIDDEN TESTS").encode(),
    ]
    leaking = [path for path, data in assignment.files.items() if _holds_any(markers, path, data)]
    leaking += _printed_solutions(assignment, master, markers)
    leaking += _pictures_of_answers(assignment, master)

    code = {path: data.decode(errors="replace") for path, data in assignment.files.items() if path.endswith(".py")}
    for notebook in master.notebooks:
        if not any(cell.is_answer or cell.is_graded for cell in notebook.cells):
            code[f"{notebook.name}.ipynb"] = "\n".join(cell.released for cell in notebook.cells)
    answers = [_secret_lines(cell) for notebook in master.notebooks for cell in notebook.cells if cell.is_answer]
    for path, text in code.items():
        lines = _lines(text)
        if any(len("".join(answer)) >= SHORTEST_SECRET and answer <= lines for answer in answers):
            leaking.append(path)
    causes = dict.fromkeys(leaking, "holds solutions or hidden tests")
    causes |= dict.fromkeys(_leftovers(assignment, master), "looks like a private file, which no notebook mentions")
    for path, cause in causes.items():
        raise Refusal(
            f"{assignment.course.shown(assignment.folder / path)} {cause}, and students would get it. "
            "Move it away, or list it in c.CourseDirectory.ignore."
        )


def _secret_lines(cell: MasterCell) -> set[str]:
    """The lines of a model answer that students are to write, with those that name its functions."""
    model = _lines(cell.model_text)
    secret = model - _lines(cell.released)
    return secret and secret | {line for line in model if line.startswith("def")}


def _lines(code: str) -> set[str]:
    return {re.sub(r"#.*|\s", "", line) for line in code.splitlines()} - {""}
