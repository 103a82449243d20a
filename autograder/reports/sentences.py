"""Sentences about a grade, for the terminal and for pages."""

import math
from collections.abc import Mapping, Sequence

from autograder.course.facts import Attempt, Corrected
from autograder.course.wording import counted, listed, local_time
from autograder.policy.attempts import BLANK, NOT_DOWNLOADED, ORDER_UNKNOWN, TWO_PLACES
from autograder.policy.deadlines import is_past_last_day
from autograder.policy.grades import Candidate, ClassGrades, Grade, Need
from autograder.policy.rules import Rules


def deadline_sentence(rules: Rules) -> str:
    if not rules.due:
        return ""
    grace = f", with {rules.grace.total_seconds() / 60:g} minutes' grace" if rules.grace else ""
    return f"{rules.assignment} is due {local_time(rules.due, rules.zone)} ({rules.zone}){grace}."


def lateness_sentences(grade: Grade, rules: Rules) -> str:
    """For the student: how late the work was, what that costs, and which attempt counts."""
    if not grade.shown:
        return ""
    if grade.is_for_group:
        return "The work was late. Your whole group can read this page, so it shows the score before any late penalty."
    sentences = [*_how_late(grade, grade.shown, rules), _which_counts(grade, grade.shown)]
    return " ".join(filter(None, sentences))


def _how_late(grade: Grade, shown: Candidate, rules: Rules) -> list[str]:
    delay = shown.lateness.most
    if not delay or shown.attempt.arrival.is_untimed:
        return []
    if delay != shown.lateness.least or not grade.deadline:
        sentences = ["The work was marked as late."]
    else:
        deadline = grade.deadline.astimezone(rules.zone)
        sentences = [f"It came {duration(delay.seconds)} after the deadline, {deadline:%Y-%m-%d %H:%M %Z}."]
    if is_past_last_day(delay, rules):
        return [*sentences, f"Work that is more than {counted(rules.max_late_days or 0, 'day')} late earns nothing."]
    covered = min(delay.days, grade.slip_days.least)
    if covered:
        sentences.append(f"Your slip days cover {counted(covered, 'day')} of that.")
    if rules.percent_per_day and covered < delay.days:
        sentences.append(f"Each day, or part of one, costs {rules.percent_per_day:g}% of the score.")
    return sentences


def duration(seconds: float) -> str:
    days, minutes = divmod(math.ceil(seconds / 60), 24 * 60)
    parts = zip((days, *divmod(minutes, 60)), ("d", "h", "min"), strict=True)
    return " ".join(f"{count} {unit}" for count, unit in parts if count)


def _which_counts(grade: Grade, shown: Candidate) -> str:
    if grade.is_pinned:
        return "The course's staff chose this attempt to count."
    if len(grade.candidates) < 2:
        return ""
    if grade.status != "graded":
        return "Of the attempts, the one will count that earns most after its penalty."
    if grade.candidates[0].lateness.most:
        return "Of the attempts, all late, the one counts that earns most after its penalty."
    if shown.lateness.most:
        return "A late attempt counts, since it earns more after its penalty than the one that was on time."
    return "The attempt that was on time counts, and not the one handed in after the deadline."


def cause_of(need: Need) -> str:
    """For staff: why a person is needed."""
    attempt, question = need.attempt, need.question
    if need.hold:
        return need.hold.cause.rstrip(".")
    if need.kind == "trust":
        return f"an attempt does not count, since {attempt.doubt}"
    if need.kind == "time" and attempt.arrival.doubt:
        return attempt.arrival.doubt
    if need.kind == "time" and attempt.arrival.time:
        return "its penalty is unknown: it is marked late but has no deadline, or other work's slip days lack a time"
    if need.kind == "time":
        return "its penalty depends on when work came in, and the LMS gives no time"
    if question is None:
        return "the work or its tests changed after grading"
    if need.kind == "flag":
        return "; ".join(f"{question.cell} {flag}" for flag in question.flags)
    if question.reopened is None:
        return f"{question.cell} awaits a mark"
    if question.reopened.doubted and question.reopened.behaviour:
        return f"{question.cell} is in two groups that were given different scores"
    if question.reopened.doubted:
        return f"the mark on {question.cell} may be from an earlier answer or an outdated page"
    if question.reopened.max_points != question.points:
        return f"{question.cell} was marked out of {question.reopened.max_points:g}, but is worth {question.points:g}"
    has_fallen = (question.auto.score or 0) < (question.reopened.auto_score or 0)
    compared = "less" if has_fallen else "more"
    return f"{question.cell} now earns {question.auto.score:g} automatically, which is {compared} than its mark"


