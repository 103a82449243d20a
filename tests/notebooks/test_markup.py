import re
import subprocess
import sys
from html import unescape
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.notebooks.markup import (
    LONGEST_MARKDOWN,
    MOST_ELEMENTS,
    answer_html,
    clean_html,
    markdown_html,
    note_html,
)

ACTIVE = [
    "<script>run()</script>",
    "<img src=x onerror=run()>",
    '<img src="https://example.invalid/a.png" srcset="//example.invalid/b.png">',
    '<img src="data:image/svg+xml;base64,AAAA">',
    '<a href=" java\tscript:run()">a</a> <a href="data:text/html,a">b</a> <a href="/formgrader">c</a>',
    '<style>p {}</style><p style="position:fixed" id="total" class="points">a</p>',
    '<form action="a"><input name="a"><button>a</button></form>',
    '<iframe srcdoc="a"></iframe><object data="a"></object><link rel="stylesheet" href="a"><base href="a">',
    '<meta http-equiv="refresh" content="0"><svg onload=run()><script>run()</script></svg>',
    '<math href="javascript:run()"><mtext><table><mglyph><style><img src=x onerror=run()>',
    "[a](javascript:run()) ![b](https://example.invalid/a.png)",
    r"$\href{javascript:run()}{a} \style{color:red}{b} \text{<script>run()</script>}$",
]
FORBIDDEN = {"script", "style", "form", "input", "button", "iframe", "object", "link", "base", "meta", "svg"}
FRAGMENTS = [*ACTIVE, *"$ $$ \\( \\) ` * > | x & <b> </b> <p> <a> <pre> <math> <mi> <table> <td> <!--".split(), "\n"]  # noqa: SIM905


class InertnessCheck(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag not in FORBIDDEN
        for name, value in attrs:
            assert not name.startswith("on") and name not in ("style", "id", "class", "srcset")
            assert name != "src" or value.startswith("data:image/png")
            assert name != "href" or value.startswith("https://")


@pytest.mark.parametrize("render", [clean_html, markdown_html, answer_html, note_html])
@pytest.mark.parametrize("text", ACTIVE)
def test_nothing_active_is_left(render, text):
    InertnessCheck().feed(render(text))


@pytest.mark.parametrize("render", [clean_html, markdown_html, answer_html, note_html])
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=20).map("".join))
def test_the_result_is_inert_and_cleaning_it_again_changes_nothing(render, text):
    html = render(text)
    InertnessCheck().feed(html)
    assert clean_html(html) == html


def test_tables_and_embedded_images_survive():
    html = '<table><tbody><tr><td colspan="2"><b>a</b><img src="data:image/png;base64,AAAA"></td></tr></tbody></table>'
    assert clean_html(html) == html


@pytest.mark.parametrize(
    ("text", "display"),
    [
        ("$a_1 * b_2 * c$", "inline"),
        ("$ a $", "inline"),
        (r"\(a\)", "inline"),
        (r"\\(a\\)", "inline"),
        ("| h |\n| - |\n| $|a|$ |", "inline"),
        ("$$\na\n- b\n$$", "block"),
        ("So x is $$a\n+ b\n=\nc$$ here", "block"),
        ("**$a^* b^*$**", "inline"),
        ("So\n$$a\n+ b$$", "block"),
        ("<center>\n$a$\n</center>", "inline"),
        ("> $$a\n> b$$", "block"),
        ("\\[\na\n\\]", "block"),
        ("so\n\\begin{align}\na &= b \\\\\n&= c\n\\end{align}", "block"),
    ],
)
def test_mathematics_becomes_mathml(text, display):
    html = re.sub(r' alttext="[^"]+"', "", markdown_html(text))
    assert html.count("<math") == html.count(f'<math display="{display}">') == 1
    assert not any(leftover in html for leftover in ("$", "\\", "<em>", "<li>", "&gt;"))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("`$a$`", "$a$"),
        ("```\n$a$\n```", "$a$"),
        ("    $a<b$", "$a&lt;b$"),
        (r"\$a\$", "$a$"),
        (r"\\$a\\$", "<p>$a$"),
        ("    $a|b\n    c$", "$a|b\n"),
        ("$5 or $10", "$5 or $10"),
        ("$a\n\nb$", "b$"),
        ("$a<b^$", "$a&lt;b^$"),
    ],
)
def test_code_prices_and_broken_tex_stay_text(text, shown):
    assert shown in markdown_html(text)


@pytest.mark.parametrize("text", ["![a](attachment:my%20plot.png)", '<img src="attachment:my plot.png">'])
def test_attachments_are_embedded(text):
    assert 'src="data:image/png;base64,AAAABBBB"' in markdown_html(text, {"my plot.png": {"image/png": "AAAA\nBBBB"}})


def test_a_pasted_photograph_does_not_count_as_long_text():
    image = "data:image/jpeg;base64," + "A" * 1_000_000
    assert f'src="{image}"' in markdown_html(f"![a]({image})")


def test_what_is_too_large_is_shown_as_text():
    assert markdown_html("# a\n" * LONGEST_MARKDOWN).endswith("too long to show.]</pre>")
    assert clean_html("<div>" * (MOST_ELEMENTS + 1)).startswith("<pre>&lt;div&gt;")


def test_open_formatting_tags_do_not_multiply():
    html = "<p>" + "".join(f"<b a={number}>" for number in range(50)) + "<p>x" * 50
    assert clean_html(html).count("<b>") == 50


@pytest.mark.parametrize("around", ["{}", "- {}", "<div>\n{}\n</div>", "    {}", "`{}`", "| h |\n| - |\n| {} |"])
@pytest.mark.parametrize(
    "text",
    [
        "For a<b and r>1 the ratio is constant",
        "2*3*4, 2*.5*.1 and x**2 + y**2",
        "(w^*)^T (w^*)",
        "{y}_i + y_{j} in __init__",
        "a<b>c when x<y",
        "<class 'int'> and List<int>",
        "<script>my words</script> <!-- and more -->",
        "f[i](x)",
        "[1]: Hastie",
    ],
)
def test_nothing_vanishes_from_an_answer(around, text):
    assert text in unescape(re.sub("<[^>]*>", "", answer_html(around.format(text))))


@pytest.mark.parametrize(
    "text",
    [
        "**Yes**, *since* $a<b$ and $a*b*c$ _hold_.",
        '<b>Yes</b><br><font color=red>x<sup>2</sup></font> <span style="color: red">y</span>',
        "<details open><summary>a</summary>b</details>",
        "[a](https://example.invalid/a*b*c) <https://example.invalid> [b][1]\n\n[1]: https://example.invalid",
        "![a](data:image/png;base64,AAAA)",
    ],
)
def test_real_markup_in_an_answer_is_rendered(text):
    assert answer_html(text) == markdown_html(text)


def test_a_note_stays_as_typed_but_for_code_and_mathematics():
    assert note_html("x**2 + y**2 is <class 'int'>: `a<b`") == "x**2 + y**2 is &lt;class 'int'&gt;: <code>a&lt;b</code>"
    assert "<msup>" in note_html("$x^2$")


def test_importing_loads_no_library():
    code = "import sys, autograder.notebooks.markup; print({'nh3', 'mistune', 'latex2mathml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
