"""The rubric that a question starts with, read from the marking guide in the instructor's notebook.

A guide is a mark scheme region, or what follows a heading such as "Marking guide" or "Rubric". A marker can add
an item in a moment but may not notice a wrong one, so a guide that cannot be read for sure gives no items.
"""

import hashlib
import math
import re
from collections import Counter
from dataclasses import dataclass, field

import msgspec

from autograder.course.master import MasterCell

TITLE = r"(?:(?:mark|marking|grading|scoring) (?:guide(?:lines?)?|scheme|rubric|criteria|notes)|rubric|marking|grading)"
HEADING = re.compile(rf"[#*_\s]*{TITLE}(?: \([^)]*\))?[*_\s]*(?:[:.][*_]*\s*(?P<rest>.*)|#*)", re.IGNORECASE)
MARKER = re.compile(r"(BEGIN|END) (SOLUTION|MARK SCHEME)")
BULLET = re.compile(r"(?:[-*+•–]|\d+[.)]|\(?[a-z]\))\s+")
PART = re.compile(r"[#*_\s]*(?:part|question)\b", re.IGNORECASE)

NUMBER = r"(?:\d+/[1-9]\b|\d*[.,]\d+|\d+|½)"
UNIT = r"\s?(?:points?|pts?|marks?|p)\b\.?"
STATED = rf"(?P<points>[-+−–]?{NUMBER}){UNIT}"
SIGNED = rf"(?P<points>[-+−–]{NUMBER})"
BARE = rf"(?P<points>{NUMBER})"
OPEN, CLOSE, BREAK, TEXT = r"[*_]*[(\[]", r"[)\]][*_]*", r"[-–—:=,]", r"(?P<text>.+?)"
# These forms say that their number is points.
PLAIN_FORMS = [
    rf"(?P<minus>deduct|subtract|minus|lose) {STATED}:? (?:for )?{TEXT}",
    rf"{STATED} (?P<minus>off|deducted):? (?:for )?{TEXT}",
    rf"{OPEN}{STATED}{CLOSE}\s*(?:{BREAK}[*_]*\s+)?{TEXT}",
    rf"[*_]*(?:award |give )?{STATED}[*_]*(?:\s*{BREAK}[*_]*| for| (?=if ))\s*{TEXT}",
    rf"{TEXT}\s*{OPEN}{STATED}{CLOSE}[.;:*_]*",
    rf"{TEXT}\s*{BREAK}\s+[*_]*{STATED}[.;*_]*",
    rf"[*_(\[]*{SIGNED}(?:{UNIT})?[*_)\]:]*\s+(?:{BREAK} |for )?{TEXT}",
    rf"{TEXT}\s+{OPEN}{SIGNED}{CLOSE}[.;]?",
]
# In these it could be a part's number, a citation or a value, so they count only in a guide that adds up.
BARE_FORMS = [
    rf"{TEXT}\s+{OPEN}{BARE}{CLOSE}[.;]?",
    rf"{OPEN}{BARE}{CLOSE}:?\s+{TEXT}",
    rf"{BARE}(?:\s*[-–—:]| for)\s+{TEXT}",
    rf"{TEXT}(?::| [-–—])\s+{BARE}[.;]?",
    rf"[*_]*{BARE}{UNIT}[*_]*\s+{TEXT}",
]
TOTAL = re.compile(r"\W*(?:total|in total|in all|max(?:imum)?)\W*", re.IGNORECASE)
REPEATED = re.compile(rf"\W*(?:\w+ )?{NUMBER}(?:{UNIT})?(?: off)? (?:for )?(?:each|every|per|apiece)\b", re.IGNORECASE)
NEXT_AWARD = re.compile(rf"[.;,](?: and)? (?={NUMBER}{UNIT}(?::| for ))", re.IGNORECASE)


