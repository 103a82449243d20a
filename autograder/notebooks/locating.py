"""Find the files that hold the work for each of the assignment's notebooks."""

import itertools
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from autograder.course.errors import Held
from autograder.course.files import RECEIPTS, Files
from autograder.course.results import Repair
from autograder.notebooks import modules, names
from autograder.notebooks.matching import SURE, Template, match, squeezed
from autograder.notebooks.reading import StudentCell, read_cells
from autograder.notebooks.repair import Repaired, repair, untouched_notebook

MOST_NOTEBOOKS = 50
ARCHIVES = (".zip", ".tar", ".tgz", ".tar.gz", ".7z", ".rar")
EXPORTS = (".py", ".pdf", ".html")
TEXTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".md", ".txt", ".tex", ".html", ".htm")
SHEETS_AND_SLIDES = (".xls", ".xlsx", ".ods", ".ppt", ".pptx", ".odp")
IMAGES = (".jpg", ".jpeg", ".png", ".heic", ".gif", ".svg", ".webp", ".bmp", ".tif", ".tiff")
DOCUMENTS = (*TEXTS, *SHEETS_AND_SLIDES, *IMAGES, *ARCHIVES)


@dataclass(frozen=True)
class Copy:
    """One copy of a notebook among the student's files. `path` is empty where they handed in none."""

    notebook: Repaired
    path: str = ""
    title: str = ""

    def with_files(self, own: Files, documents: Files, other_code: dict[str, str]) -> "Copy":
        return replace(self, notebook=replace(self.notebook, files=own, documents=documents, other_code=other_code))


def find_copies(
    templates: list[Template], files: Files, given: Files, editable: Files, most_bytes: int
) -> list[list[Copy]]:
    """For each of the assignment's notebooks, its copies. `editable` files are the student's own once changed."""
    notebooks, unreadable = _read_all(files, most_bytes)
    homes = _homes(templates, notebooks)
    if not any(homes.values()):
        listed = ", ".join(sorted(files)[:8]) or "nothing"
        causes = [*unreadable.values(), f"no notebook of this assignment is among its files ({listed})"]
        raise Held("unreadable", causes[0])
    own = {path: data for path, data in _own_files(files, given, editable).items() if not homes.get(path)}
    strangers = [path for path, home in homes.items() if home is None]
    sections = {path: _sections(templates, home, notebooks[path]) for path, home in homes.items() if home}
    others = {path: notebooks[path] for path in strangers if path in own and _has_text(notebooks[path])}
    other_code = {path: _code_in(cells) for path, cells in others.items()}
    documents = {path: own[path] for path in [*_ending(own, DOCUMENTS), *others]}
    found = []
    for template in templates:
        expected = f"{template.notebook.name}.ipynb"
        if expected in unreadable:
            raise Held("unreadable", unreadable[expected])
        copies = []
        for path in (path for path in sections if template in sections[path]):
            for title, cells in _parts_of(template, path, sections[path][template]).items():
                copies.append(Copy(repair(template, cells, modules.module_names(own)), path, title))
        if not copies:
            missing = Repair("file", f"{expected} was not handed in.")
            copies = [Copy(replace(untouched_notebook(template), repairs=[missing]))]
        fullest = max((copy.notebook for copy in copies), key=lambda notebook: len(notebook.answers))
        # A file that students were given to fill in is where the tests look for it.
        added = {path: data for path, data in own.items() if path not in editable}
        suspects = strangers + [path for path, held in sections.items() if _has_answers_to(template, held)]
        _hold_if_work_may_be_elsewhere(template, fullest, added, suspects, list(unreadable.values()))
        found.append([copy.with_files(own, documents, other_code) for copy in copies])
    return found


def _has_text(cells: list[StudentCell]) -> bool:
    return any(cell.source.strip() for cell in cells)


def _code_in(cells: list[StudentCell]) -> str:
    """The cells that are Python, as one script."""
    sources = [cell.source for cell in cells if cell.kind == "code"]
    return "\n".join(statement.code for statement in names.statements_in(sources))[: modules.LONGEST_SCRIPT]


def _own_files(files: Files, given: Files, editable: Files) -> Files:
    known = {PurePosixPath(path).name for path in [*given, *RECEIPTS]}
    untouched = {(PurePosixPath(path).name, data) for path, data in editable.items()}
    named = [(path, PurePosixPath(path).name, data) for path, data in files.items()]
    return {path: data for path, name, data in named if name not in known and (name, data) not in untouched}


def _hold_if_work_may_be_elsewhere(
    template: Template, notebook: Repaired, own: Files, strangers: list[str], unreadable: list[str]
) -> None:
    expected = f"{template.notebook.name}.ipynb"
    if template.answers and not notebook.answers:
        suspects = strangers + _ending(own, ARCHIVES)
        # Code of the student's may load a script as the answer.
        if not any(cell.own or cell.added for cell in notebook.cells):
            suspects += _ending(own, EXPORTS)
        if doubts := [*unreadable, *(f"{path} may hold the work" for path in suspects)]:
            raise Held("unreadable", f"{expected} has no answers, and {doubts[0]}")
    packed = [path for path in _ending(own, ARCHIVES) if b".ipynb" in own[path]]
    if packed and len(notebook.answers) < len(template.answers):
        raise Held("unreadable", f"{expected} lacks answers, and {packed[0]} holds a notebook; unpack it or remove it")


