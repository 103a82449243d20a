"""A mistune plugin for mathematics. Its own knows only some of the marks that Jupyter takes around a formula."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from autograder.notebooks.mathml import mathml

if TYPE_CHECKING:
    from mistune import InlineParser, InlineState, Markdown

_NEXT = r"(?:.|\n(?![ ]*\n))"  # any character of the same paragraph
_ENVIRONMENT = r"(?:align|aligned|equation|eqnarray|flalign|gather|multline|split|cases|array|[pbBvV]?matrix)\*?"
# No formula may hold its own opening mark, so that one left open costs only the scan to the next.
_DISPLAY = [
    r"\$\$(?:[^$\\]|\\[\s\S]|\$(?!\$))++\$\$",
    rf"\\\\\[(?:(?!\\\\\[){_NEXT})+?\\\\\]",
    rf"(?m:^\\\[(?:(?!\\\[){_NEXT})+?\\\](?=[ ]*$))",
    rf"\\begin\{{(?P<name>{_ENVIRONMENT})\}}(?:(?!\\begin\{{(?P=name)\}})[\s\S])*?\\end\{{(?P=name)\}}",
]
_INLINE = [
    r"\$(?:[^$\\\n]|\\.|\n(?![ ]*\n))++\$(?!\d)",  # Before a digit, it is a price.
    rf"\\\\?\((?:(?!\\\(){_NEXT})+?\\\)",
]
_FORMULA = rf"(?P<formula>(?P<display>{'|'.join(_DISPLAY)})|{'|'.join(_INLINE)})"
_FENCE = r"(?ms:^[ ]*(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+).*?(?:^[ ]*(?P=fence)|\Z))"
_CODE = rf"(?<!`)(?P<ticks>`++)(?P<code>{_NEXT}*?)(?<!`)(?P=ticks)(?!`)"
# A dollar sign in code, or after a backslash, opens no formula.
CODE_OR_FORMULA = re.compile(rf"{_FENCE}|{_CODE}|{_FORMULA}|\\\\?\$|\\.")
_MARKS = re.compile(r"\A\s*(?:\$\$?|\\\\?[(\[])|(?:\$\$?|\\\\?[)\]])\s*\Z")

# Within a formula, a new line starts no list and a bar ends no cell, so noncharacters stand in for them.
_HIDE = str.maketrans("\n|", "\ufdd0\ufdd1")
_SHOW = str.maketrans("\ufdd0\ufdd1", "\n|")


def formula_html(formula: re.Match[str]) -> str:
    """The formula as MathML, or as it was typed where the TeX is broken."""
    typed = formula[0].translate(_SHOW)
    tex = re.sub(r"\n *>", "\n", _MARKS.sub("", typed))  # It may stand in a quotation.
    return mathml(tex, display=formula["display"] is not None) or escape(typed)


def formulas(md: Markdown) -> None:
    md.before_parse_hooks.append(lambda _, state: state.process(CODE_OR_FORMULA.sub(_hidden, state.src)))
    md.inline.register("tex", _FORMULA, _parse_formula, before="escape")
    md.after_render_hooks.append(lambda _, html, state: str(html).translate(_SHOW))


def in_html(html: str) -> str:
    """Markdown leaves a block of HTML alone, but Jupyter draws the formulas in it."""
    return CODE_OR_FORMULA.sub(lambda match: formula_html(match) if match["formula"] else match[0], html)


def _hidden(match: re.Match[str]) -> str:
    if match["formula"]:
        return match[0].translate(_HIDE)
    if match[0] == r"\\$":
        return r"\$"  # Both are Jupyter's ways to write a dollar sign.
    return match[0]


def _parse_formula(parser: InlineParser, match: re.Match[str], state: InlineState) -> int:
    state.append_token({"type": "inline_html", "raw": formula_html(match)})
    return match.end()
