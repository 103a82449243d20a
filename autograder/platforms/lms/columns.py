"""Which column of an LMS's gradebook is an assignment's, and how many points it is worth."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.course.errors import Refusal
from autograder.course.tables import number, plain
from autograder.course.wording import listed
from autograder.platforms.lms.sheets import BLACKBOARD, BLACKBOARD_COLUMN, BRIGHTSPACE, CANVAS, MOODLE, Sheet

HEADING = {
    CANVAS: re.compile(r"(?P<title>.*?) ?\((?P<id>\d+)\)"),
    BLACKBOARD: BLACKBOARD_COLUMN,
    BRIGHTSPACE: re.compile(
        r"(?P<title>.*) Points Grade( ?<.*?(Max ?Points: ?(?P<points>[\d.,]+).*)?>)?", re.IGNORECASE
    ),
    MOODLE: re.compile(r"([^:]+: )?(?P<title>.*) \((?!Percentage|Letter|Feedback)[^()]*\)", re.IGNORECASE),
}
NOT_POINTS = re.compile(
    r"\((percentage|letter|feedback)\)$|(weighted|scheme|text) (grade|symbol)|subtotal|^section$", re.IGNORECASE
)
# Words for the same thing, the closer ones first.
SYNONYMS = [r"home ?work|hwk?", r"home ?work|hwk?|assignment|problem ?set|p ?set|ps|exercise|sheet|a(?= ?\d)"]


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    title: str
    id: str
    points: str  # as the file has it


def find_column(sheet: Sheet, assignment: str, wanted: str | None) -> Column:
    columns = list(_grade_columns(sheet))
    if sheet.is_worksheet and columns and not wanted:
        return columns[0]
    found = next(filter(None, _candidates(columns, " ".join((wanted or assignment).split()))), [])
    if len(found) == 1:
        return found[0]
    path, choices = sheet.table.path, listed([repr(column.heading) for column in found or columns], most=60)
    if not columns:
        raise Refusal(f"{path} has no column of points for --column to name. Add one in the LMS, and export again.")
    count = "several columns" if found else "no column"
    raise Refusal(f"{path} has {count} for {wanted or assignment!r}. Name one with --column: {choices}.")


def max_points(sheet: Sheet, column: Column) -> float | None:
    """What the column is out of, or None where the file does not say."""
    if not column.points:
        return None
    found = re.fullmatch(r"(?:up to )?(\d[\d.,eE+]*)(?: (\D+))?", unicodedata.normalize("NFKC", column.points))
    # Of two different marks, the first groups thousands.
    value = number(re.sub(r",(?=.*\.)|\.(?=.*,)", "", found[1])) if found else None
    if not found or value is None or re.fullmatch(r"[1-9],\d{3}", found[1]):
        cause = f"the points of {column.heading!r} are given as {column.points!r}, which is not a clear number"
        raise Refusal(f"{sheet.table.path}: {cause}. Correct that, or export the file again.")
    if re.match(r"percent|letter|complete", found[2] or "", re.IGNORECASE):
        raise Refusal(f"{column.heading!r} does not hold points. Set its display to Score, and export again.")
    return value


def _grade_columns(sheet: Sheet) -> Iterator[Column]:
    if sheet.is_worksheet:
        yield from _worksheet_column(sheet)
        return
    identity = {index for role, index in sheet.columns.items() if role != "grade"}
    for index, heading in enumerate(sheet.table.header.cells):
        normal = unicodedata.normalize("NFKC", heading)
        found = HEADING[sheet.lms].fullmatch(normal) if sheet.lms in HEADING else None
        parts = found.groupdict("") if found else {}
        worth = sheet.points_row[index] if sheet.points_row else parts.get("points", "")
        is_other = sheet.lms in (BLACKBOARD, BRIGHTSPACE) and not found
        if heading and index not in identity and not (is_other or worth.startswith("(") or NOT_POINTS.search(normal)):
            yield Column(index, heading, parts.get("title", heading), parts.get("id", ""), worth)


def _worksheet_column(sheet: Sheet) -> Iterator[Column]:
    header = sheet.table.header
    if sheet.table.column("scale") is not None:
        raise Refusal(f"{sheet.table.path}: this assignment is graded on a scale. In Moodle, set it to points.")
    if (index := sheet.columns.get("grade")) is not None:
        maximum = next(
            (i for i, cell in enumerate(header.cells) if re.search("max|bestwert|massim", plain(cell))), None
        )
        worth = {row[maximum] for row in sheet.table.rows} - {""}
        if len({number(text) for text in worth}) > 1:
            raise Refusal(f"{sheet.table.path} gives several maximum grades: {listed(sorted(worth))}. Export it again.")
        yield Column(index, header[index], header[index], "", min(worth, default=""))


def _candidates(columns: list[Column], name: str) -> Iterator[list[Column]]:
    """The columns that fit `name`, by ever looser rules."""
    yield [column for column in columns if name.casefold() in (column.heading.casefold(), column.id)]
    yield [column for column in columns if name.casefold() == column.title.casefold()]
    for synonyms in SYNONYMS:
        yield [column for column in columns if _words(name, synonyms) in _words(column.title, synonyms)]


def _words(title: str, synonyms: str) -> str:
    """So that "hw1" is part of "Homework #01: Trees", but not of "Homework 10", "Homework 1b" or "Homework 1.2"."""
    text = " ".join(re.findall(r"[^\W\d_]+|\d+(?:\.\d+|[a-z](?![a-z]))?", title.casefold()))
    return re.sub(rf"\b(?:{synonyms})\b", "hw", re.sub(r"(?<= )0+(?=\d)", "", f" {text} "))
