"""The version in the answer cell counts. Another never earns by scoring better: a person chooses."""

import judged_course
import pytest
from plain_course import FULL_MARKS, RIGHT, WRONG, Course, answer_cell, cell, default_cells

from autograder.grading import choosing
from autograder.grading.examiner import Examiner
from autograder.notebooks.mending import MENDS

GOOD, BAD = RIGHT["double"], WRONG["double"]
ALSO_GOOD = "def double(xs):\n    return [x + x for x in xs]"
STUB = "def double(xs):\n    # YOUR CODE HERE\n    raise NotImplementedError()"
HELPED = "def double(xs):\n    return [twofold(x) for x in xs]"
HELPER, BAD_HELPER = "def twofold(x):\n    return 2 * x", "def twofold(x):\n    return x"
TWICE, ONCE = judged_course.RIGHT["twice"], "def twice(f, x):\n    return f(x)"
WITHOUT_DOUBLE = FULL_MARKS - 3


def graded(bench, work, chosen=()):
    files = work if isinstance(work, dict) else {"hw1.ipynb": work}
    return bench.grader.grade("student", {name: bytes(data) for name, data in files.items()}, chosen)


def scores_by_version(bench, work):
    """What each version earns once a person has chosen it."""
    hold = graded(bench, work).result.hold
    assert hold.kind == "versions"
    results = [graded(bench, work, [version.key]).result for version in hold.versions]
    assert not any(result.held for result in results)
    return [result.auto_score for result in results]


