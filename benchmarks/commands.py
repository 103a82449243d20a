"""Time every command and the students' pages in a small and a large class, and check what each gives.

It prints a Markdown table. Use a quiet machine.
"""

import argparse
import csv
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import downloads
from classes import STAMP, hand_in_mixed, write_mixed_course
from speed import compile_package, run
from submit import Site, serving

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.opening import open_course
from autograder.actions.mark.marking import Draft, new_mark
from autograder.course.assignment import Assignment
from autograder.course.files import read_trusted, write_files

ONE = "s00001"
DUE = "c.Autograder.due = {'hw': '2027-01-02 12:00'}\nc.Autograder.slip_days = 2\nc.Exchange.root = 'exchange'\n"
PAGE_REPEATS = 9


class Term:
    """Takes one class through a term. `seconds` has the time of each step, by its title."""

    def __init__(self, folder: Path, students: int) -> None:
        self.folder, self.root, self.size = folder, folder / "course", students
        self.seconds: dict[str, float] = {}
        write_mixed_course(self.root)
        with (self.root / "nbgrader_config.py").open("a") as config:
            config.write(DUE)
        self.empty = shutil.copytree(self.root, folder / "empty")
        self.scores = hand_in_mixed(self.root, students)

    def time(self, command: str, expected: str, note: str = "", root: Path | None = None) -> str:
        """Run a command, which must say what is `expected`. Returns all that it said."""
        cost = run(root or self.root, "autograder", *command.split())
        assert expected in cost.said, (command, cost.said)
        self.seconds[f"`{command}`{note}"] = cost.seconds
        return cost.said

    def hand_out_and_grade(self) -> None:
        self.time("release hw", "Released hw")
        self.time("grade hw", f"Graded {self.size} ")
        self.time("grade hw", "Graded 0 ", ", with nothing changed")

    def collect(self) -> None:
        work = {student: read_trusted(self.root / "submitted" / student / "hw", []) for student in self.scores}
        root = shutil.copytree(self.empty, self.folder / "from the exchange")
        for student, files in work.items():
            write_files(root / "exchange/bench/inbound" / f"{student}+hw+{STAMP.decode()}", files)
        self._collect(root, "collect hw")
        self._collect(root, "collect hw", ", with nothing new")
        for lms in downloads.ALL:
            root = shutil.copytree(self.empty, self.folder / f"from {lms.name}")
            lms.write_download(root / f"{lms.name}.zip", {one: files["hw.ipynb"] for one, files in work.items()})
            lms.write_gradebook(root / "roster.csv", list(work))
            self._collect(root, f"collect hw --from {lms.name}.zip --roster roster.csv")

    def _collect(self, root: Path, command: str, note: str = "") -> None:
        self.time(command, "Collected", note, root)
        assert {file.parts[-3] for file in root.glob("submitted/*/hw/hw.ipynb")} == set(self.scores)

    def mark_the_class(self) -> None:
        classroom = Classroom(Assignment(open_course(self.root), "hw"))
        classroom.add([new_mark(grade, "hw/why", Draft(2), "timer") for grade in classroom.grades.values()])
        self.scores = {student: score + 2 for student, score in self.scores.items()}

    def about_one_student(self) -> None:
        score = f"{ONE} on hw: {self.scores[ONE]:g} of 12"
        self.time(f"grade hw --student {ONE} --force", "Graded 1 ")
        self.time(f"rerun hw {ONE} total", "case 1")
        self.time(f"mark hw {ONE} why 2", score)
        self.time(f"settle hw --student {ONE}", "No such answer is flagged")
        self.time(f"excuse hw {ONE}", "excused")
        self.time(f"excuse hw {ONE} --undo", score)
        self.time(f"refund hw {ONE}", f"Slip days left for {ONE}: 2")
        self.time(f"history hw {ONE}", score)
        (self.root / "extensions.csv").write_text(f"student,assignment,hours\n{ONE},hw,1\n")
        self.time(f"history hw {ONE}", "There is an extension", ", after an extension")
        [attempt] = self.root.glob(f"attempts/{ONE}/hw/[!.]*")
        cost = run(self.root, "autograder", "collect", "hw", "--attempt", attempt)
        assert "now counts" in cost.said
        self.seconds["`collect hw --attempt FOLDER`"] = cost.seconds
        self.time(f"invite {ONE} --role student", "/join/")

    def about_the_class(self) -> None:
        self.time("status", f"{self.size} graded")
        self.time("status hw", f"{self.size} graded")
        self.time("report hw", "Wrote")
        self.time("similar hw", f"Compared {self.size} ")
        self.time("feedback hw", f"feedback for {self.size} ")
        self.time("feedback hw --release", f"feedback for {self.size} ")
        self.time("release hw", "Released hw", ", again")

    def about_the_course(self) -> None:
        self.time("doctor", "the gradebook opens")
        self.time("upgrade", "lines to nbgrader_config.py")
        self.time("new-term ../next", "Made")

    def export(self) -> None:
        self.time("export hw --output scores.csv", f"with {self.size} scores")
        with (self.root / "scores.csv").open(encoding="utf-8-sig") as table:
            assert {row["student_id"]: float(row["score"]) for row in csv.DictReader(table)} == self.scores
        self.time("export --term --output term.csv", f"a total for {self.size} of")
        for lms in downloads.ALL:
            lms.write_gradebook(self.root / f"{lms.name}.csv", list(self.scores))
            self.time(f"export hw --into {lms.name}.csv --output upload.csv", f"with {self.size} scores")
        links = self.time("invite --roster Canvas.csv", f"Made {self.size} link")
        assert links.count("/join/") == self.size

    def serve(self) -> None:
        """After publication. submit.py has the time before it, when the site is busy with practice scores."""
        student, instructor = self._token(ONE, "student"), self._token("timer", "instructor")
        attempt = Classroom(Assignment(open_course(self.root), "hw"), [ONE]).grades[ONE].attempt.id
        pages = ["/assignments", "/assignments/hw", "/assignments/hw/folder", f"/api/attempts/{attempt}"]
        pages += [f"/assignments/hw/attempts/{attempt}/{part}" for part in ("files", "feedback/hw")]
        started = time.perf_counter()
        with serving(self.root) as site:
            self.seconds["`serve`, until it listens"] = time.perf_counter() - started
            assert b"hw" in site.ask(student, "/assignments/hw")
            self.seconds["`serve`, until a student's first page"] = time.perf_counter() - started
            assert b"why" in site.ask(instructor, "/marking")
            self.seconds["`serve`, until the staff's first page too"] = time.perf_counter() - started
            for page in pages:
                times = [_seconds_for(site, student, page) for _ in range(PAGE_REPEATS)]
                self.seconds[f"`{page.replace(attempt, 'ID')}`"] = statistics.median(times)

    def _token(self, person: str, role: str) -> str:
        return run(self.root, "autograder", "invite", person, "--role", role).said.strip().rpartition("/")[2]

    def walk(self) -> dict[str, float]:
        self.collect()
        self.hand_out_and_grade()
        self.mark_the_class()
        self.about_one_student()
        self.export()
        self.about_the_class()
        self.serve()
        self.about_the_course()
        return self.seconds


def _seconds_for(site: Site, token: str, page: str) -> float:
    started = time.perf_counter()
    assert site.ask(token, page)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[300, 3000], help="the two classes")
    sizes = parser.parse_args().sizes
    compile_package()
    measured = []
    for students in sizes:
        with tempfile.TemporaryDirectory() as scratch:
            measured.append(Term(Path(scratch), students).walk())
    small, large = measured
    print(f"| Work | {sizes[0]:,} students | {sizes[1]:,} students | Ratio |\n| --- | --- | --- | --- |")
    for title in small:
        print(f"| {title} | {small[title]:.3g} s | {large[title]:.3g} s | {large[title] / small[title]:.1f} |")


if __name__ == "__main__":
    main()
