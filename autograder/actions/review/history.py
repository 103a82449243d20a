"""All that the record holds on one student and one assignment."""

from autograder.actions.classroom.classroom import Classroom
from autograder.course.facts import EVERYONE, Fact, Mark, Regrouped, Released, Run, of_kind
from autograder.policy.marks import ClassFacts
from autograder.record.database import reading
from autograder.record.facts import read_facts


def story_of(classroom: Classroom, student: str) -> list[Fact]:
    """Oldest first: the student's facts, their partners', and those of the class that bear on them."""
    classroom.grade_of(student)
    with reading(classroom.course) as db:
        facts = read_facts(db, classroom.name, [EVERYONE, *classroom.rules.members(student)], with_history=True)
    shared = ClassFacts(fact for fact in facts if fact.student == EVERYONE)
    on_others = {mark.id for mark in of_kind(Mark, facts) if mark.student == EVERYONE}
    for run in of_kind(Run, facts):
        for question, auto in run.result.by_question.items():
            on_equal, on_alike = shared.marks_on(question, auto)
            on_others -= {mark.id for mark in [*on_equal, *on_alike]}
    return [fact for fact in facts if fact.id not in on_others and not isinstance(fact, (Regrouped, Released))]
