"""The marking screen in a real browser, against `autograder serve` itself."""

import contextlib
import csv
import os
import pty
import re
import shutil
import socket
import subprocess
import threading

import pytest
from plain_course import BIN, RIGHT, Course
from playwright.sync_api import expect, sync_playwright
from site_course import site_cells

from autograder.actions.publish.feedback import Pages

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH"),
    pytest.mark.xdist_group("marking"),
]
PATIENCE = 90_000  # milliseconds; only a failing test waits this long
SCREEN = "/marking/hw1/mark/hw1/cost"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@contextlib.contextmanager
def serving(course, port=0, *options):
    """Yields the process and the site's address."""
    command = [BIN / "autograder", "serve", "--port", str(port), *options]
    with subprocess.Popen(command, cwd=course.root, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http://[\d.:]+\d", process.stdout.readline())[0]
        finally:
            process.terminate()
        assert "/join/" not in process.stdout.read()


class Screen:
    def __init__(self, browser, course, name, query=""):
        link = course.autograder("invite", name, "--role", "ta").stdout.strip()
        self.page = page = browser.new_page(viewport={"width": 1366, "height": 768})
        self.loads, self.errors = 0, []
        page.set_default_timeout(PATIENCE)
        page.goto(link)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        page.goto(link.split("/join/")[0] + SCREEN + query)
        page.on("load", self._note_load)
        self.answer()

    def _note_load(self, _):
        self.loads += 1

    def answer(self):
        """The text on the screen, or None at the end."""
        shown = self.page.locator("#card .written, #end-actions:visible")
        shown.wait_for()
        return self.page.inner_text("#card").strip() or None

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def is_told(self, words):
        expect(self.page.locator("#saving")).to_contain_text(words)


def costs(course):
    return {student: grade.questions[-1].score for student, grade in course.grades().items()}


def test_two_tas_mark_a_class_by_keyboard_while_a_regrade_runs(browser, tmp_path):
    course = Course.plain(tmp_path / "course", site_cells())
    for number in range(30):
        course.hand_in(
            f"s{number:02}", course.work(**RIGHT, cost=f"Answer {number:02} deserves item {number % 3 + 1}.")
        )
    course.grade()
    marked_by, regrades, is_marked = {}, [], threading.Event()

    def regrade():
        while not is_marked.is_set() and len(regrades) < 10:
            regrades.append(course.autograder("grade", "hw1", "--force", "--jobs", "1").stdout)

    with serving(course) as (_, address):
        screens = {name: Screen(browser, course, name) for name in ("tara", "tom")}
        runs_before = course.sql("select count(*) from autograder_fact where kind = 'run'")
        regrading = threading.Thread(target=regrade)
        regrading.start()
        try:
            for turn in range(30):
                for name, screen in screens.items():
                    if text := screen.answer():
                        number, item = re.findall(r"\d+", text)
                        assert marked_by.setdefault(f"s{number}", name) == name
                        screen.press(item, "Enter")
                if turn == 5:
                    screens["tom"].is_told("Marks saved")
                    change_first_item(screens["tara"], to="1,5")
                    expect(screens["tom"].page.locator("#rubric li").first).to_contain_text("+1.5")
                # The rest is marked on runs that have replaced those which the screens loaded.
                while turn == 7 and regrading.is_alive() and not regrades:
                    screen.page.wait_for_timeout(100)
        finally:
            is_marked.set()
            regrading.join()
        assert course.sql("select count(*) from autograder_fact where kind = 'run'") > runs_before
        for screen in screens.values():
            screen.is_told("Marks saved")
            expect(screen.page.locator("#count")).to_have_text("30 of 30 marked")
            assert (screen.loads, screen.errors) == (0, [])
        page = screens["tom"].page
        page.goto(f"{address}/marking/hw1/answers/hw1/cost")
        rows = page.locator("tr:has(.opening)").all_inner_texts()
        on_screen = {
            f"s{number}": float(score)
            for number, score in re.findall(r"Answer (\d+).*?([\d.]+) of 4", " ".join(rows), re.DOTALL)
        }

    assert set(marked_by.values()) == {"tara", "tom"}
    assert on_screen == {f"s{number:02}": 1 if number % 3 else 1.5 for number in range(30)}
    assert {student: grade.questions[-1].mark.by for student, grade in course.grades().items()} == marked_by
    course.autograder("export", "hw1", "--output", "scores.csv")
    with (course.root / "scores.csv").open(encoding="utf-8-sig") as file:
        exported = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert exported == {student: 6 + score for student, score in on_screen.items()}
    pages = Pages(course.classroom())
    for student, score in exported.items():
        assert f"<b>{score:g}</b> of 10 points" in pages.of(student)["hw1.html"].decode()


def change_first_item(screen, to):
    screen.is_told("Marks saved")
    screen.press("e", *to, "Enter")
    expect(screen.page.locator(".outcome")).to_contain_text(re.compile("2 → 1.5 for|No score changes"))
    screen.press("Enter")
    expect(screen.page.locator("#rubric-dialog")).to_be_hidden()
    expect(screen.page.locator("#rubric li").first).to_contain_text("+1.5")


def test_unsaved_marks_are_shown_as_such_and_outlast_a_network_cut_a_restart_and_a_reload(browser, visit):
    course = visit.course
    with serving(course) as (process, address):
        screen = Screen(browser, course, "tara", "?student=cy")
        screen.page.context.set_offline(True)
        screen.press("f", "Enter")
        screen.is_told("1 mark not saved")
        assert costs(course)["cy"] is None
        screen.page.context.set_offline(False)
        screen.is_told("Marks saved")
        screen.answer()
        process.kill()
        process.wait()
        screen.press("2", "Enter")
        screen.is_told("1 mark not saved")
    with serving(course, address.rpartition(":")[2]):
        screen.is_told("Marks saved")
        screen.answer()
        screen.page.route("**/marks/**", lambda route: route.abort())
        screen.press("2", "Enter")
        screen.is_told("1 mark not saved")
        screen.page.on("dialog", lambda warning: warning.accept())
        screen.page.reload()
        screen.is_told("1 mark not saved")
        screen.page.unroute("**/marks/**")
        screen.is_told("Marks saved")
        expect(screen.page.locator("#end-title")).to_have_text("Every answer is marked")
    assert (costs(course), screen.errors) == ({"ada": 1, "bob": 1, "cy": 4, "dee": 1}, [])


def test_another_page_sends_a_mark_that_was_left_unsent_and_names_it_until_then(browser, visit):
    with serving(visit.course):
        screen = Screen(browser, visit.course, "tara", "?student=cy")
        page = screen.page
        page.route("**/marks/**", lambda route: route.abort())
        screen.press("f", "Enter")
        screen.is_told("1 mark not saved")
        page.on("dialog", lambda warning: warning.accept())
        page.click(".brand")
        expect(page.locator(".unsent")).to_contain_text("Not saved yet: 1 mark")
        expect(page.locator(".unsent a")).to_have_attribute("href", SCREEN)
        page.unroute("**/marks/**")
        expect(page.locator(".unsent")).to_have_count(0)
    assert (costs(visit.course)["cy"], screen.errors) == (4, [])


def test_a_refused_mark_is_shown_beside_the_newer_one_on_a_site_below_a_path(browser, visit):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with serving(visit.course, port, "--url", f"http://127.0.0.1:{port}/stats/"):
        tara, tom = (Screen(browser, visit.course, name, "?student=cy") for name in ("tara", "tom"))
        tara.press("1")
        tom.press("f", "Enter")
        tom.is_told("Marks saved")
        tara.press("Enter")
        expect(tara.page.locator("#conflict-mine")).to_contain_text("2 of 4")
        expect(tara.page.locator("#conflict-theirs")).to_contain_text(re.compile("4 of 4.*by tom", re.DOTALL))
        tara.press("Enter")
        assert costs(visit.course)["cy"] == 4
        tara.press("m")
        tara.is_told("Marks saved")
    assert (costs(visit.course)["cy"], tara.errors) == (2, [])


def test_undo_comments_new_items_names_and_the_notebook_by_keyboard(browser, visit):
    with serving(visit.course):
        screen = Screen(browser, visit.course, "tara", "?student=dee")
        page = screen.page
        screen.press("Enter")
        expect(page.locator("#message")).to_contain_text("Choose an item")
        screen.press("0", "Enter", "u")
        assert "Quadratic" in screen.answer()
        screen.is_told("Marks saved")
        assert costs(visit.course)["dee"] is None

        screen.press("i", "n")
        expect(page.locator("#whose")).to_have_text("dee")
        expect(page.locator("#notebook-dialog")).to_contain_text("def longest")
        screen.press("n", "a", *"Tries", "Tab", *"0,5", "Enter")
        expect(page.locator("#points")).to_have_value("0.5")
        screen.press("c", *"Count the *steps*.")
        expect(page.locator("#preview em")).to_have_text("steps")
        screen.press("Control+Enter")
        screen.is_told("Marks saved")

        screen.answer()
        screen.press("c", *"ste", "ArrowDown", "Enter")
        expect(page.locator("#comment")).to_have_value("Count the *steps*.")
        screen.press("p", *"2.5", "Enter")
        screen.is_told("Marks saved")
    questions = [grade.questions[-1] for grade in visit.course.grades().values()]
    assert {(one.score, one.comment) for one in questions if one.mark} == {
        (0.5, "Count the *steps*."),
        (2.5, "Count the *steps*."),
    }
    assert screen.errors == []


def test_a_score_is_saved_as_it_was_typed_and_seen_and_for_the_student_who_was_opened(browser, visit):
    with serving(visit.course):
        tara = Screen(browser, visit.course, "tara", "?student=ada")
        tara.press("s", "p", *"1x", "Enter")
        expect(tara.page.locator("#message")).to_contain_text("Give a number")
        tara.press("Backspace", *",5", "Enter")
        tara.is_told("Marks saved")
        assert (costs(visit.course)["ada"], costs(visit.course)["bob"]) == (1.5, 1.5)

        tom = Screen(browser, visit.course, "tom", "?student=bob")
        tom.page.click("#withdraw")
        expect(tom.page.locator("#message")).to_contain_text("Identical answers share")
        tom.press("1")
        change_first_item(tara, to="1,5")
        tom.press("Enter")
        expect(tom.page.locator("#conflict-cause")).to_contain_text("now gives 1.5, not 2")
        tom.press("o", "t")
        expect(tom.page.locator("#card .typed")).to_be_visible()
        tom.press("p", *"0,2", "Enter")
        tom.is_told("Marks saved")
    assert (costs(visit.course)["ada"], costs(visit.course)["bob"]) == (1.5, 0.2)
    assert tara.errors + tom.errors == []


def test_a_terminal_gets_an_instructors_link_that_works_once(browser, visit):
    terminal, its_end = pty.openpty()
    command = [BIN / "autograder", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=visit.course.root, stdout=its_end) as process, open(terminal) as said:
        os.close(its_end)
        try:
            link = next(line.strip() for line in said if "/join/" in line)
            assert [browser.new_page().goto(link).status for _ in range(2)] == [200, 401]
        finally:
            process.terminate()
    assert process.returncode == 0
