"""One comment or score for all the answers that went wrong in the same way, later ones too."""

from dataclasses import dataclass

from autograder.actions.answers import Answer, tallies_of, tally_of
from autograder.actions.live_classroom import LiveClassroom
from autograder.actions.marking import check_mark
from autograder.actions.reading import sheets_of
from autograder.actions.saving import LONGEST_COMMENT
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Mark


@dataclass(frozen=True)
class Group:
    key: str
    behaviour: str
    example: Answer
    size: int

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in self.example.marks if mark.behaviour]

    @property
    def state(self) -> str:
        return self.marks[-1].id if self.marks else ""

    @property
    def points(self) -> float | None:
        """What the members get in place of their automatic score."""
        return next((mark.points for mark in reversed(self.marks) if mark.sets_score), None)

    @property
    def comment(self) -> str:
        return next((mark.comment for mark in reversed(self.marks) if mark.comment is not None), "")


def groups_of(classroom: LiveClassroom) -> list[Group]:
    """The largest first."""
    tallies = tallies_of(classroom).questions
    groups = []
    for key in sheets_of(classroom).by_key:
        for behaviour, members in tallies[key].groups.items():
            groups.append(Group(key, behaviour, next(iter(members.values())), len(members)))
    return sorted(groups, key=lambda group: -group.size)


def members_of(classroom: LiveClassroom, key: str, behaviour: str) -> list[Answer]:
    members = tally_of(classroom, key).groups.get(behaviour)
    if not members:
        raise Refusal("No answer goes wrong in that way now. The tests may have changed, or be running again.")
    return [members[answer_id] for answer_id in sorted(members)]


def group_of(classroom: LiveClassroom, key: str, behaviour: str) -> Group:
    members = members_of(classroom, key, behaviour)
    return Group(key, behaviour, members[0], len(members))


def teach(classroom: LiveClassroom, group: Group, points: float | None, comment: str, by: str) -> None:
    """Without `points`, the automatic score stands. A member's own mark goes over this one, and no flag is settled."""
    if len(comment) > LONGEST_COMMENT:
        raise Refusal(f"A comment has up to {LONGEST_COMMENT:,} characters, and this one has {len(comment):,}.")
    members = members_of(classroom, group.key, group.behaviour)
    digests = {answer.question.auto.answer_digest for answer in members}
    auto = group.example.question.auto
    mark = Mark(
        assignment=classroom.name,
        student=EVERYONE,
        by=by,
        question=group.key,
        behaviour=group.behaviour,
        members=tuple(sorted(digests)),
        points=points,
        withdrawn=points is None,
        comment=comment,
        max_points=auto.points,
        auto_score=auto.score,
    )
    check_mark(mark)
    classroom.add([mark])
