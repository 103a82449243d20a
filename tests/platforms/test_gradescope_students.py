from datetime import UTC, datetime

import pytest

from autograder.platforms.gradescope.students import Student, could_be, identify
from autograder.platforms.gradescope.submission import User

LATER = datetime(2026, 3, 9, tzinfo=UTC)
ADA = Student("ada", True, "a.l@example.edu")
EVE = Student("eve", True, "", ["100200"], LATER)
BY_ADDRESS = Student("kim@example.edu", False, deadline=LATER)
BY_NUMBER = Student("300400", False, deadline=LATER)


@pytest.mark.parametrize(
    ("user", "identified", "possible"),
    [
        (User("A.L@example.edu"), [ADA], [BY_NUMBER]),
        (User("a.l@example.edu", sid=300400), [ADA, BY_NUMBER], []),
        (User("a.l@example.edu", sid="100200"), [ADA], [BY_NUMBER]),
        (User("someone@example.org", sid=" 100200"), [EVE], [BY_NUMBER]),
        (User("eve@example.org"), [EVE], [BY_NUMBER]),
        (User("kim@example.edu"), [BY_ADDRESS], [EVE, BY_NUMBER]),
        (User("kim@cs.example.edu"), [], [EVE, BY_ADDRESS, BY_NUMBER]),
        (User(name="eve"), [], [EVE, BY_NUMBER]),
    ],
)
def test_whose_extension_is_a_users_and_whose_could_be(user, identified, possible):
    students = [ADA, EVE, BY_ADDRESS, BY_NUMBER]
    assert identify(user, students) == identified
    assert could_be(user, students) == possible
