import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.reports.similarity import Answer, Work, similar_pairs

STUB = 'def spread(X, k):\n    """Sum the k largest deviations."""\n    X = np.asarray(X, dtype=float)[~np.isnan(X)]\n'
COMMON = STUB + "    return np.sort(np.abs(X - X.mean()))[-k:].sum()\n"
RARE = STUB + (
    "    centre = sum(X) / len(X)  # the mean, née average\n"
    "    heap = []\n"
    "    for value in X:\n"
    "        heapq.heappush(heap, -max(value - centre, centre - value))\n"
    "    return -math.fsum(heapq.heappop(heap) for _ in range(min(k, len(heap))))\n"
)
DISGUISED = STUB + (
    "    # My own way.\n"
    "    q=[]\n"
    "    n=len(X)\n"
    "    m=sum(X)/n\n"
    "    for v in X: heapq.heappush(q,-max(v-m,m-v))\n"
    "    return -math.fsum(heapq.heappop(q) for i in range(min(k,len(q))))\n"
)
WORDS = [f"{first}{second}" for first in "bdfgklmnprst" for second in ("a", "el", "in", "ox", "um")]


def essay(seed):
    return " ".join(random.Random(seed).choices(WORDS, k=70))


def classmates(count=20):
    return [Work(f"s{n:02}", {"spread": Answer(COMMON), "why": Answer(essay(n), is_code=False)}) for n in range(count)]


def code(student, text, behaviour="", **more):
    return Work(student, {"spread": Answer(text, behaviour=behaviour)}, **more)


def pairs_of(works, template=(STUB,)):
    return similar_pairs(works, [Answer(cell) for cell in template])


def names(pairs):
    return [(pair.first, pair.second) for pair in pairs]


def test_an_answer_that_everyone_gives_is_no_evidence():
    assert pairs_of(classmates()) == []


@pytest.mark.parametrize("size", [0, 3, 200])
@pytest.mark.parametrize("copy", [RARE, DISGUISED], ids=["as it is", "disguised"])
def test_a_rare_answer_is_found_in_a_class_of_any_size(size, copy):
    pair = pairs_of([*classmates(size), code("a", RARE), code("b", copy)])[0]
    assert (pair.first, pair.second) == ("a", "b")
    assert "no other student has" in pair.evidence


def test_the_shared_parts_are_marked_and_the_template_is_not():
    (pair,) = pairs_of([*classmates(), code("a", RARE), code("b", DISGUISED)])
    (match,) = pair.matches
    first = [match.first_text[start:end] for start, end in match.first_spans]
    second = [match.second_text[start:end] for start, end in match.second_spans]
    assert "heapq.heappush(heap, -max(value - centre, centre - value))" in first
    assert "heapq.heappush(q,-max(v-m,m-v))" in second
    assert not any(word in part for part in first + second for word in ("isnan", "def ", "My own"))


def test_code_that_was_handed_out_is_left_out():
    assert pairs_of([*classmates(), code("a", RARE), code("b", RARE)], template=[STUB, RARE]) == []


def test_partners_are_left_out_but_not_their_match_with_a_third():
    partners = [code("a", RARE, partners=frozenset("b")), code("b", RARE)]
    assert names(pairs_of([*classmates(), *partners, code("c", RARE)])) == [("a", "c"), ("b", "c")]


def test_earlier_work_is_paired_only_with_this_terms():
    earlier = [code("old1", RARE, earlier=True), code("old2", RARE, earlier=True)]
    assert names(pairs_of([*earlier, *classmates(), code("z", RARE)])) == [("z", "old1"), ("z", "old2")]


def test_a_written_answer_is_found_with_its_sentences_moved():
    words = essay(3).split()
    moved = " ".join([*words[35:], "and", "also", *words[:35]]).upper()
    (pair,) = pairs_of([*classmates(100), Work("a", {"spread": Answer(COMMON), "why": Answer(moved, is_code=False)})])
    assert (pair.first, pair.second, pair.matches[0].question) == ("a", "s03", "why")
    assert [moved[start:end].count(" ") for start, end in pair.matches[0].first_spans] == [34, 34]


def test_a_long_answer_stands_out_though_several_share_it():
    ring = [Work(student, {"why": Answer(essay("ring"), is_code=False)}) for student in "abc"]
    standing_out = [pair for pair in pairs_of([*classmates(100), *ring]) if pair.stands_out]
    assert names(standing_out) == [("a", "b"), ("a", "c"), ("b", "c")]


def test_a_failure_counts_by_how_rare_it_is():
    many = [code(f"m{number}", COMMON, "forgot abs") for number in range(6)]
    two = [code("a", COMMON, "odd"), code("b", STUB + "    return max(X)\n", "odd")]
    (pair,) = pairs_of([*classmates(), *many, *two])
    assert (pair.first, pair.second, pair.stands_out) == ("a", "b", False)
    assert pair.evidence.endswith("The same wrong results on the same inputs, which no other student has.")


def test_several_rare_failures_stand_out_whatever_the_code():
    def work(student, behaviour):
        return Work(student, {f"q{number}": Answer(f"x = {student}", behaviour=behaviour) for number in range(4)})

    (pair,) = pairs_of([*(work(f"s{number}", "") for number in range(30)), work("a", "odd"), work("b", "odd")])
    assert (pair.first, pair.second, pair.stands_out) == ("a", "b", True)


def test_code_that_does_not_parse_is_compared_too():
    broken = RARE.replace("in X:", "in X")
    works = [*classmates(), code("a", broken), code("b", broken.replace("centre", "c").replace("value", "v"))]
    assert names(pairs_of(works)) == [("a", "b")]


def test_blank_work_is_like_nobodys():
    assert pairs_of([*classmates(), code("a", STUB), code("b", STUB), Work("c", {}), Work("d", {})]) == []


PIECES = [
    *RARE.splitlines(True),
    "é = 'ü' + x\r",
    "%time f()\n",
    "class A: b: int = 1\n",
    "\0",
    "\f",
    "(" * 300,
    "f'{a}'",
]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=10).map("".join))
def test_any_text_is_compared_and_its_spans_lie_within_it(text):
    for pair in pairs_of([code("a", text, "odd"), code("b", text, "odd"), code("c", COMMON)]):
        for match in pair.matches:
            assert all(0 <= start < end <= len(match.first_text) for start, end in match.first_spans)
