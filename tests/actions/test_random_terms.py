"""Random terms, played against a small model that shares no code with the product."""

import contextlib
import csv
import io
import json
import math
import re
import shutil
import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from plain_course import CONFIG, GRADES, Course, Work, answer_cell, cell, notebook_of

from autograder.actions.decide import decisions
from autograder.actions.export import export, term
from autograder.actions.grade import grade as grading
from autograder.actions.grade.preparation import Graders
from autograder.actions.mark import marking
from autograder.actions.publish.feedback import Pages
from autograder.actions.review.history import story_of
from autograder.course.facts import Mark, of_kind

START = datetime(2026, 1, 10, tzinfo=UTC)
STUDENTS, HOMEWORKS = ["a", "b", "c"], ["hw1", "hw2"]
TESTS = {"faulty": "assert type(square(3)) is int and square(3) == 9", "fixed": "assert square(3) == 9"}
CODE = {"right": "x * x", "float": "float(x * x)", "wrong": "0"}
STUB = "YOUR ANSWER HERE"
students, homeworks = st.sampled_from(STUDENTS), st.sampled_from(HOMEWORKS)


def source(test):
    cells = [answer_cell("square", "def square(x):\n    return x * x"), cell(TESTS[test], "test", points=6)]
    cells.append(cell("So.", "why", "markdown", solution=True, points=4))
    return notebook_of([one | {"id": f"c{number}"} for number, one in enumerate(cells)])


@dataclass
class Sent:
    homework: str
    student: str
    code: str
    essay: str
    day: float
    tested_by: str = ""


class Model:
    """Times are days since the start. Each day late costs a tenth."""

    def __init__(self, slip_days):
        self.slip_days, self.due = slip_days, {"hw1": 3, "hw2": 5}
        self.test = dict.fromkeys(HOMEWORKS, "faulty")
        self.sent, self.marks, self.extensions, self.partners, self.refunds = [], [], {}, set(), set()

    def members(self, homework, student):
        return ["a", "b"] if homework in self.partners and student != "c" else [student]

    def deadline(self, homework, student):
        return self.due[homework] + max(
            self.extensions.get((homework, one), 0) for one in self.members(homework, student)
        )

    def days_late(self, sent, student):
        return max(0, math.ceil(sent.day - self.deadline(sent.homework, student)))

    def candidates(self, homework, student):
        pool = [one for one in self.sent if one.homework == homework and one.student in self.members(homework, student)]
        on_time = [one for one in pool if not self.days_late(one, student)]
        return sorted(on_time, key=lambda one: one.day)[-1:] + [one for one in pool if self.days_late(one, student)]

    def slip_days_before(self, homework, student):
        left = self.slip_days
        for other in sorted(HOMEWORKS, key=lambda name: self.deadline(name, student)):
            if other == homework:
                break
            if (other, student) not in self.refunds:
                left -= min(
                    left, max([self.days_late(one, student) for one in self.candidates(other, student)], default=0)
                )
        return left

    def auto(self, sent):
        return 6 if sent.code == "right" or (sent.code == "float" and sent.tested_by == "fixed") else 0

    def last_mark(self, sent, student, answer):
        members = self.members(sent.homework, student)
        fitting = [one for one in self.marks if one[0] == sent.homework and one[1] in members and one[2] == answer]
        return fitting[-1][3:] if fitting else None

    def score(self, homework, student):
        finished, best_cases = [], []
        for sent in self.candidates(homework, student):
            if sent.tested_by != self.test[homework]:
                return None
            code = self.auto(sent)
            if override := self.last_mark(sent, student, sent.code):
                given, seen = override
                code = None if code > max(given, seen) or code < given <= seen else given
            essay = (self.last_mark(sent, student, sent.essay) or [0 if sent.essay == STUB else None])[0]
            share = max(0, 1 - max(0, self.days_late(sent, student) - self.slip_days_before(homework, student)) / 10)
            best_case = share * ((6 if code is None else code) + (4 if essay is None else essay))
            (best_cases if None in (code, essay) else finished).append(best_case)
        if not finished or max(best_cases, default=0) > max(finished) + 1e-6:
            return None
        return round(max(finished), 6)