PLACES = {
    "above the answer": lambda work, source: work.add(source, "setup"),
    "above its test": lambda work, source: work.add(source, "double"),
    "between its tests": lambda work, source: work.add(source, "double_visible"),
    "at the end": lambda work, source: work.add(source, "longest_test"),
    "in its test": lambda work, source: work.answer(double_visible=f"{source}\nassert double([1, 2]) == [2, 4]"),
    "in the next answer": lambda work, source: work.answer(longest=f"{source}\n{RIGHT['longest']}"),
    "in Markdown": lambda work, source: work.add(f"Or:\n```python\n{source}\n```", "double_hidden", "markdown"),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_better_version_elsewhere_needs_a_person(plain, place):
    work = PLACES[place](plain.course.work(**RIGHT).answer(double=BAD), GOOD)
    assert scores_by_version(plain, work) == [WITHOUT_DOUBLE, FULL_MARKS]


@pytest.mark.parametrize("place", PLACES)
def test_a_worse_version_elsewhere_costs_nothing(plain, place):
    assert plain.score(PLACES[place](plain.course.work(**RIGHT), BAD)) == FULL_MARKS


@pytest.mark.parametrize("place", PLACES)
def test_the_only_version_is_the_answer(plain, place):
    result = plain.result(PLACES[place](plain.course.work(longest=RIGHT["longest"]), GOOD))
    assert (result.held, result.auto_score, result.notebooks[0].unanswered) == ("", FULL_MARKS, [])


def test_a_hold_shows_each_version_and_where_it_is(plain):
    hold = plain.result(plain.course.work(**RIGHT).answer(double=BAD).add(GOOD, "double_hidden")).hold
    shown = [(version.title, version.answers) for version in hold.versions]
    assert shown == [("the answer cell of “Doubling”", {"double": BAD}), ("cell 6", {"double": GOOD})]


def test_a_key_stands_for_content(plain):
    def keys(work):
        return [version.key for version in plain.result(work).hold.versions]

    first = plain.course.work(**RIGHT).answer(double=BAD).add(GOOD, "double_hidden")
    moved = plain.course.work(**RIGHT).answer(double=f"{BAD}  # hmm").add(GOOD, "longest_test")
    assert keys(first) == keys(moved)
    other = plain.course.work(**RIGHT).answer(double=BAD).add(ALSO_GOOD, "double_hidden")
    assert graded(plain, other, keys(first)).result.held


def test_choices_in_turn_converge_and_the_latest_stands(plain):
    final = plain.course.work(**WRONG).add(RIGHT["longest"], "longest_test").add(GOOD, "longest_test")
    files = {"hw1.ipynb": plain.course.work(double="def double(xs):\n    return 0"), "final.ipynb": final}
    chosen, holds = [], []
    while (result := graded(plain, files, chosen).result).hold and len(holds) < 5:
        holds.append(result.hold)
        chosen.append(result.hold.versions[-1].key)
    assert (len(holds), result.auto_score) == (3, FULL_MARKS)
    assert graded(plain, files, [*chosen, holds[1].versions[0].key]).result.auto_score == WITHOUT_DOUBLE


@pytest.mark.parametrize(("first", "second"), [(GOOD, BAD), (BAD, GOOD)])
def test_no_version_has_the_better_claim_without_one_answer_cell(plain, first, second):
    beside_a_stub = plain.course.work(longest=RIGHT["longest"]).add(first, "double").add(second, "longest_test")
    both_labelled = plain.course.work(**RIGHT).answer(double=first).duplicate("double", second)
    for work in (beside_a_stub, both_labelled):
        assert sorted(scores_by_version(plain, work)) == [WITHOUT_DOUBLE, FULL_MARKS]


def test_none_of_several_versions_is_moved_up_unchosen(plain):
    work = plain.course.work(longest=RIGHT["longest"]).add(GOOD, "double_hidden").add(BAD, "longest_test")
    assert scores_by_version(plain, work) == [WITHOUT_DOUBLE, FULL_MARKS, WITHOUT_DOUBLE]


def test_versions_that_score_the_same_need_nobody(plain):
    assert plain.score(plain.course.work(**RIGHT).duplicate("double", ALSO_GOOD)) == FULL_MARKS
    assert plain.score(plain.course.work(**WRONG).add("def double(xs):\n    return 0", "double_hidden")) == 0


def test_a_version_that_does_not_parse_is_a_version(plain):
    work = plain.course.work(**RIGHT).answer(double="def double(xs)\n    return xs").add(GOOD, "double_hidden")
    assert scores_by_version(plain, work) == [WITHOUT_DOUBLE, FULL_MARKS]


def test_a_version_in_a_script_that_nothing_loads_needs_a_person(plain):
    files = {"hw1.ipynb": plain.course.work(**RIGHT).answer(double=BAD), "mine.py": ALSO_GOOD.encode()}
    assert scores_by_version(plain, files) == [WITHOUT_DOUBLE, FULL_MARKS]


@pytest.mark.parametrize("first_is_above", [True, False])
def test_a_helper_is_not_picked_by_its_score(plain, first_is_above):
    work = plain.course.work(**RIGHT).answer(double=HELPED).add(HELPER, "longest_test")
    work.add(BAD_HELPER, "setup" if first_is_above else "double_hidden")
    assert scores_by_version(plain, work) == [WITHOUT_DOUBLE, FULL_MARKS]


def test_corrections_that_work_only_together_need_a_person(plain):
    work = plain.course.work(**RIGHT).answer(double=f"{HELPED}[:0]").add(BAD_HELPER, "setup")
    assert plain.result(work.add(HELPED, "longest_test").add(HELPER, "longest_test")).hold.kind == "versions"


def test_the_judge_picks_no_version_either(judged):
    work = judged_course.answered(judged.course, twice=ONCE).add(TWICE, "twice_test")
    assert scores_by_version(judged, work) == [judged_course.FULL_MARKS - 4, judged_course.FULL_MARKS]


def test_work_that_passes_only_in_the_students_order_keeps_it(judged):
    work = judged_course.answered(judged.course)
    moved = [work.cells.pop(work.at(name)) for name in ("twice", "twice_test")]
    work.add("rounds = 1", "setup").add("rounds = 2", "picture").cells.extend(moved)
    work.answer(twice="def twice(f, x):\n    for _ in range(rounds):\n        x = f(x)\n    return x")
    assert judged.score(work) == judged_course.FULL_MARKS


def test_the_runs_of_a_notebook_are_bounded(plain, monkeypatch):
    runs, examine = [], Examiner.examine
    monkeypatch.setattr(Examiner, "examine", lambda *args: runs.append(1) or examine(*args))
    work = plain.course.work(**WRONG)
    for number in range(30):
        work.add(f"def double(xs):\n    return {number}", "double_hidden")
    assert len(plain.result(work).hold.versions) == 31
    assert len(runs) <= choosing.MOST_RUNS + len(MENDS)


def test_one_time_limit_covers_all_the_runs(tmp_path, bench_for):
    with bench_for(Course.plain(tmp_path, config="c.Autograder.submission_seconds = 2")) as bench:
        work = bench.course.work(**WRONG).add("import time\ntime.sleep(0.7)", "setup")
        for number in range(6):
            work.add(f"def double(xs):\n    return {number}", "double_hidden")
        assert "in all" in bench.result(work).held


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, bench_for):
    cells = [
        *default_cells(),
        cell("Since 2 is positive.", "why", "markdown", solution=True, points=2),
        answer_cell("gcd", "def gcd(a, b):\n    return gcd(b, a % b) if b else a"),
        cell("assert gcd(4, 6) == 2", "gcd_test", points=10),
        answer_cell("lcm", "def lcm(a, b):\n    return a * b // gcd(a, b)"),
        cell("assert lcm(4, 6) == 12", "lcm_test", points=20),
        cell("count = None", "reset"),
        cell("count = 3", "count", solution=True),
        cell("assert count == 3", "count_test", points=40),
    ]
    with bench_for(Course.plain(tmp_path_factory.mktemp("mixed"), cells)) as bench:
        yield bench


LCM = "def lcm(a, b):\n    return a * b // gcd(a, b)"