def _read_all(files: Files, most_bytes: int) -> tuple[dict[str, list[StudentCell]], dict[str, str]]:
    paths = [path for path, data in sorted(files.items()) if ".ipynb" in path.lower() or _looks_like_notebook(data)]
    if len(paths) > MOST_NOTEBOOKS:
        raise Held("limit", f"it holds more than {MOST_NOTEBOOKS} notebooks")
    notebooks, unreadable = {}, {}
    for path in paths:
        try:
            notebooks[path] = read_cells(path, files[path], most_bytes)
        except Held as cause:
            unreadable[path] = str(cause)
    return notebooks, unreadable


def _looks_like_notebook(data: bytes) -> bool:
    return b"{" in data[:10] and b'"cell_type"' in data[:20_000]


def _ending(files: Files, suffixes: tuple[str, ...]) -> list[str]:
    return [path for path in files if path.lower().endswith(suffixes)]


def _homes(templates: list[Template], notebooks: dict[str, list[StudentCell]]) -> dict[str, Template | None]:
    by_name = {path: _home(templates, path, cells) for path, cells in notebooks.items()}
    if len(templates) == 1:
        return by_name
    # Where the contents alone account for the same notebooks, a name that disagrees was swapped with another.
    by_content = {path: _home(templates, "", cells) for path, cells in notebooks.items()}
    return by_content if Counter(by_content.values()) == Counter(by_name.values()) else by_name


def _home(templates: list[Template], path: str, cells: list[StudentCell]) -> Template | None:
    """The notebook that this file is a copy of, if any."""
    evidence = {template: _evidence(template, path, cells) for template in templates}
    best = max(templates, key=lambda template: evidence[template])
    return best if evidence[best] else None


def _evidence(template: Template, path: str, cells: list[StudentCell]) -> float:
    pairs = match(template, cells).items()
    alike = {at for at, position in pairs if template.likeness(at, cells[position]) >= SURE}
    labels = {at: cells[position].name for at, position in pairs}
    labelled = {at for at, label in labels.items() if label and label == template.cells[at].name}
    known, answers = alike | labelled, set(template.answers)
    is_named = PurePosixPath(path).stem == template.notebook.name
    if is_named:
        # One cell may hold many answers.
        known |= {at for at in answers if any(template.answers_to(at, cell) for cell in cells)}
    if len(known) < len(template.cells) / 3 and len(known & answers) < max(1, len(answers) / 2):
        return 0
    # Notebooks often share their ids and their stubs, so a name counts for much, but not for all.
    return (len(alike) + len(known)) / max(1, len(template.cells)) + 0.5 * is_named


def _sections(templates: list[Template], home: Template, cells: list[StudentCell]) -> dict[Template, list[StudentCell]]:
    """The cells of a file by notebook. A student may have joined several, as for a site that takes one file."""
    texts = [squeezed(cell.source) for cell in cells]
    owners = Counter(text for template in templates for text in set(template.texts))
    starts: dict[Template, int] = {}
    end = 0
    landmarks = {template: _landmarks(template, owners, texts) for template in templates}
    for template in sorted(filter(landmarks.get, templates), key=lambda template: min(landmarks[template])):
        first = min(landmarks[template])
        if first < end:
            return {home: cells}  # They are mixed, and no cut would part them.
        # A section starts with whatever the instructor's notebook has above its first landmark.
        starts[template] = max(first - template.texts.index(texts[first]), end) if starts else 0
        end = max(landmarks[template]) + 1
    if len(starts) < 2:
        return {home: cells}
    bounds = itertools.pairwise([*starts.values(), len(cells)])
    return {template: cells[start:stop] for template, (start, stop) in zip(starts, bounds, strict=True)}


def _landmarks(template: Template, owners: Counter[str], texts: list[str]) -> list[int]:
    """Where `texts` has the given cells that only this notebook has, provided that it has most of them."""
    given = {text for text, cell in zip(template.texts, template.cells, strict=True) if text and not cell.is_answer}
    telling = {text for text in given if owners[text] == 1}
    if 2 * len(telling.intersection(texts)) <= len(telling):
        return []
    return [position for position, text in enumerate(texts) if text in telling]


def _has_answers_to(template: Template, sections: dict[Template, list[StudentCell]]) -> bool:
    """Whether a copy of other notebooks also defines half of the names that only this one asks for."""
    if template in sections:
        return False
    at_home = {name for other in sections for cell in other.cells for name in names.defines(cell.model)}
    wanted = template.answer_names - at_home - {name for other in sections for name in other.answer_names}
    written = {name for cells in sections.values() for cell in cells for name in names.written(cell.source)}
    return bool(wanted) and 2 * len(wanted & written) >= len(wanted)


def _parts_of(template: Template, path: str, cells: list[StudentCell]) -> dict[str, list[StudentCell]]:
    """The copies in a file, by title: one, or two where the whole assignment was pasted below itself."""
    texts = [squeezed(cell.source) for cell in cells]
    counts, released = Counter(texts), Counter(template.texts)
    given = [text for text, cell in zip(template.texts, template.cells, strict=True) if text and not cell.is_answer]
    doubled = [text for text in given if counts[text] > released[text] == 1]
    if 2 * len(doubled) > len(given):
        last = len(texts) - 1 - texts[::-1].index(doubled[0])
        # The copy starts with whatever the instructor's notebook has above that cell.
        start = max(last - template.texts.index(doubled[0]), texts.index(doubled[0]) + 1)
        if set(doubled) <= set(texts[:start]) & set(texts[start:]) and len(doubled) > 1:
            second = f"{path} from cell {cells[start].number} on"
            return {f"the first part of {path}": cells[:start], second: cells[start:]}
    return {path: cells}
