"""What Gradescope says of a submission, in submission_metadata.json."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from autograder.course.errors import Refusal
from autograder.course.times import to_end_of_minute

Time = Annotated[datetime, msgspec.Meta(tz=True)]


class Dates(msgspec.Struct, frozen=True):
    due_date: Time | None = None
    late_due_date: Time | None = None  # until when Gradescope takes late work


class User(msgspec.Struct, frozen=True):
    """The specification names neither `sid` nor `assignment`, but autograders in use read both."""

    email: str | None = None
    name: str | None = None
    sid: str | int | None = None  # the student number on Gradescope's roster
    assignment: Dates | None = None  # with an extension that was granted on Gradescope


class Earlier(msgspec.Struct, frozen=True):
    submission_time: Time
    score: float | None = None
    autograder_error: bool | None = None
    results: dict[str, Any] | None = None  # only the latest has them


class Submission(msgspec.Struct, frozen=True):
    """`users` are the members of a group. There are none where staff try the autograder out."""

    created_at: Time
    assignment: Dates = Dates()
    users: list[User] = []
    previous_submissions: list[Earlier] = []

    @property
    def due_dates(self) -> list[datetime]:
        """Gradescope's deadline for the class, and for each member."""
        dates = [self.assignment, *(user.assignment for user in self.users)]
        return [due for one in dates if one and (due := to_end_of_minute(one.due_date))]

    @property
    def earlier(self) -> list[Earlier]:
        """Those that were graded before this one came, oldest first."""
        graded = [one for one in self.previous_submissions if not one.autograder_error]
        before = [one for one in graded if one.submission_time < self.created_at]
        return sorted(before, key=lambda one: one.submission_time)


def read_submission(file: Path) -> Submission:
    try:
        # Gradescope writes some numbers as text.
        return msgspec.json.decode(file.read_bytes(), type=Submission, strict=False)
    except (OSError, msgspec.DecodeError) as error:
        raise Refusal(f"Gradescope's {file.name} cannot be read: {error}.") from None
