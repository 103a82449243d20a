"""How well wrong answers are caught and explained: python benchmarks/answers.py ANSWERS.json [--course FOLDER]

The file holds a list of {"homework", "exercise", "source", "is_right"}. Each source is graded by the real engine, in
place of that exercise's answer in the model notebook. Figure cells are left out.
"""

import argparse
import json
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from autograder.actions.grade.preparation import local_grader
from autograder.course.assignment import Assignment
from autograder.course.folder import load_course
from autograder.course.results import Verdict
from autograder.exercises.judging.suite import INSTRUCTOR
from autograder.grading.grader import Grader
from autograder.grading.readiness import get_ready
from autograder.sandbox import wire


@dataclass
class Trial:
    record: dict
    is_function: bool
    verdict: Verdict | None  # None where the notebook was held
    has_input: bool = False  # the cell that feedback offers fails in the student's notebook, or there are no inputs
    self_check_hint: str = ""

    @property
    def has_full_marks(self) -> bool:
        return bool(self.verdict and self.verdict.fraction == 1)

    @property
    def is_explained(self) -> bool:
        return bool(self.verdict and (self.verdict.hint or self.verdict.lines))


def without_figures(grader: Grader) -> Grader:
    master = grader.job.master
    notebooks = [replace(one, cells=[cell for cell in one.cells if not cell.is_figure]) for one in master.notebooks]
    return Grader(replace(grader.job, master=replace(master, notebooks=notebooks)), grader.exercises, grader.sandbox)


def notebook_files(grader: Grader, name: str, source: str) -> dict[str, bytes]:
    files = {}
    for notebook in grader.job.master.notebooks:
        cells = []
        for cell in notebook.cells:
            given = cell.model_text if cell.is_answer else cell.released
            text = source if cell.name == name else given
            cells.append({"cell_type": cell.kind, "metadata": cell.metadata, "source": text})
        content = {"cells": cells, "metadata": notebook.metadata, "nbformat": 4, "nbformat_minor": 4}
        files[f"{notebook.name}.ipynb"] = json.dumps(content).encode()
    return files


def errors_in_notebook(grader: Grader, name: str, source: str, cells: list[str]) -> list[str]:
    """What each of `cells` raises, when it is run below the answer."""
    with grader.session({}) as session:
        for cell in (cell for notebook in grader.job.master.notebooks for cell in notebook.cells):
            if cell.name == name:
                session.run(wire.Run(source, wire.OWN, 10))
                break
            if cell.kind == "code" and not cell.is_test:
                session.run(wire.Run(cell.model, "given", 10))
        runs = [session.run(wire.Run(cell, wire.OWN, 2)) for cell in cells]
    return ["".join(f"{error.error}: {error.message}" for error in ran.errors) for ran in runs]


def tried(grader: Grader, record: dict) -> Trial:
    name, source = record["exercise"], record["source"]
    if name not in grader.exercises:
        raise SystemExit(f"{record['homework']} has no exercise {name}. It has: {', '.join(grader.exercises)}.")
    exercise = grader.exercises[name]
    result = grader.grade(INSTRUCTOR, notebook_files(grader, name, source)).result
    verdicts = {score.verdict.exercise: score.verdict for score in result.scores if score.verdict}
    trial = Trial(record, exercise.kind == "function", verdicts.get(name))
    if trial.verdict and (failure := trial.verdict.failure):
        pasted, public = errors_in_notebook(grader, name, source, [failure.cell, f"selfcheck.check({name!r})"])
        trial.has_input = pasted.startswith(("NotYet", wire.TIMED_OUT)) or not exercise.parameters
        trial.self_check_hint = "".join(re.findall(r"Hint: .*", public))
    return trial


def listing(number: int, trial: Trial) -> str:
    record, verdict = trial.record, trial.verdict
    outcome = verdict.outcome if verdict else "held"
    label = "right" if record["is_right"] else "wrong"
    lines = [f"--- {number}. {record['homework']} {record['exercise']}: labelled {label}, judged {outcome}"]
    lines.append(textwrap.indent(record["source"], "    "))
    if verdict and verdict.failure:
        lines.append(f"  reason: {verdict.failure.reason}")
        lines += [f"  mistake ({verdict.mistake}): {verdict.hint}"] * bool(verdict.hint)
        lines += [f"  line: {line}" for line in verdict.lines]
        lines += ["  UNEXPLAINED"] * (not trial.is_explained) + ["  NO INPUT"] * (not trial.has_input)
        if trial.self_check_hint and not (verdict.hint and trial.self_check_hint.endswith(verdict.hint)):
            lines.append(f"  the self-check says otherwise: {trial.self_check_hint}")
    return "\n".join(lines)


def totals(trials: list[Trial]) -> dict[str, tuple[int, int]]:
    right = [trial for trial in trials if trial.record["is_right"]]
    wrong = [trial for trial in trials if not trial.record["is_right"]]
    losses = [trial for trial in trials if not trial.has_full_marks]
    functions = [trial for trial in wrong if trial.is_function]
    verdicts = [trial.verdict for trial in functions if trial.verdict]
    return {
        "right answers refused": (sum(not trial.has_full_marks for trial in right), len(right)),
        "wrong answers accepted": (sum(trial.has_full_marks for trial in wrong), len(wrong)),
        "losses without an input": (sum(not trial.has_input for trial in losses), len(losses)),
        "wrong functions with a line or a named mistake": (sum(one.is_explained for one in functions), len(functions)),
        "  with a named mistake": (sum(bool(verdict.hint) for verdict in verdicts), len(functions)),
        "  with a line": (sum(bool(verdict.lines) for verdict in verdicts), len(functions)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--course", type=Path, default=Path(__file__).parents[1])
    options = parser.parse_args()
    records = json.loads(options.answers.read_text(encoding="utf-8"))
    course, trials = load_course(options.course), []
    for homework in sorted({record["homework"] for record in records}):
        with local_grader(Assignment(course, homework), confined=True) as whole:
            grader = without_figures(whole)
            get_ready(grader)
            for number, record in enumerate(records, 1):
                if record["homework"] == homework:
                    trials.append(trial := tried(grader, record))
                    if not (record["is_right"] and trial.has_full_marks):
                        print(listing(number, trial), flush=True)
    print()
    for title, (count, total) in totals(trials).items():
        print(f"{title}: {count} of {total}" + (f" ({count / total:.0%})" if total else ""))


if __name__ == "__main__":
    main()
