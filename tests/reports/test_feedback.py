import re
import subprocess
import sys

from built_grades import RULES, grade_of

from autograder.course.results import AutoScore, Hold, NotebookResult, Repair, Verdict
from autograder.reports.feedback import feedback_page, held_page

RIGHT = AutoScore("plain", 4, 4, "right")
WRITTEN = AutoScore("essay", 5, None, "manual")


def html_of(grade, *cells, figure=None):
    return feedback_page(grade, "", RULES, "hw", {"cells": list(cells)}, lambda verdict: figure)


def text_of(grade, *cells):
    return " ".join(re.sub(r"<[^>]*>", "", html_of(grade, *cells).partition("<body>")[2]).split())


def cell(source, *outputs, kind="code", grade_id="", solution=False, **autograder):
    metadata = {"nbgrader": {"grade_id": grade_id, "solution": solution}, "autograder": autograder}
    return {"cell_type": kind, "source": source, "metadata": metadata, "outputs": list(outputs)}


def printed(text):
    return {"output_type": "stream", "name": "stdout", "text": text}


def displayed(data):
    return {"output_type": "display_data", "data": data}


def test_the_page_runs_from_the_score_to_the_notebook(wrong_rss):
    grade = grade_of(
        RIGHT,
        wrong_rss(hint="Sum them.", models_used=["residuals"]),
        comments={"plain": "Neat work."},
        repairs=[Repair("moved", "A cell was put back.")],
        days_late=1,
    )
    text = text_of(grade, cell("my_code"))
    parts = [
        *("4.5 of 10 points", "A cell was put back."),
        *("2 of 6 points", "passed one feature", "failed several features", "beta =[1, 7]"),
        *("Yours2.5", "Expected12.5", "Not the expected one.", "Sum them.", "model answer in place of your residuals"),
        *("Neat work.", "It came 1 d after", "my_code"),
    ]
    assert sorted(parts, key=text.index) == parts
    assert "provisional" not in text


def test_groups_are_shown_where_a_second_chance_left_no_failing_input():
    verdict = Verdict("rss", "partly right", 0.5, {"small": True, "large": False}, models_used=["residuals"])
    assert "failed large" in text_of(grade_of(AutoScore("rss_test", 6, 3, "partly right", verdict)))


def test_the_figure_is_embedded(wrong_rss):
    assert "data:image/png;base64,UE5H" in html_of(grade_of(wrong_rss()), figure=b"PNG")


def test_a_plain_test_says_why_it_failed_even_when_worth_nothing():
    marks = (
        AutoScore("one", 4, 0, "raised", detail="KeyError: <b>"),
        AutoScore("two", 0, 0, "wrong", detail="Off by one."),
    )
    text = text_of(grade_of(*marks))
    assert "KeyError: &lt;b&gt;" in text and "Off by one." in text


def test_a_score_that_a_ta_changed_wins_and_says_so(wrong_rss):
    text = text_of(grade_of(wrong_rss(hint="Sum them."), RIGHT, by_hand={"rss_test": 6, "plain": 1}))
    assert "7 of 10 points" in text and "from 2 to 6" in text and "from 4 to 1" in text
    assert "Sum them." not in text


def test_a_comment_on_lost_points_stands_beside_them_once():
    text = text_of(grade_of(WRITTEN, RIGHT, by_hand={"essay": 3}, comments={"essay": "Why x**2 + y**2?"}))
    assert text.count("Why x**2 + y**2?") == 1
    assert text.index("3 of 5 points") < text.index("Why") < text.index("4 of 4")
    assert "changed" not in text


def test_an_unmarked_answer_is_not_a_loss():
    text = text_of(grade_of(RIGHT, WRITTEN))
    assert "4 of 9 points provisional" in text and "Awaiting a mark" in text
    assert "lost" not in text


def test_other_notebooks_count_only_in_the_whole():
    other = NotebookResult("other", [AutoScore("plain", 10, 2, "partly right")])
    text = text_of(grade_of(RIGHT, others=[other], comments={"other/plain": "Elsewhere."}))
    assert "4 of 4 points" in text and "you have 6 of 14 points" in text
    assert "Elsewhere." not in text


def test_hidden_tests_flags_and_notes_are_never_shown(wrong_rss):
    html = html_of(
        grade_of(wrong_rss(flags=["SECRET"])),
        cell("visible\nSECRET", printed("SECRET"), public_source="visible"),
        cell("SECRET", printed("SECRET"), public_source=""),
        cell("Task SECRET", kind="markdown", public_source="Task"),
        cell("check()", printed("FLAGGED: SECRET"), grade_id="rss_test"),
    )
    assert "visible" in html and "SECRET" not in html


def test_questions_go_by_their_headings(wrong_rss):
    html = html_of(
        grade_of(wrong_rss(), RIGHT, WRITTEN),
        cell("### 1. Residuals (6 points)", kind="markdown"),
        cell("", grade_id="rss", solution=True),
        cell("### 2. The rest", kind="markdown"),
        cell("", grade_id="plain"),
        cell("## My own heading", kind="markdown", grade_id="essay", solution=True),
    )
    assert '<a href="#cell-1">1. Residuals</a>' in html
    assert '<a href="#cell-4">2. The rest <code>essay</code></a>' in html


def test_outputs_are_shown_in_their_richest_safe_form():
    outputs = [
        printed("\x1b[31mred\x1b[0m <i> \ud800"),
        displayed({"image/png": "AAAA", "text/plain": "unused"}),
        displayed({"text/html": "<script>run()</script>", "text/plain": "fallback"}),
        displayed({"text/html": '<img alt="figure" src="data:image/svg+xml;base64,BBBB">'}),
        displayed({"text/latex": "$x^2$"}),
        displayed({"application/json": {}}),
        {"output_type": "error", "ename": "KeyError", "evalue": "1", "traceback": ["line 3", "KeyError: 1"]},
    ]
    html = html_of(grade_of(), cell("", *outputs))
    for shown in ("red &lt;i&gt; ?", "png;base64,AAAA", "fallback", "svg+xml;base64,BBBB", "<msup>", "line 3\nKey"):
        assert shown in html
    assert "unused" not in html


def test_attached_images_are_embedded():
    prose = cell("![a](attachment:a.png)", kind="markdown") | {"attachments": {"a.png": {"image/png": "AAAA"}}}
    assert 'src="data:image/png;base64,AAAA"' in html_of(grade_of(), prose)


def test_markdown_that_the_engine_rendered_is_not_rendered_twice():
    assert "$a$ *b*" in text_of(grade_of(), cell("<div><p>$a$ *b*</p>&#10;</div>", kind="markdown"))


def test_held_work_gets_a_kind_word_and_no_staff_notes():
    html = held_page(grade_of(hold=Hold("limit", "SECRET")), "", RULES)
    assert "A TA will look" in html and "SECRET" not in html


def test_no_heavy_library_is_imported():
    heavy = {"nbgrader", "nbformat", "nbconvert", "pandas", "matplotlib"}
    code = f"import sys, autograder.reports.figures; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_flagged_score_does_not_go_out(wrong_rss):
    text = text_of(grade_of(RIGHT, wrong_rss(flags=["a"])))
    assert "4 of 10 points provisional" in text and "2 of 6" not in text
