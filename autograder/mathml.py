"""TeX as the MathML that browsers draw by themselves, with no script and no network."""

import contextlib
import functools
import html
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
}
_ALPHABETS = {"fraktur": "BLACK-LETTER"}


@functools.lru_cache(maxsize=4096)
def mathml(tex: str, display: bool) -> str | None:
    """The formula as a <math> element, or None where it cannot be converted. It has not been cleaned."""
    from latex2mathml.converter import convert_to_element

    if len(tex) > LONGEST_FORMULA or _DEFINITION.search(tex):
        return None
    for pattern, replacement in _SYNONYMS.items():
        tex = re.sub(pattern, replacement, tex)
    try:
        formula = convert_to_element(tex, display="block" if display else "inline")
        for element in formula.iter():
            _adapt(element)
        return tostring(formula, encoding="unicode")
    except Exception:  # The converter's errors have no common base.
        return None


def _adapt(element: Element) -> None:
    """Keep to MathML Core, which is all that Chromium has."""
    element.text = html.unescape(element.text or "")
    variant = element.get("mathvariant", "normal")
    if variant != "normal":
        element.text = "".join(_styled(letter, variant) for letter in element.text)


def _styled(letter: str, variant: str) -> str:
    """Unicode's own letter for a bold, script or double-struck one."""
    name = re.sub(r"LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    style = variant.upper().replace("BOLD-", "BOLD ").replace("-ITALIC", " ITALIC")
    for alphabet in (f"MATHEMATICAL {style}", _ALPHABETS.get(variant, style)):
        with contextlib.suppress(KeyError):
            return unicodedata.lookup(f"{alphabet} {name}")
    return letter
