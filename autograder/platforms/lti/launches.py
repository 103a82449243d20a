"""What passes through the browser: the login, the launch, and our answer to Deep Linking."""

from collections.abc import Mapping
from typing import Any, cast
from urllib.parse import urlencode

import jwt
import msgspec
from pylti1p3.deep_link import DeepLink, TDeepLinkData
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.exception import LtiException
from pylti1p3.lineitem import LineItem
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.registration import Registration
from pylti1p3.tool_config.dict import ToolConfDict

from autograder.course.errors import Refusal
from autograder.course.lti import Platform
from autograder.platforms.lti.claims import Launch, launch_from
from autograder.platforms.lti.keys import PlatformKeys

RESOURCE, DEEP_LINKING = "LtiResourceLinkRequest", "LtiDeepLinkingRequest"
# The LMS's clock may be ahead of ours, and the nonce shows that a launch is new. The library checks the audience.
TOKEN_CHECKS: Any = {"require": ["exp", "iat"], "verify_iat": False, "verify_nbf": False, "verify_aud": False}


def login_url(platform: Platform, request: Mapping[str, str], launch_url: str, state: str) -> str:
    """Where the browser fetches a launch, in answer to the LMS's `request`. The state is also the nonce."""
    if request.get("iss") != platform.issuer or request.get("client_id", platform.client_id) != platform.client_id:
        raise Refusal(
            f"This comes from the issuer {request.get('iss')!r} with the client id {request.get('client_id')!r}, "
            "which is not what c.Autograder.lti has."
        )
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": launch_url,
        "state": state,
        "nonce": state,
    }
    query |= {name: request[name] for name in ("login_hint", "lti_message_hint") if name in request}
    return platform.login_url + ("&" if "?" in platform.login_url else "?") + urlencode(query)


class _Message(MessageLaunch[Any, Any, Any, Any]):
    """The library's checks of a token, without its store of states and nonces, which lets a launch pass twice."""

    def __init__(self, token: str, platform: Platform, keys: list[dict[str, Any]]) -> None:
        registered: Any = {
            "client_id": platform.client_id,
            "deployment_ids": [platform.deployment_id],
            "auth_login_url": platform.login_url,
            "auth_token_url": platform.token_url,
            "key_set": {"keys": keys},
        }
        super().__init__(None, ToolConfDict({platform.issuer: registered}), session_service=(), cookie_service=())
        self._token = token
        self.set_auto_validation(False).set_jwt_verify_options(TOKEN_CHECKS)

    def _get_request_param(self, key: str) -> str:
        return self._token


def verified_launch(token: str, nonce: str, platform: Platform, keys: PlatformKeys) -> Launch:
    """The caller must see to it that `nonce` is this browser's, and is used once."""
    try:
        message = _Message(token, platform, keys.with_id(jwt.get_unverified_header(token).get("kid")))
        if jwt.decode(token, options={"verify_signature": False}).get("iss") != platform.issuer:
            raise LtiException("It is from another issuer")
        message.validate_jwt_format().validate_registration().validate_jwt_signature()
        message.validate_deployment().validate_message()
        launch = launch_from(message.get_launch_data(), platform.issuer)
    # The library reads some claims before it checks the signature, and takes their types on trust.
    except (LtiException, jwt.PyJWTError, msgspec.ValidationError, LookupError, TypeError, AttributeError) as error:
        raise Refusal(f"This launch is not valid. {str(error).rstrip('.')}.") from None
    if launch.nonce != nonce or launch.authorized_party not in (None, platform.client_id):
        raise Refusal("This launch is not valid. It was made for another browser or another tool.")
    if launch.message_type not in (RESOURCE, DEEP_LINKING):
        raise Refusal(f"This site does not take a launch of the kind {launch.message_type}.")
    return launch


def deep_link_reply(
    registration: Registration, platform: Platform, launch: Launch, launch_url: str, assignment: str, points: float
) -> str:
    """The signed message that makes a link to an assignment, with a grade column."""
    resource = DeepLinkResource().set_url(launch_url).set_title(assignment)
    resource.set_custom_params({"assignment": assignment})
    if points:
        resource.set_lineitem(LineItem().set_score_maximum(points).set_label(assignment).set_resource_id(assignment))
    link = DeepLink(registration, platform.deployment_id, cast(TDeepLinkData, launch.deep_linking))
    message: dict[str, Any] = {
        name: value for name, value in link.get_message_jwt([resource]).items() if value is not None
    }
    [item] = message["https://purl.imsglobal.org/spec/lti-dl/claim/content_items"]
    item["window"] = {"targetName": "_blank"}
    return cast(str, link.encode_jwt(message))  # type: ignore[no-untyped-call]
