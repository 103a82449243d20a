"""A course's classrooms, kept in memory for a process that runs long and has many threads."""

import contextlib
import os
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.classroom.opening import open_course
from autograder.course.assignment import Assignment
from autograder.course.facts import Draw
from autograder.course.folder import CONFIG, LIBRARY, ROUTES_FILE, Course
from autograder.record import formgrader
from autograder.record.database import reading


@dataclass
class _Slot:
    lock: threading.RLock = field(default_factory=threading.RLock)
    classroom: LiveClassroom | None = None
    sources: int = 0  # the stamp of the files from which it was made
    readable: int = 0
    folders: dict[str, int] = field(default_factory=dict)  # the stamps of submitted/, by student


class Classrooms:
    """One up-to-date `LiveClassroom` for each assignment and draw.

    Parameters
    ----------
    folder
        The course's folder.
    machine_settings
        Whether the settings in Jupyter's configuration folders apply too.

    Examples
    --------
    >>> with Classrooms(Path.cwd()).open("hw1") as classroom:  # doctest: +SKIP
    ...     grade = classroom.grades["ada"]
    """

    def __init__(self, folder: Path, machine_settings: bool = True) -> None:
        self.folder, self.machine_settings = folder, machine_settings
        self._lock = threading.Lock()
        self._slots: dict[tuple[str, Draw], _Slot] = {}
        self._read_back: set[str] = set()
        self._settings = self._settings_stamp()
        self.last_course = open_course(folder, machine_settings)  # usable even while the settings have an error

    def _settings_stamp(self) -> int:
        return stamp([self.folder / CONFIG, self.folder / ROUTES_FILE])

    @property
    def course(self) -> Course:
        """The course, with its settings as they are now."""
        with self._lock:
            settings = self._settings_stamp()
            if settings != self._settings:
                self.last_course = open_course(self.folder, self.machine_settings)
                self._settings = settings
            return self.last_course

    def reload(self) -> None:
        """Start every classroom afresh, after a change that they do not follow, such as a student's removal."""
        with self._lock:
            self.last_course = open_course(self.folder, self.machine_settings)

    @contextlib.contextmanager
    def open(self, name: str, student: str | None = None, draw: Draw = "final") -> Iterator[LiveClassroom]:
        """Lend the classroom to this thread alone. Do nothing slow meanwhile, and open no second one.

        An edit in `submitted/` shows at once for `student`, and for the others after the next `sweep`.
        """
        name = self.course.assignment(name)
        with self._lock:
            slot = self._slots.setdefault((name, draw), _Slot())
        with slot.lock:
            classroom = self._current(slot, name, draw)
            if student in classroom.grades:
                classroom.look_closely([student])
            else:
                classroom.catch_up()
            yield classroom

    def _current(self, slot: _Slot, name: str, draw: Draw) -> LiveClassroom:
        course = self.course
        # Stamps are taken before the reading, so that a change during it is noticed the next time.
        sources = sources_stamp(course, name)
        if slot.classroom is None or slot.classroom.course is not course or slot.sources != sources:
            # At the start all are made together. From then on, each assignment's sweep sees to its folders.
            read_back = set() if slot.sources else self._read_back
            slot.classroom = None
            assignment = Assignment(course, name)
            slot.sources, slot.readable = sources, stamp(assignment.granted)
            slot.folders = _folder_stamps(course, name)
            slot.classroom = LiveClassroom(assignment, draw, read_back)
        return slot.classroom

    def sweep(self, name: str) -> None:
        """Notice the changes that take time in proportion to the class. Requests go on during most of it."""
        with self._lock:
            slots = {draw: slot for (known, draw), slot in self._slots.items() if known == name}
        course = self.course
        folders = _folder_stamps(course, name)
        with reading(course) as db:
            extended = {fact.student for fact in formgrader.new_extensions(db, name, None)}
        for draw, slot in slots.items():
            known = slot.classroom
            if known and stamp(known.assignment.granted) != slot.readable:
                with slot.lock:
                    slot.classroom = None
            with self.open(name, draw=draw) as classroom:
                changed = {student for student, found in folders.items() if slot.folders.get(student) != found}
                classroom.look_closely(changed | extended)
                classroom.follow_roster()
                slot.folders = folders


def sources_stamp(course: Course, name: str) -> int:
    names = [LIBRARY, course.settings.extensions, course.settings.groups, "autotests.yml", *course.header_and_footer]
    paths = [course.folder("source", name), *(course.root / one for one in names)]
    return hash((stamp(paths), *course.assignments()))


def _folder_stamps(course: Course, name: str) -> dict[str, int]:
    students = course.students("submitted", name)
    return {student: stamp([course.folder("submitted", name, student)], follows_links=False) for student in students}


def stamp(paths: Iterable[Path | str], follows_links: bool = True) -> int:
    """A number that changes when any file at or below `paths` does. No file is read."""
    states: list[object] = []
    for path in paths:
        files = [str(path)] if os.path.isfile(path) else []
        for folder, subfolders, names in os.walk(path, followlinks=follows_links):
            subfolders[:] = [one for one in subfolders if one not in ("__pycache__", ".ipynb_checkpoints")]
            files += [os.path.join(folder, one) for one in names]
        for file in sorted(files):
            with contextlib.suppress(OSError):  # It has just been removed.
                status = os.stat(file, follow_symlinks=follows_links)
                states.append((file, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return hash(tuple(states))
