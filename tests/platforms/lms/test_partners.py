import json
from datetime import datetime

import pytest
from lms_files import IDS, ROSTERS, ZONE, unzip

from autograder.platforms.lms import feedback_zip

GROUPS = {"Team 1": IDS[:2], "Team 11": IDS[2:]}
WORKSHEET = """\
ID;Vollständiger Name;E-Mail-Adresse;Status;Gruppe;Bewertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)
Teilnehmer/in1;Student A;a@x.de;Abgegeben - 5 Minuten zu spät;Team 1;;Donnerstag, 4. März 2027, 00:04;-
Teilnehmer/in2;Student B;b@x.de;Abgegeben;Team 1;;-;-
Teilnehmer/in3;Student C;c@x.de;Keine Abgabe;Team 2;;-;-
"""


def feedback(download):
    pages = [(one.student, one.origin, {"hw1.html": f"for {one.student}".encode()}) for one in download.uploads]
    return unzip(feedback_zip(download.lms, pages))


@pytest.mark.parametrize("with_roster", [True, False])
@pytest.mark.parametrize(
    "name",
    [
        "Homework_1_Team 1_attempt_2027-03-03-23-58-00_hw1.ipynb",
        "Team 1_42_assignsubmission_file/hw1.ipynb",
        "5-4001 - Team 1 - Mar 3, 2027 1158 PM/hw1.ipynb",
        "5-4001 - Team 1 - Student B_2 - Mar 3, 2027 1158 PM/hw1.ipynb",
        "team_1/hw1.ipynb",
    ],
)
def test_work_under_a_groups_name_goes_to_each_member(read, name, with_roster):
    download = read({name: b"ours"}, ROSTERS["Blackboard"] if with_roster else None, GROUPS)
    assert [(upload.student, upload.group, upload.files()) for upload in download.uploads] == [
        (member, "Team 1", {"hw1.ipynb": b"ours"}) for member in IDS[:2]
    ]
    assert not download.unmatched


def test_a_member_who_is_not_on_the_roster_is_reported(read):
    download = read({"Team 1/hw1.ipynb": b""}, "id\na\n", {"Team 1": ["a", "typo"]})
    assert [upload.student for upload in download.uploads] == ["a"]
    assert "A member of 'Team 1'" in download.unmatched[0].reason


def test_moodles_worksheet_gives_the_members_and_each_gets_their_own_page(read):
    download = read({"Team 1_3_assignsubmission_file/hw1.ipynb": b""}, WORKSHEET)
    time = datetime(2027, 3, 4, 0, 4, tzinfo=ZONE)
    assert [(upload.student, upload.time) for upload in download.uploads] == [("a", time), ("b", time)]
    assert "groups has a copy of its work: Team 1." in download.notes[-1]
    assert feedback(download) == {
        "Team 1_3_assignsubmission_file/a-hw1.html": b"for a",
        "Team 1_3_assignsubmission_file/b-hw1.html": b"for b",
    }


def test_a_groups_number_is_never_taken_for_a_participants(read):
    download = read({"Renamed team_3_assignsubmission_file/hw1.ipynb": b""}, WORKSHEET)
    assert (download.uploads, len(download.unmatched)) == ([], 1)


def test_moodle_can_address_a_partner_who_sent_nothing(read):
    download = read({"丙 学生_7003_assignsubmission_file/hw1.ipynb": b""}, ROSTERS["Moodle"])
    assert download.origins["student04"] == "Participant_7004_assignsubmission_file/"


def test_canvas_group_work_is_pointed_out_until_the_partners_are_listed(read):
    files = {"team1_1001_50001_hw1.ipynb": b"", "学生丙_1003_50003_hw1.ipynb": b""}
    assert "perhaps a group's: student01 (team1)." in read(files, ROSTERS["Canvas"]).notes[-1]
    assert len(read(files, ROSTERS["Canvas"], GROUPS).notes) == 1


def test_a_canvas_group_gets_one_notebook_with_a_page_for_each_member():
    pages = [(member, "team1_1001_50001_hw1.ipynb", {"hw1.html": f"for {member}".encode()}) for member in "ab"]
    (notebook,) = unzip(feedback_zip("Canvas", pages)).values()
    assert [cell["outputs"][0]["data"]["text/html"] for cell in json.loads(notebook)["cells"][1:]] == ["for a", "for b"]
