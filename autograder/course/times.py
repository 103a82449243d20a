"""Times as machines, people and spreadsheets write them. Nothing is guessed, since a guess can make work late."""

import contextlib
import functools
import re
import unicodedata
from datetime import date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
# Moodle and Brightspace write dates in the language of whoever downloads them.
LANGUAGES = "ca cs da de el es fi fr hu it nb nl pl pt ro ru sv tr uk"
FILLERS = r"t|at|on|of|the|by|st|nd|rd|th|o|clock|h|hrs|de|del|d|à|às|a|las|um|uhr|feira|om|uur|kl|klo|ore|r|г"
# Hours east of UTC. Abbreviations with several meanings, such as CST, IST and BST, are left out on purpose.
OFFSETS = {
    "z": 0, "ut": 0, "utc": 0, "gmt": 0, "aoe": -12, "wet": 0, "west": 1, "cet": 1, "cest": 2, "mez": 1, "mesz": 2,
    "eet": 2, "eest": 3, "msk": 3, "sast": 2, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9, "nzst": 12, "nzdt": 13,
    "awst": 8, "acst": 9.5, "acdt": 10.5, "aest": 10, "aedt": 11, "hst": -10, "akst": -9, "akdt": -8,
    "pst": -8, "pdt": -7, "mst": -7, "mdt": -6, "cdt": -5, "est": -5, "edt": -4,
}  # fmt: skip
REGIONS = {"et": "America/New_York", "ct": "America/Chicago", "mt": "America/Denver", "pt": "America/Los_Angeles"}

PLACE = re.compile(r"\b[A-Za-z]{2,}(?:/[A-Za-z][\w+-]*)+")
COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)[T ](\d\d)(\d\d)(\d\d)?")
NUMERIC = re.compile(r"(?<![\d:.])(\d{1,4})([-/.年]) ?(\d{1,2})(?:\2|月) ?(\d{1,4})(?![\d:])日?")
SHORT_YEAR = re.compile(r"\b(\d{1,2}-[a-z]{3}-)(\d\d)\b")
CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d{1,2})(?=[:.h]\d\d(?!\d)| ?[ap]\.? ?m\b)"
    r"(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d(?:[.,]\d+)?))?)?(?: ?(?P<half>[ap])\.? ?m\b)?"
    r"(?: ?\(?(?:utc|gmt)? ?(?P<sign>[+-])(?P<east>\d{1,2})(?::?(?P<east_minutes>[0-5]\d))?(?!\d))?"
)


def parse_time(text: str, zone: tzinfo, end_of_day: bool = False) -> datetime:
    """The moment that `text` names, read in `zone` unless it names its own. A ValueError gives the cause.

    With `end_of_day`, a date alone means 23:59:59.
    """
    typed = " ".join(unicodedata.normalize("NFKC", text).replace("\ufeff", "").replace("−", "-").split())
    try:
        return _parse(typed, zone, end_of_day)
    except ValueError as error:
        raise ValueError(f"{typed[:60]!r} {error}; write it like 2027-03-31 23:59") from None


def _parse(text: str, zone: tzinfo, end_of_day: bool) -> datetime:
    if len(text) > 200:
        raise ValueError("is too long for a date")
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        raise ValueError("is a spreadsheet's day number, not a date")
    text = COMPACT.sub(lambda found: "{}-{}-{} {}:{}:{}".format(*found.groups("00")), text)
    place, text = _cut(PLACE, text)
    numeric, text = _cut(NUMERIC, re.sub(r"(12(:00)? ?)?\bnoon\b", "12:00", text.lower()))
    if "midnight" in text:
        raise ValueError("could be the start or the end of that day")
    clock, text = _cut(CLOCK, SHORT_YEAR.sub(r"\g<1>20\2", text))
    words = [word for word in re.findall(r"[^\W\d_]+", text) if not re.fullmatch(FILLERS, word)]
    day, unknown = _day(numeric, re.findall(r"\d+", text), words)
    if not clock and not end_of_day:
        raise ValueError("has no time of day")
    wall = datetime(day.year, day.month, day.day) + (_time_of_day(clock) if clock else timedelta(seconds=86399))
    if clock and clock["sign"]:
        return wall.replace(tzinfo=_offset(clock))
    if place:
        zone = _place(place[0])
    return _abbreviated(wall, " ".join(unknown), zone) if unknown else wall.replace(tzinfo=zone)


