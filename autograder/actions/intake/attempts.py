"""One student's attempts at one assignment, in `attempts/<student>/<assignment>/`."""

import contextlib
from datetime import UTC, datetime

import msgspec

from autograder.course.errors import Held, Refusal
from autograder.course.files import Files, digest, read_untrusted, replace_file, replace_folder
from autograder.course.folder import Course
from autograder.course.times import parse_time
from autograder.record.deadlines import Arrival, Deadlines

FORMAT_VERSION = 1
INDEX = "attempts.json"
TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"
MOST_CONTENDERS = 5


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    """An attempt's name in the exchange, or in the download of `lms`, which may number students anew each time.

    `serial` is the LMS's number for the upload, where it gives one in place of a time.
    """

    name: str = ""
    lms: str = ""
    lms_id: str = ""
    serial: int = 0


class Attempt(msgspec.Struct, omit_defaults=True):
    """`doubt` says why it does not count."""

    name: str
    digest: str
    collected: datetime
    time: datetime | None = None
    late: bool = False
    doubt: str = ""
    origin: Origin = Origin()

    @property
    def arrival(self) -> Arrival:
        return Arrival(self.time, self.late, self.collected)


class Contender(msgspec.Struct):
    """What grading found of an attempt: the points that are certain, or else why it is `held`."""

    name: str
    known_score: float
    unmarked: dict[str, tuple[str, float]]  # by notebook and cell, the answer's digest and its points
    held: str = ""

    def ceiling(self, marked: dict[tuple[str, str], float]) -> float:
        """The most that it could earn, given the marks on some answers."""
        return self.known_score + sum(marked.get((key, text), most) for key, (text, most) in self.unmarked.items())


class Index(msgspec.Struct):
    """`placed` names the attempt in `submitted/`, and `pinned` one that staff chose.

    `chosen_for` stands for all that our own choice rested on.
    """

    version: int = FORMAT_VERSION
    attempts: list[Attempt] = []
    placed: str = ""
    chosen_for: str = ""
    pinned: str = ""
    beaten: list[Contender] = []


