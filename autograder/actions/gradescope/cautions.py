"""What a practice result leaves unsaid, since it judges no fixed answer, and a student could still mend.

These come from the student's own code alone, so they tell nothing of a key.
"""

import json
from collections.abc import Iterator

from autograder.course.files import Files
from autograder.course.wording import listed
from autograder.grading.grader import Grader
from autograder.grading.job import Graded
from autograder.notebooks import names
from autograder.notebooks.locating import find_copies
from autograder.notebooks.matching import Template
from autograder.notebooks.readings import read

LONGEST_MESSAGE = 200


def cautions(grader: Grader, files: Files, practice: Graded) -> list[str]:
    job, result = grader.job, practice.result
    if not any(score.outcome == "hidden" for score in result.scores):
        return []
    found: list[str] = []
    most_bytes = int(job.settings.notebook_mb * 1e6)
    all_copies = find_copies(grader.templates, files, grader.given, job.master.editable, most_bytes)
    with_messages = job.settings.practice_detail(job.master.assignment) == "feedback"
    for template, copies in zip(grader.templates, all_copies, strict=True):
        found += _errors(template, practice.notebooks[f"{template.notebook.name}.ipynb"], with_messages)
        for choice in read(template, copies, []).choices:
            places = listed([option.version.title for option in choice.options])
            found.append(
                f"There are differing versions of {choice.subject} ({places}). Delete those that you do not mean, "
                "and hand in again, or your work may have to wait for a person to choose."
            )
    if any(exercise.personal for exercise in grader.exercises.values()):
        found.append(f"Where the notebook asks for your id, it must be {result.student!r}.")
    return found


def _errors(template: Template, document: bytes, with_messages: bool) -> Iterator[str]:
    """Those that an answer cell raised, or a cell of the student's own that holds an answer."""
    for cell in json.loads(document)["cells"]:
        name = cell["metadata"].get("nbgrader", {}).get("grade_id")
        errors = [output for output in cell.get("outputs", []) if output["output_type"] == "error"]
        if not errors or errors[0]["ename"] == NotImplementedError.__name__:
            continue
        error = errors[0]["ename"]
        if with_messages:
            error += f": {errors[0]['evalue']}"
        if name in template.titles:
            yield f"Your answer to {template.titles[name]} raised {error[:LONGEST_MESSAGE]}"
        elif not name and (answers := names.defines(cell["source"]) & template.answer_names):
            yield f"Your cell that sets {listed(sorted(answers))} raised {error[:LONGEST_MESSAGE]}"
