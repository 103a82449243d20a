"""Sending feedback back the way that the work came."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.publish.feedback import Pages, note_on_early_release, receipt_of, write_pages
from autograder.actions.receive.collect import uses_plugin
from autograder.course.facts import EVERYONE, Addressed, Attempt, Origin, Published, latest, of_kind
from autograder.course.files import Files, replace_file, write_files
from autograder.course.folder import Course
from autograder.course.wording import counted, listed
from autograder.platforms.nbgrader.inbox import put_feedback
from autograder.policy.attempts import attempts_of, lms_origin
from autograder.record.accounts import students_who_can_sign_in
from autograder.record.attempts import SECRET, TIMESTAMP, folder_of
from autograder.record.database import reading, writing
from autograder.record.facts import add_facts
from autograder.reports.sentences import lateness_sentences


@dataclass
class Publication:
    """Who has pages, and how they reach them. `uploads` has the zip for each LMS, and whose pages it holds."""

    written: list[str]
    note_on_deadline: str = ""
    by_exchange: list[str] = field(default_factory=list)
    on_site: list[str] = field(default_factory=list)
    uploads: dict[str, tuple[Path, list[str]]] = field(default_factory=dict)

    @property
    def unreached(self) -> list[str]:
        reached = {*self.by_exchange, *(student for _, students in self.uploads.values() for student in students)}
        return [student for student in self.written if student not in reached]

    def lines(self, course: Course) -> list[str]:
        lines = [self.note_on_deadline] if self.note_on_deadline else []
        if self.by_exchange:
            lines.append(f"Released feedback to {counted(len(self.by_exchange), 'student')} through the exchange.")
        for lms, (file, students) in self.uploads.items():
            lines.append(
                f"Upload {course.shown(file)} to {lms}: it holds the feedback for {counted(len(students), 'student')}."
            )
        on_site = set(self.on_site)
        if on_site:
            lines.append("Students who sign in to the site find their feedback there.")
        if others := [student for student in self.unreached if student not in on_site]:
            lines.append(
                f"There is no way back in bulk for {counted(len(others), 'student')}. "
                f"Send the pages of {listed(others)}."
            )
        return lines


def publish(
    classroom: Classroom,
    by: str,
    students: Collection[str] | None = None,
    with_keys: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Publication:
    """The pages are written afresh, so that none that goes out is outdated.

    While a deadline is open they leave out the keys of fixed answers, unless `with_keys`.
    """
    pages = Pages(classroom, with_keys)
    with_keys = pages.with_keys
    written = write_pages(pages, students, progress)
    shown = hex(sum(grade.digest for grade in classroom.grades.values()))
    readers = {EVERYONE: pages.told} if students is None else {one: pages.told & {one} for one in written}
    facts = [
        Published(assignment=classroom.name, student=one, by=by, with_keys=with_keys, digest=shown, told=told)
        for one, told in readers.items()
    ]
    with writing(classroom.course) as db:
        add_facts(db, facts)
    publication = Publication(written, note_on_early_release(classroom, with_keys))
    send = _through_plugin if uses_plugin(classroom.course, "release_feedback") else _into_exchange
    publication.by_exchange = send(classroom, written)
    publication.uploads = _zip_for_each_lms(pages, publication.unreached)
    publication.on_site = _on_site(classroom, written)
    return publication


def _on_site(classroom: Classroom, students: list[str]) -> list[str]:
    """Whoever has published feedback finds the assignment there, even if it is not released."""
    with reading(classroom.course) as db:
        able = students_who_can_sign_in(db)
    return [student for student in students if student in able]


def _pages_of(classroom: Classroom, student: str) -> Files:
    folder = classroom.course.folder("feedback", classroom.name, student)
    return {page.name: page.read_bytes() for page in sorted(folder.glob("*.html"))}


def own_attempts(classroom: Classroom, student: str) -> list[Attempt]:
    """Those that the student sent. One that is in doubt may be somebody else's, who must not get their page."""
    facts = classroom.facts[student]
    attempts = attempts_of(facts)
    edited = {attempts.original_ids[attempt.id] for attempt in attempts.accepted if attempt.supersedes}
    originals = [attempt for attempt in of_kind(Attempt, facts) if attempt.id in edited]
    return [attempt for attempt in [*originals, *attempts.accepted] if attempt.student == student]


