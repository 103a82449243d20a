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
_THIN_SPACE = "0.167em"
_ALPHABETS = {"fraktur": "BLACK-LETTER"}


@functools.lru_cache(maxsize=4096)
def mathml(tex: str, display: bool) -> str | None:
    """The formula as a <math> element that keeps the TeX as its alttext, or None where it cannot be converted.

    It has not been cleaned.
    """
    from latex2mathml.converter import convert_to_element

    if len(tex) > LONGEST_FORMULA or _DEFINITION.search(tex):
        return None
    typed = tex.strip()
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
        formula.attrib = {"alttext": typed, **formula.attrib}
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
        next_text = None if following is None else following.text
        if _is_function_name(element):
            _space_function_name(parent, element, before_bracket=next_text in ("(", "["))
        elif element.tag == "mo" and text in ("|", "‖", "/"):
            element.attrib.update(lspace="0", rspace="0")
            if element.get("fence") != "true":
                element.attrib.setdefault("stretchy", "false")
        elif text in ("(", "[", "=", ",") and next_text == "−":
            following.set("form", "prefix")
        elif (text == "^" and parent.tag == "mover") or (text == "~" and parent.tag != "mover"):
            element.tag = "mo"
            element.text = _OPERATORS[text]
            element.set("stretchy", "false")


def _is_function_name(element: Element) -> bool:
    if element.tag == "mi":
        return element.text in _FUNCTIONS
    return element.tag == "mo" and re.fullmatch(r"[A-Za-z\s]+", element.text or "") is not None


def _space_function_name(parent: Element, name: Element, before_bracket: bool) -> None:
    is_first = name is parent[0]
    name.tag = "mo"
    name.set("lspace", "0" if is_first else _THIN_SPACE)
    name.set("rspace", "0" if before_bracket else _THIN_SPACE)
    if is_first and parent.tag == "msub" and re.search("min|max|lim|sup|inf", name.text or ""):
        parent.tag = "munder"
        name.set("movablelimits", "true")


def _styled(letter: str, variant: str) -> str:
    """Unicode's own letter for a bold, script or double-struck one."""
    name = re.sub(r"LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    style = variant.upper().replace("BOLD-", "BOLD ").replace("-ITALIC", " ITALIC")
    for alphabet in (f"MATHEMATICAL {style}", _ALPHABETS.get(variant, style)):
        with contextlib.suppress(KeyError):
            return unicodedata.lookup(f"{alphabet} {name}")
    return letter
