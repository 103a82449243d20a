"""A student's round on a real `autograder serve`, in real Chromium, on a phone's screen."""

import io
import shutil
import zipfile

import pytest
from plain_course import RIGHT, WRONG
from playwright.sync_api import expect, sync_playwright
from site_course import Visit
from submitting import PATIENCE, release, serving, until

from autograder.actions.publish.publish import publish

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")]
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def window():
    """Opens a link in a browser of its own. An error of a script fails the test."""
    errors = []
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[only_loopback])

        def opened(link):
            page = browser.new_page(viewport={"width": 375, "height": 750})
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(link)
            return page

        yield opened
    expect.set_options(timeout=None)
    assert errors == []


def choose(page, work):
    page.set_input_files("input[type=file]", {"name": "hw1.ipynb", "mimeType": "text/plain", "buffer": bytes(work)})


def test_a_student_hands_in_sees_results_and_gets_a_regrade(course, window):
    release(course).configure("c.Autograder.late_percent_per_day = 10")
    with serving(course) as site:
        page = window(site.link("ada"))
        page.get_by_role("link", name="hw1").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the folder").click()
        blank = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())).read("hw1/hw1.ipynb")

        outcome, total = page.locator("#outcome"), page.locator(".result .total")
        choose(page, blank)
        expect(outcome).to_contain_text("Not handed in. hw1.ipynb has no answers")
        choose(page, course.work(**WRONG))
        expect(outcome).to_contain_text("Your receipt is")
        expect(total).to_have_text("0 of 6 points provisional")

        page.evaluate(DROP, ["hw1 (1).ipynb", bytes(course.work(**RIGHT | {"longest": WRONG["longest"]})).decode()])
        expect(total).to_have_text("1 of 6 points provisional")
        expect(page.locator(".attempts li")).to_contain_text(["counts", "A later attempt replaces it."])
        assert page.evaluate("document.documentElement.scrollWidth") <= 375

        until(lambda: course.scores() == {"ada": 3}, "the final run")
        publish(course.classroom(), "ines")
        page.reload()
        expect(total).to_have_text("3 of 6 points")
        card = page.locator(".card", has_text="Words")
        card.get_by_text("Ask for a regrade").click()
        card.get_by_role("textbox").fill("I <b>did</b> read the file.")
        card.get_by_role("button", name="Send the request").click()
        expect(page.get_by_text("awaiting a reply")).to_be_visible()

        ta = window(site.link("tara", "ta"))
        expect(ta.locator("#regrade article")).to_contain_text("I <b>did</b> read the file.")
        ta.get_by_label("Your reply").fill("One point for the idea.")
        ta.get_by_label("New points").fill("1")
        ta.get_by_role("button", name="Reply").click()
        expect(ta.locator("#regrade article")).to_have_count(0)

        page.reload()
        expect(total).to_have_text("4 of 6 points")
        expect(page.get_by_text("One point for the idea.")).to_be_visible()
        page.get_by_role("link", name="Full feedback").click()
        expect(page.locator(".total")).to_have_text("4 of 6 points")


def test_a_late_attempt_is_sent_only_once_its_price_is_seen(course, window):
    release(course).configure("c.Autograder.due = {'hw1': '2020-01-01'}\nc.Autograder.max_late_days = 2")
    visit = Visit(course)
    with visit.listening() as url:
        page = window(f"{url}/join/{visit.token('student')}")
        page.get_by_role("link", name="hw1").click()
        choose(page, course.work(**RIGHT))
        expect(page.locator("#outcome")).to_contain_text("Not handed in yet")
        expect(page.locator("#terms")).to_contain_text("a new attempt earns nothing")
        assert course.grades()["ada"].status == "missing"
        page.get_by_role("button", name="Hand in").click()
        expect(page.locator(".result")).to_contain_text("Being graded")
