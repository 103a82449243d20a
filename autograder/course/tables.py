"""CSV and TSV files as people and spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from autograder.course.errors import Refusal

MOST_BYTES = 20_000_000
SEPARATORS = ",;\t|"
HEADER_WITHIN = 30
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\ufeff]")
FORMULA = tuple("=+-@")

# For each role that a column can have, its headings with commas between them. Where a file has two, the first wins.
Headings = Mapping[str, str]
STUDENT_HEADINGS = (
    "student id, username, user name, login, login id, sis login id, net id, student, user, user id, id,"
    " email, email address, student name, name"
)
ASSIGNMENT_HEADINGS = "assignment, assignment id, assignment name, homework, hw, problem set, pset"

# Moodle's worksheet can hold a whole essay in one cell.
csv.field_size_limit(MOST_BYTES)


@dataclass(frozen=True)
class Row:
    """`cells` are rid of stray spaces and invisible characters. `raw` are the same cells as the file has them."""

    line: int
    cells: list[str]
    raw: list[str]

    def __getitem__(self, column: int | None) -> str:
        """A cell's text, which is empty where the table has no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column]


@dataclass(frozen=True)
class Table:
    """`byte_order_mark` is what the file starts with, and may be empty."""

    path: Path
    encoding: str
    byte_order_mark: bytes
    separator: str
    header: Row
    rows: list[Row]

    def column(self, *names: str) -> int | None:
        """The column under the first of `names` that the header has."""
        headings = [plain(cell) for cell in self.header.cells]
        for name in map(plain, names):
            if headings.count(name) > 1:
                raise self.refusal(self.header, f"two columns are called {self.header[headings.index(name)]!r}")
            if name in headings:
                return headings.index(name)
        return None

    def refusal(self, row: Row, cause: str) -> Refusal:
        return Refusal(f"{self.path}, line {row.line}: {cause}.")


def plain(text: str) -> str:
    """Only the letters and digits, without case or accents: what is compared of headings and names."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def number(text: str) -> float | None:
    """A number that is not negative, with either decimal mark."""
    text = unicodedata.normalize("NFKC", text).replace(",", ".")
    if re.fullmatch(r"\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?", text):
        return float(text)
    return None


def read_columns(
    path: Path, headings: Headings, needs: str, required: Sequence[str] = ()
) -> tuple[Table, dict[str, int]]:
    """The table in `path`, and the column of each role that it has. `needs` names the columns for the user."""
    known = {plain(name) for names in headings.values() for name in names.split(",")}
    table = read_table(path, lambda heading: plain(heading) in known, needs)
    columns = {}
    for role, names in headings.items():
        column = table.column(*names.split(","))
        if column is not None:
            columns[role] = column
    if not columns.keys() >= set(required):
        raise table.refusal(table.header, f"the header has {', '.join(table.header.cells)}, but it needs {needs}")
    return table, columns


def read_table(path: Path, known: Callable[[str], bool], needs: str) -> Table:
    """The table in `path`. Its header is the row with the most `known` headings; `needs` names them for the user."""
    from bs4.dammit import EncodingDetector, UnicodeDammit

    data = _read(path)
    # Statistical detectors misjudge short lists of names, even in valid UTF-8.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if not text.strip():
        raise Refusal(f"{path} is empty. It needs {needs}.")
    if "\0" in text[:10]:
        raise Refusal(f"{path} is not text, or is UTF-16 without its mark. Save it as CSV UTF-8.")
    lines = io.StringIO(text, newline="").readlines()
    separator, header = _find_header(lines, known)
    if not any(map(known, header.cells)):
        raise Refusal(f"{path} has no header row that is recognised. It needs {needs}.")

    body, _ = EncodingDetector.strip_byte_order_mark(data)
    mark = data[: len(data) - len(body)]
    table = Table(path, decoded.original_encoding or "utf-8", mark, separator, header, [])
    for row, source in _rows(lines, separator):
        if len(source) > 1:
            _check_quotes(table, row, source)
        if row.line <= header.line or not _is_data(row, header):
            continue
        if any(row.cells[len(header.cells) :]):
            raise table.refusal(row, f"there are more cells than headings. Put quotes around a cell with {separator!r}")
        table.rows.append(row)
    return table


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    if data.startswith(WORKBOOKS):
        raise Refusal(f"{path} is a workbook or a zip, not a CSV file. In your spreadsheet, save it as CSV UTF-8.")
    if len(data) > MOST_BYTES:
        raise Refusal(f"{path} is over {MOST_BYTES / 1e6:g} MB, too large for a class list. Is it the right file?")
    return data


def _rows(lines: list[str], separator: str) -> Iterator[tuple[Row, list[str]]]:
    """Each row, with the lines that it was read from."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for raw in reader:
        yield Row(start + 1, [_tidy(cell) for cell in raw], raw), lines[start : reader.line_num]
        start = reader.line_num


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())


def _find_header(lines: list[str], known: Callable[[str], bool]) -> tuple[str, Row]:
    """The separator and the row that give the most known headings, and then the most headings."""

    def fit(candidate: tuple[str, Row]) -> tuple[int, int]:
        _, row = candidate
        return sum(map(known, row.cells)), sum(map(bool, row.cells))

    candidates = []
    for separator in SEPARATORS:
        candidates += [(separator, row) for row, _ in islice(_rows(lines, separator), HEADER_WITHIN)]
    return max(candidates, key=fit)


def _check_quotes(table: Table, row: Row, source: list[str]) -> None:
    """A cell may hold several lines, but a quote that was never closed would swallow the rows below it."""
    try:
        next(csv.reader(source, delimiter=table.separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise table.refusal(row, 'a cell starts with a quote (") that is not closed') from None


def _is_data(row: Row, header: Row) -> bool:
    """Not an empty row, a comment, a code fence, a row of totals, or the header again."""
    first = next(filter(None, row.cells), "")
    if not first or first.startswith(("# ", "```")):
        return False
    if first.lower().rstrip(":") in ("total", "totals", "grand total"):
        return False
    return row.cells != header.cells


def write_table(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """UTF-8, with the mark by which Excel knows it where that matters. No cell can be taken for a formula."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows([as_text(cell) for cell in row] for row in rows)
    text = stream.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """The cell, written so that no spreadsheet runs it as a formula."""
    if cell.lstrip().startswith(FORMULA) and not re.fullmatch(r"-[\d.]*", cell):
        cell = f"'{cell}"
    # A spreadsheet that splits on semicolons starts a new cell after each.
    return re.sub(r"([;\t][ \"]*)(?=[=+@-])", r"\1'", cell)
