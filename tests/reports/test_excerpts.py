from plain_course import cell

from autograder.course.master import MasterCell, MasterNotebook
from autograder.reports.excerpts import brief_of, excerpt_of

TASK = "## Explore\nPlot the data.\n=== BEGIN MARK SCHEME ===\n- (2 points) A plot\n=== END MARK SCHEME ==="
FIGURE = "with selfcheck.figure():\n    draw()"
CELLS = {
    "heading": cell("## Sums (3 points)\nWrite `total`.", kind="markdown"),
    "total": cell("def total(xs): ...", "total", solution=True),
    "test": cell("assert total([1]) == 1", "test", points=1),
    "figure": cell(FIGURE, "figure"),
    "prompt": cell("## Why\nExplain the figure.", kind="markdown"),
    "why": cell("Because.", "why", kind="markdown", solution=True, points=2),
    "task": cell(TASK, "task", kind="markdown", task=True, points=2),
    "last": cell("## Conclude", "last", kind="markdown", task=True, points=1),
}
MASTER = {
    name: MasterCell(one["cell_type"], name, one["source"], one["source"], one["source"], one["metadata"])
    for name, one in CELLS.items()
}
NOTEBOOK = MasterNotebook("hw1", list(MASTER.values()))


def text(shown):
    return [one.source.striptags() for one in shown]


def executed(figure_outputs=(), **added_below):
    cells = []
    for name, one in CELLS.items():
        cells.append(one | {"outputs": list(figure_outputs)} if name == "figure" else one)
        cells += [cell(source, kind="markdown") for source in added_below.get(name, [])]
    return cells


def test_a_test_is_shown_with_the_question_and_the_answer_above_it():
    brief = brief_of(NOTEBOOK, MASTER["test"])
    assert (brief.title, text(brief.model)) == ("Sums", ["def total(xs): ..."])
    assert text(excerpt_of(NOTEBOOK, MASTER["test"], executed()).answer) == ["def total(xs): ..."]


def test_an_answer_takes_in_the_cells_added_next_to_it_and_other_text_is_kept_apart():
    cells = executed(heading=["A remark."], prompt=["First,"], why=["Also,", "finally."])
    excerpt = excerpt_of(NOTEBOOK, MASTER["why"], cells)
    assert (text(excerpt.answer), text(excerpt.elsewhere)) == (
        ["First,", "Because.", "Also,", "finally."],
        ["A remark."],
    )


def test_a_task_is_answered_by_what_was_added_before_the_next_one():
    brief = brief_of(NOTEBOOK, MASTER["task"])
    assert (brief.title, text(brief.prompt), brief.model) == ("Explore", ["Explore Plot the data."], [])
    cells = executed(why=["Before."], task=["My plot."], last=["After."])
    assert text(excerpt_of(NOTEBOOK, MASTER["task"], cells).answer) == ["My plot."]


def test_the_marker_sees_the_figure_or_why_there_was_none():
    drawn = {"output_type": "display_data", "data": {"image/png": "AAAA"}}
    skipped = {"output_type": "stream", "name": "stdout", "text": "This figure needs total."}
    with_figure, without = (excerpt_of(NOTEBOOK, MASTER["why"], executed([output])) for output in (drawn, skipped))
    assert ("base64,AAAA" in with_figure.figures[0], with_figure.undrawn) == (True, [])
    assert ("needs total" in without.undrawn[0], without.figures) == (True, [])
