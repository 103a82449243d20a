import shutil

import pytest
from plain_course import RIGHT
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")]
PATIENCE_MS = 180_000


def test_an_instructor_empties_the_list_and_exports_without_a_terminal(desk_with_workers):
    desk = desk_with_workers
    expect.set_options(timeout=PATIENCE_MS)
    with desk.listening() as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(viewport={"width": 390, "height": 800})
        page.set_default_timeout(PATIENCE_MS)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Security Policy" in message.text and errors.append(message.text))
        page.on("dialog", lambda dialog: dialog.accept())

        def press(name):
            with page.expect_navigation():
                page.get_by_role("button", name=name, exact=True).last.click()

        def check_page():
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth && !window.ran")

        page.goto(f"{address}/join/{desk.token('instructor')}")
        page.get_by_text("Mark Cost").evaluate("title => title.append(', and a title that is long'.repeat(3))")
        check_page()
        expect(page.get_by_role("link", name="Queue")).to_be_in_viewport(ratio=1)

        # Neither a refusal nor another entry's remedy costs what was typed.
        page.get_by_label("When untimed1 handed in").fill("2026-03-02 09:00")
        page.get_by_label("When untimed2 handed in").fill("soon")
        page.get_by_role("button", name="Save the times").click()
        expect(page.get_by_role("alert")).to_contain_text("The time of untimed2")
        press("Keep the mark")
        page.get_by_label("When untimed2 handed in").fill("3 March 2026, 9am")
        press("Save the times")

        page.locator("#flag .whole-page").check()
        expect(page.locator("#flag output")).to_have_text("2 selected")
        press("Let the scores stand")
        press("Grade this version")
        sound = {"name": "hw1.ipynb", "mimeType": "application/json", "buffer": bytes(desk.course.work(**RIGHT))}
        page.get_by_label("Sound files").set_input_files(sound)
        page.locator("[name=left_out][value='notes.html']").check()
        press("Replace and grade")
        press("Trust and grade")
        press("Try again")
        expect(page.locator(".running .refresh:visible, .empty").last).to_be_visible()

        page.goto(f"{address}/course/hw1")
        expect(page.locator(".running")).to_have_count(0)
        check_page()
        page.get_by_role("button", name="Publish…").click()
        page.get_by_role("button", name="Cancel").click()
        expect(page.locator("#publish")).to_be_hidden()
        page.get_by_role("button", name="As a table…").click()
        press("Export")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download hw1.csv").click()
        rows = [line.split(",") for line in download.value.path().read_text().splitlines()[1:]]
        full = dict.fromkeys(["broken", "doubted", "fault", "flag1", "flag2", "versions"], "6")
        others = {"ada": "", "late": "4.8", "reopened": "4", "untimed1": "5.4", "untimed2": "4.8"}
        assert {row[0]: row[1] for row in rows} == full | others

        for path in ("/class", "/class/doubted/hw1", "/course", "/todo"):
            page.goto(address + path)
            check_page()
        expect(page.get_by_text("Nothing needs a decision")).to_be_visible()
        assert not errors
