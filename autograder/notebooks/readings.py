"""One reading of what a student handed in: a copy of the notebook, with one version of each answer in force."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from autograder.course.results import Repair, Version
from autograder.notebooks import names
from autograder.notebooks.borrowing import borrowing_choices
from autograder.notebooks.choices import Choice, Edit, Needed, Option, essence, keys_for, unchanged
from autograder.notebooks.drafts import StudentCode
from autograder.notebooks.hoisting import helper_choices
from autograder.notebooks.locating import Copy
from autograder.notebooks.matching import Template, squeezed
from autograder.notebooks.pieces import nameless_answers
from autograder.notebooks.repair import Repaired
from autograder.notebooks.versions import named_answers, written_choices


@dataclass(frozen=True)
class Reading:
    notebook: Repaired
    path: str  # of the file that it came from
    choices: list[Choice]  # those that nobody has made; for each, the first version is in force


def read(template: Template, copies: list[Copy], chosen: Sequence[str]) -> Reading:
    """`chosen` has the keys of the versions that a person chose, the latest last."""
    copy, choices = _copy_that_counts(template, copies, chosen)
    code, edit = StudentCode(template, copy.notebook), Edit()
    if copy.title not in ("", f"{template.notebook.name}.ipynb"):
        edit.repairs.append(Repair("file", f"We found your work for {template.notebook.name}.ipynb in {copy.title}."))
    named = list(named_answers(code))
    within = [*written_choices(code), *(answer.choice() for answer in named)]
    within += [*(answer.choice() for answer in nameless_answers(code)), *helper_choices(code), *borrowing_choices(code)]
    for choice in within:
        picked = choice.picked(chosen)
        (picked or choice.options[0]).put_in_force(edit)
        if not picked and len(choice.options) > 1:
            choices.append(choice)
    elsewhere = frozenset(answer.master.name for answer in named if answer.elsewhere)
    return Reading(replace(edit.made_to(copy.notebook), answered_elsewhere=elsewhere), copy.path, choices)


@dataclass(frozen=True, order=True)
class Part:
    """Something that a copy holds: an answer, or, with no name, code or prose outside the answer cells."""

    answer: str
    content: str
    is_for_a_marker: bool


def _copy_that_counts(template: Template, copies: list[Copy], chosen: Sequence[str]) -> tuple[Copy, list[Choice]]:
    if len(copies) == 1:
        return copies[0], []
    expected = f"{template.notebook.name}.ipynb"
    by_name = sorted(copies, key=lambda copy: (copy.title != expected, PurePosixPath(copy.title).name != expected))
    holding: dict[frozenset[Part], Copy] = {}
    for copy in by_name:
        holding.setdefault(_parts(template, copy.notebook), copy)
    # A copy whose answers all stand in another is an earlier draft of it.
    rivals = {parts: copy for parts, copy in holding.items() if not any(parts < other for other in holding)}
    contents, candidates = list(rivals), list(rivals.values())
    if len(candidates) == 1:
        return candidates[0], []
    differing = frozenset.union(*contents) - frozenset.intersection(*contents)
    keys = keys_for(expected, [sorted(parts) for parts in contents])
    options = []
    for key, copy in zip(keys, candidates, strict=True):
        answers = {part.answer: copy.notebook.answers.get(part.answer, "") for part in differing if part.answer}
        in_order = {name: answers[name] for name in template.titles if name in answers}
        options.append(Option(Version(key, copy.title, in_order), unchanged))
    has_proper_name = candidates[0].title == expected
    # The file with the proper name counts unless another has something more for a marker to read.
    unseen = differing - contents[0] if has_proper_name else differing
    needed: Needed = "if another gains" if has_proper_name else "if scores differ"
    if any(part.is_for_a_marker for part in unseen):
        needed = "always"
    choice = Choice(expected, options, needed)
    if picked := choice.picked(chosen):
        return candidates[options.index(picked)], []
    return candidates[0], [choice]


def _parts(template: Template, notebook: Repaired) -> frozenset[Part]:
    """What a copy holds, comments aside. Scratch work that nothing uses is no part of it."""
    parts = set()
    marked = [cell for cell in notebook.cells if cell.master and cell.master.is_graded and not cell.is_test]
    for cell in notebook.cells:
        if not (cell.own and cell.master and cell.is_answer):
            continue
        content = essence(cell.source) if cell.kind == "code" else squeezed(cell.source) + ascii(cell.attachments)
        is_stub = content == essence(cell.master.released) or not cell.source.strip()
        if not is_stub:
            parts.add(Part(cell.master.name, content, cell.master.is_graded))
    used = {name for source in notebook.answers.values() for name in names.uses(source)}
    used = names.reached(template.answer_names | used, notebook.code)
    has_tasks = any(cell.is_task for cell in template.cells)
    for passage in StudentCode(template, replace(notebook, files={})).passages:
        if passage.place in ("loose", "locked"):
            needed = [one for one in passage.statements if has_tasks or one.writes & used]
            parts |= {Part("", statement.code, has_tasks) for statement in needed}
    if any(not cell.own for cell in marked):
        parts |= {Part("", squeezed(text), True) for text in notebook.stray_prose}
    return frozenset(parts)
