"""Untrusted Markdown and HTML, made safe to put in a page. What is too large to parse quickly is shown as text."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from html import escape, unescape
from typing import TYPE_CHECKING
from urllib.parse import unquote

from autograder.notebooks.formulas import CODE_OR_FORMULA, formula_html, formulas, in_html

if TYPE_CHECKING:
    import mistune
    import nh3

LONGEST_MARKDOWN = 50_000  # this and the next do not count images
LONGEST_HTML = 200_000
LONGEST_IMAGES = 20_000_000
MOST_ELEMENTS = 8_000
TYPED = "autograder_typed"  # in a stored cell's metadata: the student's text, where its source is a rendering
TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")

# A parser copies each of these that is left open into every later paragraph.
_FORMATTING_TAGS = "a b big code em font i nobr s small strike strong tt u"
_TAGS = (
    "a b code em i s small strong tt u abbr blockquote br caption center cite dd del details div dl dt figcaption "
    "figure h1 h2 h3 h4 h5 h6 hr img ins kbd li mark ol p pre q samp span sub summary sup table tbody td tfoot th "
    "thead tr ul var"
)
_ATTRIBUTES = {"a": "href", "img": "src alt width", "ol": "start", "td": "colspan rowspan", "th": "colspan rowspan"}
_MATH_TAGS = (
    "math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup mtable mtd "
    "mtext mtr munder munderover"
)
_MATH_ATTRIBUTES = (
    "accent accentunder alttext columnalign display displaystyle fence form largeop linebreak linethickness lspace "
    "mathvariant maxsize minsize movablelimits notation rspace scriptlevel stretchy width"
)
# Code, indented or not, and formulas are matched first, and so left alone.
_NOT_MARKUP = re.compile(
    rf"(?<=\n\n)(?: {{4}}.*\n?)+|{CODE_OR_FORMULA.pattern}|(?P<literal><|(?<=[\w)\]])\*++(?=[\w(]|-\d)|\b__\w+__\b)"
)
_ADDRESS = r"(?:https?://|mailto:|attachment:)"
_ATTRIBUTE = r"""\s++(?:[\w-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++)|open\b)"""
_MISREAD = [
    r"<",
    r"(?<=[\w)\]}])\*++(?=[\w(\[{]|[-.]\d)|(?<=\^)\*",  # 2*3*4, w^*
    r"\b__\w+__\b|(?<=[)\]}])_(?=[\w{])",  # __init__, \hat{y}_i
    rf"\](?=[(:](?!\s*<?{_ADDRESS}))",  # f[i](x) and "[1]: Hastie", which link to nothing
]
_IN_AN_ANSWER = re.compile(
    rf"{CODE_OR_FORMULA.pattern}|<?{_ADDRESS}[^\s<]*+|</?(?P<tag>[a-zA-Z][a-zA-Z0-9]*+)(?:{_ATTRIBUTE})*+\s*+/?>"
    rf"|(?P<literal>{'|'.join(_MISREAD)})"
)
_KNOWN_TAGS = frozenset(f"{_TAGS} {_FORMATTING_TAGS} {_MATH_TAGS}".split())
# Noncharacters carry these past the parser. Unlike a backslash, they work in code and in blocks of HTML too.
_HIDE = str.maketrans("<*_]", "\ufdd2\ufdd3\ufdd4\ufdd5")
_SHOW = str.maketrans({"\ufdd2": "&lt;", "\ufdd3": "*", "\ufdd4": "_", "\ufdd5": "]"})
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+")


def clean_html(html: str) -> str:
    """Keep text, tables, links, MathML and embedded raster images. Nothing that is left runs, loads or restyles."""
    cleaned = _encodable(html)
    # Browsers parse the result again, so it counts as clean only once parsing no longer changes it.
    for _ in range(5):
        if _too_large(cleaned):
            break
        before, cleaned = cleaned, _cleaner().clean(_balanced(cleaned))
        if cleaned == before:
            return cleaned
    return _as_text(html)


def markdown_html(text: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
    """Render a Markdown cell as Jupyter does, with its mathematics and attached images, and clean it."""
    return _rendered(text, attachments, lambda prose: str(_markdown()(prose)))


def answer_html(text: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
    """Markdown that a student wrote. What Jupyter would swallow, as in "a<b and r>1" or "2*3*4", stays as text."""
    return _rendered(text, attachments, lambda prose: str(_markdown()(_protected(prose))).translate(_SHOW))


def would_be_misread(text: str) -> bool:
    """Whether another renderer could lose something that `answer_html` keeps."""
    start = text[:LONGEST_MARKDOWN]
    return _protected(start) != start


def _protected(text: str) -> str:
    closed = set(re.findall(r"</(\w+)", text.lower()))

    def protect(match: re.Match[str]) -> str:
        tag = (match["tag"] or "").lower()
        is_variable = len(tag) == 1 and tag not in closed  # as in "a<b>c"
        if match["literal"] or is_variable or (tag and tag not in _KNOWN_TAGS):
            return match[0].translate(_HIDE)
        return match[0]

    return _IN_AN_ANSWER.sub(protect, text)


def _rendered(text: str, attachments: dict[str, dict[str, str]] | None, render: Callable[[str], str]) -> str:
    images = {
        name: f"data:{kind};base64,{''.join(data.split())}"
        for name, bundle in (attachments or {}).items()
        for kind, data in bundle.items()
        if _IMAGE.match(f"data:{kind};base64,{data}")
    }

    # Pasted images are set aside like attachments, so that they do not count as text.
    def attach(image: re.Match[str]) -> str:
        name = f"embedded-{image.start()}"
        images[name] = image[0]
        return f"attachment:{name}"

    prose = _IMAGE.sub(attach, _encodable(text).replace("\r\n", "\n"))
    if len(prose) > LONGEST_MARKDOWN:
        return _as_text(prose)
    try:
        return clean_html(_with_images(render(prose), images))
    except RecursionError:
        return _as_text(prose)


def comment_html(text: str) -> str:
    """Markdown that a marker wrote, in which "a<b and c>d" is no tag, and "x**2 + y**2" no emphasis."""

    def protect(match: re.Match[str]) -> str:
        if match["literal"]:
            return re.sub(r"[<*_]", r"\\\g<0>", match[0])
        return match[0]

    if len(text) > LONGEST_MARKDOWN:
        return _as_text(text)
    return markdown_html(_NOT_MARKUP.sub(protect, text))


def note_html(text: str) -> str:
    """A hint: it stays as typed, stars and angle brackets too, but for `code` and mathematics."""
    text = text.strip()
    parts = []
    end = 0
    for match in CODE_OR_FORMULA.finditer(text, endpos=LONGEST_MARKDOWN):
        if not (match["ticks"] or match["formula"]):
            continue
        parts.append(escape(text[end : match.start()]))
        parts.append(f"<code>{escape(match['code'])}</code>" if match["ticks"] else formula_html(match))
        end = match.end()
    html = "".join(parts) + escape(text[end:])
    return _as_text(text) if _too_large(html) else clean_html(html)


def _with_images(html: str, images: dict[str, str]) -> str:
    room = LONGEST_IMAGES

    def embed(reference: re.Match[str]) -> str:
        nonlocal room
        image = images.get(unquote(unescape(reference[2])), "")
        room -= len(image)
        return f'src="{escape(image) if room >= 0 else ""}"'

    return re.sub(r"""src=(["'])attachment:([^"']*)\1""", embed, html)


def _too_large(html: str) -> bool:
    return (
        len(html) > LONGEST_IMAGES + LONGEST_HTML
        or html.count("<") - html.count("</") > MOST_ELEMENTS
        or len(_IMAGE.sub("", html)) > LONGEST_HTML
    )


def _as_text(text: str) -> str:
    rest = "\n[The rest is too long to show.]" if len(text) > LONGEST_MARKDOWN else ""
    return _cleaner().clean(f"<pre>{escape(_encodable(text[:LONGEST_MARKDOWN]).lstrip())}{rest}</pre>")


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "")


def _balanced(html: str) -> str:
    """Close the formatting tags under other names, so that those left open are not multiplied."""
    names = _FORMATTING_TAGS.replace(" ", "|")
    renamed = re.sub(rf"(</?)(?=(?:{names})[\s/>])", r"\1x-", html, flags=re.IGNORECASE)
    return re.sub(r"(</?)x-", r"\1", _cleaner("x-").clean(renamed))


@functools.cache
def _cleaner(formatting_prefix: str = "") -> nh3.Cleaner:
    import nh3

    attributes = {tag: set(_MATH_ATTRIBUTES.split()) for tag in _MATH_TAGS.split()}
    for tag in _TAGS.split():
        prefix = formatting_prefix if tag in _FORMATTING_TAGS.split() else ""
        attributes[prefix + tag] = set(_ATTRIBUTES.get(tag, "").split())
    return nh3.Cleaner(
        tags=set(attributes),
        clean_content_tags={"script", "style", "iframe", "noscript", "svg", "title", "annotation"},
        attributes=attributes | {"*": set()},
        attribute_filter=_checked,
        url_schemes={"http", "https", "mailto", "data"},
        url_relative="deny",
    )


def _checked(tag: str, attribute: str, value: str) -> str | None:
    if attribute == "src":
        image = "".join(value.split())
        return image if _IMAGE.fullmatch(image) else None
    if attribute == "href":
        return value if re.match(r"https?://|mailto:", value) else None
    return value


@functools.cache
def _markdown() -> mistune.Markdown:
    import mistune

    class Renderer(mistune.HTMLRenderer):
        def block_html(self, html: str) -> str:
            return super().block_html(in_html(html))

    # Addresses are checked by the cleaner, after attachments have been put in.
    renderer = Renderer(escape=False, allow_harmful_protocols=True)
    return mistune.create_markdown(renderer=renderer, plugins=["strikethrough", "table", "url", formulas])
