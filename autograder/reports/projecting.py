"""One student's result, made fit to show to the class: it names nobody, and does not address the reader."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from autograder.course.results import AutoScore
from autograder.policy.rules import Rules

HIDDEN = "…"
# Any part of a path may be a name that we do not know. Within quotes, a path may hold spaces.
PATH_START = r"(?:file:/+|[A-Za-z]:[\\/]|\\\\|~\w*[\\/]|/)[\\\w.]"
QUOTED_PATH = re.compile(rf"""(?<=(['"])){PATH_START}.*?(?=\1|$)""", re.MULTILINE)
BARE_PATH = re.compile(rf"(?<![^\s(=:,`]){PATH_START}[^\s\\/]*[\\/]\S*(?: [^\s\\/]+[\\/]\S*)*")
HOME = re.compile(r"""(?i)(?:\b(?:home|users)|~\w*)[\\/][^\s'"]+""")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+\.[a-z]{2,}[\w.-]*")
WORD = re.compile(r"[^\W_]+(?:[-.][^\W_]+)*")
# A shorter name is hidden only as a whole word, since it is a part of too many others.
SHORTEST_PART = 4
SHORTEST_NUMBER = 5
CODE = re.compile(r"(`[^`]*`)")
READER = re.compile(
    r"\b(?:(to|for|of|by|from|with|gives|tells|lets|shows|costs|asks) you|(yourself|yours|your|you))\b", re.I
)
THIRD_PERSON = {"you": "they", "your": "their", "yours": "theirs", "yourself": "themselves"}


class Projector:
    """`names` has the students' names, by id."""

    def __init__(self, rules: Rules, names: Mapping[str, str]) -> None:
        self._rules, self._names = rules, names
        self._ids: set[str] = set()

    def hide_id(self, student: str) -> None:
        """In anybody's result."""
        if _is_telling(student):
            self._ids.add(student.casefold())

    def shown(self, auto: AutoScore, student: str) -> AutoScore:
        own = self._names_of(self._rules.members(student))

        def anonymous(text: str) -> str:
            return self._anonymous(text, own)

        verdict = auto.verdict
        if verdict and (failure := verdict.failure):
            failure = replace(
                failure,
                inputs={name: anonymous(value) for name, value in failure.inputs.items()},
                got=anonymous(failure.got),
                expected=anonymous(failure.expected),
                reason=about_them(anonymous(failure.reason)),
                cell="",
            )
            verdict = replace(verdict, failure=failure)
        if verdict:
            verdict = replace(verdict, hint=about_them(anonymous(verdict.hint)), lines=[])
        return replace(auto, verdict=verdict, detail=about_them(anonymous(auto.detail)))

    def _names_of(self, authors: Iterable[str]) -> re.Pattern[str] | None:
        """Classmates' names are left alone: in a large class, somebody is called Max or Min."""
        words = set()
        for author in authors:
            name = self._names.get(author, "")
            words |= {author, *re.findall(r"[^\W\d_]{2,}", f"{author} {name} {_without_accents(name)}")}
        patterns = []
        for word in sorted(filter(_is_telling, words), key=len, reverse=True):
            if len(word) >= SHORTEST_PART:
                patterns.append(re.escape(word))
            else:
                patterns.append(rf"(?<![^\W\d_]){re.escape(word)}(?![^\W\d_])")
        return re.compile("|".join(patterns), re.IGNORECASE) if patterns else None

    def _anonymous(self, text: str, own: re.Pattern[str] | None) -> str:
        for pattern in filter(None, (QUOTED_PATH, BARE_PATH, HOME, EMAIL, own)):
            text = pattern.sub(HIDDEN, text)
        return WORD.sub(self._unless_an_id, text)

    def _unless_an_id(self, found: re.Match[str]) -> str:
        word = found[0].casefold()
        return HIDDEN if self._ids & {word, *re.split(r"[-.]", word)} else found[0]


def _is_telling(word: str) -> bool:
    return len(word) >= (SHORTEST_NUMBER if word.isdigit() else 2)


def _without_accents(name: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))


def about_them(text: str) -> str:
    """Turn "Your code raised" into "Their code raised". Code in backticks stays as it is."""
    parts = CODE.split(text)
    parts[::2] = [READER.sub(_third_person, prose) for prose in parts[::2]]
    return "".join(parts)


def _third_person(found: re.Match[str]) -> str:
    before, pronoun = found.groups()
    if before:
        return f"{before} them"
    word = THIRD_PERSON[pronoun.lower()]
    return word.capitalize() if pronoun[0].isupper() else word
