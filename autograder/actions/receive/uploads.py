"""Taking a student's upload. Nothing here runs the instructor's code, or needs the assignment's sources to be sound."""

import io
import threading
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from autograder.actions.receive.receive import Delivery, delivered_attempts, partners_for, receive
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Arrival, Attempt, of_kind
from autograder.course.files import DEEPEST, Files
from autograder.course.folder import Course
from autograder.course.wording import counted, listed, local_time
from autograder.notebooks.reading import StudentCell, read_cells
from autograder.platforms.lms.archive import LONGEST_PATH, MOST_BYTES, Listing, zip_entries
from autograder.platforms.lms.contents import is_notebook, is_zip, read_upload
from autograder.policy.attempts import attempts_used
from autograder.record.attempts import TIMESTAMP, stamp_of

SITE = "the site"
MOST_FILES = 500
HOUR = timedelta(hours=1)

# By assignment and group, so that uploads at the same moment cannot pass a limit together.
_turns: dict[tuple[str, str], threading.Lock] = defaultdict(threading.Lock)


class TooLarge(Refusal):
    pass


class TooOften(Refusal):
    pass


class NoAttemptsLeft(Refusal):
    pass


class NotStored(Refusal):
    pass


def upload_mb(course: Course) -> float:
    return min(course.settings.upload_mb, course.settings.submission_mb)


def check_size(course: Course, size: int, count: int = 1) -> None:
    if size > upload_mb(course) * 1e6:
        raise TooLarge(
            f"That is {size / 1e6:,.1f} MB, and an upload may hold {upload_mb(course):g} MB. "
            "Clear the notebook's outputs, leave out the data that came with it, and try again."
        )
    if count > MOST_FILES:
        raise TooLarge(f"That is {count:,} files, and an upload may hold {MOST_FILES}. Send just your own work.")


def unpacked(course: Course, sent: Sequence[tuple[str, bytes]]) -> Files:
    """The folder that these files, by name, stand for. A zip is unpacked, as in an LMS's download."""
    if not sent:
        raise Refusal("No file came. Send the notebook as the multipart field `file`.")
    files: Files = {}
    for name, data in sent:
        if len(name) > LONGEST_PATH or name.count("/") > DEEPEST // 2:
            raise Refusal(f"The name {name[:60]}... is too long. Rename the file.")
        if files.setdefault(name, data) != data:
            raise Refusal(f"Two different files are named {name}. Send the one that you mean.")
    sizes = [size for name, data in files.items() for size in _sizes(name, data)]
    check_size(course, sum(sizes), len(sizes))
    return read_upload(files)


def _sizes(name: str, data: bytes) -> list[int]:
    """Those that a file has once it is unpacked. A damaged zip stays as it is."""
    try:
        inside = zip_entries(io.BytesIO(data), name, [], MOST_BYTES) if is_zip(name) else []
    except Refusal:
        inside = []
    return [entry.size for entry in inside] or [len(data)]


def problem_with(course: Course, assignment: str, files: Files, handout: Listing) -> str:
    """What looks wrong at a glance, for the student. It decides no score: the grader looks more closely."""
    most_bytes = int(course.settings.notebook_mb * 1e6)
    released, _ = _notebooks({name: entry.read() for name, entry in handout.items() if is_notebook(name)}, most_bytes)
    notebooks, faults = _notebooks(files, most_bytes)
    own = {name: cells for name, cells in notebooks.items() if any(_is_copy(cells, one) for one in released.values())}
    if not own and faults:
        return f"{faults[0].partition(' (')[0]}. Save it again from Jupyter or Colab, as a .ipynb file."
    if not own and notebooks:
        return f"{listed(sorted(notebooks), 3)} does not look like the notebook of {assignment}. Is it the right file?"
    if not own:
        return f"There is no notebook in {listed(sorted(files), 3) or 'this upload'}. Send the .ipynb file."

    given = {cell.source.strip() for cells in released.values() for cell in cells} | {""}
    if any(cell.source.strip() not in given for cells in own.values() for cell in cells):
        return ""
    others = {name: data for name, data in files.items() if name not in notebooks}
    if any(name not in handout or handout[name].read() != data for name, data in others.items()):
        return ""  # The work may be in a file of its own.
    return f"{listed(sorted(own), 3)} has no answers: it is just as it was handed out. Did you save it?"


def _notebooks(files: Files, most_bytes: int) -> tuple[dict[str, list[StudentCell]], list[str]]:
    """Those that can be read, and why the others cannot. A browser may have added .txt or .json to a name."""
    notebooks, faults = {}, []
    for name, data in files.items():
        if any(map(is_notebook, PurePosixPath(name).suffixes)) or name.lower().endswith(".json"):
            try:
                notebooks[name] = read_cells(name, data, most_bytes)
            except Held as cause:
                if not name.lower().endswith(".json"):
                    faults.append(str(cause))
    return notebooks, faults


def _is_copy(cells: list[StudentCell], released: list[StudentCell]) -> bool:
    texts = {cell.source.strip() for cell in cells}
    names = {cell.name for cell in cells if cell.name}
    kept = [cell for cell in released if cell.source.strip() in texts or cell.name in names]
    return 3 * len(kept) >= len(released)


def hand_in(course: Course, assignment: str, student: str, files: Files, time: datetime) -> Attempt:
    """Returns once the attempt is safely on disk. `time` is when it reached us."""
    members = list(partners_for(course, assignment).get(student, [student]))
    with _turns[assignment, members[0]]:
        known = delivered_attempts(course, assignment, members)
        _check_limits(course, assignment, student, known, time)
        delivery = Delivery(student, files | {TIMESTAMP: stamp_of(time)}, Arrival(time, time), SITE, is_only_copy=True)
        try:
            [attempt] = of_kind(Attempt, receive(course, assignment, [delivery], known))
        except (OSError, Refusal) as error:
            raise NotStored(
                "Your work was NOT handed in, since the site could not store it. Its disk may be full. "
                "Try again, and if that fails too, send the file to your instructor now."
            ) from error
    return attempt


def _check_limits(
    course: Course, assignment: str, student: str, known: dict[str, list[Attempt]], time: datetime
) -> None:
    limit = course.settings.attempt_limit(assignment)
    if limit and attempts_used([attempt for attempts in known.values() for attempt in attempts]) >= limit:
        raise NoAttemptsLeft(
            f"{assignment} allows {counted(limit, 'attempt')}, and none is left. This one was not handed in."
        )
    uploaded = [attempt.arrival.collected for attempt in known.get(student, []) if attempt.by == SITE]
    recent = sorted(one for one in uploaded if time - one < HOUR)
    most = course.settings.uploads_per_hour
    if len(recent) >= most:
        again = local_time(recent[-most] + HOUR, course.zone)
        raise TooOften(
            f"You can upload {counted(most, 'time')} in an hour, so this was not handed in. Try again at {again}."
        )
