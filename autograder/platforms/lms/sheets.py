"""An LMS's table of students: whose it is, and what its columns mean."""

import re
from dataclasses import dataclass
from pathlib import Path

from autograder.course.tables import Row, Table, plain, read_columns

CANVAS, BLACKBOARD, MOODLE, BRIGHTSPACE, PLAIN = "Canvas", "Blackboard", "Moodle", "Brightspace", "plain"

# The headings of each column, the most telling first.
HEADINGS = {
    "login": "sis login id, username, user name, login, login id, net id, benutzername, anmeldename, gebruikersnaam,"
    " nom d'utilisateur, nombre de usuario, nom d'usuari, user",
    "number": "student id, sis user id, org defined id, id number, student number, student no, user id, sid,"
    " matrikelnummer, id-nummer, numéro d'identification, número de id, número id",
    "id": "identifier, id, identifierare, identifikator, identificador, identifiant, identificativo, identificatie",
    "lms_id": "lms id, lms user id, canvas id",
    "email": "email, email address, mail, e-mail-adresse, e-mailadres, adresse de courriel, courriel,"
    " e-postadress, e-postadresse, dirección de correo, correo electrónico, adreça electrònica,"
    " indirizzo email, endereço de email",
    "first_name": "first name, given name, first, forename, vorname, voornaam, prénom, nombre, nome, nom",
    "last_name": "last name, surname, family name, last, nachname, achternaam, nom de famille, apellidos, apellido(s),"
    " cognoms, cognome, sobrenome, nom",
    "name": "full name, student name, name, student, vollständiger name, volledige naam, nom complet, nombre completo,"
    " nome completo, fullständigt namn, fulde navn, fullt navn",
    # The rest are those of Moodle's grading worksheet, where `_worksheet_columns` finds some in any language.
    "group": "group, gruppe, groep, groupe, grupo, grup, gruppo, grupp, grupa, skupina, ryhmä, csoport, ομάδα, группа,"
    " група",
    "status": "status, statut, estado, estat, stato, stav, tila, állapot, stare, durum, κατάσταση, статус",
    "grade": "grade, bewertung, cijfer, note, calificación, qualificació, valutazione, nota, betyg, karakter",
    "maximum": "maximum grade, bestwertung",
    "submitted": "last modified (submission)",
    "due": "due date, fälligkeitsdatum",
}
KEY_ROLES = ("login", "number", "id", "lms_id", "email")
NAME_ROLES = ("first_name", "last_name", "name")
NEEDS = "a column that identifies students, such as student_id, username or email"
PARTICIPANT = re.compile(r"(part[ie]cip|teilnehm|deelnem|delta[gk])\D*\d+", re.IGNORECASE)
BLACKBOARD_COLUMN = re.compile(r"(?P<title>.*?) ?\[[^\[\]]*: (?P<points>[^\[\]]*)\] ?(\|(?P<id>\w+))?")


@dataclass(frozen=True)
class Sheet:
    table: Table
    lms: str
    columns: dict[str, int]
    points_row: Row | None

    @property
    def is_worksheet(self) -> bool:
        return self.lms == MOODLE and "id" in self.columns

    @property
    def feedback_columns(self) -> range:
        """The worksheet's comments, which in every language follow "Last modified (grade)"."""
        modified = _last_modified_columns(self.table)
        if not modified:
            return range(0)
        return range(modified[-1] + 1, len(self.table.header.cells))

    def cell(self, row: Row, role: str) -> str:
        text = row[self.columns.get(role)]
        text = re.sub(r"^(\d+)\.0$", r"\1", text)  # an id that has been through pandas
        return text.removeprefix("#") if self.lms == BRIGHTSPACE else text


def read_sheet(path: Path) -> Sheet:
    table, columns = read_columns(path, HEADINGS, NEEDS)
    if "first_name" in columns and columns["first_name"] == columns.get("last_name"):
        del columns["first_name"]  # "Nom" is a first name in Catalan, and a last name in French.
    points_row = next((row for row in table.rows[:3] if "pointspossible" in map(plain, row.cells)), None)
    if points_row and "id" in columns:
        return Sheet(table, CANVAS, columns, points_row)
    lms = _lms(table, columns)
    if lms == MOODLE and _is_worksheet(table, columns):
        columns = _worksheet_columns(table, columns) | columns
    return Sheet(table, lms, columns, points_row)


def _lms(table: Table, columns: dict[str, int]) -> str:
    def has(*names: str) -> bool:
        return table.column(*names) is not None

    if has("sis login id", "sis user id") or all(map(has, ("student", "id", "section"))):
        return CANVAS
    if has("org defined id", "end-of-line indicator"):
        return BRIGHTSPACE
    if any(map(BLACKBOARD_COLUMN.fullmatch, table.header.cells)) or (has("last access") and has("availability")):
        return BLACKBOARD
    if _is_worksheet(table, columns):
        return MOODLE
    if "id" not in columns and has("id number", "last downloaded from this course", "id-nummer"):
        return MOODLE
    return PLAIN


def _is_worksheet(table: Table, columns: dict[str, int]) -> bool:
    if table.column("identifier") is not None and "grade" in columns:
        return True
    identifiers = [row[columns.get("id", 0)] for row in table.rows]
    if any(map(PARTICIPANT.fullmatch, identifiers)):
        return True
    # In other languages, we know it by its shape.
    are_numbered = all(re.fullmatch(r"\D+\d+", identifier) for identifier in identifiers)
    modified = [table.header[column].partition("(")[0] for column in _last_modified_columns(table)]
    return are_numbered and "status" in columns and len(modified) == 2 and modified[0] == modified[1]


def _last_modified_columns(table: Table) -> list[int]:
    """In every language, "Last modified (submission)" and "Last modified (grade)" are the last with brackets."""
    bracketed = [column for column, heading in enumerate(table.header.cells) if heading.endswith(")")]
    return bracketed[-2:]


def _worksheet_columns(table: Table, known: dict[str, int]) -> dict[str, int]:
    """The columns that their place or their contents give away, whatever the language of the headings."""

    def holding(pattern: str) -> list[int]:
        candidates = range(1, len(table.header.cells))
        return [column for column in candidates if all(re.fullmatch(pattern, row[column]) for row in table.rows)]

    found = {"id": 0}
    modified = _last_modified_columns(table)
    if len(modified) == 2:
        found["submitted"] = modified[0]
    if addresses := holding(r"\S+@\S+"):
        found["email"] = addresses[0]
    # Moodle writes the maximum with decimals, straight after the grade.
    if decimals := [column for column in holding(r"\d+[.,]\d+") if column != known.get("grade")]:
        found["maximum"] = decimals[-1]
        found["grade"] = decimals[-1] - 1
    status = known.get("status")
    if status is None:
        return found
    if status > 1 and 1 not in (known | found).values():
        found["name"] = 1
    # Overrides put three dates after the status: from, due and cut-off. Else at most a group and a marker follow it.
    if (found | known).get("grade", 0) - status > 3:
        found["due"] = status + 2
    return found
