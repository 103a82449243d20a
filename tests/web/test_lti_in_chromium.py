"""A launch from another site, over TLS, which is where a browser's rules for cookies apply."""

import shutil
from urllib.parse import urlencode

import jwt
import pytest
from flask import request
from playwright.sync_api import expect, sync_playwright
from simulated_lms import ISSUER, Lms, key, serving
from site_course import Visit


@pytest.mark.slow
def test_a_launch_works_in_a_tab_and_in_a_frame(visit):
    lms, apps = Lms(), []

    @lms.app.get("/course")
    def course():
        login = f"{site}/lti/login?{urlencode({'iss': ISSUER, 'login_hint': request.args['user']})}"
        return f'<a href="{login}">Homework</a><iframe src="{login}" width="800" height="400"></iframe>'

    @lms.app.get("/login")
    def login():
        token = jwt.encode(
            lms.claims(request.args["nonce"], request.args["login_hint"]), key("lms"), "RS256", {"kid": "1"}
        )
        return f"""<form method="post" action="{request.args["redirect_uri"]}">
            <input name="state" value="{request.args["state"]}"><input name="id_token" value="{token}">
            </form><script>document.forms[0].submit()</script>"""

    expect.set_options(timeout=90_000)
    with (
        serving(lms.app) as lms.url,
        serving(lambda *call: apps[0](*call), ssl_context="adhoc") as address,
        sync_playwright() as playwright,
    ):
        site = address.replace("http://127.0.0.1", "https://localhost")
        visit.course.configure(lms.settings())
        apps.append(Visit(visit.course, url=site).app)
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = chromium.new_page(ignore_https_errors=True)
        page.set_default_timeout(90_000)

        page.goto(f"{lms.url}/course?user=ada")
        with page.expect_popup() as opened:
            page.frame_locator("iframe").get_by_role("link", name="Open in a new tab").click()
        expect(opened.value.locator(".who span")).to_have_text("ada")

        page.goto(f"{lms.url}/course?user=bob")
        page.get_by_role("link", name="Homework").click()
        expect(page.locator(".who span")).to_have_text("bob")
