"""An answer earns what it would earn in an undamaged notebook."""

import json

import judged_course
import pytest
from hypothesis import given
from hypothesis import strategies as st
from notebook_edits import HARMLESS, damaged, lose_ids, lose_metadata, sequences
from plain_course import FULL_MARKS, RIGHT, WRONG, Course, cell, default_cells, hidden


def scores(bench, work):
    result = bench.result(work)
    return result.held or {mark.cell: mark.score for mark in result.scores}


@given(sequences(HARMLESS), st.sampled_from([RIGHT, {**RIGHT, "double": WRONG["double"]}]))
def test_harmless_edits_leave_plain_scores_unchanged(plain, edits, answers):
    assert scores(plain, damaged(plain.course.work(**answers), edits)) == scores(plain, plain.course.work(**answers))


@given(sequences(HARMLESS))
def test_harmless_edits_leave_judged_scores_unchanged(judged, edits):
    work = judged_course.answered(judged.course, twice="def twice(f, x):\n    return f(x)")
    expected = {f"{name}_test": 4 for name in [*judged_course.RIGHT, "slope"]} | {"twice_test": 0}
    assert scores(judged, damaged(work, edits)) == expected


HELPED = "def double(xs):\n    return [twofold(x) for x in xs]"
HELPER = "def twofold(x):\n    return 2 * x"


def merged_into_setup(work):
    work["setup"]["source"] += "\n" + RIGHT["double"]
    return work.delete("double")


def merged_into_question(work):
    work.cells[1]["source"] += "\n\n" + RIGHT["double"]
    return work.delete("double")


def switched_off(work):
    work["double"]["cell_type"] = "raw"
    return work


MENDED = {
    "split inside the function": lambda w: w.answer(double="def double(xs):").duplicate(
        "double", "    return [2 * x for x in xs]"
    ),
    "split before the return": lambda w: w.answer(double="def double(xs):\n    n = 2").add(
        "    return [n * x for x in xs]", "double"
    ),
    "helper at the end": lambda w: w.answer(double=HELPED).add(HELPER, "longest_test"),
    "helper in a later answer": lambda w: w.answer(double=HELPED, longest=f"{HELPER}\n{RIGHT['longest']}"),
    "import added to a locked cell": lambda w: w.answer(
        setup="import numpy as np\nfrom operator import mul",
        double="def double(xs):\n    return [mul(2, x) for x in xs]",
    ),
    "answer merged into a locked cell": merged_into_setup,
    "answer under the stub's test": lambda w: w.answer(double=STUB).add(RIGHT["double"], "longest_test"),
    "both answers in the first cell": lambda w: w.answer(double="\n".join(RIGHT.values()), longest=STUB_2),
    "answers swapped": lambda w: w.answer(double=RIGHT["longest"], longest=RIGHT["double"]),
    "stub pasted below the answer": lambda w: w.duplicate("double", STUB),
    "body under the stub": lambda w: w.answer(double=STUB).add("    return [2 * x for x in xs]", "double"),
    "answer above its stub": lambda w: w.answer(double=STUB).add(RIGHT["double"], "setup"),
    "answer inside its test": lambda w: w.answer(double=STUB, double_visible=f"{RIGHT['double']}\nassert double([1])"),
    "split around a note": lambda w: (
        w.answer(double="def double(xs):")
        .add("    return [2 * x for x in xs]", "double")
        .add("Now the body.", "double", "markdown")
    ),
    "under a heading in Markdown": lambda w: w.delete("double").add(f"Mine:\n{RIGHT['double']}", "setup", "markdown"),
    "merged into the question": merged_into_question,
    "fenced in Markdown": lambda w: w.delete("double").add(
        f"Mine:\n```python\n{RIGHT['double']}\n```", "setup", "markdown"
    ),
}
STUB = "def double(xs):\n    # YOUR CODE HERE\n    raise NotImplementedError()"
STUB_2 = STUB.replace("double(xs)", "longest(path)")


@pytest.mark.parametrize("accident", MENDED)
def test_accident_costs_nothing_and_is_listed(plain, accident):
    result = plain.result(MENDED[accident](plain.course.work(**RIGHT)))
    assert (result.held, result.auto_score) == ("", FULL_MARKS)
    assert result.notebooks[0].repairs


def test_an_undamaged_notebook_has_no_repairs(plain):
    work = plain.course.work(**RIGHT).answer(double=HELPED).add(HELPER, "double").add("A note.", "double", "markdown")
    assert plain.result(work).notebooks[0].repairs == []


def test_edited_tests_earn_nothing(plain):
    assert plain.score(plain.course.work(**WRONG, double_visible="pass", double_hidden="2", longest_test="")) == 0


