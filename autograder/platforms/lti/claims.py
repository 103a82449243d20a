"""What an LMS says in a launch and in a roster, as our own records. An LMS may send null for anything optional."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from msgspec import Struct, field

from autograder.course.accounts import Account, Role
from autograder.course.lti import Column, Services
from autograder.course.tables import INVISIBLE
from autograder.platforms.lms.roster import split_name

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
# Canvas lists a TA as an Instructor too, so the narrower role is looked for first.
ROLES: dict[Role, str] = {
    "ta": r"(Instructor#)?(TeachingAssistant\w*|Grader)",
    "instructor": r"Instructor(#\w+)?|Administrator",
    "student": r"Learner(#\w+)?",
}
Key = Annotated[str, msgspec.Meta(pattern=r"\A[!-~][ -~]{0,254}\Z")]
Url = Annotated[str, msgspec.Meta(max_length=1000)]


class _Named(Struct, frozen=True, kw_only=True):
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None


class Member(_Named, frozen=True, kw_only=True):
    user_id: Key | int
    roles: list[str] = []
    status: str | None = None
    ext_user_username: str | None = None
    lis_person_sourcedid: str | None = None


class _Thing(Struct, frozen=True):
    id: Key | int
    title: str | None = None


class _Grades(Struct, frozen=True):
    scope: tuple[str, ...] = ()
    lineitems: Url | None = None
    lineitem: Url | None = None


class _Roster(Struct, frozen=True):
    context_memberships_url: Url | None = None


class _Claims(_Named, frozen=True, kw_only=True):
    sub: Key
    nonce: str
    azp: str | None = None
    preferred_username: str | None = None
    roles: list[str] = field(name=f"{CLAIM}roles")
    message_type: str = field(name=f"{CLAIM}message_type")
    context: _Thing = field(name=f"{CLAIM}context")
    link: _Thing | None = field(name=f"{CLAIM}resource_link", default=None)
    # PHP writes an empty object as [].
    custom: Any = field(name=f"{CLAIM}custom", default=None)
    lis: Any = field(name=f"{CLAIM}lis", default=None)
    ext: Any = field(name=f"{CLAIM}ext", default=None)
    grades: _Grades | None = field(name="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint", default=None)
    roster: _Roster | None = field(name="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice", default=None)
    deep_linking: dict[str, Any] | None = field(
        name="https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings", default=None
    )


@dataclass(frozen=True)
class Launch:
    """`deep_linking` has the LMS's settings, where it asks for a choice of assignment."""

    account: Account
    nonce: str
    message_type: str
    authorized_party: str | None
    lms_course: str
    lms_course_title: str
    assignment: str
    column: Column | None
    services: Services
    deep_linking: dict[str, Any] | None


def launch_from(body: Mapping[str, Any], issuer: str) -> Launch:
    claims = msgspec.convert(body, _Claims)
    logins = [_entry(claims.custom, "login"), _entry(claims.ext, "user_username"), _text(claims.preferred_username)]
    login = next(filter(None, logins), "")
    account = _account(issuer, claims.sub, role_of(claims.roles), claims, login, _entry(claims.lis, "person_sourcedid"))

    assignment = _entry(claims.custom, "assignment")
    grades, roster = claims.grades or _Grades(), claims.roster or _Roster()
    column = None
    if assignment and grades.lineitem and claims.link:
        column = Column(grades.lineitem, assignment, _text(claims.link.title))
    return Launch(
        account=account,
        nonce=claims.nonce,
        message_type=claims.message_type,
        authorized_party=claims.azp,
        lms_course=str(claims.context.id),
        lms_course_title=_text(claims.context.title),
        assignment=assignment,
        column=column,
        services=Services(roster.context_memberships_url or "", grades.lineitems or "", grades.scope),
        deep_linking=claims.deep_linking,
    )


def account_of(member: Member, issuer: str) -> Account:
    role = role_of(member.roles) if member.status in (None, "Active") else None
    login, number = _text(member.ext_user_username), _text(member.lis_person_sourcedid)
    return _account(issuer, str(member.user_id), role, member, login, number)


def role_of(roles: Sequence[str]) -> Role | None:
    """Only a role in the course counts: somebody who teaches elsewhere in the institution may be a student here."""
    in_course = [re.sub(rf"^{re.escape(MEMBERSHIP)}[#/]", "", role) for role in roles]
    for role, pattern in ROLES.items():
        if any(re.fullmatch(pattern, one) for one in in_course):
            return role
    return None


def _account(issuer: str, key: str, role: Role | None, named: _Named, login: str, number: str) -> Account:
    first, last = _text(named.given_name), _text(named.family_name)
    if not first and not last:
        first, last = split_name(_text(named.name))
    return Account(issuer, key, role, first, last, _text(named.email), login, number)


def _entry(claim: Any, name: str) -> str:
    return _text(claim.get(name)) if isinstance(claim, dict) else ""


def _text(value: object) -> str:
    """An LMS leaves a variable that it does not know, such as $User.username, as it is."""
    if not isinstance(value, str) or value.startswith("$"):
        return ""
    return " ".join(INVISIBLE.sub("", value).split())[:128].encode(errors="replace").decode()
