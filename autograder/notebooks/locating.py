"""Find the file that holds the work for each of the assignment's notebooks."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from autograder.course.errors import Held
from autograder.course.files import Files
from autograder.course.results import Repair
from autograder.notebooks.matching import SURE, Template, match
from autograder.notebooks.reading import StudentCell, read_cells
from autograder.notebooks.repair import Placed, Repaired, repair

MOST_NOTEBOOKS = 50
MOST_RIVALS = 8
ARCHIVES = (".zip", ".tar", ".tgz", ".tar.gz", ".7z", ".rar")
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".md", ".txt", ".tex", ".html", ".jpg", ".jpeg", ".png", ".heic")


@dataclass(frozen=True)
class Work:
    """A repaired notebook, and the file that it came from. `rivals` are other readings of what was handed in."""

    notebook: Repaired
    path: str = ""
    rivals: dict[str, "Work"] = field(default_factory=dict)


def find_work(templates: list[Template], files: Files, given: Files, most_bytes: int) -> list[Work]:
    known = {PurePosixPath(path).name for path in [*given, "timestamp.txt", "submission_secret.txt"]}
    added = {path: data for path, data in files.items() if PurePosixPath(path).name not in known}
    notebooks, unreadable = _read_all(files, most_bytes)
    homes = {path: _home(templates, path, cells) for path, cells in notebooks.items()}
    if not any(homes.values()):
        listed = ", ".join(sorted(files)[:8]) or "nothing"
        raise Held(
            "unreadable",
            next(iter(unreadable.values()), f"no notebook of this assignment is among its files ({listed})"),
        )
    works = []
    for template in templates:
        expected = f"{template.notebook.name}.ipynb"
        if expected in unreadable:
            raise Held("unreadable", unreadable[expected])
        work = _choose(template, {path: notebooks[path] for path in notebooks if homes[path] is template})
        if template.answers and not work.notebook.answers:
            # The work may be in a file that we could not read or place.
            strangers = _strangers(homes, added, work.notebook)
            if doubts := [*unreadable.values(), *(f"{path} may hold the work" for path in strangers)]:
                raise Held("unreadable", f"{expected} has no answers, and {doubts[0]}")
        packed = [path for path in _ending(added, ARCHIVES) if b".ipynb" in added[path]]
        if packed and len(work.notebook.answers) < len(template.answers):
            raise Held(
                "unreadable", f"{expected} lacks answers, and {packed[0]} holds a notebook; unpack it or remove it"
            )
        work.notebook.stray_text |= bool(_ending(added, DOCUMENTS))
        works.append(work)
    return works


def _read_all(files: Files, most_bytes: int) -> tuple[dict[str, list[StudentCell]], dict[str, str]]:
    paths = [path for path, data in files.items() if ".ipynb" in path.lower() or _looks_like_notebook(data)]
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


def _strangers(homes: dict[str, Template | None], added: Files, notebook: Repaired) -> list[str]:
    # Code of the student's may load a script as the answer.
    exports = () if any(cell.own or cell.added for cell in notebook.cells) else (".py", ".pdf", ".html")
    return [path for path, home in homes.items() if home is None] + _ending(added, (*ARCHIVES, *exports))


def _home(templates: list[Template], path: str, cells: list[StudentCell]) -> Template | None:
    """The notebook that this file is a copy of, if any."""

    def evidence(template: Template) -> float:
        pairs = match(template, cells).items()
        alike = {at for at, position in pairs if template.likeness(at, cells[position]) >= SURE}
        known = alike | {at for at, position in pairs if "" != cells[position].name == template.cells[at].name}
        answers = set(template.answers)
        if len(known) < len(template.cells) / 3 and len(known & answers) < max(1, len(answers) / 2):
            return 0
        named = PurePosixPath(path).stem == template.notebook.name
        # Notebooks often share their ids and their stubs, so a name counts for much, but not for all.
        return (len(alike) + len(known)) / max(1, len(template.cells)) + 0.5 * named

    found, best = max(((evidence(template), template) for template in templates), key=lambda pair: pair[0])
    return best if found else None


def _choose(template: Template, candidates: dict[str, list[StudentCell]]) -> Work:
    expected = f"{template.notebook.name}.ipynb"
    if not candidates:
        blank = [Placed(c.kind, c.source, c, False, c.attachments, position=at) for at, c in enumerate(template.cells)]
        return Work(Repaired(blank, [Repair("file", f"{expected} was not handed in.")]))
    works = {path: Work(repair(template, cells), path) for path, cells in candidates.items()}
    answers = {path: work.notebook.answers.items() for path, work in works.items()}
    # A notebook whose answers all stand in another is an earlier draft of it.
    finished = [path for path in works if not any(answers[path] < answers[other] for other in works)]
    path = max(finished, key=lambda path: (path == expected, len(answers[path]), path.endswith(expected)))
    chosen = works[path]
    if path != expected:
        chosen.notebook.repairs.insert(0, Repair("file", f"Your work for {expected} was found in {path}."))
    rivals = {other: works[other] for other in finished if answers[other] != answers[path]}
    rivals |= {
        title: Work(repair(template, cells), path)
        for title, cells in list(chosen.notebook.rivals.items())[:MOST_RIVALS]
    }
    if len(rivals) >= MOST_RIVALS:
        raise Held(
            "versions", f"it holds {len(rivals)} or more differing versions of the work; remove those that do not count"
        )
    return Work(chosen.notebook, chosen.path, rivals)