class RubricItem(msgspec.Struct, frozen=True):
    """One thing that a marker can say of an answer. A mark is the sum of the items that apply, from zero.

    Parameters
    ----------
    key : Identifies the item within its question. It depends on the words alone, not on points or order.
    text : Markdown, which the student sees if the item applies.
    points : What the item adds; negative for a deduction.

    Examples
    --------
    The line "- (2 points) Names the bias." gives an item with the text "Names the bias." and 2.0 points.
    """

    key: str
    text: str
    points: float


@dataclass
class _Entry:
    """A list item, a table row or a line of a guide, with the entries that are indented under it."""

    text: str
    indent: int
    listed: bool
    children: list["_Entry"] = field(default_factory=list)


@dataclass(frozen=True)
class _Award:
    text: str
    points: float
    bare: bool = False


def rubric_of(cell: MasterCell) -> list[RubricItem]:
    """The items of the cell's marking guide, in its order; none if there is no guide that can be read."""
    guide = guide_of(cell)
    awards = _listed_awards(guide, cell.points) or _prose_awards(guide, cell.points)
    if awards and all(award.points <= 0 for award in awards):
        # Marks add up from zero, so deductions need something to come off.
        awards.insert(0, _Award("Full marks, before any deductions.", cell.points))
    items = []
    seen: Counter[str] = Counter()
    for award in awards:
        words = " ".join(award.text.casefold().split()).rstrip(".;")
        seen[words] += 1
        key = hashlib.sha256(f"{seen[words]} {words}".encode()).hexdigest()[:10]
        items.append(RubricItem(key, award.text, award.points))
    return items


def guide_of(cell: MasterCell) -> str:
    """The marking guide as Markdown, without its heading. It may hold notes that are not items."""
    return _split(cell)[1]


def model_answer_of(cell: MasterCell) -> str:
    """The model answer, or a task's text, without its marking guide and nbgrader's markers."""
    return _split(cell)[0]


def _split(cell: MasterCell) -> tuple[str, str]:
    is_code = cell.kind == "code"
    answer: list[str] = []
    guide: list[str] = []
    in_scheme = under_heading = in_fence = False
    for line in cell.model.splitlines():
        if marker := MARKER.search(line):
            if marker[2] == "MARK SCHEME":
                in_scheme = marker[1] == "BEGIN"
            under_heading = False
            continue
        if line.lstrip().startswith("```"):
            in_fence = not in_fence
        is_prose = not in_fence
        text = line
        if is_code:
            is_prose = line.lstrip().startswith("#")
            text = re.sub(r"^\s*#+ ?", "", line)
        if is_prose and (heading := HEADING.fullmatch(text)):
            under_heading = True
            guide.append(heading["rest"] or "")
            continue
        starts_section = re.match(r"#+ ", text) and not PART.match(text)
        if not is_prose or starts_section:
            under_heading = False
        if in_scheme or under_heading:
            guide.append(text)
        else:
            answer.append(line)
    return "\n".join(answer).strip("\n").rstrip(), "\n".join(guide).strip("\n").rstrip()


def _listed_awards(guide: str, total: float) -> list[_Award]:
    readings = _read_entries(_entries(guide))
    awards = [award for award in readings if award]
    points = [award.points for award in awards]
    credit = sum(value for value in points if value > 0)
    if None in readings and credit < total:
        return []  # The missing points may be in the entry that we could not read.
    if any(award.bare for award in awards):
        numbered = len(points) > 1 and points == list(range(1, len(points) + 1))
        in_front = re.search(r"^\W*1[)\]:]|^\W*1 [-–—]", guide, re.MULTILINE)
        if (numbered and in_front) or not math.isclose(credit, total):
            return []
    if credit == 0 and math.isclose(-sum(points), total):
        return []  # "-2 pts" is either a deduction or a bullet that lacks its space.
    if any(abs(value) > total for value in points):
        return []
    return awards


