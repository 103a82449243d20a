"""A small simulated LMS on the loopback, for quick tests. `.ci/suites/lti` has one that we did not write."""

import contextlib
import functools
import logging
import threading
import time
from urllib.parse import parse_qsl, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, jsonify, request
from werkzeug.serving import make_server

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, TEACHER = f"{MEMBERSHIP}#Learner", f"{MEMBERSHIP}#Instructor"
ISSUER = "https://canvas.instructure.com"  # only a name: nothing is ever sent there


@functools.cache
def key(name):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@contextlib.contextmanager
def serving(app, **options):
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, app, threaded=True, **options)
    thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01})
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        thread.join()


class Lms:
    """`answer` may give another response to a score, which is kept all the same."""

    def __init__(self):
        self.url = None
        self.members, self.scores, self.key_requests = [], [], 0
        self.answer = lambda score: ("", 204)
        self.app = app = Flask(__name__)

        @app.get("/keys")
        def keys():
            self.key_requests += 1
            return {"keys": [jwt.algorithms.RSAAlgorithm.to_jwk(key("lms").public_key(), True) | {"kid": "1"}]}

        @app.post("/token")
        def token():
            return {"access_token": "token", "expires_in": 3600}

        @app.get("/roster")
        def roster():
            return jsonify(members=self.members)

        @app.post("/columns/1/scores")
        def score():
            assert request.args["type_id"] == "7"
            self.scores.append(request.get_json())
            return self.answer(self.scores[-1])

    def settings(self, **changes):
        addresses = {f"{name}_url": f"{self.url}/{name}" for name in ("login", "token", "keys")}
        platform = {"url": self.url, "issuer": ISSUER, "client_id": "tool", "deployment_id": "1", **addresses}
        return f"c.Autograder.lti = {platform | changes!r}\nc.Autograder.lti_course = 'stats'"

    def claims(self, nonce, login):
        return {
            "iss": ISSUER,
            "aud": "tool",
            "sub": f"sub-{login}",
            "nonce": nonce,
            "iat": int(time.time()),
            "exp": int(time.time()) + 3600,
            f"{CLAIM}version": "1.3.0",
            f"{CLAIM}message_type": "LtiResourceLinkRequest",
            f"{CLAIM}deployment_id": "1",
            f"{CLAIM}roles": [LEARNER],
            f"{CLAIM}context": {"id": "stats"},
            f"{CLAIM}resource_link": {"id": "link"},
            f"{CLAIM}custom": {"assignment": "hw1", "login": login},
            GRADES: {"scope": [f"{SCOPE}score"], "lineitem": f"{self.url}/columns/1?type_id=7"},
            ROSTER: {"context_memberships_url": f"{self.url}/roster"},
        }

    def form(self, browser, login="ada", changes=None, signer="lms", key_id="1"):
        """Log in, and return the launch that the browser would post. A claim that is changed to ... is left out."""
        begun = browser.post("/lti/login", data={"iss": ISSUER, "login_hint": login})
        query = dict(parse_qsl(urlsplit(begun.location).query))
        claims = self.claims(query["nonce"], login) | (changes or {})
        claims = {name: value for name, value in claims.items() if value is not ...}
        return {"state": query["state"], "id_token": jwt.encode(claims, key(signer), "RS256", {"kid": key_id})}

    def launch(self, browser, *args, **options):
        return browser.post("/lti/launch", data=self.form(browser, *args, **options))


def signed_in_as(visit, browser):
    from autograder.actions.sign_in import tokens

    with browser.session_transaction() as session:
        person = tokens.holder_of(visit.site.course, session.get("token", ""), "session")
    return person and (person.id, person.role)