class Attempts:
    def __init__(self, course: Course, assignment: str, student: str) -> None:
        self.course, self.student = course, student
        self.folder = course.folder("attempts", assignment, student)
        self.submitted = course.folder("submitted", assignment, student)
        file = self.folder / INDEX
        try:
            self.index = msgspec.json.decode(file.read_bytes(), type=Index) if file.exists() else Index()
        except msgspec.DecodeError as error:
            raise Refusal(f"{file} is damaged ({error}). Restore it, or delete it and collect again.") from None
        if self.index.version > FORMAT_VERSION:
            raise Refusal(f"{file} was written by a newer autograder. Upgrade this one.")

    @property
    def placed(self) -> Attempt | None:
        return next((attempt for attempt in self.index.attempts if attempt.name == self.index.placed), None)

    def arrival(self, time: datetime | None, attempt: Attempt | None = None) -> Arrival:
        """`time`, with what else is known of an attempt, by default the one that is placed."""
        known = attempt or self.placed
        return Arrival(time, known.late, known.collected) if known else Arrival(time)

    def save(self) -> None:
        replace_file(self.folder / INDEX, msgspec.json.format(msgspec.json.encode(self.index)))

    def read(self, attempt: Attempt | None = None) -> Files:
        """An attempt's files, or else those in `submitted/`."""
        folder = self.folder / attempt.name if attempt else self.submitted
        return read_untrusted(folder, self.course.ignored, int(self.course.settings.submission_mb * 1e6))

    def keep(self, files: Files, arrival: Arrival, origin: Origin, doubt: str = "") -> Attempt | None:
        """Store an attempt, and return it, unless it is known already."""
        if not self.index.attempts and self.submitted.exists():
            self._adopt()
        return self._add(files, arrival, origin, doubt)

    def _add(self, files: Files, arrival: Arrival, origin: Origin, doubt: str = "") -> Attempt | None:
        content = digest(files)
        for known in self.index.attempts:
            if (known.digest, known.late) != (content, arrival.marked_late):
                continue
            # The files hold the time, if there is one. Without it, going back to earlier files is a new attempt.
            is_named = known.origin == origin and (origin.name or not files)
            if is_named or (files and (arrival.time or known is self.index.attempts[-1])):
                if known.origin != origin:
                    known.origin = origin
                    self.save()
                return None
        if origin.lms and not doubt and (same := self._same_upload(files, arrival, origin)):
            return None if same.time and not arrival.time else self._retimed(same, files, arrival, origin)
        name = f"{len(self.index.attempts) + 1:02}-{content[:8]}"
        attempt = Attempt(name, content, datetime.now(UTC), arrival.time, arrival.marked_late, doubt, origin)
        replace_folder(self.folder / name, files)
        self.index.attempts.append(attempt)
        self.index.pinned = ""
        self.save()
        return attempt

    def _same_upload(self, files: Files, arrival: Arrival, origin: Origin) -> Attempt | None:
        """The same work from an earlier download, with no time, a time read in another zone, or another late mark."""
        for known in (one for one in reversed(self.index.attempts) if one.origin.lms and not one.doubt):
            if known.time and arrival.time:
                fits = known.time.replace(tzinfo=None) == arrival.time.replace(tzinfo=None)
            else:
                fits = bool(known.time or arrival.time) or 0 < origin.serial == known.origin.serial
            if fits and self.read(known) | {TIMESTAMP: b""} == files | {TIMESTAMP: b""}:
                return known
        return None

    def _retimed(self, known: Attempt, files: Files, arrival: Arrival, origin: Origin) -> Attempt:
        if known is self.placed and not self.is_edited():
            replace_folder(self.submitted, files)
        elif known is self.placed and arrival.time:
            replace_file(self.submitted / TIMESTAMP, files[TIMESTAMP])
        replace_folder(self.folder / known.name, files)
        known.digest, known.time, known.late, known.origin = digest(files), arrival.time, arrival.marked_late, origin
        self.save()
        return known

    def _adopt(self) -> None:
        """Work that was put into `submitted/` by other means is the first attempt."""
        with contextlib.suppress(Held):
            files = self.read()
            if adopted := self._add(files, Arrival(stamped_time(self.course, files)), Origin()):
                self.index.placed = adopted.name
                self.save()

    def contenders(self, deadlines: Deadlines) -> list[Attempt]:
        """The last attempt that was on time, and the late ones after it. If all are late, the newest first."""
        if self.index.pinned:
            return [attempt for attempt in self.index.attempts if attempt.name == self.index.pinned]
        clean = sorted((a for a in self.index.attempts if not a.doubt), key=lambda a: a.time or a.collected)
        if all(one.origin.serial for one in clean):
            clean.sort(key=lambda one: one.origin.serial)
        on_time = [at for at, a in enumerate(clean) if not deadlines.lateness(self.student, a.arrival)[1]]
        if not on_time:
            return clean[::-1][:MOST_CONTENDERS]
        return [clean[on_time[-1]], *clean[on_time[-1] + 1 :][1 - MOST_CONTENDERS :]]

    def is_edited(self) -> bool:
        """Whether staff have changed what is in `submitted/`."""
        try:
            return self.submitted.exists() and not (self.placed and self.placed.digest == digest(self.read()))
        except Held:
            return True

    def place(self, attempt: Attempt) -> None:
        if attempt is self.placed and self.submitted.exists():
            return
        if self.is_edited():
            self.submitted.rename(self.folder / f"edited-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
        # After a crash in between, nothing is placed, and the next command places it again.
        self.index.placed = ""
        self.save()
        replace_folder(self.submitted, self.read(attempt))
        self.index.placed = attempt.name
        self.save()

    def place_newest(self, deadlines: Deadlines) -> None:
        """Late work does not take the place of work that was on time: grading decides between them."""
        contenders = self.contenders(deadlines)
        if contenders and not (self.placed in contenders and self.submitted.exists()):
            self.place(contenders[0])


def origins_of(course: Course, assignment: str, students: list[str]) -> dict[str, Origin]:
    """Where in an LMS each student's last attempt is, for those whose work came from one."""
    attempts = {student: Attempts(course, assignment, student).index.attempts for student in students}
    return {student: one.origin for student, kept in attempts.items() for one in kept if one.origin.lms}


def stamped_time(course: Course, files: Files) -> datetime | None:
    if TIMESTAMP not in files:
        return None
    try:
        return read_stamp(course, files[TIMESTAMP].decode("utf-8-sig"))
    except ValueError as error:
        raise Held("unreadable", f"its {TIMESTAMP} is unclear: {error}") from None


def read_stamp(course: Course, text: str) -> datetime:
    """As in nbgrader, a stamp without a zone is in UTC."""
    text = text.strip()[:200]
    has_zone_name = text[-1:].isalpha() and text[-2:].upper() not in ("AM", "PM")
    return parse_time(text, course.zone if has_zone_name else UTC).astimezone(UTC)
