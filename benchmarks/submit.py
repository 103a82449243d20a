"""Time an upload to its score beside stock nbgrader, on an idle site and in a rush. Use a quiet machine."""

import argparse
import contextlib
import io
import json
import random
import re
import statistics
import subprocess
import tempfile
import threading
import time
import urllib.request
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from classes import hand_in_plain, write_plain_course
from speed import BIN, row, run
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from autograder.actions.classroom.opening import open_course
from autograder.actions.grade.preparation import checked_exercises
from autograder.actions.receive.receive import delivered_attempts
from autograder.actions.release.release import release_as_zip, write_release
from autograder.actions.sign_in import tokens
from autograder.course.assignment import Assignment
from autograder.grading.simulation import SimulatedClass, filled_in
from autograder.platforms.nbgrader.masters import load_master

HW = "hw1"
PATIENCE = 300
MARKING_SECONDS = 2  # between two marks; a person takes longer
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Student:
    """A simulated one."""

    token: str
    notebook: bytes
    hangs: bool


@dataclass(frozen=True)
class Site:
    url: str

    def ask(self, token: str, path: str, body: bytes | None = None, kind: str = "application/json") -> bytes:
        """A refusal raises, and so ends the benchmark."""
        headers = {"Authorization": f"Bearer {token}"}
        if body:
            headers["Content-Type"] = kind
        with OPENER.open(urllib.request.Request(self.url + path, body, headers), timeout=PATIENCE) as response:
            return bytes(response.read())

    def post(self, token: str, path: str, body: object) -> Any:
        return json.loads(self.ask(token, path, json.dumps(body).encode()))

    def hand_in(self, student: Student) -> tuple[str, float]:
        """As the student's page does. Returns the attempt's id, and the seconds from the upload to the score."""
        parts = {"file": FileStorage(io.BytesIO(student.notebook), f"{HW}.ipynb"), "check": "1"}
        boundary, body = encode_multipart(parts)
        started = time.perf_counter()
        kind = f"multipart/form-data; boundary={boundary}"
        receipt = json.loads(self.ask(student.token, f"/api/assignments/{HW}/attempts", body, kind))
        result = self.result(student.token, receipt["id"])
        seconds = time.perf_counter() - started
        assert result["state"] == "graded" and 0 < result["score"] <= result["max_score"], result
        self.ask(student.token, receipt["page"])
        return receipt["id"], seconds

    def result(self, token: str, attempt: str) -> Any:
        end = time.monotonic() + PATIENCE
        while (result := json.loads(self.ask(token, f"/api/attempts/{attempt}?wait=2")))["state"] == "queued":
            assert time.monotonic() < end, "an attempt was never graded"
            time.sleep(0.25)
        return result


