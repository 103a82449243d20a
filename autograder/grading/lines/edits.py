"""The edits to try, by kind: something replaced, something left off, and a variable left out."""

import ast
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from autograder.grading.lines.borrowing import Solutions
from autograder.grading.lines.expressions import Rewriter, is_called, is_value
from autograder.grading.lines.program import TOKEN, Edit, Program, Site, names_in
from autograder.grading.lines.statements import statement_edits
from autograder.notebooks.names import BUILTINS

OUTSIDE_NAME = "outside name"
MOST_REPEATS = 4


def small_edits(program: Program, solutions: Solutions) -> Iterator[Edit]:
    yield from statement_edits(program)
    yield from _at_sites(program, program.sites, Rewriter(program, solutions.vocabulary).replacements)


def wrapping_edits(program: Program, solutions: Solutions) -> Iterator[Edit]:
    values = [site for site in program.sites if is_value(site)]
    return _at_sites(program, values, Rewriter(program, solutions.vocabulary).wrappings)


def combining_edits(program: Program, solutions: Solutions) -> Iterator[Edit]:
    values = [site for site in program.sites if is_value(site)]
    return _at_sites(program, values, Rewriter(program, solutions.vocabulary).combinations)


def _at_sites(program: Program, sites: list[Site], rewrite: Callable[[Site], Iterator[str]]) -> Iterator[Edit]:
    """Each rewriting at each site. Then the same change at several sites, since a slip is often repeated."""
    repeats: dict[tuple[str, ...], list[Edit]] = defaultdict(list)
    for site in sites:
        if isinstance(site.parent, ast.Subscript) and isinstance(site.node, (ast.Tuple, ast.Slice)):
            continue  # These cannot stand in brackets. The subscript as a whole is rewritten.
        old = program.text(site.node)
        for new in dict.fromkeys(rewrite(site)):
            if new != old:
                edit = program.replacing(site.node, f"({new})", _kind(site, new))
                repeats[_change(old, new)].append(edit)
                yield edit
    for change, edits in repeats.items():
        if not 1 < len(edits) <= MOST_REPEATS or _overlap(edits):
            continue
        # Most changes to a line and to the one that reads its result could just cancel. Those to an axis cannot.
        if change[0].isdigit() or _are_independent(program, edits):
            yield Edit(tuple(splice for edit in edits for splice in edit.splices), edits[0].kind)


def _change(old: str, new: str) -> tuple[str, ...]:
    """What was taken out and what was put in. Something that is only put in goes by its place too."""
    before, after = Counter(TOKEN.findall(old)), Counter(TOKEN.findall(new))
    removed, added = sorted(before - after), sorted(after - before)
    if removed:
        return *removed, "to", *added
    if added:
        return old.partition("(")[0], "with", *added
    return old, new


def _overlap(edits: list[Edit]) -> bool:
    splices = sorted(splice for edit in edits for splice in edit.splices)
    return any(one.line == other.line and one.end > other.start for one, other in itertools.pairwise(splices))


def _are_independent(program: Program, edits: list[Edit]) -> bool:
    lines = {line for edit in edits for line in edit.lines}
    simple = [one for one in program.statements if one.lineno in lines and not hasattr(one, "body")]
    pairs = itertools.permutations(simple, 2)
    return not any(set(names_in(one, ast.Store)) & set(names_in(other)) for one, other in pairs)


def _kind(site: Site, new: str) -> str:
    node = site.node
    if not isinstance(node, ast.Name) or is_called(site) or node.id in site.variables or node.id in BUILTINS:
        return ""
    return OUTSIDE_NAME if new in site.parameters else ""
