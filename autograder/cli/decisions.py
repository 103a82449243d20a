"""The commands by which staff look at one student's record, and add to it."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from autograder.cli.arguments import Homework, StudentId, assignment_named
from autograder.cli.terminal import say, say_table
from autograder.course.errors import Refusal
from autograder.course.wording import counted

if TYPE_CHECKING:
    from autograder.actions.classroom.classroom import Classroom

commands = typer.Typer()
Why = Annotated[str, Option(metavar="TEXT", help="The reason, for the student's history.")]
Undo = Annotated[bool, Option("--undo", help="Take it back.")]


def _classroom(hw: str, students: list[str] | None) -> "Classroom":
    from autograder.actions.classroom.classroom import Classroom

    classroom = Classroom(assignment_named(hw), students)
    for student in students or []:
        classroom.grade_of(student)
    return classroom


def _say_grade(classroom: "Classroom", student: str) -> None:
    from autograder.reports.sentences import lateness_sentences, staff_notes

    grade = classroom.grades[student]
    score = grade.status if grade.score is None else f"{grade.score:g} of {classroom.max_score:g}"
    attempt = f", on attempt {grade.attempt.name}" if grade.attempt else ""
    say(f"{student} on {classroom.name}: {score}{attempt}. {lateness_sentences(grade, classroom.rules)}".strip())
    for note in staff_notes(grade):
        say(f"It needs a person: {note}.")


@commands.command()
def history(hw: Homework, student: StudentId) -> None:
    """Tell a student's whole story: who changed what, and when."""
    from autograder.actions.review.history import story_of
    from autograder.course.wording import local_time
    from autograder.reports.history import history_of

    classroom = _classroom(hw, [student])
    zone, deadline = classroom.rules.zone, classroom.grades[student].deadline
    events = history_of(story_of(classroom, student), zone)
    say_table(["when", "by", "what"], [[local_time(event.at, zone), event.by, event.text] for event in events])
    for line in classroom.rules.extensions.get(student, []):
        say(f"There is an extension in {classroom.course.settings.extensions}, line {line.line}.")
    if deadline:
        say(f"The student's deadline is {local_time(deadline, zone)}.")
    if account := classroom.slip_accounts.get(student):
        say(f"Slip days left for the term: {account.left}.")
    _say_grade(classroom, student)


@commands.command()
def mark(
    hw: Homework,
    student: StudentId,
    question: Annotated[str, Argument(help="The cell's id, or the exercise's name.")],
    points: Annotated[float | None, Argument(metavar="[POINTS]")] = None,
    comment: Annotated[str | None, Option(metavar="TEXT", help="For the student. An empty one withdraws it.")] = None,
    extra_credit: Annotated[float | None, Option(metavar="POINTS")] = None,
    withdraw: Annotated[bool, Option("--withdraw", help="Take back the score and the extra credit.")] = False,
    keep: Annotated[bool, Option("--keep", help="Give the score that this question last got.")] = False,
    why: Why = "",
) -> None:
    """Mark an answer, withdraw a mark, or keep an earlier one."""
    from autograder.actions.mark import marking
    from autograder.course.facts import operator

    is_scored = sum([points is not None, withdraw, keep])
    if is_scored > 1 or (not is_scored and comment is None and extra_credit is None):
        raise Refusal("Give one of POINTS, --withdraw and --keep, or else --comment or --extra-credit.")
    classroom = _classroom(hw, [student])
    draft = marking.Draft(points, comment=comment, extra_credit=extra_credit, withdrawn=withdraw)
    marking.mark(classroom, student, question, draft, operator(), why, keeps_earlier_score=keep)
    _say_grade(classroom, student)


@commands.command()
def settle(
    hw: Homework,
    student: Annotated[list[str] | None, Option(metavar="ID", help="This student's flags; may be repeated.")] = None,
    question: Annotated[str | None, Option(metavar="NAME", help="The flags on this question.")] = None,
    containing: Annotated[str | None, Option(metavar="TEXT", help="The flags that have this text.")] = None,
    everything: Annotated[bool, Option("--all", help="Every flag.")] = False,
    why: Why = "",
) -> None:
    """Let the automatic scores of flagged answers stand. Without an option, only list them."""
    from autograder.actions.decide import decisions
    from autograder.course.facts import operator

    classroom = _classroom(hw, student)
    flagged = decisions.flagged_answers(classroom, question, containing)
    if not flagged:
        is_filtered = student or question or containing
        say("No such answer is flagged." if is_filtered else f"No answer on {classroom.name} is flagged.")
        return
    rows = [[who, one.name, f"{one.auto.score or 0:g}", str(flag)] for who, one in flagged for flag in one.flags]
    say_table(["student", "question", "score", "flag"], rows)
    if student or question or containing or everything:
        decisions.settle(classroom, flagged, operator(), why)
        say(f"Settled {counted(len(flagged), 'flagged answer')}, with no change of score.")
    else:
        say("Nothing was settled. Choose among these with --student, --question or --containing, or give --all.")


@commands.command()
def choose(
    hw: Homework,
    student: StudentId,
    version: Annotated[int | None, Argument(metavar="[NUMBER]", min=1, help="The version to grade.")] = None,
    why: Why = "",
) -> None:
    """Show the differing versions of held work, or choose one."""
    from autograder.actions.decide.decisions import choose_versions
    from autograder.course.facts import operator

    classroom = _classroom(hw, [student])
    need = next((need for need in classroom.grades[student].awaits if need.hold), None)
    versions = need.hold.versions if need and need.hold else []
    if not need or (version or 1) > len(versions):
        raise Refusal(f"The work of {student} holds {len(versions) or 'no'} versions to choose from.")
    if version:
        choose_versions(classroom, [(need, versions[version - 1].key)], operator(), why)
        say(f"Chose {versions[version - 1].title}. Run `autograder grade {classroom.name}`.")
        return
    for number, one in enumerate(versions, 1):
        say(f"=== Version {number}: {one.title}")
        for cell, answer in one.answers.items():
            say(f"--- {cell}\n{answer}")
    say(f"Choose with `autograder choose {classroom.name} {student} NUMBER`.")


@commands.command()
def excuse(hw: Homework, student: StudentId, undo: Undo = False, why: Why = "") -> None:
    """Leave an assignment out of a student's total."""
    from autograder.actions.decide import decisions
    from autograder.course.facts import operator

    classroom = _classroom(hw, [student])
    decisions.excuse(classroom, student, operator(), why, excused=not undo)
    _say_grade(classroom, student)


@commands.command()
def refund(hw: Homework, student: StudentId, undo: Undo = False, why: Why = "") -> None:
    """Give back the slip days that an assignment took."""
    from autograder.actions.decide import decisions
    from autograder.course.facts import operator

    classroom = _classroom(hw, [student])
    decisions.refund_slip_days(classroom, student, operator(), why, refunded=not undo)
    say(f"Slip days left for {student}: {classroom.slip_accounts[student].left}.")
