"""Untrusted Markdown and HTML, made safe to put in a page. What is too large to parse quickly is shown as text."""

from __future__ import annotations

import functools
import re
from html import escape, unescape
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    import mistune
    import nh3

LONGEST_MARKDOWN = 50_000  # this and the next do not count images
LONGEST_HTML = 200_000
LONGEST_IMAGES = 20_000_000
MOST_ELEMENTS = 8_000
TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")

_FORMATTING = "a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u"
_TAGS = (
    "a|b|code|em|i|s|small|strong|tt|u|abbr|blockquote|br|caption|center|cite|dd|del|details|div|dl|dt|figcaption|"
    "figure|h1|h2|h3|h4|h5|h6|hr|img|ins|kbd|li|mark|ol|p|pre|q|samp|span|sub|summary|sup|table|tbody|td|tfoot|th|"
    "thead|tr|ul|var"
)
_MATH_TAGS = (
    "math|menclose|mfrac|mi|mn|mo|mover|mpadded|mphantom|mroot|mrow|mspace|msqrt|mstyle|msub|msubsup|msup|mtable|mtd|"
    "mtext|mtr|munder|munderover"
)
_MATH_ATTRIBUTES = (
    "accent|accentunder|columnalign|display|displaystyle|fence|form|largeop|linebreak|linethickness|lspace|mathvariant|"
    "maxsize|minsize|movablelimits|notation|rspace|scriptlevel|stretchy|width"
)
_ATTRIBUTES = {"a": "href", "img": "src|alt|width", "ol": "start", "td": "colspan|rowspan", "th": "colspan|rowspan"}
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+")
_ENVIRONMENTS = r"(?:align|aligned|equation|eqnarray|flalign|gather|multline|split|cases|array|[pbBvV]?matrix)\*?"
# No formula may hold its own opening mark, so that one left open costs only the scan to the next.
_CODE_OR_FORMULA = re.compile(
    rf"""
      ^[ ]*(?P<fence>`{{3,}}+(?![^\n]*`)|~{{3,}}+) .*? (?:^[ ]*(?P=fence)|\Z)
    | (?<!`)(?P<ticks>`++) (?:(?!\n\n).)*? (?<!`)(?P=ticks)(?!`)
    | \$\$ (?P<display>(?:[^$\\]|\\.|\$(?!\$))++) \$\$
    | \$ (?P<inline>(?:[^$\\\n]|\\.|\n(?![ ]*\n))++) \$(?!\d)
    | (?P<round>\\\\?)\( (?P<inline_>(?:(?!\\\().)+?) (?P=round)\)
    | \\\\\[ (?P<display_>(?:(?!\\\\\[).)+?) \\\\\]
    | ^[ ]*\\\[ (?P<display__>(?:(?!\\\[).)+?) \\\][ ]*$
    | (?P<environment>\\begin\{{(?P<name>{_ENVIRONMENTS})\}} (?:(?!\\begin\{{(?P=name)\}}).)*? \\end\{{(?P=name)\}})
    | \\{{1,2}}\$ | \\.
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# A noncharacter stands around each formula's number while Markdown is parsed.
_MARK = "\ufdd0"
_PLACE = re.compile(rf"{_MARK}(\d+){_MARK}")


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
    images = {
        name: f"data:{kind};base64,{''.join(data.split())}"
        for name, bundle in (attachments or {}).items()
        for kind, data in bundle.items()
        if _IMAGE.match(f"data:{kind};base64,{data}")
    }

    def attach(image: re.Match[str]) -> str:
        name = f"embedded-{image.start()}"
        images[name] = image[0]
        return f"attachment:{name}"

    prose = _IMAGE.sub(attach, _encodable(text).replace(_MARK, "").replace("\r\n", "\n"))
    if len(prose) > LONGEST_MARKDOWN:
        return _as_text(prose)
    try:
        return clean_html(_with_images(_rendered(prose), images))
    except RecursionError:
        return _as_text(prose)


def note_html(text: str) -> str:
    """A hint or a comment: it stays as typed, stars and angle brackets too, but for `code` and mathematics."""
    text = text.strip()
    parts, end = [], 0
    for match in _CODE_OR_FORMULA.finditer(text, endpos=LONGEST_MARKDOWN):
        shown = _formula(match, as_typed=not _is_formula(match))
        if match["ticks"]:
            shown = f"<code>{escape(match[0].strip('`'))}</code>"
        parts += [escape(text[end : match.start()]), shown]
        end = match.end()
    html = "".join(parts) + escape(text[end:])
    return _as_text(text) if _too_large(html) else clean_html(html)


def _rendered(text: str) -> str:
    """Formulas are taken out first, so that their stars, bars and underscores are not read as Markdown."""
    formulas: list[re.Match[str]] = []

    def take_out(match: re.Match[str]) -> str:
        if not _is_formula(match):
            return "\\$" if match[0] == "\\\\$" else match[0]
        formulas.append(match)
        return f"{_MARK}{len(formulas) - 1}{_MARK}"

    def put_back(part: str, as_typed: bool) -> str:
        return _PLACE.sub(lambda place: _formula(formulas[int(place[1])], as_typed), part)

    html = str(_markdown()(_CODE_OR_FORMULA.sub(take_out, text)))
    parts = re.split(r"(<code[^<>]*>[^<]*|<[^<>]*>)", html)
    return "".join(put_back(part, as_typed=bool(position % 2)) for position, part in enumerate(parts))


def _is_formula(match: re.Match[str]) -> bool:
    return (match.lastgroup or "").startswith(("inline", "display", "environment"))


def _formula(match: re.Match[str], as_typed: bool) -> str:
    from autograder.notebooks.mathml import mathml

    if as_typed:
        return escape(match[0])
    kind = match.lastgroup or ""
    tex = re.sub(r"\n *>", "\n", match[kind]) if _is_quoted(match) else match[kind]
    return mathml(tex, display=not kind.startswith("inline")) or escape(match[0])


def _is_quoted(match: re.Match[str]) -> bool:
    return match.string.startswith(">", match.string.rfind("\n", 0, match.start()) + 1)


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
    """Close formatting tags under other names: a parser copies each that is left open into every later paragraph."""
    renamed = re.sub(rf"(</?)(?=(?:{_FORMATTING})[\s/>])", r"\1x-", html, flags=re.IGNORECASE)
    return re.sub(r"(</?)x-", r"\1", _cleaner("x-").clean(renamed))


@functools.cache
def _cleaner(prefix: str = "") -> nh3.Cleaner:
    import nh3

    allowed = dict.fromkeys(_TAGS.split("|"), "") | _ATTRIBUTES | dict.fromkeys(_MATH_TAGS.split("|"), _MATH_ATTRIBUTES)
    attributes = {
        prefix * bool(re.fullmatch(_FORMATTING, tag)) + tag: set(re.findall(r"\w+", names))
        for tag, names in allowed.items()
    }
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

    # Addresses are checked by the cleaner, after attachments have been put in.
    renderer = mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True)
    return mistune.create_markdown(renderer=renderer, plugins=["strikethrough", "table", "url"])
