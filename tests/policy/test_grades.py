"""The rule itself, with no files and no database."""

import itertools
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from built_grades import DUE, RULES, attempt, grade_from, mark, run_of
from hypothesis import given
from hypothesis import strategies as st

from autograder.course import facts
from autograder.course.results import AutoScore, Flag, Hold, Verdict
from autograder.course.rubrics import RubricItem
from autograder.policy.deadlines import SlipDays
from autograder.policy.term import slip_account, term_total

ABOUT = {"assignment": "hw1", "student": "student01", "by": "a TA"}
FOR_ALL = {**ABOUT, "student": facts.EVERYONE}


def code(score, digest="code", points=6, **fields):
    return AutoScore("code", points, score, "partly right", answer_digest=digest, **fields)


def essay(digest="essay", **fields):
    return AutoScore("essay", 4, None, "manual", answer_digest=digest, **fields)


def graded(*scores, **fields):
    one = attempt(**fields)
    return [one, run_of(one, *scores)]


def test_a_late_attempt_that_could_win_awaits_its_mark_and_then_may_lose():
    early, late = graded(code(6)), graded(code(6), essay(), days_late=1)
    assert grade_from([*early, *late]).status == "unmarked"
    assert grade_from([*early, *late]).attempt == late[0]
    assert grade_from([*early, *late, mark(late[1], "essay", 4)]).score == 7.5
    assert grade_from([*early, *late, mark(late[1], "essay", 1)]).score == 6


def test_a_late_attempt_that_cannot_win_awaits_nothing():
    assert grade_from([*graded(code(6)), *graded(code(3), essay(), days_late=1)]).score == 6


@pytest.mark.parametrize(("kind", "score"), [("unreadable", 3), ("versions", None), ("machine", None)])
def test_a_held_late_attempt_is_awaited_unless_its_file_is_broken(kind, score):
    late = attempt(1)
    assert grade_from([*graded(code(3)), late, run_of(late, hold=Hold(kind, "why"))]).score == score


def test_a_mark_follows_its_answer_but_not_past_a_changed_document():
    first = graded(essay(context_digest="one"), days_late=-2)
    given = mark(first[1], "essay", 3, comment="Good.")
    same = grade_from([*first, given, *graded(essay(context_digest="one"), days_late=-1)])
    assert (same.score, same.comments) == (3, {"hw/essay": "Good."})
    other = grade_from([*first, given, *graded(essay(context_digest="two"), days_late=-1)])
    assert (other.status, other.comments) == ("unmarked", {})


@pytest.mark.parametrize(
    ("before", "given", "after", "score"), [(0, 1, 3, None), (0, 4, 3, 4), (6, 1, 6, 1), (0, 3, 3, 3)]
)
def test_an_override_reopens_when_a_regrade_rises_above_it(before, given, after, score):
    one, run = graded(code(before))
    assert grade_from([one, run, mark(run, "code", given), run_of(one, code(after))]).score == score


@pytest.mark.parametrize(
    ("before", "given", "after", "score"),
    [(6, 1, 6, None), (0, 5, 0, None), (0, 5, 3, None), (0, 5, 6, 6), (6, 1, 0, 0), (3, 3, 6, 6), (3, 3, 0, 0)],
)
def test_an_edited_answer_is_flagged_where_it_would_undo_what_a_person_decided(before, given, after, score):
    first, second = graded(code(before), days_late=-2), graded(code(after, "edited"), days_late=-1)
    story = [*first, mark(first[1], "code", given), *second]
    grade = grade_from(story)
    assert (grade.score, grade.status) == (score, "flagged" if score is None else "graded")
    settled = facts.Settled(**ABOUT, question="hw/code", answer_digest="edited", flags=grade.questions[0].flags)
    assert grade_from([*story, settled]).score == after
    assert grade_from([*story, mark(second[1], "code", 2)]).score == 2
    assert grade_from([*story, mark(first[1], "code", withdrawn=True)]).score == after


