"""Who is in the class, and the ways in which an LMS refers to each of them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.tables import Row, plain
from autograder.platforms.lms.sheets import BLACKBOARD, BRIGHTSPACE, CANVAS, NAME_ROLES, NEEDS, PLAIN, Sheet, read_sheet

MANGLED_ID = re.compile(r"\d[.,]\d+E\+\d+|#[A-Z/0]+[!?]|#N/A")
WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Person:
    """`id` is the student's id in the course. `lms_id` is the key in the LMS's own files."""

    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    lms_id: str = ""
    login: str = ""
    number: str = ""  # the institution's student number

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


@dataclass(frozen=True)
class Roster:
    """Each way of finding a person gives all who fit, so that a caller can tell none from two."""

    people: list[Person]
    sheet: Sheet = field(repr=False, compare=False)
    rows: dict[str, Row] = field(repr=False, compare=False)  # by Person.id

    def with_lms_id(self, lms_id: str) -> list[Person]:
        return self._first(("lms id", lms_id.casefold()))

    def with_login(self, login: str) -> list[Person]:
        return self._first(*((kind, login.casefold()) for kind in ("login", "id", "alias")))

    def named(self, name: str) -> list[Person]:
        """The name may be in either order, and follow a login."""
        return self._first(("name", _words(name)), ("letters", plain(name)))

    def called(self, text: str) -> list[Person]:
        """By a login, or else by a name."""
        return self.with_login(text) or self.named(text)

    def _first(self, *keys: tuple[str, str]) -> list[Person]:
        for kind, text in keys:
            if text and (kind, text) in self._index:
                return self._index[kind, text]
        return []

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Person]]:
        index = defaultdict(list)
        for person in self.people:
            for kind, key in set(_keys(person)):
                index[kind, key.casefold()].append(person)
        return index


def _keys(person: Person) -> Iterator[tuple[str, str]]:
    yield "lms id", person.lms_id
    yield "login", person.login
    yield "id", person.id
    for alias in (person.number, person.email, person.email.partition("@")[0], person.login.partition("@")[0]):
        yield "alias", alias
    for name in (person.name, f"{person.last_name} {person.first_name}"):
        for before in ("", person.login, person.number):
            yield "name", _words(f"{before} {name}")
            yield "letters", plain(before + name)


def _words(name: str) -> str:
    return " ".join(name.casefold().replace(",", " ").split())


def split_name(name: str) -> tuple[str, str]:
    """The first and the last name in "Last, First" or "First Last"."""
    if "," in name:
        last, _, first = name.partition(",")
    else:
        first, _, last = name.rpartition(" ")
    return first.strip(), last.strip()


def safe_id(text: str) -> str:
    """An id that serves as a folder's name on any system, and in nbgrader's exchange."""
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" or letter in ".@-" else "_" for letter in text)
    short = kept.encode()[:120].decode(errors="ignore").strip(".-")
    return WINDOWS_DEVICE.sub(r"\1_", short)


def id_from_name(name: str) -> str:
    return safe_id(".".join(_words(name).split()))


def read_roster(path: Path) -> Roster:
    """The students in a gradebook export of one of the four LMSs, in Moodle's worksheet, or in a simple table."""
    sheet = read_sheet(path)
    if not sheet.columns.keys() & {"login", "number", "id", "email", "name", "last_name"}:
        raise sheet.table.refusal(sheet.table.header, f"it needs {NEEDS}")
    rows: dict[Person, Row] = {}
    for row in sheet.table.rows:
        person = _person(sheet, row)
        if row is not sheet.points_row and person != Person("") and not _is_preview(sheet, person):
            rows.setdefault(person, row)  # A student in two sections may be listed twice.
    if not rows:
        raise Refusal(f"{path} has a header but lists no students. Export it again.")
    _check_keys(sheet, rows)
    ids = _unique_ids(sheet, rows)
    people = [replace(person, id=ids[person]) for person in rows]
    return Roster(people, sheet, {ids[person]: row for person, row in rows.items()})


def _person(sheet: Sheet, row: Row) -> Person:
    """The row's student, who has no id yet."""
    login = sheet.cell(row, "login")
    number = sheet.cell(row, "number")
    key = sheet.cell(row, "id")
    lms_id = ""
    if sheet.is_worksheet:
        lms_id = re.sub(r"\D", "", key)
    elif sheet.lms == CANVAS:
        lms_id = key
    elif sheet.lms == BLACKBOARD:
        lms_id = login
    elif sheet.lms == BRIGHTSPACE:
        lms_id = number or login
    elif sheet.lms == PLAIN:
        lms_id = sheet.cell(row, "lms_id")
        if login:
            number = number or key
        login = login or key
        # A column headed just "student" holds ids if nothing else does.
        student = row[sheet.table.column("student")]
        if not login and not number and " " not in student:
            login = student
    return Person("", *_names(sheet, row), sheet.cell(row, "email"), lms_id, login, number)


def _names(sheet: Sheet, row: Row) -> tuple[str, str]:
    """Beside a first or a last name, a column headed just "name" holds the other."""
    first, last, name = (sheet.cell(row, role) for role in NAME_ROLES)
    if first or last:
        return first or name, last or name
    return split_name(name)


def _is_preview(sheet: Sheet, person: Person) -> bool:
    """The account with which an instructor sees the course as a student would."""
    if sheet.lms == CANVAS:
        return person.name == "Test Student" and not person.number
    return sheet.lms == BLACKBOARD and person.login.endswith("_previewuser")


def _check_keys(sheet: Sheet, rows: dict[Person, Row]) -> None:
    seen: dict[tuple[str, str], Row] = {}
    for person, row in rows.items():
        keys = {"login": person.login or person.number, "LMS id": person.lms_id}
        for kind, key in keys.items():
            if MANGLED_ID.fullmatch(key):
                raise sheet.table.refusal(row, f"a spreadsheet has turned an id into {key}. Export the file again")
            first = seen.setdefault((kind, key.casefold()), row)
            if key and first is not row:
                raise sheet.table.refusal(row, f"{key} is also on line {first.line}, with other details. Keep one")


def _possible_ids(sheet: Sheet, person: Person) -> list[str]:
    """The best first. A simple table's own id column comes before the e-mail; an LMS's student number comes after."""
    email = person.email.lower()
    by_email = [email.partition("@")[0], email]
    name = id_from_name(person.name)
    if sheet.lms == PLAIN:
        ids = [person.login, person.number, *by_email, person.lms_id, name]
    elif sheet.is_worksheet:
        # A participant number holds for one assignment only, so it is the last resort.
        ids = [person.login, *by_email, person.number, name, f"{name or 'participant'}.{person.lms_id}"]
    else:
        ids = [person.login, *by_email, person.number, person.lms_id, name]
    return list(filter(None, map(safe_id, ids)))


def _unique_ids(sheet: Sheet, rows: dict[Person, Row]) -> dict[Person, str]:
    """All who would share an id move on to their next, so that the order of the rows decides nothing."""
    choices = {person: _possible_ids(sheet, person) for person in rows}
    while True:
        for person, ids in choices.items():
            if not ids:
                raise sheet.table.refusal(rows[person], "this student has no id or e-mail of their own. Fill one in")
        counts = Counter(ids[0].casefold() for ids in choices.values())
        if len(counts) == len(choices):
            return {person: ids[0] for person, ids in choices.items()}
        # A login is never given up for another student's fallback.
        for person, ids in choices.items():
            if counts[ids[0].casefold()] > 1 and ids[0] != person.login:
                del ids[0]
