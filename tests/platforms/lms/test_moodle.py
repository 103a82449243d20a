from datetime import datetime

import pytest
from lms_files import ZONE, saved

from autograder.course.tables import write_table
from autograder.platforms.lms import fill_gradebook

WORK = {"Student A_7001_assignsubmission_file/hw1.ipynb": b""}
# The first heading and cell, the headings up to the maximum, and those of the two times.
HEADINGS = {
    "en": "Identifier|Participant 7001|Full name|Email address|Status|Allow submissions from|Due date|Cut-off date"
    "|Grade|Maximum grade|Last modified (submission)|Last modified (grade)",
    "nl": "Identificatie|Deelnemer 7001|Volledige naam|E-mailadres|Status|Insturen vanaf|Inleverdatum|Afsluitdatum"
    "|Cijfer|Maximumcijfer|Laatst gewijzigd (inzending)|Laatst gewijzigd (cijfer)",
    "sv": "Identifierare|Deltagare 7001|Fullständigt namn|E-postadress|Status|Från|Stoppdatum|Avbrottsdatum|Betyg"
    "|Högsta betyg|Senast ändrad (inlämning)|Senast ändrad (betyg)",
    "fi": "Tunniste|Osallistuja 7001|Koko nimi|Sähköpostiosoite|Tila|Alkaen|Määräpäivä|Viimeinen päivä|Arviointi"
    "|Enimmäispisteet|Muokattu (palautus)|Muokattu (arviointi)",
}


def worksheet(language="en", status="Submitted", due="", submitted="Friday, 5 March 2027, 10:00 AM"):
    first, participant, *headings = HEADINGS[language].split("|")
    dates = ["Monday, 1 March 2027, 9:00 AM", due, "Friday, 19 March 2027, 9:00 AM"]
    row = [participant, "Student A", "a@example.edu", status, *dates, "", "20,00", submitted, "-", "Old comment"]
    return write_table([[first, *headings, "Comments"], row])


@pytest.mark.parametrize("language", HEADINGS)
def test_an_override_gives_the_students_due_date(read, language):
    (upload,) = read(WORK, worksheet(language, due="Saturday, 6 March 2027, 11:59 PM")).uploads
    assert (upload.student, upload.time_doubt) == ("a", "")
    assert upload.time == datetime(2027, 3, 5, 10, tzinfo=ZONE)
    assert upload.due == datetime(2027, 3, 6, 23, 59, 59, tzinfo=ZONE)


@pytest.mark.parametrize("language", HEADINGS)
def test_a_worksheet_is_filled_in_any_language_and_carries_no_old_comment(tmp_path, language):
    filled = fill_gradebook(saved(tmp_path, worksheet(language)), "hw1", 10, {"a": 5}, [], None, {})
    assert filled.lms == "Moodle"
    assert b'"10,00","20,00"' in filled.data
    assert b"omment" not in filled.data


@pytest.mark.parametrize(
    "status",
    [
        "Submitted for grading - Extension granted until: Monday, 8 March 2027, 5:00 PM",
        "Abgegeben - Verlängert bis: Montag, 8. März 2027, 17:00 - Bewertet",
    ],
)
@pytest.mark.parametrize("due", ["", "-", "Saturday, 6 March 2027, 11:59 PM"])
def test_an_extension_in_the_status_is_a_due_date(read, status, due):
    (upload,) = read(WORK, worksheet(status=status, due=due)).uploads
    assert upload.due == datetime(2027, 3, 8, 17, 0, 59, tzinfo=ZONE)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"submitted": "petak, 5. ožujka 2027., 10:00"}, "no month"),
        ({"submitted": "-"}, "older than the download"),
        ({"due": "03/04/2027 10:00"}, "ambiguous"),
        ({"status": "Produljeno do 8. ožujka 2027., 10:00"}, "no month"),
    ],
)
def test_a_time_that_cannot_be_read_is_a_doubt(read, cells, cause):
    (upload,) = read(WORK, worksheet(**cells)).uploads
    assert "class.csv, line 2" in upload.time_doubt
    assert cause in upload.time_doubt