@pytest.mark.parametrize(("digest", "days_ago", "score"), [("edited", 1, None), ("code", 1, 1), ("edited", -1, 6)])
def test_so_is_one_that_had_been_marked_along_with_equal_answers(digest, days_ago, score):
    first, second = graded(code(6), days_late=-2), graded(code(6, digest), days_late=-1)
    given = mark(first[1], "code", 1, student=facts.EVERYONE, attempt="", at=second[0].at - timedelta(days=days_ago))
    assert grade_from([*first, *second], shared=[given]).score == score


def test_an_edited_answer_is_flagged_where_it_would_lose_extra_credit():
    first, second = graded(code(6), days_late=-2), graded(code(6, "edited"), days_late=-1)
    assert grade_from([*first, mark(first[1], "code", extra_credit=1), *second]).status == "flagged"


@pytest.mark.parametrize(
    ("before", "given", "after", "score"), [(3, 3, 0, None), (3, 2, 0, None), (3, 1, 2, 1), (3, 2, 2, 2), (1, 2, 0, 2)]
)
def test_a_mark_reopens_when_a_regrade_takes_away_points_that_it_kept(before, given, after, score):
    one, run = graded(code(before))
    assert grade_from([one, run, mark(run, "code", given), run_of(one, code(after))]).score == score


def test_a_mark_reopens_when_the_points_change():
    one, run = graded(code(0))
    assert grade_from([one, run, mark(run, "code", 2), run_of(one, code(0, points=8))]).status == "unmarked"


def test_only_a_score_or_a_decision_settles_a_flag_and_only_the_flag_that_was_seen():
    flag, another = Flag("shortcut", "uses sklearn", "a"), Flag("shortcut", "uses sklearn", "b")
    one, run = graded(code(6, flags=[flag]))
    settled = facts.Settled(**ABOUT, question="hw/code", answer_digest="code", flags=(flag,))
    assert grade_from([one, run, mark(run, "code", comment="Hm.")]).status == "flagged"
    assert grade_from([one, run, mark(run, "code", 2)]).score == 2
    assert grade_from([one, run, settled]).score == 6
    assert grade_from([one, run, settled, run_of(one, code(6, flags=[flag, another]))]).status == "flagged"


def test_a_students_own_mark_goes_over_the_groups_until_it_is_withdrawn():
    one, run = graded(code(0, verdict=Verdict("code", "wrong", 0, {}, behaviour="off by one")))
    shared = [facts.Mark(**FOR_ALL, question="hw/code", behaviour="off by one", points=2, max_points=6, auto_score=0)]
    own = mark(run, "code", 5)
    assert grade_from([one, run], shared=shared).score == 2
    assert grade_from([one, run, own], shared=shared).score == 5
    assert grade_from([one, run, own, mark(run, "code", withdrawn=True)], shared=shared).score == 2


def test_editing_a_rubric_rescores_its_marks():
    one, run = graded(essay())
    given = [one, run, mark(run, "essay", items=("a", "b"))]
    for worth, score in [(1, 2), (2, 3), (9, 4), (-3, 0)]:
        rubric = facts.RubricEdited(
            **FOR_ALL, question="hw/essay", items=(RubricItem("a", "", worth), RubricItem("b", "", 1))
        )
        assert grade_from(given, shared=[rubric]).score == score


def test_work_after_the_keys_went_out_counts_only_by_a_decision():
    out = [facts.Published(**FOR_ALL, with_keys=True, at=DUE + timedelta(hours=1))]
    early, late = graded(code(1)), graded(code(6), days_late=1)
    assert grade_from([*early, *late], shared=out).score == 1
    assert grade_from(late, shared=out).status == "held"
    assert grade_from([*early, *late, facts.Trusted(**ABOUT, attempt=late[0].id)], shared=out).score == 4.5