class RandomTerm(RuleBasedStateMachine):
    template = None

    @initialize(slip_days=st.sampled_from([0, 2]))
    def start(self, slip_days):
        self.folder = tempfile.mkdtemp()
        self.course = Course(shutil.copytree(self.template, Path(self.folder, "course")))
        self.model, self.clock = Model(slip_days), 0
        self.write_settings()

    def teardown(self):
        if hasattr(self, "folder"):
            self.check_every_output()
            shutil.rmtree(self.folder)

    def write_settings(self):
        model, course = self.model, self.course
        due = {name: f"{START + timedelta(days=day):%Y-%m-%d} 00:00:00" for name, day in model.due.items()}
        options = {"timezone": "UTC", "due": due, "late_percent_per_day": 10, "slip_days": model.slip_days}
        course.write("nbgrader_config.py", CONFIG + "".join(f"c.Autograder.{k} = {v!r}\n" for k, v in options.items()))
        lines = [f"{student},{name},{days}\n" for (name, student), days in model.extensions.items()]
        course.write("extensions.csv", "student,assignment,days\n" + "".join(lines))
        course.write(
            "groups.csv", "assignment,group,student\n" + "".join(f"{hw},g,{s}\n" for hw in model.partners for s in "ab")
        )

    @rule(
        homework=homeworks,
        student=students,
        code=st.sampled_from(list(CODE)),
        essay=st.sampled_from([STUB, "One.", "Two."]),
        day=st.integers(1, 8),
        is_graded=st.sampled_from([True, True, True, False]),
    )
    def hand_in(self, homework, student, code, essay, day, is_graded):
        self.clock += 1
        sent = Sent(homework, student, code, essay, day + self.clock / 1000)
        work = Work(source("fixed")).answer(square=f"def square(x):\n    return {CODE[code]}", why=essay)
        stamp = f"{START + timedelta(days=sent.day):%Y-%m-%d %H:%M:%S} UTC"
        folder = f"exchange/small/inbound/{student}+{homework}+{stamp}+abcdefgh"
        self.course.write(f"{folder}/timestamp.txt", stamp)
        self.course.write(f"{folder}/hw1.ipynb", work)
        self.course.collect(assignment=homework)
        self.model.sent.append(sent)
        if is_graded:
            self.grade(homework)

    @rule(homework=homeworks)
    def grade(self, homework):
        grading.grade(self.course.assignment(homework))
        for student in STUDENTS:
            for sent in self.model.candidates(homework, student):
                sent.tested_by = self.model.test[homework]

    @rule(which=st.integers(0, 5), question=st.sampled_from(["why", "why", "test"]), in_formgrader=st.booleans())
    def mark(self, which, question, in_formgrader):
        """The TA marks what the formgrader shows."""
        scored = [
            (name, one.student) for name in HOMEWORKS for one in self.course.grades(name).values() if one.is_scored
        ]
        if not scored:
            return
        homework, student = scored[which % len(scored)]
        shown = json.loads((self.course.root / f"autograded/{student}/{homework}/hw1.ipynb").read_text())
        text = "".join("".join(one["source"]) for one in shown["cells"])
        code = next(name for name, body in CODE.items() if f"return {body}" in text)
        essay = next(one for one in ("One.", "Two.", STUB) if one in text)
        sender = self.course.grades(homework)[student].attempt.student
        self.clock += 1
        points = round(self.clock * 1.37 % 4, 2)
        if in_formgrader:
            chosen = f"select g.id {GRADES} join assignment a on a.id = s.assignment_id"
            where = f"where id in ({chosen} where a.name = ? and s.student_id = ? and c.name = ?)"
            for value in (points, None):  # Another TA's stale page then empties the box.
                self.course.sql(f"update grade set manual_score = ? {where}", value, homework, student, question)
        else:
            marking.mark(self.course.classroom(homework), student, question, marking.Draft(points), "a TA")
        auto = self.model.auto(Sent(homework, student, code, essay, 0, self.model.test[homework]))
        self.model.marks.append((homework, sender, essay if question == "why" else code, points, auto))

    @rule(homework=homeworks, student=students, days=st.integers(1, 3))
    def extend(self, homework, student, days):
        self.model.extensions[homework, student] = days
        self.write_settings()

    @rule(homework=homeworks, day=st.integers(1, 7))
    def move_deadline(self, homework, day):
        self.model.due[homework] = day
        self.write_settings()

    @rule(homework=homeworks)
    def pair_or_part(self, homework):
        self.model.partners ^= {homework}
        self.write_settings()

    @rule(homework=homeworks, student=students)
    def refund(self, homework, student):
        if self.model.slip_days:
            decisions.refund_slip_days(self.course.classroom(homework), student, "a TA")
            self.model.refunds.add((homework, student))

    @rule(homework=homeworks, is_regraded=st.booleans())
    def change_the_test(self, homework, is_regraded):
        self.model.test[homework] = test = "fixed" if self.model.test[homework] == "faulty" else "faulty"
        self.course.write(f"source/{homework}/hw1.ipynb", json.dumps(source(test)))
        if is_regraded:
            self.grade(homework)

    @invariant()
    def the_grades_are_the_models(self):
        for homework in HOMEWORKS:
            assert self.course.scores(homework) == pytest.approx(
                {one: self.model.score(homework, one) for one in STUDENTS}
            )

    def check_every_output(self):
        for homework in HOMEWORKS:
            self.grade(homework)
        for homework in HOMEWORKS:
            classroom = self.course.classroom(homework)
            table = rows_of(export.export_table(classroom.class_grades()))
            for student in STUDENTS:
                score = self.model.score(homework, student)
                assert number(table[student]["score"]) == pytest.approx(score)
                if score is not None:
                    page = Pages(classroom).of(student)["hw1.html"].decode()
                    assert float(re.search(r'"total"><b>([\d.]+)', page)[1]) == pytest.approx(score, abs=0.006)
                    assert self.nbgraders_total(homework, student) == pytest.approx(score)
                given = {points for name, who, _, points, _ in self.model.marks if (name, who) == (homework, student)}
                assert given <= {mark.points for mark in of_kind(Mark, story_of(classroom, student))}
        totals = rows_of(term.export_term(term.whole_term(self.course.loaded())))
        for student in STUDENTS:
            scores = [self.model.score(homework, student) for homework in HOMEWORKS]
            assert number(totals[student]["total"]) == (None if None in scores else pytest.approx(sum(scores)))
            assert int(totals[student]["slip_days_left"]) == self.model.slip_days_before(None, student)

    def nbgraders_total(self, homework, student):
        query = f"""select sum(coalesce(g.manual_score, g.auto_score)) - coalesce(max(n.late_submission_penalty), 0)
            {GRADES} join assignment a on a.id = s.assignment_id where a.name = ? and s.student_id = ?"""
        return self.course.sql(query, homework, student)[0][0]