def _into_exchange(classroom: Classroom, students: list[str]) -> list[str]:
    reached = []
    for student in students:
        pages = _pages_of(classroom, student)
        sent = [put_pages(classroom, attempt, pages) for attempt in own_attempts(classroom, student)]
        if any(sent):
            reached.append(student)
    return reached


def put_pages(classroom: Classroom, attempt: Attempt, pages: Files) -> bool:
    """Leave pages in the exchange for whoever sent this attempt. False if it did not come from there."""
    secret = receipt_of(classroom, attempt).get(SECRET)
    if not secret or attempt.origin.lms or not pages:
        return False
    by_notebook = {name.removesuffix(".html"): page for name, page in pages.items()}
    # The Assignment List offers feedback only if each notebook that was handed in has a page, whatever its name.
    first = next(iter(by_notebook.values()))
    others = {file.stem: first for file in folder_of(classroom.course, attempt).glob("*.ipynb")}
    put_feedback(classroom.course, secret, others | by_notebook)
    return True


def _through_plugin(classroom: Classroom, students: list[str]) -> list[str]:
    """A plugin finds an attempt by its time stamp, and the newest is the one under which students look."""
    from autograder.platforms.nbgrader.exchange import run_exchange, with_folder

    reached = []
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        scratch = with_folder(classroom.course, "feedback", Path(folder))
        for student in students:
            attempts = [one for one in own_attempts(classroom, student) if not one.origin.lms]
            receipt = receipt_of(classroom, attempts[-1]) if attempts else {}
            if TIMESTAMP in receipt:
                write_files(
                    scratch.folder("feedback", classroom.name, student), _pages_of(classroom, student) | receipt
                )
                reached.append(student)
        if reached:
            run_exchange(scratch, "ReleaseFeedback", classroom.name)
    return reached


def _zip_for_each_lms(pages: Pages, students: list[str]) -> dict[str, tuple[Path, list[str]]]:
    classroom = pages.classroom
    origins = {student: origin for student in students if (origin := _feedback_origin(classroom, student))}
    folder = classroom.course.step_folder("feedback")
    uploads: dict[str, tuple[Path, list[str]]] = {}
    for lms in sorted({origin.lms for origin in origins.values()}):
        from autograder.platforms.lms import feedback_zip

        theirs = [student for student, origin in origins.items() if origin.lms == lms]
        if archive := feedback_zip(lms, _addressed_pages(pages, {one: origins[one].name for one in theirs})):
            file = folder / (f"{classroom.name}-feedback-{lms}.zip" if uploads else f"{classroom.name}-feedback.zip")
            replace_file(file, archive)
            uploads[lms] = file, theirs
    return uploads


def _addressed_pages(pages: Pages, places: dict[str, str]) -> Iterator[tuple[str, str, Files]]:
    """Each student, their place in the LMS, and their pages. Partners who share a place can read each other's."""
    classroom = pages.classroom
    late_terms = defaultdict(set)
    for student, place in places.items():
        grade = classroom.grades[student]
        late_terms[place].add((lateness_sentences(grade, classroom.rules), *grade.penalties.values()))
    for student, place in places.items():
        if len(late_terms[place]) > 1:
            yield student, place, pages.of(student, for_group=True)
        else:
            yield student, place, _pages_of(classroom, student)


def _feedback_origin(classroom: Classroom, student: str) -> Origin | None:
    """A partner who sent nothing has a place of their own in some LMSs, and in the others shares the sender's."""
    facts = classroom.facts[student]
    address = latest(Addressed, (fact for fact in facts if fact.student == student))
    attempt = classroom.grades[student].attempt
    shared = attempt.origin if attempt and attempt.origin.lms else None
    return lms_origin(student, facts) or (address.origin if address else shared)