@pytest.mark.parametrize(
    ("due", "time", "days"),
    [
        ("2026-10-31 23:59:59", "2026-11-01 23:30:00", 1),
        ("2026-03-07 23:59:59", "2026-03-09 00:30:00", 2),
        ("2026-03-01 23:59:59", "2026-03-01 23:59:59.9", 0),
    ],
)
def test_late_days_are_days_on_the_courses_clock(due, time, days):
    zone = ZoneInfo("America/Chicago")
    due, time = (datetime.fromisoformat(text).replace(tzinfo=zone).astimezone(UTC) for text in (due, time))
    facts_ = graded(code(4), arrival=facts.Arrival(time, time))
    assert grade_from(facts_, rules=replace(RULES, zone=zone, due=due)).score == 4 - days


@pytest.mark.parametrize(("collected_days", "score"), [(-3, 4), (0.4, 3), (3, None)])
def test_a_late_mark_without_a_time_is_used_only_where_it_settles_the_penalty(collected_days, score):
    arrival = facts.Arrival(DUE + timedelta(days=collected_days), marked_late=True)
    assert grade_from(graded(code(4), arrival=arrival)).score == score


def test_a_students_own_due_date_in_the_lms_is_an_extension():
    arrival = facts.Arrival(DUE, DUE + timedelta(days=2), due=DUE + timedelta(days=3))
    assert grade_from(graded(code(4), arrival=arrival)).score == 4


def test_where_the_lms_applies_the_penalty_the_last_attempt_counts_in_full():
    both = [*graded(code(6)), *graded(code(4), days_late=2)]
    assert grade_from(both, rules=replace(RULES, lms_applies_penalty=True)).score == 4


def test_slip_days_come_before_the_penalty_but_not_past_the_last_day():
    late = graded(code(4), days_late=3)
    assert [grade_from(late, slip_days=SlipDays(n, n)).score for n in (0, 2, 5)] == [1, 3, 4]
    assert grade_from(late, slip_days=SlipDays(1, 2)).status == "held"
    assert grade_from(late, rules=replace(RULES, max_late_days=2), slip_days=SlipDays(5, 5)).score == 0


def test_slip_days_are_spent_in_order_of_deadline_and_can_be_refunded():
    second = replace(RULES, assignment="hw2", due=DUE + timedelta(days=7))
    term = [(second, [attempt(9, assignment="hw2")]), (RULES, [attempt(0), attempt(2)])]
    account = slip_account("student01", 3, term)
    assert (account.before, account.left) == ({"hw1": SlipDays(3, 3), "hw2": SlipDays(1, 1)}, SlipDays(0, 0))
    term[1][1].append(facts.Refunded(**ABOUT))
    assert slip_account("student01", 3, term).left == SlipDays(1, 1)


@given(st.lists(st.tuples(st.integers(0, 10), st.integers(1, 50)), min_size=1, max_size=6), st.integers(0, 6))
def test_what_is_dropped_raises_the_total_most(scores, drop):
    shares = {str(at): score / 10 for at, (score, _) in enumerate(scores)}
    weights = {str(at): weight for at, (_, weight) in enumerate(scores)}
    every_way = itertools.combinations(shares, max(1, len(shares) - drop))
    best = max(sum(shares[one] * weights[one] for one in kept) / sum(map(weights.get, kept)) for kept in every_way)
    assert term_total(shares, weights, drop).percent == pytest.approx(100 * best)


def test_a_worse_attempt_that_may_have_been_on_time_awaits_its_time():
    marked_late = facts.Arrival(DUE + timedelta(days=5), marked_late=True)
    both = [*graded(code(6)), *graded(code(2), arrival=marked_late)]
    assert grade_from(both).score == 6
    extension = facts.Extended(**ABOUT, extra=timedelta(days=1))
    assert [need.kind for need in grade_from([*both, extension]).awaits] == ["time"]
