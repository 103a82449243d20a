"""The course as a tool in an LMS: launches, the choice of an assignment, and the roster."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from msgspec import structs
from sqlalchemy import Connection

from autograder.actions.sign_in import accounts
from autograder.actions.sign_in.tokens import Person
from autograder.course.accounts import Account
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.course.folder import CONFIG, Course
from autograder.course.lti import Platform, Services
from autograder.course.results import Record
from autograder.platforms.calls import Caller
from autograder.platforms.lti.claims import Launch
from autograder.record import lti as record
from autograder.record import site
from autograder.record.accounts import read_accounts
from autograder.record.database import reading, writing

# Longer than a browser may take over a sign-in.
NONCES_KEPT = timedelta(hours=1)
ROSTER_EVERY = timedelta(hours=1)
ROSTER_RETRY = timedelta(minutes=2)


class LmsCourse(Record, frozen=True):
    """What launches have told us of the LMS's course, and how reading its roster last went."""

    lms_course: str
    services: Services = Services()
    tried: datetime | None = None
    read: datetime | None = None
    error: str = ""


@dataclass(frozen=True)
class Choices:
    """The browser posts one of the signed `replies`, which are by assignment, to `return_url`."""

    return_url: str
    replies: dict[str, str]


def lms_course_of(course: Course) -> str:
    """Names the LMS's course among all, so that nothing learnt of one is used for another."""
    platform = course.settings.lti
    return f"{platform.issuer} {course.settings.lti_course}" if platform else ""


def _key_pair(course: Course) -> tuple[str, str]:
    try:
        from autograder.platforms.lti.keys import new_key_pair
    except ImportError as error:
        raise Refusal(f'LTI needs the package {error.name}. Install ".[lti]".') from None
    with writing(course) as db:
        pair = site.read_value(db, "lti keys", tuple[str, str])
        if not pair:
            pair = new_key_pair()
            site.write_value(db, "lti keys", pair)
    return pair


def public_keys(course: Course) -> dict[str, Any]:
    """An LMS may ask for them while the tool is being registered, before the course has its settings."""
    _, public_key = _key_pair(course)
    from autograder.platforms.lti.keys import key_set_of

    return key_set_of(public_key)


class Tool:
    """Our side of one registration. Keep it for as long as `platform` stays the same: it holds keys and tokens."""

    def __init__(self, course: Course, platform: Platform) -> None:
        key_pair = _key_pair(course)
        from autograder.platforms.lti.keys import PlatformKeys
        from autograder.platforms.lti.services import Connector, registration_of

        self.platform = platform
        self._caller = Caller(platform.origins, platform.seconds)
        self._keys = PlatformKeys(self._caller, platform.keys_url)
        self._registration = registration_of(platform, *key_pair)
        self.connector = Connector(self._registration, platform, self._caller)

    def login_url(self, request: Mapping[str, str], launch_url: str, state: str) -> str:
        from autograder.platforms.lti.launches import login_url

        return login_url(self.platform, request, launch_url, state)

    def receive_launch(self, course: Course, token: str, state: str) -> tuple[Person, Launch]:
        """`state` is known to be this browser's."""
        from autograder.platforms.lti.launches import verified_launch

        launch = verified_launch(token, state, self.platform, self._keys)
        with writing(course) as db:
            if not record.use_nonce(db, launch.nonce, now(), now() + NONCES_KEPT):
                raise Refusal("This launch has been used already. Open the link in your LMS again.")
        _check_course(course, launch)
        _note_services(course, launch)
        return accounts.admit(course, _with_our_role(course, launch.account)), launch

    def choices(self, person: Person, launch: Launch, launch_url: str, points: Mapping[str, float]) -> Choices:
        """`points` has what each assignment is worth."""
        from autograder.platforms.lti.launches import deep_link_reply

        if not person.is_staff:
            raise accounts.NotAdmitted("Only the staff can add an assignment.")
        return_url = str((launch.deep_linking or {}).get("deep_link_return_url"))
        self._caller.check_address(return_url)
        replies = {
            name: deep_link_reply(self._registration, self.platform, launch, launch_url, name, worth)
            for name, worth in points.items()
        }
        return Choices(return_url, replies)

    def follow_roster(self, course: Course) -> None:
        """Read the LMS's roster and grade columns, if it is time to."""
        state = roster_state(course)
        if state.services == Services() or not _is_due(state):
            return
        # Noted first, so that a request for the roster that comes during the reading is not lost.
        state = _change_state(course, tried=now())
        errors = []
        for step in (self._read_roster, self._read_columns):
            try:
                step(course, state.services)
            except Refusal as refusal:
                errors.append(str(refusal))
        if errors:
            _change_state(course, error=" ".join(dict.fromkeys(errors)))
        else:
            _change_state(course, error="", read=now())

    def _read_roster(self, course: Course, services: Services) -> None:
        if services.roster_url:
            roster = [_with_our_role(course, account) for account in self.connector.roster(services)]
            accounts.take_roster(course, self.platform.issuer, roster)

    def _read_columns(self, course: Course, services: Services) -> None:
        columns, assignments = self.connector.columns(services), course.assignments()
        with writing(course) as db:
            # What a launch says of a column is newer than what the column was made for.
            known = {column.url for column in record.read_columns(db, lms_course_of(course))}
            new = [column for column in columns if column.assignment in assignments and column.url not in known]
            record.save_columns(db, lms_course_of(course), new)


