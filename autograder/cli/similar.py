"""`autograder similar`: the pairs of a class whose answers are alike, with the evidence."""

from collections.abc import Sequence
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.export.export import separator_for, write_export
from autograder.actions.review.similar import find_similar
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.wording import counted

PAIRS_SHOWN = 5
MATCHES_SHOWN = 3


def similar(assignment: Assignment, earlier_courses: Sequence[Path], output: Path | None) -> None:
    course = assignment.course
    output = output or course.root / "reports" / f"{assignment.name}-similar.csv"
    separator = separator_for(output)
    similarity = find_similar(Classroom(assignment), earlier_courses)
    write_export(course, output, similarity.table(separator))

    standing_out = [pair for pair in similarity.pairs if pair.stands_out]
    weaker = len(similarity.pairs) - len(standing_out)
    compared, found = counted(similarity.compared, "submission"), counted(len(standing_out), "pair")
    say(f"Compared {compared}, and found {found} standing out from the class.")
    for pair in standing_out[:PAIRS_SHOWN]:
        say(f"{pair.first} and {pair.second}, alike in {counted(len(pair.matches), 'answer')}")
        for match in pair.matches[:MATCHES_SHOWN]:
            say(f"  {match.question}: {match.evidence}")
    say(f"Wrote {course.shown(output)}.")
    if weaker:
        say(f"It also lists {counted(weaker, 'weaker pair')}, such as chance gives in any class.")
    say(*similarity.notes)
    if similarity.pairs:
        say("Likeness does not show who copied, or that anyone did. Read the answers before you decide anything.")
