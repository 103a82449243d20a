"""An LMS of one course around Open edX's consumer library: `python edx_platform.py PORT TOOL_URL`.

The library makes and signs the launches, issues and checks the access tokens, and checks the replies to Deep Linking.
The routes, the simulated class and the faults are ours.
"""

import sys
import time
from html import escape

import django
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.conf import settings
from flask import Flask, abort, jsonify, redirect, request

settings.configure(PLATFORM_NAME="Test", INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes"])
django.setup()

from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.lti_1p3.constants import LTI_1P3_CONTEXT_ROLE_MAP  # noqa: E402
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer  # noqa: E402

PORT, TOOL = int(sys.argv[1]), sys.argv[2]
URL = f"http://127.0.0.1:{PORT}"
SCOPES = "https://purl.imsglobal.org/spec/"
PAGE_SIZE = 2
HANG_SECONDS = 12
PEOPLE = {
    "u0": ("instructor", "Ines Teacher", "ines"),
    "u1": ("student", "Ada Lovelace", "ada"),
    "u2": ("student", "Bob Noyce", "bob"),
    "u3": ("student", "Cy Zhang", "cy"),
    "u4": ("student", "Dee Ørsted", "dee"),
}


def new_key():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


def new_consumer(key):
    launch = f"{TOOL}/lti/launch"
    return LtiAdvantageConsumer(
        URL, f"{TOOL}/lti/login", launch, "tool", "1", key, "key-1", [launch], tool_keyset_url=f"{TOOL}/lti/keys"
    )


app = Flask(__name__)
honest, forger = new_consumer(new_key()), new_consumer(new_key())
# `faults` has, for each route, what goes wrong with its next requests.
state = {"items": [], "scores": {}, "requests": [], "faults": {}}


@app.before_request
def go_wrong():
    state["requests"].append(request.endpoint)
    faults = state["faults"].get(request.endpoint)
    fault = faults.pop(0) if faults else None
    if fault == "hang":
        time.sleep(HANG_SECONDS)
        abort(504)
    if fault:
        abort(fault)


@app.route("/state", methods=["GET", "POST"])
def control():
    if request.method == "POST":
        state.update(request.get_json())
    return state


@app.get("/course")
def course():
    return f'<iframe width="900" height="500" src="/start?{escape(request.query_string.decode())}"></iframe>'


@app.get("/start")
def start():
    kind = "LtiDeepLinkingRequest" if "choose" in request.args else "LtiResourceLinkRequest"
    user = request.args["user"]
    launch = Lti1p3LaunchData(user, PEOPLE[user][0], "1", kind, message_type=kind)
    return redirect(honest.prepare_preflight_url(launch))


@app.get("/login")
def login():
    consumer = forger if "forged" in request.args else honest
    role, name, username = PEOPLE[request.args["login_hint"]]
    consumer.set_user_data(request.args["login_hint"], role, name, f"{username}@uni.example", username)
    consumer.set_context_claim("course-v1:Uni+Stats+2027")
    consumer.set_resource_link_claim("link-1", title="Homework 1")
    consumer.enable_deep_linking(f"{TOOL}/lti/launch", f"{URL}/chosen")
    consumer.enable_ags(f"{URL}/columns", f"{URL}/columns/1")
    consumer.enable_nrps(f"{URL}/roster")
    for item in state["items"]:
        consumer.set_dl_content_launch_parameters(item["url"], item["custom"])
    fields = consumer.generate_launch_request(request.args)
    if "expired" in request.args:
        message = consumer.get_lti_launch_message() | {"nonce": request.args["nonce"]}
        fields["id_token"] = consumer.key_handler.encode_and_sign(message, expiration=-60)
    inputs = "".join(f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items())
    action = escape(request.args["redirect_uri"])
    return f'<form method="post" action="{action}">{inputs}</form><script>document.forms[0].submit()</script>'


@app.post("/chosen")
def chosen():
    state["items"] = honest.check_and_decode_deep_linking_token(request.form["JWT"])
    return "The link was added."


@app.get("/keys")
def keys():
    return honest.get_public_keyset()


@app.post("/token")
def token():
    return honest.access_token(request.form)


def check_token(scope):
    if not honest.check_token(request.authorization.token, [SCOPES + scope]):
        abort(403)


@app.get("/roster")
def roster():
    check_token("lti-nrps/scope/contextmembership.readonly")
    first = request.args.get("first", 0, type=int)
    members = [
        {"user_id": user, "roles": LTI_1P3_CONTEXT_ROLE_MAP[role], "name": name, "email": f"{username}@uni.example"}
        for user, (role, name, username) in PEOPLE.items()
    ]
    response = jsonify(members=members[first : first + PAGE_SIZE])
    following = state.get("next_page") or f"{URL}/roster?first={first + PAGE_SIZE}"
    if first + PAGE_SIZE < len(members):
        response.headers["Link"] = f'<{following}>; rel="next"'
    return response


@app.get("/columns")
def columns():
    check_token("lti-ags/scope/lineitem.readonly")
    return jsonify([{"id": f"{URL}/columns/1", **item["lineItem"]} for item in state["items"]])


@app.post("/columns/1/scores")
def score():
    check_token("lti-ags/scope/score")
    sent = request.get_json()
    earlier = state["scores"].get(sent["userId"])
    # As in Moodle, which compares whole seconds.
    if earlier and sent["timestamp"][:19] <= earlier["timestamp"][:19]:
        abort(409)
    state["scores"][sent["userId"]] = sent
    return "", 204


app.run("127.0.0.1", PORT, threaded=True)