@contextlib.contextmanager
def serving(root: Path) -> Iterator[Site]:
    command = [BIN / "autograder", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            said = re.search(r"is at (\S+)\. ", process.stdout.readline())
            assert said, "the site did not start"
            yield Site(said[1])
        finally:
            process.terminate()


def stock_seconds(root: Path, times: int) -> float:
    write_plain_course(root)
    run(root, "nbgrader", "generate_assignment", "hw")
    hand_in_plain(root, 1)
    steps = ("autograde", "generate_feedback")
    return statistics.median(
        sum(run(root, "nbgrader", step, "hw", "--force").seconds for step in steps) for _ in range(times)
    )


def enrolled(assignment: Assignment, hanging: list[bool]) -> list[Student]:
    """Nine answers in ten are right, and no two notebooks are the same."""
    released, _ = write_release(assignment)
    release_as_zip(assignment, released)
    master = load_master(assignment)
    simulated = SimulatedClass(master.notebooks[0], checked_exercises(assignment, master))
    students = []
    for number, hangs in enumerate(hanging):
        name = f"s{number:05}"
        answers = {cell: f"# {name}\n{text}" for cell, text in simulated.answers(name, 0.9, hangs).items()}
        token = tokens.invite(assignment.course, tokens.Person(name, "student"))
        students.append(Student(token, filled_in(released[f"{HW}.ipynb"], answers), hangs))
    return students


def idle_seconds(site: Site, students: list[Student], ta: str) -> list[float]:
    """Each uploads once the one before has a final run. The first only warms the graders."""
    times = []
    for student in students:
        attempt, seconds = site.hand_in(student)
        times.append(seconds)
        site.result(ta, attempt)
        time.sleep(0.5)
    return times[1:]


def mark_until(stop: threading.Event, site: Site, ta: str, questions: list[str]) -> list[float]:
    """Returns the seconds that each next answer and its mark took."""
    times = []
    for key in questions:
        while not stop.wait(MARKING_SECONDS):
            started = time.perf_counter()
            cards = site.post(ta, f"/api/marking/{HW}/next/{key}", {"wanted": 1})["cards"]
            if not cards:
                break
            mark = {"id": uuid.uuid4().hex, "answer": cards[0]["id"], "seen": cards[0]["state"], "points": 1}
            site.post(ta, f"/api/marking/{HW}/marks/{key}", mark)
            times.append(time.perf_counter() - started)
    return times


def rush(site: Site, students: list[Student], seconds: float) -> list[tuple[str, float]]:
    rng, started = random.Random(0), time.monotonic()

    def arrive(student: Student, moment: float) -> tuple[str, float]:
        time.sleep(max(0, started + moment - time.monotonic()))
        return site.hand_in(student)

    with ThreadPoolExecutor(len(students)) as pool:
        return list(pool.map(arrive, students, [rng.uniform(0, seconds) for _ in students]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300, help="in the rush; one in twenty hangs")
    parser.add_argument("--seconds", type=float, default=60, help="within which they all upload")
    parser.add_argument("--idle", type=int, default=15, help="uploads to the idle site")
    parser.add_argument("--stock", type=int, default=3, help="runs of stock nbgrader")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        stock = stock_seconds(Path(scratch, "stock"), options.stock)
        root = Path(scratch, "ours")
        run(Path(scratch), "autograder", "init", root)
        assignment = Assignment(open_course(root), HW)
        early = options.idle + 1
        students = enrolled(assignment, [False] * early + [number % 20 == 0 for number in range(options.students)])
        ta = tokens.invite(assignment.course, tokens.Person("marker", "ta"))
        cells = load_master(assignment).notebooks[0].cells
        written = [f"{HW}/{cell.name}" for cell in cells if cell.is_answer and cell.is_graded]

        with serving(root) as site, ThreadPoolExecutor(1) as marker:
            idle = statistics.median(idle_seconds(site, students[:early], ta))
            stop = threading.Event()
            marking = marker.submit(mark_until, stop, site, ta, written)
            try:
                results = rush(site, students[early:], options.seconds)
            finally:
                stop.set()
            marks = marking.result()
        on_record = {one.id for own in delivered_attempts(assignment.course, HW).values() for one in own}
    assert len(on_record) == len(students) and {attempt for attempt, _ in results} <= on_record

    times = [seconds for student, (_, seconds) in zip(students[early:], results, strict=True) if not student.hangs]
    median, tail = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    crowd = f"{options.students} within {options.seconds:g} s, {options.students - len(times)} hanging"
    print("| Work | autograder | Peer | Ratio |\n| --- | --- | --- | --- |")
    peer = f"stock `autograde` and `generate_feedback`, one small notebook, {stock:.1f} s"
    row(f"Upload to score for {HW}, idle, median", f"{idle:.2f} s", peer, f"{stock / idle:.0f}x sooner")
    row(f"{crowd}: the others' median", f"{median:.2f} s", f"idle {idle:.2f} s", f"{median / idle:.1f}x the time")
    row("The same: 95th percentile", f"{tail:.2f} s", f"idle {idle:.2f} s", f"{tail / idle:.1f}x the time")
    row(f"A TA's next answer and mark meanwhile, median of {len(marks)}", f"{statistics.median(marks):.2f} s", "", "")
    row("Lost or refused", f"0 of {options.students}", "", "")


if __name__ == "__main__":
    main()