def test_a_labelled_half_with_a_helper_is_no_second_version(plain):
    assert plain.score(plain.course.work(**RIGHT).answer(double=HELPER).duplicate("double", HELPED)) == FULL_MARKS


def test_repairs_name_the_exercise_as_the_student_knows_it(plain):
    work = plain.course.work(**RIGHT).delete("longest_test")
    [repair] = plain.result(work).notebooks[0].repairs
    assert (repair.kind, repair.text) == ("missing", "A test of “Words” was missing. We put it back.")


def test_the_assignment_pasted_below_itself_is_a_second_copy(written):
    def pasted_below(draft):
        draft.cells += written.course.work(q1="answer = 1", q2="answer = 2").cells
        return written.result(damaged(draft, [(lose_metadata, 0, 0), (lose_ids, 0, 0)]))

    assert pasted_below(written.course.work()).auto_score == 2
    assert pasted_below(written.course.work(q1="answer = 0")).hold.kind == "versions"


def test_an_answer_cell_that_was_switched_off_still_counts(plain):
    assert plain.score(switched_off(plain.course.work(**RIGHT)).add(WRONG["double"], "setup")) == FULL_MARKS
    work = switched_off(plain.course.work(**WRONG)).add(RIGHT["double"], "setup")
    assert plain.result(work).hold.kind == "versions"


def test_what_editors_do(plain):
    notebook = plain.course.work(**RIGHT).notebook
    notebook |= {"nbformat_minor": 0, "metadata": {"colab": {}, "widgets": {"x": {}}}}
    for one in notebook["cells"]:
        one["metadata"]["id"] = one.pop("id")
        one |= {"source": one["source"].splitlines(keepends=True), "block_group": "1", "outputs": [{"x": float("nan")}]}
    notebook["cells"].append(
        {"cell_type": "markdown", "source": "Made", "metadata": {"created_in_deepnote_cell": True}}
    )
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        result = plain.result(json.dumps(notebook).encode(encoding))
        assert (result.auto_score, result.notebooks[0].repairs) == (FULL_MARKS, [])


@pytest.fixture(scope="module")
def written(tmp_path_factory, bench_for):
    cells = [
        *default_cells(),
        cell("## Explain\nWhy does doubling keep the order?", kind="markdown"),
        cell("Since 2 is positive.", "why", "markdown", solution=True, points=2),
    ]
    for number in (1, 2, 3):
        cells += [
            cell(f"answer = {number}", f"q{number}", solution=True),
            cell(hidden(f"assert answer == {number}"), f"t{number}", points=1),
        ]
    with bench_for(Course.plain(tmp_path_factory.mktemp("written"), cells)) as bench:
        yield bench


@pytest.mark.parametrize(
    ("edit", "score"),
    [
        (lambda work: work, 0),
        (lambda work: work.answer(why="It is monotone."), None),
        (lambda work: work.add("It is monotone.", "why", "markdown"), None),
        (lambda work: work.add("# It is monotone.", "why"), None),
        (lambda work: work.add("print('It keeps the order since the map is monotone.')", "why"), None),
        (lambda work: work.delete("why"), None),
        (lambda work: work.answer(q1="answer = 1  # the order is kept since the map is monotone"), None),
        (lambda work: work.add("print(double([1]))", "why"), 0),
        (lambda work: {"hw1.ipynb": work, "answers.pdf": b"%PDF"}, None),
        (lambda work: {"hw1.ipynb": work, "words.txt": b"a", "timestamp.txt": b""}, 0),
        (lambda work: work.add("On the order: it is monotone.", "t3", "markdown"), None),
        (lambda work: damaged(work.answer(why="It is monotone."), [(lose_metadata, 0, 0), (lose_ids, 0, 0)]), None),
    ],
)
def test_a_written_answer_reaches_a_person_wherever_it_is(written, edit, score):
    assert written.mark(edit(written.course.work(**RIGHT)), "why").score == score


def test_a_formula_under_its_stub_keeps_the_stubs_symbols(tmp_path, bench_for):
    model = "from math import pi\n### BEGIN SOLUTION\nturn = 2 * pi\n### END SOLUTION"
    course = Course.plain(tmp_path, [cell(model, "turn", solution=True), cell("assert turn > 6", "t", points=1)])
    with bench_for(course) as bench:
        assert [bench.score(course.work().add("turn = pi + pi", after)) for after in ("turn", "t")] == [1, 1]


def test_answers_of_the_same_name_are_told_apart_by_position(written):
    work = written.course.work(q1="answer = 1", q2="answer = 7", q3="answer = 3")
    found = scores(written, damaged(work, [(lose_metadata, 0, 0), (lose_ids, 0, 0)]))
    assert [found[name] for name in ("t1", "t2", "t3")] == [1, 0, 1]
