"""The site in a real JupyterHub, set up as docs/sign-in.md says. `.ci/suites/hub` makes the users, and runs this."""

import os
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
import requests
from bs4 import BeautifulSoup
from plain_course import BIN, RIGHT, Course
from running import free_ports, running

ENVIRONMENT = Path(os.environ["HUB_ENVIRONMENT"])
ADA, BOB, TARA, INES, EVE = (os.environ["USER_PREFIX"] + name for name in ("ada", "bob", "tara", "ines", "eve"))
CONFIG = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.Authenticator.allowed_users = {users}
c.JupyterHub.load_groups = {{"nbgrader-small": {{"users": {students}}}, "formgrade-small": {{"users": {staff}}}}}
c.JupyterHub.services = [{{
    "name": "autograder",
    "url": "http://127.0.0.1:{ports[3]}",
    "command": ["{program}", "serve", "--port", "{ports[3]}", "--url", "{site}"],
    "cwd": "{course}",
    "oauth_no_confirm": True,
}}]
c.JupyterHub.load_roles = [{{"name": "user", "scopes": ["self", "access:services!service=autograder"]}}]
"""


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    folder, ports = tmp_path_factory.mktemp("hub"), free_ports(4)
    url = f"http://127.0.0.1:{ports[0]}"
    site = f"{url}/services/autograder"
    with tempfile.TemporaryDirectory() as exchange:
        os.chmod(exchange, 0o755)
        inbox = Path(exchange, "small", "inbound")
        inbox.mkdir(parents=True)
        inbox.chmod(0o733)
        settings = f"c.Exchange.root = {exchange!r}\nc.Autograder.instructors = [{INES!r}]\n"
        course = Course.plain(folder / "course", config=settings)
        people = {"users": [ADA, BOB, TARA, INES, EVE], "students": [ADA, BOB], "staff": [TARA, INES]}
        config = CONFIG.format(ports=ports, program=BIN / "autograder", site=site, course=course.root, **people)
        (folder / "jupyterhub_config.py").write_text(config)
        path = f"{ENVIRONMENT / 'node_modules' / '.bin'}{os.pathsep}{os.environ['PATH']}"
        command = [ENVIRONMENT / "bin" / "jupyterhub"]
        with running(command, f"{site}/pages.css", folder / "log", cwd=folder, env={**os.environ, "PATH": path}):
            yield SimpleNamespace(url=url, site=site, course=course, inbox=inbox)


def sign_in(hub, name, path="/", browser=None, password=os.environ["HUB_PASSWORD"]):
    """Open a page of the site, and fill in the hub's form. Return the browser, and the page that it ends on."""
    browser = browser or requests.Session()
    page = browser.get(hub.site + path, timeout=60)
    assert "/hub/login" in page.url
    form = BeautifulSoup(page.text, "html.parser").find("input", id="password_input").find_parent("form")
    fields = {"_xsrf": form.find(attrs={"name": "_xsrf"})["value"], "username": name, "password": password}
    return browser, browser.post(urljoin(page.url, form["action"]), fields, timeout=60)


def who(page):
    shown = BeautifulSoup(page.text, "html.parser").select_one(".who span")
    return shown and shown.text


def hand_in(hub, user):
    """Leave work in the exchange, in files that the Unix user makes."""
    stamp = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} UTC"
    entry = hub.inbox / f"{user}+hw1+{stamp}+0123456789ab"
    as_user = {"user": user, "group": user, "extra_groups": [], "cwd": "/", "check": True, "timeout": 60}
    subprocess.run([shutil.which("mkdir"), entry], **as_user)
    files = {"hw1.ipynb": bytes(hub.course.work(**RIGHT)), "timestamp.txt": stamp.encode()}
    for name, data in files.items():
        subprocess.run([shutil.which("tee"), entry / name], input=data, capture_output=True, **as_user)
    hub.course.collect()


def test_a_student_signs_in_and_is_the_one_who_uses_the_exchange(hub):
    browser, page = sign_in(hub, ADA)
    assert (page.status_code, who(page)) == (200, ADA)
    assert browser.get(f"{hub.site}/accounts", timeout=60).status_code == 403
    hand_in(hub, ADA)
    assert hub.course.grade()[ADA].score == 6


def test_a_ta_signs_in_and_comes_to_the_page_that_they_asked_for(hub):
    _, page = sign_in(hub, TARA, "/accounts?search=x")
    assert (page.status_code, page.url, who(page)) == (200, f"{hub.site}/accounts?search=x", TARA)


def test_neither_an_outsider_nor_a_wrong_password_gets_in(hub):
    _, page = sign_in(hub, EVE)
    assert page.status_code == 403 and "neither nbgrader-small nor formgrade-small" in page.text
    _, page = sign_in(hub, TARA, password="wrong")
    assert "/hub/login" in page.url


def test_signing_out_of_the_hub_signs_out_of_the_site(hub):
    browser, _ = sign_in(hub, TARA)
    browser.get(f"{hub.url}/hub/logout", timeout=60)
    _, page = sign_in(hub, ADA, browser=browser)
    assert who(page) == ADA


def test_an_instructor_says_which_student_on_the_roster_an_account_is(hub):
    hub.course.write("roster.csv", "student_id,name,email\nnoyce,Bob Noyce,bn@uni.example\n")
    hub.course.autograder("invite", "--roster", "roster.csv")
    bob, page = sign_in(hub, BOB)
    assert page.status_code == 403 and "cannot tell for certain" in page.text

    instructor, page = sign_in(hub, INES, "/accounts")
    form = BeautifulSoup(page.text, "html.parser").find("input", attrs={"name": "key"}).find_parent("form")
    fields = {field["name"]: field["value"] for field in form("input")} | {"student": "noyce"}
    assert instructor.post(urljoin(page.url, form["action"]), fields, timeout=60).status_code == 200
    assert who(bob.get(hub.site, timeout=60)) == "noyce"

    hand_in(hub, BOB)
    grades = hub.course.grade()
    assert grades["noyce"].score == 6 and BOB not in grades
