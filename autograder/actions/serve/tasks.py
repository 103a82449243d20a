"""What the site's buttons do. Each task runs in a worker process, and returns what to tell the person."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.rules import Term
from autograder.actions.decide import decisions
from autograder.actions.export import export, term
from autograder.actions.receive.collect import collect_download, collect_exchange, note_on_uncollected
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import CONFIG, STUDENT_ID, Course
from autograder.course.wording import counted, listed
from autograder.reports.sentences import deadline_sentence, gap_lines

if TYPE_CHECKING:
    from autograder.actions.grade.grade import Move
    from autograder.actions.review.similar import Similarity

WHOLE_COURSE = ""


@dataclass(frozen=True)
class Workplace:
    course: Course
    by: str
    folder: Path
    progress: Callable[[int, int], None]

    def keep(self, name: str, data: bytes) -> Path:
        replace_file(self.folder / name, data)
        return self.folder / name


@dataclass
class Outcome:
    """`warnings` say what is left undone, and `files` are for the person to download."""

    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    moves: "list[Move]" = field(default_factory=list)
    similarity: "Similarity | None" = None
    failure: str = ""


@dataclass(frozen=True)
class Task:
    assignment: str
    verb: ClassVar[str]

    @property
    def title(self) -> str:
        return f"{self.verb} {self.assignment}".strip()

    def run(self, place: Workplace) -> Outcome:
        raise NotImplementedError


@dataclass(frozen=True)
class Release(Task):
    as_zip: bool = False
    verb = "Release"

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.release import release
        from autograder.actions.release.audit import check_for_release

        course, name = place.course, self.assignment
        if not self.as_zip and not course.id:
            raise Refusal(f"The exchange needs c.CourseDirectory.course_id in {CONFIG}. For an LMS, release a zip.")
        deadline = deadline_sentence(Term(course).rules(name)) or f"{name} has no deadline."
        checked = check_for_release(course, name, place.progress)
        outcome = Outcome(warnings=checked.warnings)
        assignment = Assignment(course, name)
        files, notes = release.write_release(assignment, checked.selfcheck)
        if self.as_zip:
            outcome.files.append(release.release_as_zip(assignment, files))
            outcome.lines.append("Post this zip in your LMS.")
        else:
            release.release_to_exchange(assignment)
            outcome.lines.append(f"Released {name} to the exchange. Students can fetch it now.")
        outcome.lines += [f"It holds {listed(sorted(files))}.", *notes, deadline]
        return outcome


@dataclass(frozen=True)
class Collect(Task):
    """From an LMS's download, or else from the exchange."""

    download: Path | None = None
    roster: Path | None = None
    verb = "Collect"

    def run(self, place: Workplace) -> Outcome:
        assignment = Assignment(place.course, self.assignment)
        if self.download:
            collected = collect_download(assignment, self.download, self.roster)
        else:
            collected = collect_exchange(assignment)
        lines, holds = collected.lines()
        outcome = Outcome(lines)
        if holds:
            outcome.warnings.append(f"Held, and on the to-do list: {counted(len(holds), 'attempt')}.")
        return outcome


@dataclass(frozen=True)
class Enrol(Task):
    roster: Path
    verb = "Add the students of a class list"

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.receive.excuses import take_excuses
        from autograder.actions.sign_in.roster import enrol_roster

        before = len(Term(place.course).students)
        enrol_roster(place.course, self.roster)
        after = len(Term(place.course).students)
        line = f"Added {counted(after - before, 'student')} from {self.roster.name}. The course now has {after}."
        return Outcome([line, *take_excuses(place.course, self.roster)])


@dataclass(frozen=True)
class TakeTimes(Task):
    table: Path
    verb = "Take the times of"

    def run(self, place: Workplace) -> Outcome:
        classroom = Classroom(Assignment(place.course, self.assignment))
        done, unused = decisions.take_times(classroom, self.table, place.by)
        return Outcome([done], unused)


@dataclass(frozen=True)
class Grade(Task):
    """What has changed, of these students or of all."""

    students: tuple[str, ...] = ()
    force: bool = False
    verb = "Grade"

    @property
    def title(self) -> str:
        return f"{super().title} for {listed(self.students, most=3)}" if self.students else super().title

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.grade.grade import Options, grade

        started = time.monotonic()
        assignment = Assignment(place.course, self.assignment)
        grading = grade(assignment, self.students, Options(force=self.force), place.progress, place.by)
        if not grading.students:
            raise Refusal(f"Nobody has handed in {self.assignment} yet. Collect it first.")
        outcome = Outcome([f"Graded {grading.summary(time.monotonic() - started)}", *grading.remarks()])
        outcome.moves = [move for move in grading.moves if move.before is not None]
        if held := [one.student for one in grading.held]:
            outcome.warnings.append(f"Held, and on the to-do list: {listed(held)}.")
        return outcome