def _cut(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    return pattern.search(text), pattern.sub(" ", text, count=1)


def _day(numeric: re.Match[str] | None, numbers: list[str], words: list[str]) -> tuple[date, list[str]]:
    """The date, and the words that are no part of it."""
    months, weekdays = _english(MONTHS), _english(WEEKDAYS)
    if not numeric and words and not months.keys() & words:
        months, weekdays = _translated()
    named = [months[word] for word in words if word in months]
    if numeric and (numbers or named):
        raise ValueError(f"has a part that is not understood: {' '.join(numbers or words)}")
    day = _only_date(_orders(numeric) if numeric else _spelled(numbers, named))
    if any(weekdays[word] != day.isoweekday() for word in words if word in weekdays):
        raise ValueError(f"names the wrong day of the week: {day} is a {day:%A}")
    return day, [word for word in words if word not in months and word not in weekdays]


def _english(names: str) -> dict[str, int]:
    return {name[:length]: number for number, name in enumerate(names.split(), 1) for length in range(3, 10)}


@functools.cache
def _translated() -> tuple[dict[str, int], dict[str, int]]:
    """The names of months and weekdays in other languages, by number."""
    from babel import Locale

    months: dict[str, int] = {}
    weekdays: dict[str, int] = {}
    for locale in map(Locale, LANGUAGES.split()):
        for form in ("format", "stand-alone"):
            for width in ("abbreviated", "wide"):
                for number, name in locale.months[form][width].items():
                    months[re.split(r"[ ’]", name.lower())[-1].rstrip(".")] = number
            for number, name in locale.days[form]["wide"].items():
                weekdays[name.lower().removesuffix("-feira")] = number + 1
    return months, weekdays


def _orders(numeric: re.Match[str]) -> list[tuple[str, ...]]:
    """Each (year, month, day) that somebody would write this way. Nobody who uses dots puts the month first."""
    first, mark, second, third = numeric.groups()
    if len(first) == 4:
        return [(first, second, third)]
    if mark == ".":
        return [(third, second, first)]
    return [(third, second, first), (third, first, second), *([(first, second, third)] if len(third) < 4 else [])]


def _spelled(numbers: list[str], months: list[int]) -> list[tuple[str, ...]]:
    if len(months) != 1 or len(numbers) != 2 or max(map(len, numbers)) != 4:
        raise ValueError("is not a full date, with a year, a month and a day")
    day, year = sorted(numbers, key=len)
    return [(year, str(months[0]), day)]


def _only_date(readings: list[tuple[str, ...]]) -> date:
    dates = set()
    for year, month, day in readings:
        with contextlib.suppress(ValueError):
            if re.fullmatch(r"(19|20|21)?\d\d", year):
                dates.add(date(int(year) + 2000 * (len(year) == 2), int(month), int(day)))
    if not dates:
        raise ValueError("is not a date in the calendar")
    if len(dates) > 1:
        raise ValueError("is ambiguous: it could be " + " or ".join(f"{day:%d %B %Y}" for day in sorted(dates)))
    return dates.pop()


def _time_of_day(clock: re.Match[str]) -> timedelta:
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    second = float((clock["second"] or "0").replace(",", "."))
    if minute > 59 or second >= 60 or (hour, minute, second) > (24, 0, 0) or (clock["half"] == "a" and hour > 12):
        raise ValueError("has an impossible time of day")
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"] == "p")
    return timedelta(hours=hour, minutes=minute, seconds=second)


def _offset(clock: re.Match[str]) -> tzinfo:
    east = timedelta(hours=int(clock["east"]), minutes=int(clock["east_minutes"] or 0))
    if east > timedelta(hours=14):
        raise ValueError("has an impossible offset from UTC")
    return timezone(east if clock["sign"] == "+" else -east)


def _place(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"names {name}, which is not a time zone") from None


def _abbreviated(wall: datetime, name: str, zone: tzinfo) -> datetime:
    for fold in (0, 1):
        local = wall.replace(tzinfo=zone, fold=fold)
        if (local.tzname() or "").lower() == name:
            return wall.replace(tzinfo=timezone(local.utcoffset() or timedelta()))
    if name in OFFSETS:
        return wall.replace(tzinfo=timezone(timedelta(hours=OFFSETS[name])))
    if name in REGIONS:
        return wall.replace(tzinfo=_place(REGIONS[name]))
    raise ValueError(f"has {name.upper()!r}, which names no single time zone (an offset such as +0100 does)")
