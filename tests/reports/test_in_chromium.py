import shutil

import pytest
from built_grades import RULES, class_of, grade_of
from playwright.sync_api import sync_playwright

from autograder.course.results import AutoScore, Flag, Hold, Repair, Version
from autograder.reports.feedback import feedback_page, held_page
from autograder.reports.report import report_page

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")]

LONG = "w" * 300
# Addresses are relative, so even a failing test asks only for a file in its own folder.
ACTIVE = (
    '</pre></title>"><script>window.ran = 1</script><img src="leak.png" onerror="window.ran = 1">'
    '<svg onload="window.ran = 1"></svg><link rel="stylesheet" href="leak.css"><iframe src="leak.html"></iframe>'
    f"<style>body {{ display: none }}</style>{LONG}"
)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="900"><script>top.ran = 1</script><image href="leak.png"/></svg>'
WIDE = f"${'x+' * 90}1$\n\n$${'x+' * 90}1$$\n\n|{'a|' * 40}\n|{'-|' * 40}\n|{'1|' * 40}\n\n```\n{LONG}\n```"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def pages(wrong_rss):
    grade = grade_of(
        wrong_rss(ACTIVE, mistake=LONG, hint=ACTIVE + WIDE),
        AutoScore("flagged", 1, 1, "right", flags=[Flag("denied", ACTIVE)]),
        AutoScore(LONG, 1, 0, "raised", detail=ACTIVE),
        AutoScore("essay", 1, None, "manual"),
        repairs=[Repair("moved", ACTIVE)],
        comments={"essay": ACTIVE + WIDE},
    )
    bundles = [{kind: ACTIVE} for kind in ("text/html", "text/markdown", "text/plain", "image/png")]
    outputs = [{"output_type": "display_data", "data": data} for data in [*bundles, {"image/svg+xml": SVG}]]
    cells = [
        {"cell_type": "markdown", "source": f"## ${'x+' * 90}1$\n{WIDE}"},
        {"cell_type": "code", "source": ACTIVE, "outputs": outputs, "metadata": {"nbgrader": {"grade_id": "rss"}}},
        {"cell_type": "markdown", "source": ACTIVE},
        {"cell_type": "raw", "source": ACTIVE},
    ]
    return {
        "feedback": feedback_page(grade, ACTIVE, RULES, "hw", {"cells": cells}, lambda verdict: None),
        "held": held_page(grade_of(hold=Hold("versions", "", [Version("k", ACTIVE, {"a": ACTIVE})])), ACTIVE, RULES),
        "report": report_page(class_of(grade, names={grade.student: ACTIVE}, notes=[ACTIVE])),
    }


def opened(browser, file, html):
    file.write_text(html, encoding="utf-8")
    page = browser.new_page(viewport={"width": 375, "height": 700}, offline=True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    return page, [url for url in requests if url != file.as_uri()]


@pytest.mark.parametrize("name", ["feedback", "held", "report"])
def test_a_page_is_inert_without_its_policy_and_fits_a_phone(browser, pages, name, tmp_path):
    # An LMS that shows the page inside its own may drop the policy.
    page, requests = opened(browser, tmp_path / "page.html", pages[name].replace("Content-Security-Policy", ""))
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert page.evaluate("window.ran") is None
    assert requests == []
    assert page.locator("h1").first.is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_policy_alone_stops_a_script_and_a_load(browser, pages, tmp_path):
    (tmp_path / "leak.css").write_text("h1 { display: none }")
    injected = '<main><script>window.ran = 1</script><link rel="stylesheet" href="leak.css">'
    page, _ = opened(browser, tmp_path / "page.html", pages["held"].replace("<main>", injected))
    assert page.evaluate("window.ran") is None
    assert page.locator("h1").is_visible()