def _prose_awards(guide: str, total: float) -> list[_Award]:
    """Read a guide such as "1 point for the sign, 2 points for the reason", if it adds up."""
    readings = [_read(clause) for clause in NEXT_AWARD.split(" ".join(guide.split()))]
    awards = [award for award in readings if award and not award.bare]
    if len(awards) < max(2, len(readings)) or not math.isclose(sum(award.points for award in awards), total):
        return []
    return awards


def _entries(guide: str) -> list[_Entry]:
    root = _Entry("", indent=-1, listed=False)
    path = [root]
    after_blank = True
    for line in guide.expandtabs(4).splitlines():
        text = line.strip()
        if not text:
            after_blank = True
            continue
        indent = len(line) - len(line.lstrip())
        bullet = BULLET.match(text)
        if bullet:
            entry = _Entry(text[bullet.end() :], indent, listed=True)
        elif text.startswith("|"):
            entry = _Entry(_row_as_text(text), indent, listed=bool(re.search(r"\d", text)))
        elif not after_blank and _continues(path[-1], text, indent):
            path[-1].text += f" {text}"  # A long item, wrapped.
            continue
        else:
            entry = _Entry(text.lstrip("# "), indent, listed=False)
        while len(path) > 1 and not _is_under(entry, path[-1]):
            path.pop()
        path[-1].children.append(entry)
        path.append(entry)
        after_blank = False
    return root.children


def _continues(above: _Entry, text: str, indent: int) -> bool:
    if above.listed and indent > above.indent:
        return True
    is_item = above.listed or _read(above.text) is not None
    return is_item and not _read(text) and not PART.match(text)


def _is_under(entry: _Entry, above: _Entry) -> bool:
    if above.listed:
        return entry.indent > above.indent
    return entry.listed and bool(PART.match(above.text))


def _row_as_text(row: str) -> str:
    cells = [cell.strip() for cell in row.strip("|").split("|")]
    numbers = [cell for cell in cells if re.fullmatch(rf"[-+−–]?{NUMBER}(?:{UNIT})?", cell)]
    if len(numbers) != 1:
        return row
    words = ": ".join(cell for cell in cells if cell and cell not in numbers)
    return f"{words} [{numbers[0]}]"


def _read_entries(entries: list[_Entry]) -> list[_Award | None]:
    """The awards in these entries, with None for each entry that may hold points but could not be read."""
    readings: list[_Award | None] = []
    for entry in entries:
        award = _read(entry.text)
        if award and TOTAL.fullmatch(award.text):
            continue
        parts = _read_entries(entry.children)
        parts_total = sum(part.points for part in parts if part and part.points > 0)
        if award and not math.isclose(parts_total, award.points):
            # What is under it does not divide its points, so it is guidance on them.
            notes = "; ".join(child.text for child in entry.children)
            text = f"{award.text} ({notes})" if notes else award.text
            readings.append(_Award(text, award.points, award.bare))
        elif parts:
            label = (award.text if award else entry.text).strip("*_:. ")
            readings += [part and _Award(f"{label}: {part.text}", part.points, part.bare) for part in parts]
        elif award:
            readings.append(award)
        elif entry.listed or re.search(NUMBER + UNIT, entry.text):
            readings.append(None)
    return readings


def _read(text: str) -> _Award | None:
    if REPEATED.match(text):
        return None  # "1 point for each reason" does not say how many there are.
    if NEXT_AWARD.search(text):
        return None  # It holds several awards.
    for form in PLAIN_FORMS + BARE_FORMS:
        found = re.fullmatch(form, text, re.IGNORECASE)
        if not found:
            continue
        points = _number(found["points"])
        if found.groupdict().get("minus"):
            points = -abs(points)
        return _Award(found["text"].strip(), points, bare=form in BARE_FORMS)
    return None


def _number(written: str) -> float:
    plain = re.sub("[−–]", "-", written).replace(",", ".").replace("½", "1/2")
    numerator, _, denominator = plain.partition("/")
    return float(numerator) / float(denominator or 1)
