"""Our calls to the LMS: for its roster and its grade columns, and with scores."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Final, TypeVar

import msgspec
import requests
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from autograder.course.accounts import Account
from autograder.course.errors import Refusal
from autograder.course.lti import Column, Platform, Score, Services
from autograder.platforms.calls import Caller, Unavailable
from autograder.platforms.lti.claims import TEST_USER, Member, Url, account_of

SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
SCORE_SCOPE: Final = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
COLUMN_SCOPES = (f"{SCOPE}lineitem.readonly", f"{SCOPE}lineitem")
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
ROSTER_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
COLUMNS_TYPE = "application/vnd.ims.lis.v2.lineitemcontainer+json"
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
MOST_PAGES = 2000
MOST_MINUTES = 10
T = TypeVar("T")


class _RosterPage(msgspec.Struct):
    members: list[Member]


class _LineItem(msgspec.Struct, rename="camel"):
    id: Url
    label: str | None = None
    resource_id: str | None = None


def registration_of(platform: Platform, private_key: str, public_key: str) -> Registration:
    registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    registration.set_auth_token_url(platform.token_url).set_auth_audience(platform.audience)
    return registration.set_tool_private_key(private_key).set_tool_public_key(public_key)


class Connector(ServiceConnector):
    """A failure that may pass is `Unavailable`. Any other is a `Refusal`."""

    def __init__(self, registration: Registration, platform: Platform, caller: Caller) -> None:
        super().__init__(registration, caller)
        self._platform = platform
        self._tokens: dict[str, tuple[str, float]] = {}
        caller.hooks["response"].append(_refuse_redirect)

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, expires = self._tokens.get(scope_key, (None, 0))
        return token if time.monotonic() < expires else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = access_token, time.monotonic() + 0.9 * float(expires_in)

    def roster(self, services: Services) -> list[Account]:
        """The whole of it, or an error."""
        pages = self._pages([ROSTER_SCOPE], services.roster_url, ROSTER_TYPE, _RosterPage)
        members = [member for page in pages for member in page.members if TEST_USER not in member.roles]
        if not members:
            raise Unavailable("The LMS sent a roster with nobody on it.")
        return [account_of(member, self._platform.issuer) for member in members]

    def columns(self, services: Services) -> list[Column]:
        """Those that Deep Linking made. A launch tells of any other."""
        scopes = [scope for scope in COLUMN_SCOPES if scope in services.scopes]
        if not scopes or not services.columns_url:
            return []
        pages = self._pages(scopes[:1], services.columns_url, COLUMNS_TYPE, list[_LineItem])
        items = [item for page in pages for item in page]
        return [Column(item.id, item.resource_id, item.label or "") for item in items if item.resource_id]

    def send_score(self, column: Column, key: str, score: Score, at: datetime, is_new_work: bool) -> None:
        grade = Grade().set_user_id(key).set_timestamp(at.isoformat(timespec="milliseconds"))
        grade.set_score_given(score.points).set_score_maximum(score.max_points)
        grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
        extra: dict[str, object] = {}
        if score.handed_in:
            extra["submission"] = {"submittedAt": score.handed_in.isoformat(timespec="milliseconds")}
        # Canvas would count each correction as another submission. Other LMSs may refuse a field that they do not know.
        if self._platform.issuer.endswith(".instructure.com"):
            extra[CANVAS_SUBMISSION] = {"new_submission": is_new_work}
        grade.set_extra_claims(extra)
        with self._in_our_terms():
            AssignmentsGradesService(self, {"scope": [SCORE_SCOPE], "lineitem": column.url}).put_grade(grade)

    def _pages(self, scopes: Sequence[str], url: str, media_type: str, kind: type[T]) -> list[T]:
        pages, seen = [], {url}
        deadline = time.monotonic() + 60 * MOST_MINUTES
        with self._in_our_terms():
            for response in self.get_paginated_data(scopes, url, accept=media_type):
                pages.append(msgspec.convert(response["body"], kind))
                following = response["next_page_url"] or ""
                if following in seen or len(pages) > MOST_PAGES or time.monotonic() > deadline:
                    raise Unavailable(f"The LMS's list did not end after {len(pages)} pages.")
                seen.add(following)
        return pages

    @contextlib.contextmanager
    def _in_our_terms(self) -> Iterator[None]:
        try:
            yield
        except LtiServiceException as error:
            response = error.response
            message = f"The LMS answered with status {response.status_code}: {' '.join(response.text[:300].split())}"
            if response.status_code == 401:
                self._tokens.clear()
            is_about_all = response.status_code in (401, 429) or response.url == self._platform.token_url
            if is_about_all or response.status_code >= 500:
                raise Unavailable(message) from None
            raise Refusal(message) from None
        except (ValueError, KeyError, TypeError) as error:
            raise Unavailable(f"The LMS's answer cannot be read: {error}.") from None


def _refuse_redirect(response: requests.Response, **options: object) -> None:
    """The library takes any status below 400 for success, and so a redirect to a login page for a delivered score."""
    if 300 <= response.status_code < 400:
        raise Unavailable(f"The LMS answered with a redirect (status {response.status_code}), which is not followed.")
