"""What worked in the student's own kernel is never scored as wrong."""

import judged_course
import pytest
from plain_course import FULL_MARKS, RIGHT, WRONG

TWICE, ONCE = judged_course.RIGHT["twice"], "def twice(f, x):\n    return f(x)"


def moved_below_its_helper(work):
    moved = [work.cells.pop(work.at(name)) for name in ("twice", "twice_test")]
    work.add("rounds = 1", "setup").add("rounds = 2", "picture").cells.extend(moved)
    return work.answer(twice="def twice(f, x):\n    for _ in range(rounds):\n        x = f(x)\n    return x")


@pytest.mark.parametrize(
    "edit",
    [
        lambda work: work.add(TWICE, "twice_test"),
        lambda work: work.answer(twice_test=f"{TWICE}\nselfcheck.check('twice')"),
        moved_below_its_helper,
    ],
)
def test_the_judge_takes_the_last_version(judged, edit):
    result = judged.result(edit(judged_course.answered(judged.course, twice=ONCE)))
    assert (result.held, result.auto_score) == ("", judged_course.FULL_MARKS)
    assert "your own order" in result.notebooks[0].repairs[-1].text


def test_a_second_wrong_version_earns_nothing(judged):
    work = judged_course.answered(judged.course, twice=ONCE).add("def twice(f, x):\n    return x", "twice_test")
    assert (judged.mark(work, "twice_test").score, judged.result(work).notebooks[0].repairs) == (0, [])


def test_a_correction_under_a_plain_test_is_held(plain):
    work = plain.course.work(**RIGHT).answer(double=WRONG["double"]).add(RIGHT["double"], "double_hidden")
    assert "double_visible does better" in plain.result(work).held


def test_a_version_inside_a_plain_test_earns_nothing(plain):
    work = plain.course.work(**WRONG, double_visible=f"{RIGHT['double']}\nassert double([1, 2]) == [2, 4]")
    assert plain.score(work) == 0


def test_a_wrong_version_under_a_passed_test_costs_nothing(plain):
    assert plain.score(plain.course.work(**RIGHT).add(WRONG["double"], "double_hidden")) == FULL_MARKS
