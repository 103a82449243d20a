"""Next year's course: the same homework, rubrics and settings, with a new seed and nothing of this year's students."""

import ast
import json
import re
import shutil
from pathlib import Path

from msgspec.structs import replace

from autograder.actions.classroom.opening import open_course
from autograder.actions.setup.init import MANIFEST, make_private_folder, new_seed
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, RubricEdited, of_kind
from autograder.course.folder import CONFIG, LIBRARY, ROUTES_FILE, Course, load_course
from autograder.course.wording import listed
from autograder.record.database import reading, writing
from autograder.record.facts import add_facts, read_facts

# Only what is known to be the instructor's is copied, since any other file may hold students' data.
OWN_FILES = ("*.py", "*.md", "pytest.ini", "autotests.yml", ".gitignore", ROUTES_FILE, MANIFEST, LIBRARY)
THIS_TERMS_SETTINGS = re.compile(
    r"c\.(Autograder\.(due|seed|lti_course|extensions|groups)|\w+\.(db_url|student_id_exclude))\b"
)


def new_term(course: Course, folder: Path) -> list[str]:
    """Return what the instructor should know."""
    folder = folder.resolve()
    if folder.is_relative_to(course.root):
        raise Refusal(f"{folder} is inside this course. Name a folder beside it, such as ../next-term.")
    make_private_folder(folder)
    copied = _copy_own_files(course, folder)
    config = folder / CONFIG
    settings = _without_this_term(config.read_text() if config.exists() else "c = get_config()\n")
    config.write_text(f"{settings.rstrip()}\n\n# This term's own.\nc.Autograder.seed = {new_seed()}\n")
    notes = _part_from(course, folder)

    following = open_course(folder)
    with reading(course) as db:
        edits = [fact for name in course.assignments() for fact in read_facts(db, name, [EVERYONE], kind=RubricEdited)]
    rubrics = {(edit.assignment, edit.question): edit for edit in of_kind(RubricEdited, edits)}
    with writing(following) as db:
        add_facts(db, [replace(edit, why="From an earlier term.") for edit in rubrics.values()])
    left = sorted(path.name for path in course.root.iterdir() if path.name not in copied and path.name[0] not in "._")
    return [*notes, f"Not copied: {', '.join(left)}."]


def _copy_own_files(course: Course, folder: Path) -> set[str]:
    paths = [course.step_folder("source")]
    paths += [course.root / name for name in [*course.header_and_footer, *course.settings.readable] if name]
    paths += [path for pattern in OWN_FILES for path in course.root.glob(pattern)]
    paths += [marker.parent for marker in course.root.glob("*/__init__.py")]
    paths += [course.folder("source", name) for name in course.assignments()]
    copied = set()
    for path in paths:
        if not path.exists() or not path.resolve().is_relative_to(course.root):
            continue
        relative = path.relative_to(course.root)
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            litter = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints")
            shutil.copytree(path, folder / relative, ignore=litter, dirs_exist_ok=True)
        else:
            shutil.copy(path, folder / relative)
        copied.add(relative.parts[0])
    return copied


def _without_this_term(config: str) -> str:
    lines = config.splitlines()
    for statement in reversed(ast.parse(config).body):
        if THIS_TERMS_SETTINGS.match(ast.unparse(statement)) and not statement.col_offset:
            del lines[statement.lineno - 1 : statement.end_lineno]
    return "\n".join(lines)


def _part_from(old: Course, folder: Path) -> list[str]:
    """Override whatever in the new course's settings still leads to this term's students."""
    notes = []

    def override(key: str, value: object) -> None:
        with (folder / CONFIG).open("a") as file:
            file.write(f"c.{key} = {json.dumps(value, ensure_ascii=False)}\n")

    if load_course(folder).root != folder:
        override("CourseDirectory.root", str(folder))
    new = load_course(folder)
    if not new.settings.timezone and old.settings.timezone:
        override("Autograder.timezone", old.settings.timezone)
    if new.settings.lti_course:
        override("Autograder.lti_course", "")
    if new.settings.due:
        override("Autograder.due", {})
    if not new.database_file or not new.database_file.is_relative_to(folder):
        override("CourseDirectory.db_url", f"sqlite:///{folder / 'gradebook.db'}")
    if not old.database_file:
        notes.append("The new course has an SQLite gradebook. For PostgreSQL, make a new database and set db_url.")
    for step in ("submitted", "attempts", "autograded", "feedback", "release"):
        if not new.folder(step, "any").resolve().is_relative_to(folder):
            override(f"CourseDirectory.{step}_directory", step)
    if new.exchange.is_relative_to(old.root):
        override("Exchange.root", str(folder / "exchange"))
    elif new.id and not new.exchange.is_relative_to(folder):
        course_id = f"{new.id}-{re.sub(r'[^A-Za-z0-9_-]+', '-', folder.name)}"
        override("CourseDirectory.course_id", course_id)
        notes += _notes_on_new_id(old, course_id)
    return notes


def _notes_on_new_id(old: Course, course_id: str) -> list[str]:
    notes = [
        f"The exchange still holds this term's work, so the new course's id is {course_id}.",
        f'Set c.CourseDirectory.course_id = "{course_id}" in the students\' nbgrader_config.py, such as the one in '
        f"/etc/jupyter. Until then, their Submit goes to {old.id}, and the new course does not get it.",
        f"If a hub signs people in, its groups must now be nbgrader-{course_id} and formgrade-{course_id}, "
        "and its service must run in the new folder.",
    ]
    outbound = old.exchange / old.id / "outbound"
    if still_open := [name for name in old.assignments() if (outbound / name).exists()]:
        notes.append(
            f"Students can still fetch this term's {listed(still_open)}. "
            "When the term is over, run `autograder release HW --withdraw` here for each."
        )
    return notes
