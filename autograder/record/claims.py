"""Which marker has which answers in hand. A claim is no fact: it lapses, and bears on no grade."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import Connection, select

from autograder.course.facts import now
from autograder.record.database import as_stored, insert
from autograder.record.tables import claim


def read_claims(db: Connection, assignment: str, question: str) -> dict[str, str]:
    """The marker who has each answer."""
    query = select(claim).filter_by(assignment=assignment, question=question).where(claim.c.expires > as_stored(now()))
    return {row.answer: row.marker for row in db.execute(query)}


def replace_claims(
    db: Connection, assignment: str, question: str, marker: str, answers: Iterable[str], expires: datetime
) -> None:
    """From now on the marker has these answers and no others. One that somebody else has is left with them."""
    about = {"assignment": assignment, "question": question}
    is_over = (claim.c.marker == marker) | (claim.c.expires <= as_stored(now()))
    db.execute(claim.delete().filter_by(**about).where(is_over))
    free = set(answers) - set(db.scalars(select(claim.c.answer).filter_by(**about)))
    insert(db, claim, [{**about, "answer": one, "marker": marker, "expires": as_stored(expires)} for one in free])
