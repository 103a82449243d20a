"""`autograder serve` against Open edX's consumer library. `.ci/suites/lti` runs this.

The tests are one story, in order: an instructor adds a link, students follow it, and their scores come back.
"""

import contextlib
import os
import shutil
from pathlib import Path

import pytest
import requests
from bs4 import BeautifulSoup
from plain_course import BIN
from playwright.sync_api import expect, sync_playwright
from running import free_ports, kill, running, wait_until
from site_course import graded_class

from autograder.actions.mark import marking
from autograder.actions.publish.publish import publish
from autograder.actions.sign_in import tokens

ROSTER = """student_id,name,email
ada,Ada Lovelace,ada@uni.example
bob,Bob Noyce,bob@uni.example
cy,Cy Zhang,cy@uni.example
dee,Dee Ørsted,dee@uni.example
"""


class Story:
    def __init__(self, folder):
        self.folder, self.ports = folder, free_ports(2)
        self.lms, self.site = (f"http://127.0.0.1:{port}" for port in self.ports)
        self.course = graded_class(folder / "course")
        self.course.autograder("invite", "--roster", self.course.write("roster.csv", ROSTER))
        addresses = {f"{name}_url": f"{self.lms}/{name}" for name in ("login", "token", "keys")}
        platform = {"url": self.lms, "issuer": self.lms, "client_id": "tool", "deployment_id": "1", "seconds": 5}
        self.course.configure(f"c.Autograder.lti = {platform | addresses}")
        self.course.configure("c.Autograder.lti_course = 'course-v1:Uni+Stats+2027'")
        self.ta = requests.Session()
        self.ta.headers["Authorization"] = f"Bearer {tokens.invite(self.course.loaded(), tokens.Person('tara', 'ta'))}"
        self.servers = contextlib.ExitStack()

    def start_lms(self):
        python = Path(os.environ["LTI_ENVIRONMENT"], "bin", "python")
        command = [python, Path(__file__).with_name("edx_platform.py"), str(self.ports[0]), self.site]
        self.servers.enter_context(running(command, f"{self.lms}/state", self.folder / "lms.log"))

    def start_site(self):
        command = [BIN / "autograder", "serve", "--port", str(self.ports[1])]
        site = running(command, f"{self.site}/lti/keys", self.folder / "site.log", cwd=self.course.root)
        self.process = self.servers.enter_context(site)

    def state(self, **changes):
        return requests.post(f"{self.lms}/state", json=changes, timeout=60).json()

    def scores(self):
        return {user: score["scoreGiven"] for user, score in self.state()["scores"].items()}

    def accounts(self, search=""):
        return self.ta.get(f"{self.site}/accounts", params={"search": search}, timeout=60).text

    def retry(self, **changes):
        self.state(**changes)
        self.ta.post(f"{self.site}/accounts/retry", timeout=60)

    def mark(self, student, points):
        marking.mark(self.course.classroom(), student, "cost", marking.Draft(points), "tara")

    def launch_form(self, browser, user, flaw=""):
        login = browser.get(f"{self.lms}/start?user={user}", allow_redirects=False, timeout=60).headers["Location"]
        authorize = browser.get(login, allow_redirects=False, timeout=60).headers["Location"]
        form = BeautifulSoup(browser.get(f"{authorize}&{flaw}", timeout=60).text, "html.parser").form
        return {field["name"]: field["value"] for field in form("input")}

    def post_launch(self, browser, form):
        return browser.post(f"{self.site}/lti/launch", form, timeout=60)

    def is_signed_in(self, browser):
        return browser.get(self.site, timeout=60).status_code != 401


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    story = Story(tmp_path_factory.mktemp("lti"))
    with story.servers:
        story.start_lms()
        story.start_site()
        yield story


def test_in_frames_an_instructor_adds_an_assignment_and_a_student_opens_it(story):
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = chromium.new_page()
        page.set_default_timeout(90_000)
        page.goto(f"{story.lms}/course?user=u0&choose")
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Add hw1").click()
        expect(frame.get_by_text("The link was added.")).to_be_visible()
        [item] = story.state()["items"]
        assert (item["custom"], item["lineItem"]["scoreMaximum"]) == ({"assignment": "hw1"}, 10)

        page.goto(f"{story.lms}/course?user=u1")
        with page.expect_popup() as opened:
            frame.get_by_role("link", name="Open in a new tab").click()
        expect(opened.value.locator(".who span")).to_have_text("ada")


@pytest.mark.parametrize(("flaw", "cause"), [("forged", "Signature verification failed"), ("expired", "has expired")])
def test_a_flawed_launch_is_refused(story, flaw, cause):
    browser = requests.Session()
    refused = story.post_launch(browser, story.launch_form(browser, "u0", flaw))
    assert refused.status_code == 400 and cause in refused.text
    assert not story.is_signed_in(browser)


def test_a_launch_is_refused_the_second_time_even_with_its_cookie(story):
    browser, thief = requests.Session(), requests.Session()
    form = story.launch_form(browser, "u2")
    thief.cookies.update(browser.cookies)
    story.post_launch(browser, form)
    assert story.is_signed_in(browser)
    assert "used already" in story.post_launch(thief, form).text
    assert not story.is_signed_in(thief)


def test_the_roster_is_read_to_its_last_page(story):
    wait_until(lambda: "signs in as <strong>dee" in story.accounts("dee"))
    assert story.state()["requests"].count("roster") >= 3
    assert set(story.course.grades()) == {"ada", "bob", "cy", "dee"}


def test_a_roster_that_fails_hangs_circles_or_leads_away_changes_nothing(story):
    wait_until(lambda: "The roster was read at" in story.accounts())
    failures = {
        "status 500": {"faults": {"roster": [None, 500]}},
        "did not answer within 5 seconds": {"faults": {"roster": ["hang"]}},
        "did not end": {"next_page": f"{story.lms}/roster"},
        # The site itself stands in for a server that is not registered.
        "not one of the registered addresses": {"next_page": f"{story.site}/lti/keys"},
    }
    for message, changes in failures.items():
        story.retry(**changes)
        wait_until(lambda message=message: message in story.accounts())
        assert "signs in as <strong>dee" in story.accounts("dee")
    story.retry(next_page=None)
    wait_until(lambda: "could not be read" not in story.accounts())


def test_final_scores_arrive_after_publication_through_failures_and_a_hang(story):
    story.mark("ada", 3)
    story.mark("cy", 4)
    wait_until(lambda: "0 delivered, 0 to send" in story.accounts())
    assert "score" not in story.state()["requests"]
    story.state(faults={"token": [503], "score": [500, "hang", 401]})
    publish(story.course.classroom(), "ines")
    wait_until(lambda: len(story.scores()) == 2)
    # The others have an answer that awaits a mark, and cy has never opened the link.
    assert story.scores() == {"u1": 9, "u3": 10}
    assert story.state()["faults"] == {"token": [], "score": []}


def test_a_changed_score_arrives_though_the_site_is_killed_while_sending_it(story):
    story.state(faults={"score": ["hang"]})
    story.mark("ada", 4)
    wait_until(lambda: not story.state()["faults"]["score"])
    kill(story.process)
    story.start_site()
    wait_until(lambda: story.scores() == {"u1": 10, "u3": 10})
