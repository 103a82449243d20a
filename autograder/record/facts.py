"""Adding facts, and reading them in the order in which they were added."""

from collections.abc import Collection, Sequence

import msgspec
from sqlalchemy import Connection, func, select

from autograder.course.facts import AnyFact, Fact, Run
from autograder.record import tables
from autograder.record.database import as_json, batches, insert

MOST_PARAMETERS = 10_000
DECODER = msgspec.json.Decoder(AnyFact)
fact = tables.fact


def add_facts(db: Connection, facts: Sequence[Fact]) -> None:
    for batch in batches(facts, MOST_PARAMETERS):
        known = set(db.scalars(select(fact.c.id).where(fact.c.id.in_([one.id for one in batch]))))
        new = {one.id: _row(one) for one in batch if one.id not in known}
        insert(db, fact, list(new.values()))


def _row(one: Fact) -> dict[str, str]:
    return {
        "id": one.id,
        "kind": str(one.__struct_config__.tag),
        "assignment": one.assignment,
        "student": one.student,
        "slot": f"{one.attempt} {one.draw}" if isinstance(one, Run) else one.id,
        "body": as_json(one),
    }


def read_facts(
    db: Connection,
    assignment: str,
    students: Collection[str] | None = None,
    *,
    kind: type[Fact] | None = None,
    with_runs: bool = True,
    with_history: bool = False,
    after: int = 0,
) -> list[Fact]:
    """The facts of these students, or of all. Earlier runs of an attempt come only `with_history`."""
    chosen = [fact.c.assignment == assignment, fact.c.serial > after]
    if students is not None:
        chosen.append(fact.c.student.in_(students))
    if kind:
        chosen.append(fact.c.kind == kind.__struct_config__.tag)
    if not with_runs:
        chosen.append(fact.c.kind != "run")
    query = select(fact.c.body).order_by(fact.c.serial)
    if with_history:
        query = query.where(*chosen)
    else:
        last_in_slot = select(func.max(fact.c.serial)).where(*chosen).group_by(fact.c.student, fact.c.slot)
        query = query.where(fact.c.serial.in_(last_in_slot))
    return [DECODER.decode(body) for body in db.scalars(query).all()]


def find_fact(db: Connection, fact_id: str) -> Fact | None:
    body = db.scalar(select(fact.c.body).where(fact.c.id == fact_id))
    return DECODER.decode(body) if body else None


def last_serial(db: Connection) -> int:
    return db.scalar(select(func.max(fact.c.serial))) or 0


def changed_since(db: Connection, serial: int) -> set[tuple[str, str]]:
    """Each assignment and student that has gained a fact since `last_serial` gave `serial`."""
    # With DISTINCT, SQLite would go through the index of all facts.
    query = select(fact.c.assignment, fact.c.student).where(fact.c.serial > serial)
    return {(assignment, student) for assignment, student in db.execute(query)}
