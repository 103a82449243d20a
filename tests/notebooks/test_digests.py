"""A mark stays with an answer for as long as nothing that it rests on changes."""

import pytest
from plain_course import RIGHT, Course, Work, cell, default_cells, notebook_of

FROM_A_MODULE = "from mine import twofold\ndef double(xs):\n    return [twofold(x) for x in xs]"


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [
        *default_cells(),
        cell("Since 2 is positive.", "why", "markdown", solution=True, points=2),
        cell("print(double([1]))", "show", solution=True, points=2),
        cell("Keep your code tidy.", "style", "markdown", task=True, points=1),
    ]
    files = {"words.txt": "a bcd ef\n", "form.md": "Write here."}
    with bench_for(Course.plain(tmp_path_factory.mktemp("digests"), cells, files=files)) as one:
        yield one


def digests(bench, files=None, edit=lambda work: work, **answers):
    work = edit(bench.course.work(**{**RIGHT, "why": "See essay.docx.", "show": "print(double([2]))", **answers}))
    result = bench.result({"hw1.ipynb": work, **(files or {})})
    return {score.cell: (score.answer_digest, score.context_digest) for score in result.scores}


def changed(one, other):
    return {name for name in one if one[name] != other[name]}


def test_the_digest_of_an_answer_is_as_it_was_stored(bench):
    """These values come from the first release."""
    stored = {"double_visible": "949a41fa460205b0", "why": "8e613cd383d7b6b0", "show": "ac856cb45b2ec3d4"}
    found = digests(bench)
    assert {name: found[name][0] for name in stored} == stored


def test_an_ordinary_answer_rests_on_nothing_else(bench):
    files = {"timestamp.txt": b"noon", "submission_secret.txt": b"1", "words.txt": b"x", "form.md": b"Write here."}
    found = digests(bench, files | {"unused.py": b"x = 1"}, lambda work: work.add("print(1)", "double_hidden"))
    assert [name for name, (_, context) in found.items() if context] == ["show"]


@pytest.mark.parametrize("name", ["essay.docx", "figures/plot.PNG"])
def test_a_document_is_part_of_what_a_person_marks(bench, name):
    mine, yours = digests(bench, {name: b"mine"}), digests(bench, {name: b"yours"})
    assert changed(mine, yours) == {"why", "show", "style"}
    assert mine["why"][0] == yours["why"][0]
    assert digests(bench, {f"hw1/{name}": b"mine"}) == mine


@pytest.mark.parametrize("name", ["numbers.csv", "form.md"])
def test_any_file_that_the_answer_names_counts(bench, name):
    mine, yours = (digests(bench, {name: text}, why=f"See {name}.") for text in (b"mine", b"yours"))
    assert "why" in changed(mine, yours)


def test_prose_elsewhere_may_be_the_answer(bench):
    def with_note(text):
        return digests(bench, edit=lambda work: work.add(text, "setup", "markdown"))

    assert "why" in changed(with_note("It is monotone."), with_note("It is magic."))


def test_comments_count_only_for_an_answer_short_enough_to_point_at_them(bench):
    commented = f"# the order is kept because the map is monotone\n{RIGHT['longest']}"
    for why, counts in (("See my comment.", True), ("It is monotone. " * 20, False)):
        assert ("why" in changed(digests(bench, why=why), digests(bench, why=why, longest=commented))) == counts


def test_marked_code_rests_on_the_code_that_it_uses(bench):
    before = digests(bench)
    assert "show" in changed(before, digests(bench, double="def double(xs):\n    return xs + xs"))
    assert changed(before, digests(bench, longest="def longest(path):\n    return ''")) == {"longest_test", "style"}


def test_a_test_rests_on_the_modules_that_it_reaches(bench):
    def with_factor(factor):
        files = {"mine.py": b"from deep import K\ndef twofold(x): return K * x", "deep.py": b"K = %d" % factor}
        return digests(bench, files, double=FROM_A_MODULE)

    assert changed(with_factor(2), with_factor(3)) == {"double_visible", "double_hidden", "show", "style"}


@pytest.mark.parametrize(
    ("blank", "misplace"),
    [
        ("show", lambda work, text: work.answer(longest=f"{RIGHT['longest']}\nprint(double([1]), {text!r})")),
        ("show", lambda work, text: {"hw1.ipynb": work, "show.py": f"print(double([1]), {text!r})".encode()}),
        ("why", lambda work, text: work.add(f"print({text!r})", "why")),
        ("why", lambda work, text: {"hw1.ipynb": work, "why.ipynb": Work(notebook_of([cell(text, kind="markdown")]))}),
    ],
)
def test_a_blank_cell_goes_to_a_person_with_what_may_be_its_answer(bench, blank, misplace):
    assert bench.mark(bench.course.work(**RIGHT), blank).outcome == "unanswered"
    mine, yours = (bench.mark(misplace(bench.course.work(**RIGHT), text), blank) for text in ("Mine.", "Yours."))
    assert mine.outcome == "manual" and mine.context_digest != yours.context_digest


def test_so_does_one_beside_an_answer_that_numbers_its_questions(tmp_path, bench_for):
    cells = [cell("So.", name, "markdown", solution=True, points=1) for name in ("first", "second")]
    with bench_for(Course.plain(tmp_path, cells)) as bench:
        assert bench.mark(bench.course.work(second="Q1: Yes. Q2: No."), "first").outcome == "manual"
        assert bench.mark(bench.course.work(second="No."), "first").outcome == "unanswered"


def test_so_does_a_function_for_a_marker_that_stands_in_another_answer(tmp_path, bench_for):
    model = "### BEGIN SOLUTION\ndef describe(xs): print(xs)\n### END SOLUTION"
    cells = [*default_cells(), cell(model, "describe", solution=True, points=1)]
    with bench_for(Course.plain(tmp_path, cells)) as bench:
        work = bench.course.work(**RIGHT).answer(longest=RIGHT["longest"] + "\ndef describe(xs): print(*xs)")
        assert bench.mark(work, "describe").outcome == "manual"
