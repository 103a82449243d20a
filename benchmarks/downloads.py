"""A simulated class as each LMS would give it: the download of its work, and the export of its gradebook."""

from dataclasses import dataclass
from pathlib import Path

from autograder.platforms.lms.archive import zipped


@dataclass(frozen=True)
class Lms:
    """`file` and `row` are formats, of a student's `login` and `number`."""

    name: str
    file: str
    header: str
    row: str

    def write_download(self, path: Path, notebooks: dict[str, bytes]) -> None:
        path.write_bytes(zipped({_filled(self.file, login): notebook for login, notebook in notebooks.items()}))

    def write_gradebook(self, path: Path, logins: list[str]) -> None:
        rows = [_filled(self.row, login) for login in logins]
        path.write_text("\n".join([self.header, *rows, ""]))


def _filled(form: str, login: str) -> str:
    return form.format(login=login, number=10_000 + int(login[1:]))


ALL = [
    Lms(
        "Canvas",
        "{login}student_{number}_9{number}_hw.ipynb",
        "Student,ID,SIS Login ID,Section,hw (7)\nPoints Possible,,,,12",
        '"{login}, Student",{number},{login},A,',
    ),
    Lms(
        "Moodle",
        "Student {login}_{number}_assignsubmission_file/hw.ipynb",
        "Identifier,Full name,Email address,Status,Grade,Maximum Grade,"
        "Last modified (submission),Last modified (grade),Feedback comments",
        "Participant {number},Student {login},{login}@example.edu,Submitted for grading,,12.00,"
        '"Friday, 1 January 2027, 12:00 PM",-,',
    ),
    Lms(
        "Blackboard",
        "hw_{login}_attempt_2027-01-01-12-00-00_hw.ipynb",
        "Last Name,First Name,Username,Last Access,Availability,hw [Total Pts: 12 Score] |7",
        "{login},Student,{login},,Yes,",
    ),
    Lms(
        "Brightspace",
        "{number}-7 - Student {login} - Jan 1, 2027 1200 PM/hw.ipynb",
        "Username,Last Name,First Name,hw Points Grade <Numeric MaxPoints:12>,End-of-Line Indicator",
        "#{login},{login},Student,,#",
    ),
]
