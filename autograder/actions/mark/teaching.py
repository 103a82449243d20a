"""One comment or score for all the answers that went wrong in the same way, later ones too."""

import itertools
from dataclasses import dataclass

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark.answers import Answer, Tallies, Tally, tally_of
from autograder.actions.mark.marking import check_mark
from autograder.actions.mark.reading import Sheets
from autograder.actions.mark.saving import LONGEST_COMMENT
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Mark
from autograder.policy.marks import last_comment


@dataclass(frozen=True)
class Group:
    key: str
    behaviour: str
    example: Answer
    size: int
    singled_out: int  # members whose own mark goes over the group's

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
        return last_comment(self.marks)


def groups_of(classroom: LiveClassroom) -> list[Group]:
    """The largest first."""
    tallies = classroom.follower(Tallies).questions
    groups = []
    for key in classroom.follower(Sheets).by_key:
        groups += [_group(tallies[key], key, behaviour) for behaviour in tallies[key].groups]
    return sorted(groups, key=lambda group: -group.size)


def group_of(classroom: LiveClassroom, key: str, behaviour: str, example: int = 0) -> Group:
    """`example` is the place of the member to show."""
    tally = tally_of(classroom, key)
    if behaviour not in tally.groups:
        raise Refusal("No answer goes wrong in that way now. The tests may have changed, or be running again.")
    return _group(tally, key, behaviour, example)


def _group(tally: Tally, key: str, behaviour: str, example: int = 0) -> Group:
    members = tally.groups[behaviour]
    shown = next(itertools.islice(members.values(), example % len(members), None))
    return Group(key, behaviour, shown, len(members), tally.singled_out[behaviour])


def teach(classroom: LiveClassroom, group: Group, points: float | None, comment: str, by: str) -> None:
    """Without `points`, the automatic score stands. A member's own mark goes over this one, and no flag is settled."""
    if len(comment) > LONGEST_COMMENT:
        raise Refusal(f"A comment has up to {LONGEST_COMMENT:,} characters, and this one has {len(comment):,}.")
    members = tally_of(classroom, group.key).groups[group.behaviour].values()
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
        withdrawn=points is None and group.points is not None,
        comment=comment,
        max_points=auto.points,
        auto_score=auto.score,
    )
    check_mark(mark)
    classroom.add([mark])
