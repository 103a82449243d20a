"""A person as a hub or an LMS knows them."""

from typing import Literal

from autograder.course.results import Record

Role = Literal["student", "ta", "instructor"]

# Where an account is. For an LMS, that is its issuer.
HUB = "hub"
# Not a way of signing in: a second id of one student, as a roster has it or as it was before staff joined two.
OTHER_ID = "other id"


class Account(Record, frozen=True):
    """`key` is what the `source` calls the account. It has no `role` once it has left the course."""

    source: str
    key: str
    role: Role | None
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    login: str = ""
    number: str = ""  # the institution's student number

    person: str = ""  # their id in the course, which is empty until that is certain
    is_student: bool = False  # whether `person` is a student's id, whatever the role is now
    decided_by: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def is_waiting(self) -> bool:
        return self.role is not None and not self.person