def _check_course(course: Course, launch: Launch) -> None:
    """An LMS may offer the tool in all its courses, and anybody may be the instructor of one."""
    if launch.lms_course == course.settings.lti_course:
        return
    message = f"This site does not belong to the LMS's course {launch.lms_course_title or launch.lms_course!r}."
    if launch.account.role == "instructor":
        message += f" If it should, put `c.Autograder.lti_course = {launch.lms_course!r}` into {CONFIG}."
    raise accounts.NotAdmitted(message)


def _with_our_role(course: Course, account: Account) -> Account:
    """Some LMSs call all teachers instructors."""
    named = course.settings.instructors
    if account.role != "instructor" or not named:
        return account
    with reading(course) as db:
        known = read_accounts(db, source=account.source, key=account.key)
    # A roster may lack the login that a launch gave.
    names = {name.casefold() for one in [account, *known] for name in (one.login, one.email, one.person)}
    if names.isdisjoint(name.casefold() for name in named if name):
        return structs.replace(account, role="ta")
    return account


def _note_services(course: Course, launch: Launch) -> None:
    with writing(course) as db:
        state = _read_state(db, course)
        old, new = state.services, launch.services
        scopes = tuple(sorted({*old.scopes, *new.scopes}))
        services = Services(new.roster_url or old.roster_url, new.columns_url or old.columns_url, scopes)
        if services != old:
            site.write_value(db, "lti course", structs.replace(state, services=services, tried=None))
        if launch.column and launch.assignment in course.assignments():
            record.save_columns(db, state.lms_course, [launch.column])


def _is_due(state: LmsCourse) -> bool:
    if state.tried is None:
        return True
    has_worked = state.read is not None and state.read >= state.tried
    return state.tried + (ROSTER_EVERY if has_worked else ROSTER_RETRY) < now()


def ask_for_roster(course: Course) -> None:
    _change_state(course, tried=None)


def _change_state(course: Course, **changes: object) -> LmsCourse:
    with writing(course) as db:
        state = structs.replace(_read_state(db, course), **changes)
        site.write_value(db, "lti course", state)
    return state


def roster_state(course: Course) -> LmsCourse:
    with reading(course) as db:
        return _read_state(db, course)


def _read_state(db: Connection, course: Course) -> LmsCourse:
    state = site.read_value(db, "lti course", LmsCourse)
    if state is None or state.lms_course != lms_course_of(course):
        return LmsCourse(lms_course_of(course))
    return state
