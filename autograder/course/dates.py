"""Calendar dates, in numbers or with the month's name. Nothing is guessed, since a guess can make work late."""

import contextlib
import functools
import re
from dataclasses import dataclass
from datetime import date, datetime

# Nobody who uses dots puts the month first. With slashes and dashes, every order is in use.
NUMERIC_FORMATS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日", "%d.%m.%Y", "%d.%m.%y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%y/%m/%d"),
    *("%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%y-%m-%d", "%d-%b-%y"),
]
NUMERIC = re.compile(r"\d+[-/.年] ?\d+[-/.月] ?\d+日?|\b\d\d?-[a-z]{3}-\d\d\b")
YEARS = range(1900, 2200)
WORD = re.compile(r"[^\W\d_]+")
# An LMS writes dates in the language of whoever downloads them. Beside each, the words that join a date's parts.
LANGUAGES = {
    "en": "at on of the by st nd rd th o clock h hrs",
    "ca": "de d del a les", "cs": "v", "da": "den d kl", "de": "den um uhr", "el": "στις", "es": "de del a las h",
    "fi": "klo", "fr": "le er à h", "hu": "", "it": "alle ore", "nb": "den kl", "nl": "om uur", "pl": "r o",
    "pt": "de às feira", "ro": "la", "ru": "г в", "sv": "den kl", "tr": "", "uk": "р о",
}  # fmt: skip


@dataclass(frozen=True)
class Vocabulary:
    """One language's words, in lower case. Monday is weekday 0."""

    months: dict[str, int]
    weekdays: dict[str, int]
    fillers: set[str]


def parse_date(text: str) -> date:
    """The one date that `text`, in lower case, can mean. A ValueError's message goes on from the text."""
    numeric = NUMERIC.search(text)
    if not numeric:
        return _spelled_date(text)
    rest = NUMERIC.sub(" ", text, count=1)
    if extra := re.search(r"\d+", rest):
        raise ValueError(f"has a part that is not understood: {extra[0]}")
    day = _numeric_date(numeric[0].replace(" ", ""))
    if words := WORD.findall(rest):
        vocabulary = _language_of(words)
        if vocabulary.months.keys() & words:
            raise ValueError("names two months")
        _check_weekday(day, words, vocabulary)
    return day


def _numeric_date(text: str) -> date:
    dates = set()
    for pattern in NUMERIC_FORMATS:
        with contextlib.suppress(ValueError):
            dates.add(datetime.strptime(text, pattern).date())
    dates = {day for day in dates if day.year in YEARS}
    if not dates:
        raise ValueError("is not a date in the calendar")
    if len(dates) > 1:
        raise ValueError("is ambiguous: it could be " + " or ".join(f"{day:%d %B %Y}" for day in sorted(dates)))
    return dates.pop()


def _spelled_date(text: str) -> date:
    """A day, a month's name and a year, in any order."""
    words = WORD.findall(text)
    vocabulary = _language_of(words)
    months = [vocabulary.months[word] for word in words if word in vocabulary.months]
    numbers = sorted(re.findall(r"\d+", text), key=len)
    if len(months) != 1 or len(numbers) != 2 or len(numbers[1]) != 4:
        raise ValueError("is not a full date, with a year, a month and a day")
    day = _numeric_date(f"{int(numbers[1])}-{months[0]}-{int(numbers[0])}")
    _check_weekday(day, words, vocabulary)
    return day


def _check_weekday(day: date, words: list[str], vocabulary: Vocabulary) -> None:
    if any(vocabulary.weekdays.get(word, day.weekday()) != day.weekday() for word in words):
        raise ValueError(f"names the wrong day of the week: {day} is a {day:%A}")


def _language_of(words: list[str]) -> Vocabulary:
    """The language that has all the words. One word is too little: "listopada" is two months in two languages."""
    fewest_unknown = words
    for vocabulary in map(_vocabulary, LANGUAGES):
        known = vocabulary.months.keys() | vocabulary.weekdays.keys() | vocabulary.fillers
        unknown = [word for word in words if word not in known]
        if not unknown:
            return vocabulary
        fewest_unknown = min(fewest_unknown, unknown, key=len)
    raise ValueError(f"has {fewest_unknown[0]!r}, which names no month, no weekday and no single time zone")


@functools.cache
def _vocabulary(language: str) -> Vocabulary:
    from babel import Locale

    locale = Locale(language)
    months, weekdays = {}, {}
    for form in ("format", "stand-alone"):
        for width in ("abbreviated", "wide"):
            for month, name in locale.months[form][width].items():
                months[WORD.findall(name.lower())[-1]] = month  # Catalan has "de març".
            for weekday, name in locale.days[form][width].items():
                weekdays[WORD.findall(name.lower())[0]] = weekday  # Portuguese has "terça-feira".
    # In Spanish, "mar" is short for both March and Tuesday.
    weekdays = {word: weekday for word, weekday in weekdays.items() if word not in months}
    if language == "en":
        months["sept"] = 9
        weekdays |= {"tues": 1, "thur": 3, "thurs": 3}
    return Vocabulary(months, weekdays, set(LANGUAGES[language].split()))
