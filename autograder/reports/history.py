"""A student's story on one assignment: a sentence for each fact."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from autograder.course import facts
from autograder.course.facts import EVERYONE, Arrival, Attempt, Fact, Mark, Run
from autograder.course.rubrics import RubricItem
from autograder.course.wording import counted, local_time
from autograder.reports.sentences import duration


@dataclass(frozen=True)
class Event:
    at: datetime
    by: str
    text: str


def history_of(story: Sequence[Fact], zone: tzinfo) -> list[Event]:
    names = {fact.id: fact.name for fact in story if isinstance(fact, Attempt)}
    events = []
    practice_results: dict[str, tuple[str, str]] = {}  # the latest, by attempt
    items: dict[tuple[str, str], RubricItem] = {}  # by question and key, as they stood at the time
    for fact in story:
        if isinstance(fact, facts.RubricEdited):
            items |= {(fact.question, item.key): item for item in fact.items}
        text = _sentence(fact, names, items, zone)
        if isinstance(fact, Run) and fact.draw == "practice":
            # The run that adds figures and explanations to a quick one is no news.
            if practice_results.get(fact.attempt) == (fact.fingerprint, text):
                continue
            practice_results[fact.attempt] = fact.fingerprint, text
        events.append(Event(fact.at.astimezone(zone), fact.by, f"{text} {fact.why}".strip()))
    return events


def _sentence(fact: Fact, names: dict[str, str], items: dict[tuple[str, str], RubricItem], zone: tzinfo) -> str:
    attempt = f"attempt {names.get(getattr(fact, 'attempt', ''), 'of a partner')}"
    match fact:
        case Attempt():
            edit = f", an edit of {names.get(fact.supersedes, 'an earlier one')}" if fact.supersedes else ""
            doubt = f" It is in doubt, since {fact.doubt}." if fact.doubt else ""
            return f"Attempt {fact.name} of {fact.student}{edit}, {_arrival(fact.arrival, zone)}.{doubt}"
        case Run():
            return _run(fact, attempt)
        case Mark():
            return _mark(fact, attempt, items)
        case facts.Extended(until=datetime() as until):
            return f"Extension until {local_time(until, zone)}."
        case facts.Extended():
            return f"Extension of {duration(fact.extra.total_seconds())}." if fact.extra else "Extension ended."
        case facts.Corrected():
            return f"Corrected {attempt}: {_arrival(fact.arrival, zone)}."
        case facts.Pinned():
            return f"Chose {attempt} to count."
        case facts.Trusted():
            return f"Trusted {attempt}." if fact.counts else f"Turned down {attempt}."
        case facts.Chosen():
            return f"Chose the version {fact.version} of {attempt}."
        case facts.Settled():
            return _ended(f"Let the score on {fact.question} stand, although it {'; '.join(map(str, fact.flags))}")
        case facts.RubricEdited():
            rubric = "; ".join(f"{item.points:g} for {item.text.removesuffix('.')}" for item in fact.items)
            return _ended(f"Set the rubric of {fact.question}: {rubric or 'no items'}")
        case facts.Published():
            return "Released feedback." if fact.with_keys else "Released feedback, without the fixed answers."
        case facts.Excused():
            return "Excused the assignment." if fact.excused else "Ended the excuse."
        case facts.Refunded():
            return "Refunded the slip days." if fact.refunded else "Took back the refund of slip days."
        case facts.RegradeRequested():
            return f"Asked for a regrade of {fact.question}:"
        case facts.RegradeAnswered():
            return f"Answered the regrade request on {fact.question}:"
        case facts.Addressed():
            return f"{fact.origin.lms} takes feedback under {fact.origin.name}."
    raise NotImplementedError(type(fact))


def _ended(sentence: str) -> str:
    """It may end in somebody's own words, which have their stop already."""
    return sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."


def _arrival(arrival: Arrival, zone: tzinfo) -> str:
    time = f"handed in {local_time(arrival.time, zone)}" if arrival.time else "with no time"
    late = ", marked late by the LMS" if arrival.marked_late else ""
    due = f", due in the LMS {local_time(arrival.due, zone)}" if arrival.due else ""
    return time + late + due


def _run(run: Run, attempt: str) -> str:
    graded = f"Graded {attempt}" if run.draw == "final" else f"Graded {attempt} for practice"
    if run.result.hold:
        return f"Held {attempt}: {run.result.hold.cause.rstrip('.')}."
    if run.ceiling is not None:
        return f"{graded}: at most {run.ceiling:g} points."
    flags = [_ended(f" {auto.cell} {flag}") for auto in run.result.scores for flag in auto.flags]
    return f"{graded}: {run.result.auto_score:g} automatic points.{''.join(flags)}"


def _mark(mark: Mark, attempt: str, items: dict[tuple[str, str], RubricItem]) -> str:
    parts = []
    if mark.withdrawn:
        parts.append("score withdrawn")
    if mark.items is not None:
        chosen = [items[mark.question, key] for key in mark.items if (mark.question, key) in items]
        described = [f'{item.points:+g} for "{item.text.removesuffix(".")}"' for item in chosen]
        parts += described or [counted(len(mark.items), "rubric item")]
    if mark.points is not None and mark.items is not None:
        parts.append(f"{mark.points:+g} points")
    elif mark.points is not None:
        parts.append(f"{mark.points:g} of {mark.max_points:g} points")
    if mark.extra_credit is not None:
        parts.append(f"{mark.extra_credit:g} extra credit")
    if mark.comment is not None:
        parts.append(f'comment "{mark.comment}"' if mark.comment else "comment withdrawn")
    where = f"in {attempt}" if mark.attempt else "in earlier work"
    if mark.student == EVERYONE:
        where = "for all such answers"
    return f"Marked {mark.question} {where}: {', '.join(parts)}."