def rows_of(written):
    return {row["student_id"]: row for row in csv.DictReader(io.StringIO(written.data.decode()))}


def number(text):
    return float(text) if text else None


@pytest.mark.parametrize("terms", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_every_output_gives_the_models_grade_and_no_mark_is_lost(tmp_path, monkeypatch, bench_for, terms):
    courses = {test: Course.plain(tmp_path / test, source(test)["cells"], files={}) for test in TESTS}
    template = courses["faulty"]
    template.write("source/hw2/hw1.ipynb", json.dumps(source("faulty")))
    template.generate("hw2")
    for student in STUDENTS:
        template.sql("insert into student (id) values (?)", student)
    with contextlib.ExitStack() as stack:
        graders = {test: stack.enter_context(bench_for(course)).grader for test, course in courses.items()}

        # The real engine, but started once.
        def warm(assignment, scheduler, confined):
            test = "faulty" if "type(" in (assignment.folder / "hw1.ipynb").read_text() else "fixed"
            return contextlib.nullcontext(Graders(graders[test].grade, 2, []))

        monkeypatch.setattr("autograder.actions.grade.preparation.ready_graders", warm)
        monkeypatch.setattr(RandomTerm, "template", template.root)
        run_state_machine_as_test(RandomTerm, settings=settings(max_examples=terms, stateful_step_count=25))