@dataclass(frozen=True)
class Publish(Task):
    with_keys: bool = False
    verb = "Publish"

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.publish.publish import publish

        classroom = Classroom(Assignment(place.course, self.assignment))
        publication = publish(classroom, place.by, with_keys=self.with_keys, progress=place.progress)
        lines = [line.replace("pass --with-keys", "choose to show them") for line in publication.lines(place.course)]
        lines.insert(0, f"Published feedback for {counted(len(publication.written), 'student')}.")
        outcome = Outcome(lines, files=[file for file, _ in publication.uploads.values()])
        grades = classroom.grades.values()
        if ungraded := [grade.student for grade in grades if grade.status == "not graded"]:
            outcome.warnings.append(f"There is no feedback for {listed(ungraded)}, whose work is not graded.")
        if waiting := sum(grade.status in ("unmarked", "flagged") for grade in grades):
            outcome.warnings.append(f"For {counted(waiting, 'student')}, the page says that some answers await a mark.")
        return outcome


@dataclass(frozen=True)
class Export(Task):
    """Our own table or, given the LMS's gradebook as `into`, an upload for it."""

    missing_as_zero: bool = False
    into: Path | None = None
    column: str | None = None
    verb = "Export"

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.receive.excuses import take_excuses

        excuses = take_excuses(place.course, self.into, self.assignment, self.column) if self.into else []
        classroom = Classroom(Assignment(place.course, self.assignment))
        sheet = export.class_grades(classroom, self.missing_as_zero)
        if self.into:
            written = export.export_upload(classroom, sheet, self.into, self.column)
            file = place.keep(f"{self.assignment}-upload{self.into.suffix}", written.data)
            line = f"Upload this file to your LMS. It has {counted(written.count, 'score')} under {written.heading!r}."
        else:
            written = export.export_table(sheet)
            file = place.keep(f"{self.assignment}.csv", written.data)
            line = f"The table has {counted(written.count, 'score')}."
        lines = [line, *excuses, *written.notes, deadline_sentence(sheet.rules)]
        return Outcome(
            list(filter(None, lines)), gap_lines(sheet) + note_on_uncollected(place.course, self.assignment), [file]
        )


@dataclass(frozen=True)
class ExportTerm(Task):
    missing_as_zero: bool = False
    verb = "Export the term"

    def run(self, place: Workplace) -> Outcome:
        table = term.whole_term(place.course, self.missing_as_zero)
        written = term.export_term(table)
        warnings = []
        for sheet in table.counted:
            warnings += [f"{sheet.assignment}: {line}" for line in gap_lines(sheet)]
            warnings += note_on_uncollected(place.course, sheet.assignment)
        line = f"The table has a total for {written.count} of {counted(len(table.rows), 'student')}."
        return Outcome([line], warnings, [place.keep("term.csv", written.data)])


@dataclass(frozen=True)
class Compare(Task):
    """`earlier` names the folders of earlier terms, beside the course's."""

    earlier: tuple[str, ...] = ()
    verb = "Compare the answers to"

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.review.similar import find_similar

        folders = [folder_beside(place.course, name) for name in self.earlier]
        similarity = find_similar(Classroom(Assignment(place.course, self.assignment)), folders)
        file = place.keep(f"{self.assignment}-similar.csv", similarity.table().data)
        lines = [f"Compared {counted(similarity.compared, 'submission')}."]
        return Outcome(lines, similarity.notes, [file], similarity=similarity)


@dataclass(frozen=True)
class NewTerm(Task):
    name: str
    verb = "Make next term's course"

    def run(self, place: Workplace) -> Outcome:
        from autograder.actions.setup.new_term import new_term

        folder = folder_beside(place.course, self.name)
        notes = new_term(place.course, folder)
        return Outcome([f"Made {folder}, with a new seed. Set its deadlines in {CONFIG}, and serve it.", *notes])


def folder_beside(course: Course, name: str) -> Path:
    """From a browser, nobody reads or writes at any other place on the machine."""
    if not STUDENT_ID.fullmatch(name):
        raise Refusal(f"{name!r} is not the plain name of a folder beside this course, such as autumn-2027.")
    return course.root.parent / name
