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
    "id": "identifier, id, identificador, identifiant, identificativo, identificatie",
    "lms_id": "lms id, lms user id, canvas id",
    "email": "email, email address, mail, e-mail-adresse, e-mailadres, adresse de courriel, courriel,"
    " dirección de correo, correo electrónico, adreça electrònica, indirizzo email, endereço de email",
    "first_name": "first name, given name, first, forename, vorname, voornaam, prénom, nombre, nome, nom",
    "last_name": "last name, surname, family name, last, nachname, achternaam, nom de famille, apellidos, apellido(s),"
    " cognoms, cognome, sobrenome, nom",
    "name": "full name, student name, name, student, vollständiger name, volledige naam, nom complet, nombre completo,"
    " nome completo",
    # The rest are those of Moodle's grading worksheet.
    "group": "group, gruppe, groep, groupe, grupo, grup, gruppo",
    "status": "status, statut, estado, estat, stato",
    "grade": "grade, bewertung, cijfer, note, calificación, qualificació, valutazione, nota",
}
KEY_ROLES = ("login", "number", "id", "lms_id", "email")
NAME_ROLES = ("first_name", "last_name", "name")
NEEDS = "a column that identifies students, such as student_id, username or email"
PARTICIPANT = re.compile(r"(part[ie]cip|teilnehm|deelnem)\D*\d+", re.IGNORECASE)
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
        headings = self.table.header.cells
        bracketed = [column for column, heading in enumerate(headings) if heading.endswith(")")]
        return range(bracketed[-1] + 1, len(headings)) if bracketed else range(0)

    def cell(self, row: Row, role: str) -> str:
        text = row[self.columns.get(role)]
        text = re.sub(r"^(\d+)\.0$", r"\1", text)  # an id that has been through pandas
        return text.removeprefix("#") if self.lms == BRIGHTSPACE else text


def read_sheet(path: Path) -> Sheet:
    table, columns = read_columns(path, HEADINGS, NEEDS)
    if "first_name" in columns and columns["first_name"] == columns.get("last_name"):
        del columns["first_name"]
    points_row = next((row for row in table.rows[:3] if "pointspossible" in map(plain, row.cells)), None)
    lms = CANVAS if points_row and "id" in columns else _lms(table, columns)
    return Sheet(table, lms, columns, points_row)


def _lms(table: Table, columns: dict[str, int]) -> str:
    def has(*names: str) -> bool:
        return table.column(*names) is not None

    identifiers = [row[columns.get("id")] for row in table.rows]
    if has("sis login id", "sis user id") or all(map(has, ("student", "id", "section"))):
        return CANVAS
    if has("org defined id", "end-of-line indicator"):
        return BRIGHTSPACE
    if any(map(BLACKBOARD_COLUMN.fullmatch, table.header.cells)) or (has("last access") and has("availability")):
        return BLACKBOARD
    if any(map(PARTICIPANT.fullmatch, identifiers)) or (has("identifier") and "grade" in columns):
        return MOODLE
    if "id" not in columns and has("id number", "last downloaded from this course", "id-nummer"):
        return MOODLE
    return PLAIN
