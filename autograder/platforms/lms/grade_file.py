"""The file of grades that an LMS imports.

An import takes each cell that differs as a change, so any other grade that we carried along would undo what was
entered since the download. In Canvas, even an empty cell deletes a grade.
"""

import csv
import io
import re

from autograder.course.errors import Refusal
from autograder.course.tables import Row, as_text
from autograder.platforms.lms.columns import Column
from autograder.platforms.lms.sheets import BLACKBOARD, BRIGHTSPACE, CANVAS, KEY_ROLES, NAME_ROLES, Sheet

END_OF_LINE = "End-of-Line Indicator"


def grade_file(sheet: Sheet, target: Column, grades: list[tuple[Row, float]]) -> bytes:
    """The rows that have a grade, in the export's own headings, separator, decimal mark and encoding."""
    table = sheet.table
    columns = sorted({*_kept_columns(sheet), target.index})
    keys = {sheet.columns.get(role) for role in KEY_ROLES}
    decimal_mark = _decimal_mark(sheet, target)

    def copied(row: Row) -> dict[int, str]:
        raw = dict(enumerate(row.raw))
        return {column: raw.get(column, "") for column in columns}

    rows = [list(copied(table.header).values())]
    if sheet.points_row:
        rows.append(list(copied(sheet.points_row).values()))
    for row, grade in grades:
        # The LMS finds the student by a key, so that must stay as it is.
        cells = {column: cell if column in keys else as_text(cell) for column, cell in copied(row).items()}
        cells[target.index] = f"{grade:.2f}".replace(".", decimal_mark)
        rows.append(list(cells.values()))
    if sheet.lms == BRIGHTSPACE:
        rows = [[*rows[0], END_OF_LINE], *([*row, "#"] for row in rows[1:])]

    stream = io.StringIO()
    dialect = csv.excel()
    if sheet.lms == BLACKBOARD:
        dialect.quoting = csv.QUOTE_ALL
    csv.writer(stream, dialect, delimiter=table.separator).writerows(rows)
    try:
        return table.byte_order_mark + stream.getvalue().encode(table.encoding)
    except UnicodeError:
        raise Refusal(f"{table.path} cannot be written back as {table.encoding}. Save it as CSV UTF-8.") from None


def _kept_columns(sheet: Sheet) -> list[int]:
    keys = [sheet.columns[role] for role in KEY_ROLES if role in sheet.columns]
    names = [sheet.columns[role] for role in NAME_ROLES if role in sheet.columns]
    if sheet.is_worksheet:
        return [column for column in range(len(sheet.table.header.cells)) if column not in sheet.feedback_columns]
    if sheet.lms == CANVAS:
        # Canvas refuses a header that lacks any of its leading columns, of which Section is the last.
        leading = [sheet.table.column(name) for name in ("integration id", "root account", "section")]
        return keys + names + [column for column in leading if column is not None]
    if sheet.lms == BRIGHTSPACE:
        return [sheet.columns[role] for role in ("number", "login") if role in sheet.columns] or keys + names
    return keys + names


def _decimal_mark(sheet: Sheet, target: Column) -> str:
    """That of the column's points, else of its grades, else of any number, else the one usual with the separator."""
    rows = sheet.table.rows
    identifying = set(sheet.columns.values())
    grades = [row[target.index] for row in rows]
    others = [cell for row in rows for column, cell in enumerate(row.cells) if column not in identifying]
    for text in [target.points, *grades, *others]:
        if found := re.fullmatch(r"\d+([.,])\d+", text):
            return found[1]
    return "," if sheet.table.separator == ";" else "."
