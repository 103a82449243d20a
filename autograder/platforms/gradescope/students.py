"""Which of the course's students a user of Gradescope is, and whose extension could be theirs."""

from datetime import datetime

import msgspec

from autograder.platforms.gradescope.submission import User


class Student(msgspec.Struct, frozen=True):
    """One who is not `is_enrolled` is only named in the file of extensions or of groups, by `id`."""

    id: str
    is_enrolled: bool
    email: str = ""
    other_ids: list[str] = []  # such as a student number
    deadline: datetime | None = None  # where they have an extension

    def is_known_as(self, text: str) -> bool:
        names = [self.id, self.email, *self.other_ids]
        return bool(text) and text.casefold() in (name.casefold() for name in names)


def identify(user: User, students: list[Student]) -> list[Student]:
    """Those whom the user's address, student number or login names, the surest first. A user can edit their name."""
    found: list[Student] = []
    for identifier in (user.email or "", str(user.sid or "").strip(), login_of(user.email)):
        fitting = [student for student in students if student.is_known_as(identifier)]
        if len(fitting) != 1:
            continue
        # A weaker identifier does not make a second enrolled student of the same user.
        if not (fitting[0].is_enrolled and any(student.is_enrolled for student in found)):
            found += fitting
    return found


def login_of(address: str | None) -> str:
    return (address or "").partition("@")[0].casefold()


def could_be(user: User, students: list[Student]) -> list[Student]:
    """The students with an extension whom we can neither identify with the user nor tell apart from them."""
    identified = identify(user, students)
    is_enrolled = any(student.is_enrolled for student in identified)

    def is_someone_else(student: Student) -> bool:
        if student.is_enrolled:
            return is_enrolled
        return "@" in student.id and login_of(student.id) != login_of(user.email)

    extended = [student for student in students if student.deadline and student not in identified]
    return [student for student in extended if not is_someone_else(student)]