@pytest.mark.parametrize("gcd", [{}, {"gcd": "def gcd(a, b):\n    return 1"}])
@pytest.mark.parametrize("way_round", ["from math import gcd", "import math\ngcd = math.gcd", "from math import *"])
def test_a_library_gets_round_a_question_without_answering_it(mixed, gcd, way_round):
    assert mixed.score(mixed.course.work(**gcd, lcm=f"{way_round}\n{LCM}")) == 20
    assert mixed.score(mixed.course.work(**gcd, lcm=LCM).add(way_round, "gcd_test")) == 20


def test_a_library_just_above_the_test_needs_a_person(mixed):
    assert scores_by_version(mixed, mixed.course.work(lcm=LCM).add("from math import gcd", "gcd")) == [20, 30]


def test_an_answer_above_the_cell_that_resets_it_needs_a_person(mixed):
    assert scores_by_version(mixed, mixed.course.work().add("count = 3", "lcm_test")) == [0, 40]


@pytest.mark.parametrize("rest", ["count += 2", "more = count + 2\ncount = more", "for n in (2, 3):\n    count = n"])
def test_code_that_builds_on_an_answer_is_no_second_version(mixed, rest):
    assert mixed.score(mixed.course.work(count="count = 1").add(rest, "count")) == 40


def test_differing_written_answers_need_a_person(mixed):
    draft, final = mixed.course.work(**RIGHT, why="TODO"), mixed.course.work(**RIGHT, why="It is monotone.")
    copied = mixed.course.work(**RIGHT, why="TODO").duplicate("why", "It is monotone.")
    copied.cells.append(copied.cells.pop(copied.at("why") + 1))
    for work in ({"hw1.ipynb": draft, "hw1-final.ipynb": final}, copied):
        versions = graded(mixed, work).result.hold.versions
        assert [version.answers for version in versions] == [{"why": "TODO"}, {"why": "It is monotone."}]
        [why] = [one for one in graded(mixed, work, [versions[1].key]).result.scores if one.cell == "why"]
        assert why.answer_digest == mixed.mark(final, "why").answer_digest


def test_a_file_with_all_of_anothers_answers_replaces_it(mixed):
    draft = mixed.course.work(double=GOOD, why="It is monotone.")
    fuller = mixed.course.work(double=f"# done\n{GOOD}  # really", longest=RIGHT["longest"], why="It is\nmonotone.")
    assert mixed.score({"hw1.ipynb": draft, "hw1-Copy1.ipynb": fuller}) == FULL_MARKS


def test_files_without_the_proper_name_have_equal_claims(plain):
    files = {"a.ipynb": plain.course.work(**RIGHT), "b.ipynb": plain.course.work(**WRONG)}
    assert scores_by_version(plain, files) == [FULL_MARKS, 0]


def test_a_library_that_reaches_a_bare_stub_from_above_needs_a_person(mixed):
    work = mixed.course.work().add("from signal import SIGQUIT as count", "reset")
    assert scores_by_version(mixed, work) == [0, 40]


@pytest.mark.parametrize("way_round", ["from math import gcd", "from math import *", "from mine import gcd"])
def test_a_test_that_we_put_back_finds_no_library(mixed, way_round):
    work = mixed.course.work(lcm=LCM).add(way_round, "gcd_test")
    module = {"mine.py": b"from math import gcd"}
    assert mixed.score({"hw1.ipynb": work, **module}) == 20
    if "mine" not in way_round:
        assert mixed.score(work.delete("gcd_test")) == 20


@pytest.fixture(scope="module")
def tabular(tmp_path_factory, bench_for):
    cells = [
        cell("table = {'a': 1}", "setup"),
        cell("table['b'] = 2 * table['a']", "column", solution=True),
        cell("assert table['b'] == 2", "column_test", points=1),
        cell("low, high = 0, 9", "bounds", solution=True),
        cell("width = high - low", "given"),
        cell("assert width == 9", "bounds_test", points=2),
    ]
    with bench_for(Course.plain(tmp_path_factory.mktemp("tabular"), cells)) as bench:
        yield bench


def test_an_entry_that_is_set_again_is_another_version(tabular):
    def corrected(after):
        return tabular.course.work(column="table['b'] = 0").add("table['b'] = 2", after)

    assert scores_by_version(tabular, corrected("column_test")) == [0, 1]
    assert scores_by_version(tabular, corrected("column")) == [1, 0, 1]
    assert tabular.score(tabular.course.work(column="table['b'] = 1").add("table['b'] = table['b'] + 1", "column")) == 1


def test_several_pieces_for_a_missing_cell_need_a_person(tabular):
    work = (
        tabular.course.work().delete("column").add("table['b'] = 2", "bounds_test").add("table['b'] = 3", "bounds_test")
    )
    assert scores_by_version(tabular, work) == [0, 0, 1]


def test_one_choice_settles_all_the_names_of_an_answer(tabular):
    work = tabular.course.work(bounds="low, high = 1, 2").add("low = 0\nhigh = 9", "bounds_test")
    assert scores_by_version(tabular, work) == [0, 2]


def test_an_answer_goes_above_the_given_cell_that_needs_it(tabular):
    assert tabular.score(tabular.course.work().add("low, high = 0, 9", "given")) == 2
