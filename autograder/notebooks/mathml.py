"""TeX as the MathML that browsers draw by themselves, with no script and no network."""

import contextlib
import functools
import html
import itertools
import re
import unicodedata
from xml.etree.ElementTree import Element, tostring

LONGEST_FORMULA = 5_000

# A few lines of macros can expand without end.
_DEFINITION = re.compile(r"\\(def|newcommand|newenvironment|DeclareMathOperator)")
_SYNONYMS = {
    r"\\(begin|end)\{(?:align|aligned|eqnarray|flalign)\*?\}": r"\\\1{align*}",
    r"\\(begin|end)\{(?:gather|gathered|multline)\*?\}": r"\\\1{matrix}",
    r"\\(?:begin|end)\{(?:equation|displaymath)\*?\}|\\label\{[^{}]*\}": "",
    r"\\\\\[[\d.]+[a-z]{2}\]": r"\\\\",
    r"\\arg\b": r"\\operatorname{arg}",
    r"\\tag\b": r"\\qquad\\tag",
}
_FUNCTIONS = {"log", "ln", "exp", "sin", "cos", "tan", "tanh", "dim", "ker"}
_OPERATORS = {"^": "ˆ", "~": "∼"}
_ALPHABETS = {"fraktur": "BLACK-LETTER"}


@functools.lru_cache(maxsize=4096)
def mathml(tex: str, display: bool) -> str | None:
    """The formula as a <math> element, or None where it cannot be converted. It has not been cleaned."""
    from latex2mathml.converter import convert_to_element

    if len(tex) > LONGEST_FORMULA or _DEFINITION.search(tex):
        return None
    for pattern, replacement in _SYNONYMS.items():
        tex = re.sub(pattern, replacement, tex)
    if "\\\\" in tex and not re.search(r"\\begin|\\substack", tex):
        tex = rf"\begin{{matrix}}{tex}\end{{matrix}}"
    try:
        formula = convert_to_element(tex, display="block" if display else "inline")
        for element in formula.iter():
            _adapt(element)
        for element in formula.iter():
            _space(element)
        return tostring(formula, encoding="unicode")
    except Exception:  # The converter's errors have no common base.
        return None


def _adapt(element: Element) -> None:
    """Keep to MathML Core, which is all that Chromium has."""
    element.text = html.unescape(element.text or "")
    variant = element.get("mathvariant", "normal")
    if variant != "normal":
        element.text = "".join(_styled(letter, variant) for letter in element.text)


def _space(parent: Element) -> None:
    """Set names, bars, signs and hats as TeX does: the converter leaves them to the browser's defaults."""
    for element, following in itertools.zip_longest(parent, parent[1:]):
        text = element.text or ""
        if (element.tag == "mo" and re.fullmatch(r"[A-Za-z\s]+", text)) or (element.tag == "mi" and text in _FUNCTIONS):
            opens = following is not None and following.text in ("(", "[")
            element.tag = "mo"
            element.attrib.update(
                lspace="0.167em" if element is not parent[0] else "0", rspace="0" if opens else "0.167em"
            )
            if parent.tag == "msub" and element is parent[0] and re.search("min|max|lim|sup|inf", text):
                parent.tag = "munder"
                element.set("movablelimits", "true")
        elif element.tag == "mo" and text in ("|", "‖", "/"):
            element.attrib.update(lspace="0", rspace="0")
            if element.get("fence") != "true":
                element.attrib.setdefault("stretchy", "false")
        elif text in ("(", "[", "=", ",") and following is not None and following.text == "−":
            following.set("form", "prefix")
        elif text in _OPERATORS and (parent.tag == "mover") == (text == "^"):
            element.tag, element.text = "mo", _OPERATORS[text]
            element.set("stretchy", "false")


def _styled(letter: str, variant: str) -> str:
    """Unicode's own letter for a bold, script or double-struck one."""
    name = re.sub(r"LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    style = variant.upper().replace("BOLD-", "BOLD ").replace("-ITALIC", " ITALIC")
    for alphabet in (f"MATHEMATICAL {style}", _ALPHABETS.get(variant, style)):
        with contextlib.suppress(KeyError):
            return unicodedata.lookup(f"{alphabet} {name}")
    return letter
