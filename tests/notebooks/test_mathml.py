from xml.etree.ElementTree import fromstring

import pytest

from autograder.notebooks.mathml import LONGEST_FORMULA, mathml


@pytest.mark.parametrize(
    ("tex", "drawn"),
    [
        (r"a < b", "a<b"),
        (r"\text{<b>&</b>}", "<b>&</b>"),
        (r"\mathbf{Xy} \boldsymbol\beta \mathbb{RE} \mathcal{LN}", "𝐗𝐲𝜷ℝ𝔼ℒ𝒩"),
        (r"\arg\min_k x", "argminkx"),
        (r"x \sim \tilde y", "x∼y~"),
        (r"\begin{equation} x \label{one} \end{equation}", "x"),
    ],
)
def test_the_characters_drawn_are_those_that_tex_draws(tex, drawn):
    assert "".join(fromstring(mathml(tex, True)).itertext()) == drawn


@pytest.mark.parametrize(
    "tex", [r"a \\ b", r"\begin{aligned} a &= 1 \\[2pt] b &= 2 \end{aligned}", r"\begin{gather} a \\ b \end{gather}"]
)
def test_lines_stay_apart(tex):
    assert mathml(tex, True).count("<mtr>") == 2


@pytest.mark.parametrize("tex", ["x^", r"\def\a{xx}\def\b{\a\a}\b", "{" * 2000, "x" * (LONGEST_FORMULA + 1)])
def test_broken_or_unbounded_formulas_are_declined(tex):
    assert mathml(tex, False) is None
