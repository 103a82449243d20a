"""Personal links and sessions. Whoever shows a token is taken for its person."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from autograder.actions.classroom.rules import Term
from autograder.course.accounts import Role
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.course.folder import STUDENT_ID, Course
from autograder.record import site, tokens
from autograder.record.database import reading, writing
from autograder.record.students import Student, add_students
from autograder.record.tokens import Token, Use

DEFAULT_URL = "http://127.0.0.1:8700"
LIFETIMES: dict[Use, timedelta] = {"one-time link": timedelta(minutes=15), "session": timedelta(days=30)}


@dataclass(frozen=True)
class Person:
    """A student's `id` is the one in the gradebook. That of staff is the author of their marks and decisions."""

    id: str
    role: Role

    @property
    def is_staff(self) -> bool:
        return self.role != "student"


def person_to_invite(course: Course, typed: str, role: Role) -> tuple[Person, bool]:
    """The person whom an id, or a student's name or address, stands for, and whether they are a new student."""
    if not STUDENT_ID.fullmatch(typed) or typed != typed.strip():
        raise Refusal(f"{typed!r} cannot be an id. Use up to 128 characters, with no slash and no dot in front.")
    if role != "student":
        return Person(typed, role), False
    known = Term(course).student_named(typed, "invite")
    return Person(known or typed, role), known is None


def invite(course: Course, person: Person) -> str:
    """Return the token of a new link. A person has one role, so their links and sessions in any other end."""
    with writing(course) as db:
        tokens.delete_tokens_of(db, person.id, except_role=person.role)
        if person.role == "student":
            add_students(db, [Student(person.id)])
    return new_token(course, person, "link")


def revoke(course: Course, person: str) -> None:
    with writing(course) as db:
        if not tokens.delete_tokens_of(db, person):
            raise Refusal(f"{person!r} has no link or session. Give the id just as it was invited.")


def new_token(course: Course, person: Person, use: Use) -> str:
    return new_tokens(course, [person], use)[0]


def new_tokens(course: Course, people: Sequence[Person], use: Use) -> list[str]:
    made = [secrets.token_hex(24) for _ in people]
    expires = now() + LIFETIMES[use] if use in LIFETIMES else None
    with writing(course) as db:
        tokens.delete_expired_tokens(db, now())
        for token, person in zip(made, people, strict=True):
            tokens.add_token(db, Token(_digest(token), person.id, person.role, use, expires))
    return made


def end_token(course: Course, token: str) -> bool:
    with writing(course) as db:
        return tokens.delete_token(db, _digest(token))


def holder_of(course: Course, token: str, use: Use) -> Person | None:
    with reading(course) as db:
        found = tokens.find_token(db, _digest(token))
    if found is None or found.use != use or (found.expires and found.expires < now()):
        return None
    return Person(found.person, found.role)


def follow_link(course: Course, token: str) -> Person | None:
    """Whose link this is. A one-time link is used up."""
    person = holder_of(course, token, "one-time link")
    if person and end_token(course, token):
        return person
    return holder_of(course, token, "link")


def _digest(token: str) -> str:
    """A token is long and random, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def link_to(course: Course, token: str) -> str:
    """A link to the site at the address under which it last ran."""
    with reading(course) as db:
        url = site.read_text(db, "url") or DEFAULT_URL
    return f"{url}/join/{token}"


def remember_url(course: Course, url: str) -> None:
    with writing(course) as db:
        site.write_text(db, "url", url)


def signing_key(course: Course) -> str:
    """It is kept, so that an open page outlives a restart. The key alone signs nobody in."""
    with writing(course) as db:
        key = site.read_text(db, "signing key") or secrets.token_hex(32)
        site.write_text(db, "signing key", key)
    return key
