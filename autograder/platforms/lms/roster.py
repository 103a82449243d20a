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
from autograder.platforms.lms.sheets import BLACKBOARD, BRIGHTSPACE, CANVAS, NEEDS, PLAIN, Sheet, read_sheet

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

    def _first(self, *keys: tuple[str, str]) -> list[Person]:
        return next((self._index[key] for key in keys if key[1] and key in self._index), [])

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Person]]:
        index = defaultdict(list)
        for person in self.people:
            for kind, key in set(_keys(person)):
                index[kind, key.casefold()].append(person)
        return index


def _keys(person: Person) -> Iterator[tuple[str, str]]:
    yield from (("lms id", person.lms_id), ("login", person.login), ("id", person.id))
    for alias in (person.number, person.email, person.email.partition("@")[0], person.login.partition("@")[0]):
        yield "alias", alias
    for name in (person.name, f"{person.last_name} {person.first_name}"):
        for before in ("", person.login, person.number):
            yield from (("name", _words(f"{before} {name}")), ("letters", plain(before + name)))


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
    return WINDOWS_DEVICE.sub(r"\1_", kept.encode()[:120].decode(errors="ignore").strip(".-"))


def id_from_name(name: str) -> str:
    return safe_id(".".join(_words(name).split()))


def read_roster(path: Path) -> Roster:
    """The students in a gradebook export of one of the four LMSs, in Moodle's worksheet, or in a simple table."""
    sheet = read_sheet(path)
    if not sheet.columns.keys() & {"login", "number", "id", "email", "name", "last_name"}:
        raise sheet.table.refusal(sheet.table.header, f"it needs {NEEDS}")
    rows = defaultdict(list)  # a student in two sections may be listed twice
    for row in sheet.table.rows:
        person = _person(sheet, row)
        if row is not sheet.points_row and person != Person("") and not _is_preview(sheet, person):
            rows[person].append(row)
    if not rows:
        raise Refusal(f"{path} has a header but lists no students. Export it again.")
    _check(sheet, rows)
    ids = _unique_ids(sheet, rows)
    return Roster([replace(person, id=ids[person]) for person in rows], sheet, {ids[p]: rows[p][0] for p in rows})


def _person(sheet: Sheet, row: Row) -> Person:
    roles = ("login", "number", "id", "lms_id", "email", "first_name", "last_name", "name")
    login, number, key, lms_id, email, first, last, name = (sheet.cell(row, role) for role in roles)
    if sheet.is_worksheet:
        lms_id = re.sub(r"\D", "", key)
    elif sheet.lms == PLAIN:
        login, number = _plain_keys(sheet, row, login or key, number or (key if login else ""))
    else:
        lms_id = {CANVAS: key, BLACKBOARD: login, BRIGHTSPACE: number or login}.get(sheet.lms, "")
    if not (first and last) and name:
        first, last = (first, name) if first else (name, last) if last else split_name(name)
    return Person("", first, last, email, lms_id, login, number)


def _plain_keys(sheet: Sheet, row: Row, login: str, number: str) -> tuple[str, str]:
    """In a simple table, a column headed just "student" holds ids if nothing else does."""
    student = row[sheet.table.column("student")]
    return (student if not (login or number or " " in student) else login), number


def _is_preview(sheet: Sheet, person: Person) -> bool:
    """The account with which an instructor sees the course as a student would."""
    if sheet.lms == CANVAS:
        return person.name == "Test Student" and not person.number
    return sheet.lms == BLACKBOARD and person.login.endswith("_previewuser")


def _check(sheet: Sheet, rows: dict[Person, list[Row]]) -> None:
    seen: dict[tuple[str, str], Row] = {}
    for person, (row, *_) in rows.items():
        keys = {"login": person.login or person.number, "LMS id": person.lms_id}
        for kind, key in keys.items():
            if re.fullmatch(r"\d[.,]\d+E\+\d+|#[A-Z/0]+[!?]|#N/A", key):
                raise sheet.table.refusal(row, f"a spreadsheet has turned an id into {key}. Export the file again")
            if key and (first := seen.setdefault((kind, key.casefold()), row)) is not row:
                raise sheet.table.refusal(row, f"{key} is also on line {first.line}, with other details. Keep one")


def _possible_ids(sheet: Sheet, person: Person) -> list[str]:
    """The best first. A simple table's own id column comes before the e-mail; an LMS's student number comes after."""
    email = person.email.lower()
    known = [email.partition("@")[0], email]
    known.insert(0 if sheet.lms == PLAIN else len(known), person.number)
    name = id_from_name(person.name)
    last = [name, f"{name or 'participant'}.{person.lms_id}"] if sheet.is_worksheet else [person.lms_id, name]
    return list(filter(None, map(safe_id, [person.login, *known, *last])))


def _unique_ids(sheet: Sheet, rows: dict[Person, list[Row]]) -> dict[Person, str]:
    """All who would share an id move on to their next, so that the order of the rows decides nothing."""
    choices = {person: _possible_ids(sheet, person) for person in rows}
    while True:
        for person in (person for person, ids in choices.items() if not ids):
            raise sheet.table.refusal(rows[person][0], "this student has no id or e-mail of their own. Fill one in")
        counts = Counter(ids[0].casefold() for ids in choices.values())
        if len(counts) == len(choices):
            return {person: ids[0] for person, ids in choices.items()}
        # A login is never given up for another student's fallback.
        for person, ids in choices.items():
            if counts[ids[0].casefold()] > 1 and ids[0] != person.login:
                del ids[0]
