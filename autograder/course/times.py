"""Times as machines, people and spreadsheets write them. Nothing is guessed, since a guess can make work late."""

import re
import unicodedata
from datetime import datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from autograder.course.dates import WORD, parse_date

LONGEST = 200
# Hours east of UTC. Abbreviations with several meanings, such as CST, IST and BST, are left out on purpose.
OFFSETS = {
    "z": 0, "ut": 0, "utc": 0, "gmt": 0, "aoe": -12, "wet": 0, "west": 1, "cet": 1, "cest": 2, "mez": 1, "mesz": 2,
    "eet": 2, "eest": 3, "msk": 3, "sast": 2, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9, "nzst": 12, "nzdt": 13,
    "awst": 8, "acst": 9.5, "acdt": 10.5, "aest": 10, "aedt": 11, "hst": -10, "akst": -9, "akdt": -8,
    "pst": -8, "pdt": -7, "mst": -7, "mdt": -6, "cdt": -5, "est": -5, "edt": -4,
}  # fmt: skip
REGIONS = {"et": "America/New_York", "ct": "America/Chicago", "mt": "America/Denver", "pt": "America/Los_Angeles"}
PLACE = re.compile(r"\b[A-Za-z]{2,}(?:/[A-Za-z][\w+-]*)+")
# An offset follows a time of day, which tells it from the end of a date such as 2027-03-05.
OFFSET = re.compile(
    r"(?:\d[:h]\d\d(?:[.,]\d+)?|t\d{6}|[ap]\.?m\.?|noon)"
    r"(?P<offset> ?\(?(?:utc|gmt)? ?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?\)?)(?= |$)"
)
# Only to the second: `fromisoformat` takes "2027-03-15 23.59" for just after 23:00.
ISO = re.compile(r"(19|20|21)\d\d-?\d\d-?\d\d[t ]\d\d:?\d\d:?\d\d([.,]\d+)?")
CLOCK = re.compile(
    r"""
    (?:(?<=\d)t)? (?<![\d:.]) (?P<hour>\d\d?)
    (?= [:h]\d\d | \.\d\d(?![.\d]) | \ ?[ap]\.?\ ?m\b )  # Not the start of a date, such as 15.03.2027.
    (?: [:.h](?P<minute>\d\d) (?: :(?P<second>\d\d(?:[.,]\d+)?) )? )? (?!\d)
    (?: \ ?(?P<half>[apπμ])\.?\ ?[mμ]\b )?  # Greek has π.μ. and μ.μ.
    """,
    re.VERBOSE,
)


def parse_time(text: str, zone: tzinfo, end_of_day: bool = False) -> datetime:
    """The moment that `text` names, read in `zone` unless it names its own. A ValueError gives the cause.

    With `end_of_day` it is a deadline: a date alone means 23:59:59, and a time without seconds runs to second 59.
    """
    typed = " ".join(unicodedata.normalize("NFKC", text).replace("\ufeff", "").replace("−", "-").split())
    try:
        if len(typed) > LONGEST:
            raise ValueError("is too long for a date")
        return _moment(typed, zone, end_of_day)
    except ValueError as error:
        raise ValueError(f"{typed[:60]!r} {error}; write it like 2027-03-31 23:59") from None


def to_end_of_minute(due: datetime | None) -> datetime | None:
    """A deadline from a form that has no box for seconds, such as the formgrader's or Gradescope's."""
    return due.replace(second=59) if due and not due.second else due


def _moment(text: str, zone: tzinfo, is_deadline: bool) -> datetime:
    if place := PLACE.search(text):
        return _wall_time(text.replace(place[0], " ").lower(), is_deadline).replace(tzinfo=_place(place[0]))
    text = text.lower()
    if offset := OFFSET.search(text):
        return _wall_time(_without(text, offset.span("offset")), is_deadline).replace(tzinfo=_offset(offset))
    # What the course's zone is called in winter and in summer.
    own_names = {str(datetime(datetime.now().year, month, 1, tzinfo=zone).tzname()).lower() for month in (1, 7)}
    for word in WORD.finditer(text):
        if word[0] in OFFSETS or word[0] in REGIONS or word[0] in own_names:
            return _abbreviated(_wall_time(_without(text, word.span()), is_deadline), word[0], zone)
    return _wall_time(text, is_deadline).replace(tzinfo=zone)


def _without(text: str, span: tuple[int, int]) -> str:
    start, end = span
    return f"{text[:start]} {text[end:]}"


def _offset(offset: re.Match[str]) -> tzinfo:
    east = timedelta(hours=int(offset["hours"]), minutes=int(offset["minutes"] or 0))
    if east > timedelta(hours=14):
        raise ValueError("has an impossible offset from UTC")
    return timezone(east if offset["sign"] == "+" else -east)


def _place(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"names {name}, which is not a time zone") from None


def _abbreviated(wall: datetime, name: str, zone: tzinfo) -> datetime:
    """What the course's own zone means by an abbreviation comes first."""
    for fold in (0, 1):  # When the clocks go back, an hour comes twice, under two names.
        local = wall.replace(tzinfo=zone, fold=fold)
        if str(local.tzname()).lower() == name:
            return wall.replace(tzinfo=timezone(local.utcoffset() or timedelta()))
    if name in OFFSETS:
        return wall.replace(tzinfo=timezone(timedelta(hours=OFFSETS[name])))
    if name in REGIONS:
        return wall.replace(tzinfo=ZoneInfo(REGIONS[name]))
    raise ValueError(f"has {name.upper()!r}, but on that day the course's zone has {local.tzname()}")


def _wall_time(text: str, is_deadline: bool) -> datetime:
    text = text.strip()
    if ISO.fullmatch(text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            raise ValueError("is not a date in the calendar, or has an impossible time of day") from None
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        raise ValueError("is a spreadsheet's day number, not a date")
    if "midnight" in text:
        raise ValueError("could be the start or the end of that day")
    text = re.sub(r"(12(:00)? ?)?\bnoon\b", "12:00", text)
    clock = CLOCK.search(text)
    day = parse_date(CLOCK.sub(" ", text, count=1))
    if clock:
        return datetime.combine(day, time()) + _time_of_day(clock, is_deadline)
    if not is_deadline:
        raise ValueError("has no time of day")
    return datetime.combine(day, time(23, 59, 59))


def _time_of_day(clock: re.Match[str], is_deadline: bool) -> timedelta:
    hour = int(clock["hour"])
    minute = int(clock["minute"] or 0)
    second = float((clock["second"] or "0").replace(",", "."))
    is_morning = clock["half"] in ("a", "π")
    if minute > 59 or second >= 60 or (hour, minute, second) > (24, 0, 0) or (is_morning and hour > 12):
        raise ValueError("has an impossible time of day")
    if is_morning:
        hour %= 12
    elif clock["half"] and hour < 12:
        hour += 12
    if is_deadline and not clock["second"]:
        second = 59
    return timedelta(hours=hour, minutes=minute, seconds=second)
