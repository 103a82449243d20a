"""Deal with a plain test whose result may come from what other code left behind, and not from the answer."""

import itertools
import re
from collections.abc import Iterator

from autograder.course.errors import Held
from autograder.course.results import Flag, Repair
from autograder.course.wording import listed
from autograder.grading.baseline import Baseline, PlainTest
from autograder.grading.causes import causes_above, errors_at
from autograder.grading.examined import Examined, code_of
from autograder.grading.variants import Run, possible_outputs, without_files
from autograder.notebooks import names
from autograder.notebooks.repair import Placed
from autograder.sandbox import wire

# What a test raises when a module or a function has turned into something else.
WRONG_OBJECT = ("TypeError", "AttributeError")
ALREADY_THERE = re.compile(r"File exists|already exists")


def without_old_outputs(examined: Examined, baseline: Baseline, run: Run) -> Examined:
    """The better run, with or without the student's copies of what the notebook itself writes, such as a database.

    This is no second try: the code is the same, and it starts from the folder that the model answers started from.
    """
    old = baseline.outputs & possible_outputs(examined.files).keys()
    if not old or not any(score.cell in baseline.runs for _, score in examined.losses()):
        return examined
    variant = without_files(examined, old)
    try:
        fresh = run(variant)
    except Held as cause:
        if cause.hold.kind == "machine":
            raise
        return examined
    changes = [(fresh.scores[name].score or 0) - (score.score or 0) for name, score in examined.scores.items()]
    if min(changes) < 0 or max(changes) == 0:
        return examined
    fresh.files = variant.files
    fresh.accidents.append(Repair("file", f"Your notebook was run without your earlier {listed(sorted(old), 3)}."))
    return fresh


def flag_leftovers(examined: Examined, baseline: Baseline, is_handed_in: bool) -> None:
    notebook = examined.notebook
    for position, cell in enumerate(notebook.cells):
        test = baseline.tests.get(cell.master.name) if cell.master else None
        if not test:
            continue
        score, above = examined.scores[test.cell.name], notebook.cells[:position]
        if score.flags:
            continue
        if not score.score:
            errors = errors_at(examined, position)
            flags = itertools.chain(_replaced_imports(test, above, errors), _made_before(examined, position))
            if flag := next(flags, None):
                examined.add_flag(score.cell, flag)
        elif not is_handed_in and any(one.is_answer and one.kind == "code" for one in above):
            examined.add_flag(score.cell, Flag("leftover", "passes, although its notebook was not handed in"))


def _replaced_imports(test: PlainTest, above: list[Placed], errors: list[wire.Raised]) -> Iterator[Flag]:
    """As by `from datetime import datetime`. A student cannot know which names a hidden test needs."""
    if not errors or errors[0].error not in WRONG_OBJECT or any(one.label == wire.OWN for one in errors[0].frames):
        return
    masters = [cell.master for cell in above if cell.master and cell.master.kind == "code"]
    imported = dict(pair for master in masters if not master.is_answer for pair in names.imports(master.source))
    asked = {name for master in masters if master.is_answer for name in names.defines(master.model)}
    last_set = {name: one for one in names.statements_in(code_of(above)) for name in one.defines}
    given = {one.code for master in masters for one in names.statements(master.source)}
    for name in sorted((test.used & imported.keys() & last_set.keys()) - asked):
        statement = last_set[name]
        if statement.code not in given and (name, imported[name]) not in names.imports(statement.code):
            cause = f"gives `{name}` another meaning than the one that the test needs"
            yield Flag("leftover", cause, wire.clipped(statement.text.partition("\n")[0], 200))


def _made_before(examined: Examined, position: int) -> Iterator[Flag]:
    """What the student's own run made, such as a database, is often handed in with the notebook."""
    if not examined.notebook.files:
        return
    cells = examined.notebook.cells
    last_answer = max((at for at in range(position) if cells[at].is_answer), default=0)
    errors = [cause.error for cause in causes_above(examined, position)]
    errors += [error for at in range(last_answer, position + 1) for error in errors_at(examined, at)]
    if any(ALREADY_THERE.search(error.message) for error in errors):
        yield Flag("leftover", "fails to make something that exists already, perhaps in a file that was handed in")
