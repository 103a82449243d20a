"""A small course with plain nbgrader test cells, and ways to hand work in to it and to run commands on it."""

import copy
import json
import os
import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing
from pathlib import Path

BIN = Path(sys.executable).parent
PROJECT = Path(__file__).parent.parent
ON_TIME, DUE = "2026-03-01 12:00:00 UTC", "2026-03-01 23:00:00 UTC"
CONFIG = """c = get_config()
c.CourseDirectory.course_id = "small"
c.Exchange.root = "exchange"
c.Execute.timeout = 2
"""

RIGHT = {
    "double": "def double(xs):\n    return (2 * np.array(xs)).tolist()",
    "longest": "def longest(path):\n    return max(open(path).read().split(), key=len)",
}
WRONG = {"double": "def double(xs):\n    return xs", "longest": "def longest(path):\n    return 'no'"}
FILES = {"words.txt": "a bcd ef\n"}
FULL_MARKS = 6


def cell(source, name=None, kind="code", **roles):
    """`roles` are nbgrader's: solution, locked, task, and points."""
    metadata = {}
    if name:
        flags = {
            "grade": "points" in roles and "task" not in roles,
            "solution": False,
            "locked": not roles.get("solution"),
        }
        metadata["nbgrader"] = {"grade_id": name, "schema_version": 3, "task": False, **flags, **roles}
    extra = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "id": uuid.uuid4().hex[:12], "metadata": metadata, "source": source, **extra}


def answer_cell(name, source):
    head, body = source.split("\n", 1)
    return cell(f"{head}\n    ### BEGIN SOLUTION\n{body}\n    ### END SOLUTION", name, solution=True)


def hidden(source):
    return f"### BEGIN HIDDEN TESTS\n{source}\n### END HIDDEN TESTS"


def default_cells():
    return [
        cell("import numpy as np", "setup"),
        cell("## Doubling\nReturn a list with each entry doubled.", kind="markdown"),
        answer_cell("double", RIGHT["double"]),
        cell("assert double([1, 2]) == [2, 4]", "double_visible", points=1),
        cell(hidden("assert double([31337]) == [62674]"), "double_hidden", points=2),
        cell("## Words\nReturn the longest word of a file.", kind="markdown"),
        answer_cell("longest", RIGHT["longest"]),
        cell("assert callable(longest)\n" + hidden("assert longest('words.txt') == 'bcd'"), "longest_test", points=3),
    ]


def notebook_of(cells, language="python"):
    kernel = {"name": "python3", "display_name": "Python 3", "language": language}
    return {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}


def run(folder, program, *args, check=True, **options):
    """Run one of the environment's programs, which is not activated, with both streams in `.stdout`."""
    done = subprocess.run(
        [BIN / program, *map(str, args)],
        cwd=folder,
        text=True,
        timeout=280,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        **options,
    )
    assert not check or done.returncode == 0, done.stdout
    assert program != "autograder" or "Traceback" not in done.stdout, done.stdout
    return done


class Work:
    """A student's copy of a released notebook. The methods edit it, and chain."""

    def __init__(self, notebook):
        self.notebook = copy.deepcopy(notebook)
        self.cells = self.notebook["cells"]
        for one in self.cells:
            one["source"] = "".join(one["source"])

    def at(self, name):
        return [one["metadata"].get("nbgrader", {}).get("grade_id") for one in self.cells].index(name)

    def __getitem__(self, name):
        return self.cells[self.at(name)]

    def answer(self, **sources):
        for name, source in sources.items():
            self[name]["source"] = source
        return self

    def add(self, source, after, kind="code"):
        self.cells.insert(self.at(after) + 1, cell(source, kind=kind))
        return self

    def duplicate(self, name, source):
        self.cells.insert(self.at(name) + 1, {**copy.deepcopy(self[name]), "id": uuid.uuid4().hex, "source": source})
        return self

    def delete(self, name):
        del self.cells[self.at(name)]
        return self

    def __bytes__(self):
        return json.dumps(self.notebook).encode()


