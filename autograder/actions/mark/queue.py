"""Handing out the answers that await a mark: none to two markers, and alike ones one after another."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark.answers import Answer, tally_of
from autograder.actions.mark.reading import gist_of
from autograder.course.facts import now
from autograder.policy.likeness import likeness
from autograder.record.claims import read_claims, replace_claims
from autograder.record.database import reading, writing

# A page renews its claims while it is in use. This is how long they outlast a closed laptop or a network cut.
CLAIM_TIME = timedelta(minutes=10)
# The next answer is the likest among this many, so that it costs the same in any class.
LOOK_AHEAD = 150


@dataclass(frozen=True)
class Hand:
    new: list[Answer]
    kept: dict[str, Answer]  # of those that the marker had, the ones that are still theirs to mark
    with_others: dict[str, int]  # how many each other marker has


def hand_out(
    classroom: LiveClassroom, key: str, marker: str, holding: Sequence[str], skipped: Collection[str], wanted: int
) -> Hand:
    """Renew the marker's claims on the answers that they are `holding`, give up the rest, and add up to `wanted`."""
    tally = tally_of(classroom, key)
    with reading(classroom.course) as db:
        claims = read_claims(db, classroom.name, key)
    others = {pile: holder for pile, holder in claims.items() if holder != marker and pile in tally.unmarked_piles}
    held = [tally.answers[one] for one in holding if one in tally.answers]
    kept = {one.id: one for one in held if one.question.score is None and one.pile not in others}
    passed = [tally.answers[one] for one in skipped if one in tally.answers]
    taken = {*others, *(answer.pile for answer in [*held, *passed])}

    free_piles = (pile for name, pile in tally.unmarked_piles.items() if name not in taken)
    free = [next(iter(pile.values())) for pile in itertools.islice(free_piles, LOOK_AHEAD)]
    # Work that has only just come in lacks its figures, so it goes last.
    free = [answer for answer in free if not answer.run.is_quick] or free
    # Towards the end, nobody sits on answers while a colleague has none.
    count = min(wanted, max(2, len(free) // 4))
    new = _likest_in_turn(classroom, held[-1] if held else None, free, count)

    piles = {answer.pile for answer in [*kept.values(), *new]}
    if piles or marker in claims.values():
        with writing(classroom.course) as db:
            replace_claims(db, classroom.name, key, marker, piles, now() + CLAIM_TIME)
            claims = read_claims(db, classroom.name, key)
        # Another process that serves this course may have been quicker.
        new = [answer for answer in new if claims.get(answer.pile) == marker]
    return Hand(new, kept, Counter(others.values()))


def _likest_in_turn(classroom: LiveClassroom, last: Answer | None, free: list[Answer], count: int) -> list[Answer]:
    chosen: list[Answer] = []
    while free and len(chosen) < count:
        position = 0
        if last:
            wording = gist_of(classroom, last).wording
            scores = [likeness(wording, gist_of(classroom, answer).wording) for answer in free]
            position = scores.index(max(scores))
        last = free.pop(position)
        chosen.append(last)
    return chosen


def take_back(classroom: LiveClassroom, answer: Answer, marker: str) -> None:
    """After an undo, the answer is its marker's again before anybody else can be handed it."""
    key = answer.question.key
    with writing(classroom.course) as db:
        held = [pile for pile, holder in read_claims(db, classroom.name, key).items() if holder == marker]
        replace_claims(db, classroom.name, key, marker, [*held, answer.pile], now() + CLAIM_TIME)


def holder_of(classroom: LiveClassroom, answer: Answer) -> str | None:
    """The marker who has this answer in hand."""
    if answer.question.score is not None:
        return None
    with reading(classroom.course) as db:
        return read_claims(db, classroom.name, answer.question.key).get(answer.pile)
