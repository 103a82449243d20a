"""Flag the points that an answer owes to an old output, an earlier answer, or the instructor's name or file."""

import re
from collections.abc import Iterator, Set
from pathlib import PurePosixPath

from autograder.course.files import Files
from autograder.course.wording import listed
from autograder.grading.baseline import Baseline
from autograder.grading.examined import Examined, code_of
from autograder.grading.protection import given_helpers
from autograder.grading.variants import Run, Variant, flag_changes, possible_outputs, with_own_copies, without_files
from autograder.notebooks import names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import StudentCode
from autograder.notebooks.matching import Template
from autograder.notebooks.names import Statement
from autograder.notebooks.namesakes import overwritten_by_tests, renamed_apart, replaced_data, replaced_functions
from autograder.notebooks.repair import Placed


def flag_windfalls(template: Template, examined: Examined, baseline: Baseline, inputs: Set[str], run: Run) -> None:
    """`inputs` has the files that the notebook may count on, such as those that an earlier notebook writes."""
    scored = [name for name in baseline.tests if examined.scores[name].score is not None]
    if not scored:
        return
    earning = [name for name in scored if examined.scores[name].score]
    code = StudentCode(template, examined.notebook)
    # The model answers passed these without any file that a student hands in.
    self_contained = [name for name in earning if name in baseline.runs]
    if outputs := _old_outputs(examined, baseline, inputs):
        flag_changes(examined, self_contained, without_files(examined, outputs), run)
    if baseline.stale:
        difference = f"without the {listed(sorted(baseline.stale), 3)} that the model answers left in the source folder"
        variant = Variant(difference, examined.notebook, examined.files, left_out=baseline.stale)
        flag_changes(examined, self_contained, variant, run)
    for tests, variant in _without_earlier_answers(code, examined, baseline, earning):
        flag_changes(examined, tests, variant, run)
    # A name that was taken can also break the test of a right answer.
    for variant in _with_given_names(code, examined, baseline, scored):
        flag_changes(examined, scored, variant, run)


def flag_model_files(examined: Examined, changed: Files, released: Files, run: Run) -> None:
    """A file that students never got may be the model answer, which then goes over the one that they wrote."""
    written = {path: data for path, data in changed.items() if released.get(path, data) != data}
    if written:
        scored = [name for name, score in examined.scores.items() if score.score is not None]
        flag_changes(examined, scored, with_own_copies(examined, written), run)


def _old_outputs(examined: Examined, baseline: Baseline, inputs: Set[str]) -> set[str]:
    """A file from the student's last good run passes the test, though the code no longer writes it."""
    known = {PurePosixPath(path).name for path in inputs}
    paths = [PurePosixPath(path) for path in possible_outputs(examined.files)]
    # The folder may come from a variable, as in f"{results}/table.csv".
    spelled = set(re.findall(r"""(?:["'](?:\./)?|}/)([^"'{}\n]+)(?=["'])""", baseline.text))
    return {path.name for path in paths if path.name not in known and {str(path), path.name} & spelled}


def _without_earlier_answers(
    code: StudentCode, examined: Examined, baseline: Baseline, earning: list[str]
) -> Iterator[tuple[list[str], Variant]]:
    """Where two questions ask for `accuracy`, the first one's is still there if the second answer sets none."""
    template, notebook = code.template, code.notebook
    for at in template.answers:
        under = [test for test in template.tests_under(at) if template.cells[test].name in earning]
        tests = [template.cells[test].name for test in under]
        tested = {name for test in tests for name in baseline.tests[test].used}
        shared = (template.asked[at] - template.unique[at]) & tested
        if not shared:
            continue
        last_test = max((index for index in range(code.index_of[at]) if notebook.cells[index].is_test), default=0)
        earlier_code = code_of([cell for cell in notebook.cells[:last_test] if cell.own])
        left = {name for source in earlier_code for name in names.written(source)}
        taken_over = _taken_over(examined, range(last_test + 1, code.index_of[under[0]]))
        if stale := (shared & left) - taken_over:
            edit = Edit()
            edit.insert(last_test, Placed("code", "\n".join(f"globals().pop({name!r}, None);" for name in stale)))
            difference = f"without the {_titles(stale)} of an earlier question"
            yield tests, Variant(difference, edit.made_to(notebook), examined.files)


def _taken_over(examined: Examined, positions: range) -> set[str]:
    """The names that the student sets in these cells, or works with on purpose: not after a failed try to set them."""
    taken, unset = set[str](), set[str]()
    for position in positions:
        cell = examined.notebook.cells[position]
        if not cell.own or position not in examined.runs:
            continue
        failed = {error.statement for error in examined.runs[position].errors}
        for number, statement in enumerate(names.statements(cell.source)):
            if number in failed:
                unset |= statement.defines
            elif not _only_shows(statement):
                taken |= (statement.writes | statement.uses) - unset
                taken |= statement.defines - statement.uses
    return taken


def _only_shows(statement: Statement) -> bool:
    has_no_effect = not statement.writes and "(" not in statement.code  # as with `answer == "b"`
    return has_no_effect or statement.code.startswith(("print(", "display("))


def _with_given_names(code: StudentCode, examined: Examined, baseline: Baseline, tests: list[str]) -> Iterator[Variant]:
    """A test that works out the right answer with the student's `rmse`, or from their `A`, agrees with any mistake."""
    helpers = {helper for name in tests for helper in given_helpers(baseline, baseline.tests[name])}
    # Only model answers that pass can show that the task is not to replace the data.
    tested = {used for name in tests if name in baseline.runs for used in baseline.tests[name].used}
    if taken := (replaced_functions(code) & helpers) | (replaced_data(code) & tested):
        difference = f"if the test used the given {_titles(taken)}, not the student's"
        yield Variant(difference, renamed_apart(code, taken).made_to(code.notebook), examined.files)
    clashing = overwritten_by_tests(code)
    # Likewise that the student's code is not meant to read them.
    if clashing and all(baseline.tests[name].has_model_answers for name in tests):
        difference = f"if a hidden test did not set {_titles(clashing)}, which the student's code reads"
        yield Variant(difference, renamed_apart(code, clashing).made_to(code.notebook), examined.files)


def _titles(variables: Set[str]) -> str:
    return listed([f"`{name}`" for name in sorted(variables)], 3)