class Course:
    """A course folder with the assignment hw1."""

    def __init__(self, root, release="release"):
        self.root, self.release_folder = root, root / release

    @classmethod
    def plain(cls, root, cells=None, config="", files=FILES):
        """Write the course and generate its release."""
        course = cls(root)
        course.write("nbgrader_config.py", CONFIG + config)
        course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells or default_cells())))
        for name, text in files.items():
            course.write(f"source/hw1/{name}", text)
        course.generate()
        return course

    def loaded(self):
        from autograder.actions.classroom.opening import open_course
        from autograder.course.folder import load_course

        # The checkout is a course too, but must not gain a gradebook.
        return load_course(self.root) if self.root == PROJECT else open_course(self.root)

    def assignment(self, name="hw1"):
        from autograder.course.assignment import Assignment

        return Assignment(self.loaded(), name)

    def classroom(self, name="hw1", only=None):
        from autograder.actions.classroom.classroom import Classroom

        return Classroom(self.assignment(name), only)

    def collect(self, *args, assignment="hw1"):
        from autograder.cli.collect import collect

        return collect(self.assignment(assignment), *args)

    def generate(self, assignment="hw1"):
        from autograder.actions.release.release import write_release

        write_release(self.assignment(assignment))

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else bytes(content))
        return path

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def configure(self, line):
        self.write("nbgrader_config.py", f"{(self.root / 'nbgrader_config.py').read_text()}\n{line}\n")

    def work(self, assignment="hw1", **answers):
        return Work(json.loads((self.release_folder / assignment / f"{assignment}.ipynb").read_text())).answer(
            **answers
        )

    def hand_in(self, student, work, stamp=ON_TIME, name="hw1.ipynb", assignment="hw1"):
        self.write(f"submitted/{student}/{assignment}/timestamp.txt", stamp)
        return self.write(f"submitted/{student}/{assignment}/{name}", work)

    def submit(self, student, work, stamp=ON_TIME):
        """Put work in the exchange, as `nbgrader submit` does."""
        folder = f"exchange/{self.loaded().id}/inbound/{student}+hw1+{stamp}+{uuid.uuid4().hex[:12]}"
        self.write(f"{folder}/timestamp.txt", stamp)
        self.write(f"{folder}/submission_secret.txt", uuid.uuid4().hex)
        return self.write(f"{folder}/hw1.ipynb", work).parent

    def autograder(self, *args, **options):
        return run(self.root, "autograder", *args, **options)

    def nbgrader(self, *args, **options):
        environment = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
        return run(self.root, "nbgrader", *args, env=environment, **options)

    def grade(self, *students, assignment="hw1", **options):
        """Grade in this process, which saves the start-up time. Returns the class's grades by student."""
        from autograder.actions.grade.grade import Options
        from autograder.cli.grade import grade

        grade(self.assignment(assignment), students, Options(**options))
        return self.grades(assignment)

    def grades(self, assignment="hw1"):
        return self.classroom(assignment).grades

    def scores(self, assignment="hw1"):
        return {student: grade.score for student, grade in self.grades(assignment).items()}

    def flagged_scores(self, assignment="hw1"):
        grades = self.grades(assignment).items()
        return {student: grade.score_so_far for student, grade in grades if grade.status == "flagged"}

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.root / "gradebook.db", timeout=60)) as db, db:
            return db.execute(statement, values).fetchall()

    def auto_scores(self):
        """{student: {cell: automatic score}}, straight from nbgrader's tables."""
        scores = {}
        for student, name, score in self.sql(f"select s.student_id, c.name, g.auto_score {GRADES}"):
            scores.setdefault(student, {})[name] = score
        return scores

    def mark(self, student, name, score):
        """Enter a manual score, as the formgrader does."""
        chosen = f"select g.id {GRADES} where s.student_id = ? and c.name = ?"
        self.sql(
            f"update grade set manual_score = ?, needs_manual_grade = 0 where id in ({chosen})", score, student, name
        )

    def comment(self, student, name, text):
        chosen = f"select g.id {GRADES.replace('grade g', 'comment g')} where s.student_id = ? and c.name = ?"
        self.sql(f"update comment set manual_comment = ? where id in ({chosen})", text, student, name)


GRADES = """from grade g join base_cell c on c.id = g.cell_id join submitted_notebook n on n.id = g.notebook_id
    join submitted_assignment s on s.id = n.assignment_id"""


def notes(grade):
    from autograder.reports.sentences import staff_notes

    return " ".join(staff_notes(grade))
