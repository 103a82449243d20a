"""Which column of an LMS's gradebook is an assignment's, and how many points it is worth."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.course.errors import Refusal
from autograder.course.tables import number
from autograder.course.wording import listed
from autograder.platforms.lms.sheets import (
    BLACKBOARD,
    BLACKBOARD_COLUMN,
    BRIGHTSPACE,
    CANVAS,
    KEY_ROLES,
    MOODLE,
    NAME_ROLES,
    Sheet,
)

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
POINTS = re.compile(r"(?:up to )?(?P<amount>\d[\d.,eE+]*)(?: (?P<display>\D+))?")
MAXIMUM = re.compile("m[aáà]x|maks|massim", re.IGNORECASE)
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
    """The assignment's column, or the one that the user `wanted`."""
    columns = _worksheet_columns(sheet) if sheet.is_worksheet else list(gradebook_columns(sheet))
    path = sheet.table.path
    if not columns:
        raise Refusal(f"{path} has no column of points for --column to name. Add one in the LMS, and export again.")
    if sheet.is_worksheet and not wanted:
        return columns[0]
    name = wanted or assignment
    fitting = _fitting(columns, " ".join(name.split()))
    if len(fitting) == 1:
        return fitting[0]
    count = "several columns" if fitting else "no column"
    choices = listed([repr(column.heading) for column in fitting or columns], most=60)
    raise Refusal(f"{path} has {count} for {name!r}. Name one with --column: {choices}.")


def max_points(sheet: Sheet, column: Column) -> float | None:
    """What the column is out of, or None where the file does not say."""
    if not column.points:
        return None
    found = POINTS.fullmatch(unicodedata.normalize("NFKC", column.points))
    points = _amount(found["amount"]) if found else None
    if not found or points is None:
        cause = f"the points of {column.heading!r} are given as {column.points!r}, which is not a clear number"
        raise Refusal(f"{sheet.table.path}: {cause}. Correct that, or export the file again.")
    if re.match(r"percent|letter|complete", found["display"] or "", re.IGNORECASE):
        raise Refusal(f"{column.heading!r} does not hold points. Set its display to Score, and export again.")
    return points


def _amount(text: str) -> float | None:
    if re.fullmatch(r"[1-9],\d{3}", text):
        return None  # One, or a thousand?
    # Of two different marks, the first groups thousands.
    return number(re.sub(r",(?=.*\.)|\.(?=.*,)", "", text))


def gradebook_columns(sheet: Sheet) -> Iterator[Column]:
    identifying = {sheet.columns.get(role) for role in (*KEY_ROLES, *NAME_ROLES, "group", "status")}
    pattern = HEADING.get(sheet.lms)
    for index, heading in enumerate(sheet.table.header.cells):
        normal = unicodedata.normalize("NFKC", heading)
        if not heading or index in identifying or NOT_POINTS.search(normal):
            continue
        found = pattern.fullmatch(normal) if pattern else None
        if not found and sheet.lms in (BLACKBOARD, BRIGHTSPACE):
            continue
        parts = found.groupdict("") if found else {}
        points = sheet.points_row[index] if sheet.points_row else parts.get("points", "")
        if not points.startswith("("):  # Canvas's totals are "(read only)".
            yield Column(index, heading, parts.get("title", heading), parts.get("id", ""), points)


def _worksheet_columns(sheet: Sheet) -> list[Column]:
    table = sheet.table
    if table.column("scale") is not None:
        raise Refusal(f"{table.path}: this assignment is graded on a scale. In Moodle, set it to points.")
    if "grade" not in sheet.columns:
        return []
    index = sheet.columns["grade"]
    headed = [column for column, heading in enumerate(table.header.cells) if MAXIMUM.search(heading)]
    maximum = sheet.columns.get("maximum", headed[0] if headed else None)
    maxima = {row[maximum] for row in table.rows} - {""}
    if len(set(map(number, maxima))) > 1:
        raise Refusal(f"{table.path} gives several maximum grades: {listed(sorted(maxima))}. Export it again.")
    return [Column(index, table.header[index], table.header[index], "", min(maxima, default=""))]


def _fitting(columns: list[Column], name: str) -> list[Column]:
    """The columns that fit `name` by the strictest rule that finds any."""
    folded = name.casefold()
    if fitting := [column for column in columns if folded in (column.heading.casefold(), column.id)]:
        return fitting
    if fitting := [column for column in columns if folded == column.title.casefold()]:
        return fitting
    for synonyms in SYNONYMS:
        if fitting := [column for column in columns if _words(name, synonyms) in _words(column.title, synonyms)]:
            return fitting
    return []


def _words(title: str, synonyms: str) -> str:
    """So that "hw1" is part of "Homework #01: Trees", but not of "Homework 10", "Homework 1b" or "Homework 1.2"."""
    words = re.findall(r"[^\W\d_]+|\d+(?:\.\d+|[a-z](?![a-z]))?", title.casefold())
    text = re.sub(r"(?<= )0+(?=\d)", "", f" {' '.join(words)} ")
    return re.sub(rf"\b(?:{synonyms})\b", "hw", text)
