"""Questions that are answered with a few statements, on a table that the whole notebook shares."""

import pytest
from plain_course import Course, cell, hidden

SETUP = """import os, pandas as pd, matplotlib.pyplot as plt
df = pd.DataFrame({'a': [1.0, 2.0], 'b': [3.0, 5.0]})"""
RIGHT = {
    "load": "words = open('words.txt').read()",
    "save": "open('out.txt', 'w').write(words);",
    "ratio": "df['r'] = df.b / df.a",
    "plot": "figure, ax = plt.subplots()\nax.plot(df.a);",
    "first": "result = [1, 2]",
    "second": "result = [3]",
    "top": "top = df.r.max()",
    "pick": "pick = 'b'",
}
TESTS = {
    "load": "assert words",
    "save": "assert os.path.exists('out.txt')",
    "ratio": "assert df.r.tolist() == [3, 2.5]",
    "plot": "assert len(ax.lines) == 1",
    "first": hidden("n = 7\nassert len(result) < n\nlater = 'a secret'"),
    "second": "assert 3 in result",
    "top": "assert abs(top - 3) < TOLERANCE",
    "pick": "assert pick == 'b'",
}
SILENCE = "import warnings\nwarnings.filterwarnings('ignore')\n"


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell(SETUP, "setup"), cell("TOLERANCE = 0.01")]
    for name, answer in RIGHT.items():
        if name == "pick":
            cells.append(cell("Answer like this:\n\n```python\npick = 'b'\n```", kind="markdown"))
        cells.append(cell(f"### BEGIN SOLUTION\n{answer}\n### END SOLUTION", name, solution=True))
        cells.append(cell(TESTS[name], f"{name}_test", points=1))
    cells.append(cell("### BEGIN SOLUTION\nlater = 1\n### END SOLUTION", "later", solution=True))
    cells.append(cell(f"assert later == 1, f'got {{later}}'\n{hidden('assert later')}", "later_test", points=1))
    course = Course.plain(tmp_path_factory.mktemp("scripts"), cells, config="c.Execute.timeout = 30")
    with bench_for(course) as bench:
        yield bench


def doubts(bench, **answers):
    """For each question that lost points or is flagged, the cause of its flag."""
    scores = bench.result(bench.course.work(**RIGHT, later="later = 1").answer(**answers)).scores
    return {
        score.cell.removesuffix("_test"): score.flags[0].cause if score.flags else ""
        for score in scores
        if score.flags or not score.score
    }


def test_right_and_plainly_wrong_answers_are_not_flagged(bench):
    assert doubts(bench) == {}
    assert doubts(bench, ratio=SILENCE + "df.loc[:, 'r'] = df.a", save="opn('out.txt')") == dict.fromkeys(
        ["save", "ratio", "top"], ""
    )


def test_a_missing_package_that_was_to_draw_is_flagged(bench):
    assert "absent" in doubts(bench, plot="import absent\nfigure, ax = plt.subplots()\nabsent.line(df, ax=ax)")["plot"]
    assert doubts(bench, plot="import absent\nfigure, ax = plt.subplots()") == {"plot": ""}


@pytest.mark.parametrize(
    "answer",
    [
        SILENCE + "df['r'] = 0.0\nfor i in df.index:\n    df['r'][i] = df.b[i] / df.a[i]",
        SILENCE + "df['r'] = [None, 2.5]\ndf.r.fillna(3, inplace=True)",
        "df['r'] = df.apply(lambda row: row[1] / row[0], axis=1)",
        "df['r'] = 0\nfor i in df.index[::-1]:\n    df.loc[i, 'r'] = df.b[i] / df.a[i]",
        "df['r'] = 0.0\ndf['r'].values[:] = df.b / df.a",
        "df['r'] = (df.b / df.a).ravel()",
        "df['r'] = df.b / df.a if pd.Series(['text']).dtype == 'object' else 0",
    ],
)
def test_what_pandas_2_allowed_is_flagged_with_all_that_it_costs(bench, answer):
    pytest.importorskip("pandas", minversion="3")
    found = doubts(bench, ratio=answer)
    assert found.keys() == {"ratio", "top"}
    assert all("older version" in cause for cause in found.values())


def test_a_row_number_that_no_version_finds_is_just_wrong(bench):
    assert doubts(bench, top="top = df.r[5]") == {"top": ""}


@pytest.mark.parametrize(
    "load",
    [
        "words = open('/content/words.txt').read()",
        "try:\n    words = open('/content/words.txt').read()\nexcept OSError:\n    print('Upload it')",
        "path = '/content/words.txt'\nif os.path.exists(path):\n    words = open(path).read()",
    ],
)
def test_a_path_of_the_students_own_is_flagged_with_all_that_it_costs(bench, load):
    found = doubts(
        bench, load=load, save="text = words.strip()\nprint(text, file=open('out.txt', 'w') if text else None)"
    )
    assert found == dict.fromkeys(["load", "save"], "reads /content/words.txt, which is not there during grading")


def test_so_is_one_to_which_an_answer_saves(bench):
    assert "/content/out.txt" in doubts(bench, save="open('/content/out.txt', 'w').write(words)")["save"]


def test_a_variable_that_a_hidden_test_overwrites_is_flagged(bench):
    found = doubts(bench, first="n = 3\nresult = [1, 2]", second="result = [n]")
    assert found == {"second": "would earn 1 of 1 if a hidden test did not set `n`, which the student's code reads"}


@pytest.mark.parametrize("answer", ["TOLERANCE = 1\ntop = 2.5", "TOLERANCE = 0\ntop = 3"])
def test_so_is_a_score_that_rests_on_the_students_own_value_for_a_given_name(bench, answer):
    assert "the given `TOLERANCE`" in doubts(bench, top=answer)["top"]


def test_an_answer_that_needs_a_line_in_a_read_only_cell_is_flagged(bench):
    found = doubts(bench, setup=f"{SETUP}\ndf['a'] = 1 / df.a", ratio="df['r'] = df.b * df.a")
    assert found.keys() == {"ratio", "top"} and all("read-only cell 1" in cause for cause in found.values())


def test_work_on_an_earlier_answer_after_a_failed_start_is_flagged(bench):
    assert "earlier question" in doubts(bench, second="result = Missing()\nresult.append(3)")["second"]
    assert doubts(bench, second="result.append(3)") == {}


def test_the_questions_own_example_is_no_answer(bench):
    work = bench.course.work(**{name: answer for name, answer in RIGHT.items() if name != "pick"})
    work.cells[work.at("pick") - 1]["source"] += "\nI have no idea."
    assert bench.mark(work, "pick_test").outcome != "right"


def test_a_visible_test_does_not_quote_what_a_hidden_one_left(bench):
    detail = bench.mark(bench.course.work(**RIGHT), "later_test").detail
    assert "AssertionError" in detail and "a secret" not in detail
