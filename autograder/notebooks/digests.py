"""What a person's mark on a cell is about, in a form that can be compared across attempts and students."""

from autograder.course.files import digest
from autograder.notebooks import names
from autograder.notebooks.repair import Placed


def answer_digest(cells: list[Placed], position: int) -> str:
    """Stands for the work that a person's mark on this cell is about."""
    master = cells[position].master
    assert master
    if master.is_answer:
        work = cells[position : position + 1]
    elif master.is_task:
        work = cells
    else:
        used = names.reached(
            names.uses(master.source) | {master.exercise or ""},
            [c.source for c in cells[:position] if c.kind == "code"],
        )
        answers = [cell for cell in cells[:position] if cell.master and cell.master.is_answer and cell.kind == "code"]
        work = [cell for cell in cells[:position] if cell.own and names.defines(cell.source) & used] or answers[-1:]
    return digest({}, [(cell.source.strip(), cell.attachments) for cell in work if cell.own])[:16]
