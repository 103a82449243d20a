"""Time whole commands beside stock nbgrader's, check the scores, and print a Markdown table. Use a quiet machine."""

import argparse
import compileall
import contextlib
import os
import resource
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import psutil
from classes import hand_in_homework, hand_in_plain, write_plain_course

import autograder

BIN = Path(sys.executable).parent
CLASS = 300
SAMPLE = 10
REGRADED = 100
HOMEWORKS = ["hw1", "hw2", "hw3", "hw4", "hw5", "hw6"]
GRADES = """select s.student_id, c.name, g.auto_score, p.max_score from grade g join base_cell c on c.id = g.cell_id
    join grade_cells p on p.id = c.id join submitted_notebook n on n.id = g.notebook_id
    join submitted_assignment s on s.id = n.assignment_id"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    said: str
    own_mb: float
    total_mb: float


def run(folder: Path, program: str, *arguments: object, memory: bool = False) -> Cost:
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    own = total = 0
    cpu, started = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            [BIN / program, *map(str, arguments)], cwd=folder, env=environment, stdout=log, stderr=log
        )
        while memory and process.poll() is None:
            with contextlib.suppress(psutil.Error):
                coordinator = psutil.Process(process.pid)
                own = max(own, coordinator.memory_info().rss)
                total = max(
                    total, sum(one.memory_full_info().pss for one in [coordinator, *coordinator.children(True)])
                )
            time.sleep(0.2)
        code = process.wait()
        seconds = time.perf_counter() - started
        log.seek(0)
        said = log.read()
    assert code == 0, said
    return Cost(seconds, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu, said, own / 1e6, total / 1e6)


def compile_package() -> None:
    """As an install does, and as the peers have it. A checkout might otherwise be compiled anew by every command."""
    compileall.compile_dir(Path(autograder.__file__).parent, quiet=1)


def typical(folder: Path, *command: object) -> float:
    return statistics.median(run(folder, *command).seconds for _ in range(3))


def grades(root: Path) -> list[tuple[str, str, float | None, float]]:
    with contextlib.closing(sqlite3.connect(root / "gradebook.db")) as db:
        return sorted(db.execute(GRADES))


def own_compute(root: Path, notebooks: list[Path]) -> tuple[float, float]:
    """Mean CPU seconds and the slowest self-check. A sample would miss the few slow answers that weigh most."""
    script = Path(__file__).with_name("own_compute.py")
    with ThreadPoolExecutor() as pool:
        halves = pool.map(lambda half: run(root, "python", script, *half), [notebooks[::2], notebooks[1::2]])
        means, checks = zip(*(map(float, half.said.split()[-2:]) for half in halves), strict=True)
    return statistics.mean(means), max(checks)


def row(work: str, ours: str, peer: str, ratio: str) -> None:
    print(f"| {work} | {ours} | {peer} | {ratio} |", flush=True)


class Bench:
    def __init__(self, scratch: Path, stock_students: int, names: list[str]) -> None:
        self.names = names
        self.scratch, self.stock_students = scratch, stock_students
        self.extended = "" if stock_students == CLASS else f", from {stock_students}"

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def plain_class(self, students: int, figures: bool = False) -> tuple[Path, dict[str, float]]:
        root = self.folder()
        write_plain_course(root, figures)
        run(root, "nbgrader", "generate_assignment", "hw")
        return root, hand_in_plain(root, students)

    def ours(self, students: int, figures: bool = False, memory: bool = False) -> tuple[Path, Cost]:
        root, expected = self.plain_class(students, figures)
        cost = run(root, "autograder", "grade", "hw", memory=memory)
        totals = dict.fromkeys(expected, 0.0)
        for student, _, score, _ in grades(root):
            totals[student] += score
        assert totals == expected
        return root, cost

    def to_class(self, one: float, some: float, count: int, size: int = CLASS) -> float:
        """Extend the line through the times for one student and for `count`."""
        return one + (some - one) * (size - 1) / (count - 1)

    def beside_stock(self, title: str, figures: bool) -> tuple[Path, Cost, Path, Path, float]:
        root, cost = self.ours(CLASS, figures)
        single, stock = (self.plain_class(students, figures)[0] for students in (1, self.stock_students))
        one, some = (run(course, "nbgrader", "autograde", "hw").seconds for course in (single, stock))
        assert grades(stock) == grades(root)[: len(grades(stock))]
        seconds = self.to_class(one, some, self.stock_students)
        row(
            title,
            f"{cost.seconds:.1f} s",
            f"stock {seconds:.0f} s{self.extended}",
            f"{seconds / cost.seconds:.0f}x faster",
        )
        return root, cost, single, stock, one

    def plain(self) -> None:
        root, cost, single, stock, one = self.beside_stock("300 plain submissions", figures=False)
        halves = [self.plain_class(SAMPLE)[0] for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            both = max(pool.map(lambda half: run(half, "nbgrader", "autograde", "hw").seconds, halves))
        split = self.to_class(one, both, SAMPLE, CLASS // 2)
        row(
            "The same",
            f"{cost.seconds:.1f} s",
            f"stock on both cores {split:.0f} s, from {2 * SAMPLE}",
            f"{split / cost.seconds:.0f}x faster",
        )
        cold = self.ours(1)[1].seconds
        row("One submission, cold", f"{cold:.1f} s", f"stock {one:.1f} s", f"{one / cold:.1f}x faster")
        ours = run(root, "autograder", "feedback", "hw").seconds
        theirs = self.to_class(
            *(run(c, "nbgrader", "generate_feedback", "hw").seconds for c in (single, stock)), self.stock_students
        )
        row(
            "`feedback` for 300",
            f"{ours:.1f} s",
            f"stock {theirs:.0f} s{self.extended}",
            f"{theirs / ours:.0f}x faster",
        )

        version = typical(root, "nbgrader", "--version")
        quick = {
            "`grade`, nothing changed": typical(root, "autograder", "grade", "hw"),
            "`collect --from`": self.collect(root),
            "`export`": typical(root, "autograder", "export", "hw", "--output", "hw.csv"),
            "`report`": typical(root, "autograder", "report", "hw"),
            "`status`": typical(root, "autograder", "status"),
            "`--help`": typical(root, "autograder", "--help"),
        }
        for title, seconds in quick.items():
            row(title, f"{seconds:.2f} s", f"`nbgrader --version` {version:.2f} s", f"{seconds / version:.2f} of it")

    def collect(self, graded: Path) -> float:
        root = self.plain_class(0)[0]
        with zipfile.ZipFile(root / "canvas.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for number, file in enumerate(sorted(graded.glob("submitted/*/hw/hw.ipynb"))):
                archive.write(file, f"student{number}_{1000 + number}_{5000 + number}_hw.ipynb")
        people = "".join(f'"{n}, Student",{1000 + n},s{n:05},A\n' for n in range(CLASS))
        (root / "roster.csv").write_text(f"Student,ID,SIS Login ID,Section\n{people}")
        cost = run(root, "autograder", "collect", "hw", "--from", "canvas.zip", "--roster", "roster.csv")
        assert len(list(root.glob("submitted/*/hw/hw.ipynb"))) == CLASS
        return cost.seconds

    def figures(self) -> None:
        self.beside_stock("300 with two figures each", figures=True)

    def scale(self) -> None:
        small, large = (self.ours(students, memory=True)[1] for students in (CLASS, 10 * CLASS))
        row(
            "3,000 plain submissions",
            f"{large.seconds:.0f} s",
            f"300: {small.seconds:.1f} s",
            f"{large.seconds / small.seconds:.1f}x the time",
        )
        memory = f"{large.total_mb:.0f} MB, coordinator {large.own_mb:.0f} MB"
        row("Their peak memory", memory, f"300: {small.total_mb:.0f} MB", f"{large.total_mb / small.total_mb:.2f}x")

    def homework(self, name: str, hanging: int = 0, students: int = CLASS) -> tuple[Path, Cost]:
        root = self.folder()
        run(self.scratch, "autograder", "init", root)
        right = hand_in_homework(root, name, students, hanging)
        cost = run(root, "autograder", "grade", name)
        for student, cell, score, points in grades(root):
            assert not cell.endswith("_test") or (score == points) == (cell[:-5] in right[student]), (student, cell)
        return root, cost

    def homeworks(self) -> None:
        checks = []
        for name in self.names:
            root, cost = self.homework(name)
            notebooks = sorted(root.glob(f"submitted/*/{name}/{name}.ipynb"))
            own, check = own_compute(root, notebooks)
            one, some = (
                run(root, "jupyter", "execute", "--allow-errors", *notebooks[:count]).seconds for count in (1, SAMPLE)
            )
            nbclient = self.to_class(one, some, SAMPLE)
            ratios = f"{nbclient / cost.seconds:.1f}x faster; {cost.cpu / CLASS / own - 1:+.0%} on its own {own:.2f} s"
            row(f"300 of {name}", f"{cost.seconds:.0f} s", f"nbclient {nbclient:.0f} s, from {SAMPLE}", ratios)
            checks.append(check)
            if name == "hw1":
                hung = self.homework(name, hanging=15)[1].seconds
                row(
                    "The same, 15 hanging",
                    f"{hung:.0f} s",
                    f"none hanging {cost.seconds:.0f} s",
                    f"{hung / cost.seconds:.2f}x the time",
                )
            shutil.rmtree(root)
        row("The slowest self-check", f"{max(checks):.2f} s", "", "")

    def regrade(self) -> None:
        root, first = self.homework("hw2", students=REGRADED)
        before = grades(root)
        with (root / "course_lib/exercises/hw2/bayes_error.py").open("a") as declaration:
            declaration.write("exercise.seconds += 1\n")
        again = run(root, "autograder", "grade", "hw2")
        assert f"Graded {REGRADED} " in again.said and grades(root) == before
        version = typical(root, "nbgrader", "--version")
        row(
            f"{REGRADED} of hw2 again, after one exercise changed",
            f"{again.seconds:.1f} s; the first time {first.seconds:.1f} s",
            f"`nbgrader --version` {version:.2f} s",
            f"{again.seconds / version:.1f}x the time",
        )


def main() -> None:
    parts = ["plain", "figures", "scale", "homeworks", "regrade"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument(
        "--stock-students", type=int, default=30, help="stock's time for 300 is extended from this many"
    )
    parser.add_argument("--homework", nargs="+", choices=HOMEWORKS, default=HOMEWORKS)
    options = parser.parse_args()
    compile_package()
    print("| Work | autograder | Peer | Ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for part in options.only:
            getattr(Bench(Path(scratch), options.stock_students, options.homework), part)()


if __name__ == "__main__":
    main()