def remedy_for(need: Need, student: str) -> str:
    """The command that settles a need, where there is one."""
    assignment = need.attempt.assignment
    if need.kind == "trust" and need.attempt.doubt == NOT_DOWNLOADED:
        return "download all submissions and collect again, or turn it down on the to-do list"
    if need.kind == "trust" and need.attempt.doubt == ORDER_UNKNOWN:
        sender = need.attempt.student
        return f"to grade the files of {sender}, run `autograder collect {assignment} --trust {sender}`"
    if need.kind == "trust" and need.attempt.doubt in (TWO_PLACES, BLANK):
        return f"turn it down on the to-do list, or let it count: `autograder collect {assignment} --trust {student}`"
    if need.kind == "trust":
        return f"if it is sound, run `autograder collect {assignment} --trust {student}`"
    if _lacks_only_a_time(need):
        return (
            f"give the late times with `autograder collect {assignment} --times FILE`, and pass --on-time for the rest"
        )
    if need.kind == "time":
        return f"give the time with `autograder collect {assignment} --times FILE`, or in its timestamp.txt"
    if need.kind == "flag":
        return f"give a mark, or let the score stand with `autograder settle {assignment} --student {student}`"
    if need.kind == "mark" and need.question and need.question.reopened:
        return f"mark it again, or run `autograder mark {assignment} {student} {need.question.cell} --keep`"
    if need.hold and need.hold.versions:
        return f"see them with `autograder choose {assignment} {student}`"
    return ""


def staff_notes(grade: Grade) -> list[str]:
    """All that needs a person, but for written answers that simply await their first mark."""
    notes = []
    for need in grade.awaits:
        is_routine = need.kind == "run" or (need.kind == "mark" and need.question and not need.question.reopened)
        if not is_routine:
            notes.append(_with_remedy(cause_of(need), need, grade))
    for need in grade.set_aside:
        cause = cause_of(need)
        if need.hold:
            cause = f"the attempt {need.attempt.name} came late, and was not graded: {cause}"
        notes.append(_with_remedy(cause, need, grade))
    return notes


def _with_remedy(cause: str, need: Need, grade: Grade) -> str:
    return "; ".join(filter(None, [cause, remedy_for(need, grade.student)]))


def gap_lines(sheet: ClassGrades, next_steps: Mapping[str, str] | None = None) -> list[str]:
    """Whose score an export leaves empty, or gives as 0. `next_steps` has advice for each status."""
    lines = []
    unscored = [grade for grade in sheet.grades if grade.score is None]
    for status in ("held", "flagged", "unmarked", "not graded", "missing", "excused"):
        if students := [grade.student for grade in unscored if grade.status == status]:
            step = next_steps[status].format(sheet.assignment) if next_steps else ""
            lines.append(f"Left empty, {len(students)} {status}: {listed(students)}. {step}".strip())
    if zeroed := [grade.student for grade in sheet.grades if grade.is_forfeited]:
        lines.append(f"Scored as 0, {len(zeroed)} missing: {listed(zeroed)}.")
    if doubted := [grade.student for grade in sheet.grades if grade.score is not None and grade.set_aside]:
        lines.append(f"Scored without another attempt, which waits on the to-do list: {listed(doubted)}.")
    return lines


def collected_lines(news: Sequence[Attempt | Corrected], sheet: ClassGrades) -> tuple[list[str], list[str]]:
    """What a collection brought, and which of it is held."""
    new = {fact.id: fact for fact in news if isinstance(fact, Attempt)}
    senders = {attempt.student for attempt in new.values()}
    attempts, students = counted(len(new), "new attempt"), counted(len(senders), "student")
    lines = [f"Collected {attempts} at {sheet.assignment}, from {students}."]
    if corrected := len(news) - len(new):
        lines.append(f"Corrected the time or the origin of {counted(corrected, 'attempt')}.")
    if untimed := [grade for grade in sheet.grades if any(map(_lacks_only_a_time, grade.awaits))]:
        lines.append(
            f"The work of {counted(len(untimed), 'student')} has no time, and may be late. If all was on time, run "
            f"`autograder collect {sheet.assignment} --on-time`. Add --times FILE for those who were late."
        )
    holds = []
    for grade in (grade for grade in sheet.grades if grade.student in senders):
        is_late = any(one.lateness.most for one in grade.candidates)
        is_untimed = any(one.attempt.arrival.is_untimed for one in grade.candidates)
        if len(grade.candidates) > 1 and is_late and not is_untimed:
            lines.append(f"{grade.student} handed in again after the deadline. The better attempt will count.")
        needs = [need for candidate in grade.candidates for need in candidate.needs] or grade.awaits
        for need in [*needs, *(need for need in grade.set_aside if need.kind == "trust")]:
            # Whether a mere late mark matters is not known until the work is graded.
            if need.attempt.id in new and (need.kind == "trust" or need.attempt.hold or need.attempt.arrival.doubt):
                label = "Held" if grade.status == "held" else "Look at"
                holds.append(f"{label} {grade.student}: {_with_remedy(cause_of(need), need, grade)}.")
    return lines, holds


def _lacks_only_a_time(need: Need) -> bool:
    return need.kind == "time" and need.attempt.arrival.is_untimed
