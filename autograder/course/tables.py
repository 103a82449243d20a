"""CSV and TSV files as people and spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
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


@dataclass(frozen=True)
class Row:
    line: int
    start: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        """A cell's text, which is empty where the table has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    path: Path
    data: bytes
    encoding: str
    text: str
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

    def with_column(self, column: int, values: Iterable[tuple[Row, str]]) -> bytes:
        """The file with new `values` in one column, in the rows' order, and every other byte as it was."""
        pieces, done = [], 0
        for row, value in values:
            fields = list(_fields(self.text, self.separator, row.start))
            absent = max(0, column + 1 - len(fields))
            start, end = (fields[-1].end(),) * 2 if absent else fields[column].span()
            quoted = self.separator in value or all(field["quoted"] is not None for field in fields if field[0])
            quoted = quoted or self.text.startswith('"', start, end)
            pieces += [self.text[done:start], self.separator * absent, f'"{value}"' if quoted else value]
            done = end
        body = self.text.encode(self.encoding)
        if not self.data.endswith(body):
            raise Refusal(f"{self.path} cannot be written back as {self.encoding}. Save it as CSV UTF-8.")
        return self.data.removesuffix(body) + "".join([*pieces, self.text[done:]]).encode(self.encoding)


def plain(text: str) -> str:
    """Only the letters and digits, without case or accents: what is compared of headings and names."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def number(text: str) -> float | None:
    """A number that is not negative, with either decimal mark."""
    text = unicodedata.normalize("NFKC", text).replace(",", ".")
    return float(text) if re.fullmatch(r"\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?", text) else None


def read_table(path: Path, known: Callable[[str], bool], needs: str) -> Table:
    """The table in `path`. Its header is the row with the most `known` headings; `needs` names them for the user."""
    from bs4 import UnicodeDammit

    data = _read(path)
    # Statistical detectors misjudge short lists of names, even in valid UTF-8.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if not text.strip():
        raise Refusal(f"{path} is empty. It needs {needs}.")
    if "\0" in text[:10]:
        raise Refusal(f"{path} is not text, or is UTF-16 without its mark. Save it as CSV UTF-8.")
    candidates = [(mark, row) for mark in SEPARATORS for row in islice(_rows(text, mark), HEADER_WITHIN)]
    separator, header = max(candidates, key=lambda pair: (sum(map(known, pair[1].cells)), _width(pair[1])))
    if not any(map(known, header.cells)):
        raise Refusal(f"{path} has no header row that is recognised. It needs {needs}.")
    rows = [row for row in _rows(text, separator) if row.line > header.line and _is_data(row, header)]
    table = Table(path, data, encoding, text, separator, header, rows)
    for row in rows:
        if any(row.cells[len(header.cells) :]):
            raise table.refusal(row, f"there are more cells than headings. Put quotes around a cell with {separator!r}")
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


def _fields(text: str, separator: str, start: int) -> Iterator[re.Match[str]]:
    """The fields of one row. The csv module cannot tell where a field lies, which changing just one needs."""
    field = re.compile(rf' *"(?P<quoted>(?:[^"]|"")*+)" *(?![^{separator}\r\n])|[^{separator}\r\n]*')
    while found := field.match(text, start):
        yield found
        if not text.startswith(separator, found.end()):
            return
        start = found.end() + 1


def _rows(text: str, separator: str) -> Iterator[Row]:
    start, line = 0, 1
    while start < len(text):
        fields = list(_fields(text, separator, start))
        cells = [field[0] if field["quoted"] is None else field["quoted"].replace('""', '"') for field in fields]
        yield Row(line, start, [_tidy(cell) for cell in cells])
        end = fields[-1].end() + (2 if text.startswith("\r\n", fields[-1].end()) else 1)
        start, line = end, line + len(re.findall(r"\r\n?|\n", text[start:end]))


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _is_data(row: Row, header: Row) -> bool:
    """Not an empty row, a comment, a code fence, a row of totals, or the header again."""
    first = next(filter(None, row.cells), "")
    is_total = first.lower().rstrip(":") in ("total", "totals", "grand total")
    return bool(first) and not first.startswith(("# ", "```")) and not is_total and row.cells != header.cells


def write_table(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """UTF-8, with the mark by which Excel knows it where that matters. No cell can be taken for a formula."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows([_inert(cell) for cell in row] for row in rows)
    text = stream.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace")


def _inert(cell: str) -> str:
    is_formula = cell.lstrip().startswith(FORMULA) and not re.fullmatch(r"-[\d.]+", cell)
    # A spreadsheet that splits on semicolons starts a new cell after each.
    return re.sub(r"([;\t][ \"]*)(?=[=+@-])", r"\1'", f"'{cell}" if is_formula else cell)
