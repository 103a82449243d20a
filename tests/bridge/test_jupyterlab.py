"""A homework's whole round through real JupyterLabs, a student's and an instructor's, in real Chromium."""

import contextlib
import csv
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from plain_course import BIN, Course, Work, cell
from playwright.sync_api import expect, sync_playwright
from submitting import serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH, so JupyterLab is not tested"),
    pytest.mark.xdist_group("jupyterlab"),
]

PATIENCE = 180  # seconds for any one step; only a failing test waits this long
HW = "warmup"
RIGHT = "def sample_range(values):\n    return np.ptp(values)"
MODEL = "One outlier moves it without bound."
COMMENT = "Say *why*, and mind that a < b."
LAB_SETTINGS = {
    "ServerApp": {
        "ip": "127.0.0.1",
        "port": 0,
        "allow_root": True,
        "jpserver_extensions": {"jupyter_lsp": False},
        "tornado_settings": {"page_config_data": {"buildCheck": False}},
    },
    "LabApp": {
        "open_browser": False,
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
    },
}


def script(place):
    """Markup that notes its `place` if it runs, and leaves words to show that it reached the page."""
    note = f"(window.ran ||= []).push('{place}')"
    return (
        f'</pre><script>{note}</script><img src="absent.png" onerror="{note}"><svg onload="{note}"></svg>'
        f'<a href="javascript:{note}">words in {place}</a>'
    )


SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>(top.ran ||= []).push("svg")</script></svg>'
# Only the start of a long name is kept.
ERROR_NAME = "<script>window.ran = ['name']</script>words in error name"
TEXT_TYPES = ["text/html", "text/markdown", "text/latex", "text/plain"]
BUNDLES = [
    *({kind: script(kind)} for kind in TEXT_TYPES),
    {"image/svg+xml": SVG},
    {"application/javascript": "(window.ran ||= []).push('javascript')"},
    {"image/png": '">' + script("png")},
]
SCRIPTED_CELLS = [
    ("markdown", script("markdown cell") + "\n\n[a link](javascript:void(0))"),
    ("raw", script("raw cell")),
    ("code", f"from IPython.display import display\nfor bundle in {BUNDLES!r}:\n    display(bundle, raw=True)"),
    ("code", f"import sys\nprint({script('stdout')!r})\nprint({script('stderr')!r}, file=sys.stderr)"),
    ("code", f"raise type({ERROR_NAME!r}, (Exception,), {{}})({script('error message')!r})"),
]
SHOWN_CELLS = ["written answer", "markdown cell", "raw cell"]
SHOWN_OUTPUTS = [*TEXT_TYPES, "stdout", "stderr", "error name", "error message"]


@dataclass(frozen=True)
class Lab:
    process: subprocess.Popen
    folder: Path
    home: Path

    def address(self):
        """Where the server listens, and its token, once it does."""
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError, json.JSONDecodeError):
                server = json.loads((self.home / "runtime" / f"jpserver-{self.process.pid}.json").read_text())
                socket.create_connection(("127.0.0.1", server["port"]), timeout=PATIENCE).close()
                return server["url"], server["token"]
            time.sleep(0.1)
        pytest.fail(f"JupyterLab did not start:\n{(self.home / 'log').read_text()}")


@contextlib.contextmanager
def jupyterlab(folder, home):
    """Serve `folder` from an environment that is not activated, with none of this machine's Jupyter settings."""
    (home / "config").mkdir(parents=True)
    (home / "config" / "jupyter_server_config.json").write_text(json.dumps(LAB_SETTINGS))
    environment = {f"JUPYTER_{kind.upper()}_DIR": str(home / kind) for kind in ("config", "data", "runtime")}
    environment |= {"HOME": str(home), "PATH": os.defpath, "JUPYTER_TOKEN": secrets.token_hex()}
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [BIN / "jupyter-lab"], cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        yield Lab(process, folder, home)
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
        print((home / "log").read_text())


def opened(browser, lab, path):
    """A window on `lab` that can reach nothing else."""
    url, token = lab.address()
    page = browser.new_page(viewport={"width": 1400, "height": 900}, service_workers="block")
    page.set_default_timeout(PATIENCE * 1000)
    page.context.route(re.compile(f"^(?!{re.escape(url)})"), lambda route: route.abort())
    page.goto(f"{url}login?token={token}&next=/{path}")
    return page


def opened_from_menu(browser, lab, entry):
    page = opened(browser, lab, "lab")
    page.locator(".jp-Launcher").wait_for()
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    page.get_by_role("menuitem", name="Nbgrader").click()
    page.get_by_role("menuitem", name=entry, exact=True).click()
    return page


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        # No name resolves, so neither a socket nor the browser's own requests leave the machine.
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )
    expect.set_options(timeout=None)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("course"), release="assignments")
    course.autograder("init", ".")
    course.autograder("new", HW)
    source = course.root / "solutions" / HW / f"{HW}.ipynb"
    notebook = json.loads(source.read_text())
    written = f"### BEGIN SOLUTION\n{MODEL}\n### END SOLUTION"
    notebook["cells"].append(cell(written, "why", kind="markdown", solution=True, points=2))
    source.write_text(json.dumps(notebook))
    return course


@pytest.fixture(scope="module")
def office(course, tmp_path_factory):
    with jupyterlab(course.root, tmp_path_factory.mktemp("instructor")) as lab:
        yield lab


@pytest.fixture
def desk(course, tmp_path):
    """The student's JupyterLab, which knows of the course only its id and its exchange."""
    folder = tmp_path / "desk"
    folder.mkdir()
    settings = f"c.CourseDirectory.course_id = 'statlearn'\nc.Exchange.root = {str(course.root / 'exchange')!r}\n"
    (folder / "nbgrader_config.py").write_text(settings)
    with jupyterlab(folder, tmp_path / "student") as lab:
        yield lab


def row(formgrader, name):
    return formgrader.locator("#main-table tr", has_text=name)


def press(formgrader, name, button, outcome="success"):
    """Press a button in the row for `name`, and return what the dialog says."""
    row(formgrader, name).locator(f"td.{button} a").click()
    dialog = formgrader.locator(".modal.in")
    said = dialog.inner_text()
    assert dialog.get_attribute("id") == f"{outcome}-modal", said
    dialog.get_by_text("OK", exact=True).click()
    formgrader.locator(".modal").wait_for(state="detached")
    return said


def validate(student):
    student.locator("#fetched_assignments_list").get_by_role("button", name="Validate").click()
    said = student.locator("#validation-message").inner_text()
    student.locator(".jp-Dialog button.jp-mod-accept").click()
    return said


def hand_in(student, file):
    student.locator("#released_assignments_list").get_by_role("button", name="Fetch").click()
    student.locator("#fetched_assignments_list .assignment-notebooks-link").click()
    assert MODEL not in file.read_text()
    said = validate(student)
    assert "The following cell failed" in said and "sample_range" in said

    work = Work(json.loads(file.read_text()))
    work.answer(sample_range=RIGHT, why=script("written answer"))
    file.write_bytes(bytes(work))
    assert "Success! Your notebook passes all the tests." in validate(student)

    for kind, source in SCRIPTED_CELLS:
        work.add(source, after="why", kind=kind)
    # If this heading got its words as an id, the page would take it for the score's box and save no mark.
    work.add("# why", after="setup", kind="markdown")
    file.write_bytes(bytes(work))
    student.locator("#fetched_assignments_list").get_by_role("button", name="Submit").click()
    expect(student.locator("#submitted_assignments_list")).to_contain_text(HW)


def scripts_run_in(frame):
    frame.wait_for_load_state("load")
    return frame.evaluate("window.ran || []")


def check_scripts_are_inert(frame):
    assert scripts_run_in(frame) == []
    assert frame.get_by_role("main").locator("script, [onerror], [onload], [href^='javascript:']").count() == 0
    cells = "".join(frame.locator(".text_cell").all_inner_texts())
    assert [place for place in SHOWN_CELLS if f"words in {place}" not in cells] == []
    outputs = "".join(frame.locator(".output_area").all_inner_texts())
    assert [place for place in SHOWN_OUTPUTS if f"words in {place}" not in outputs] == []
    assert frame.locator(".output_area img[src^='data:image/svg']").evaluate("image => image.naturalWidth") == 9


def enter(field, text):
    with field.page.expect_response(lambda reply: reply.request.method == "PUT") as saved:
        field.fill(text)
        field.blur()
    assert saved.value.ok


def autograde(formgrader):
    row(formgrader, HW).locator("td.num-submissions a").click()
    assert "Graded 1 submission" in press(formgrader, "needs autograding", "autograde")
    expect(row(formgrader, "needs manual grading").locator("td.score")).to_have_text("3 / 5")


def open_submission(formgrader):
    formgrader.get_by_role("link", name="Manual Grading").click()
    for heading in ("Assignment ID", "Notebook ID"):
        formgrader.get_by_text(heading).wait_for()
        row(formgrader, HW).get_by_role("link", name=HW).click()
    formgrader.get_by_role("link", name="Submission #1").click()
    expect(formgrader.get_by_role("main")).to_contain_text("sample_range: 3 of 3 points")
    formgrader.wait_for_function("window.formgrader?.grades?.loaded && formgrader.comments?.loaded")


def fetch_feedback(student):
    student.locator("#refresh_assignments_list").click()
    student.get_by_text("feedback available to fetch").wait_for()
    student.get_by_role("button", name="Fetch Feedback").click()
    student.get_by_text("view feedback").wait_for()


def test_a_homework_goes_round_and_students_scripts_stay_inert(course, office, desk, browser, tmp_path):
    formgrader = opened_from_menu(browser, office, "Formgrader").wait_for_selector("iframe").content_frame()
    press(formgrader, HW, "assign")
    press(formgrader, HW, "release")

    student = opened_from_menu(browser, desk, "Assignment List")
    hand_in(student, desk.folder / HW / f"{HW}.ipynb")

    press(formgrader, HW, "collect")
    autograde(formgrader)
    open_submission(formgrader)
    check_scripts_are_inert(formgrader)
    expect(formgrader.get_by_role("main")).to_contain_text(MODEL)
    enter(formgrader.locator("input#why"), "1.5")
    enter(formgrader.locator("textarea#why-comment"), COMMENT)
    for link in ("Manual Grading", "Manage Assignments"):
        formgrader.get_by_role("link", name=link).click()
    press(formgrader, HW, "generate-feedback")
    press(formgrader, HW, "release-feedback")

    fetch_feedback(student)
    [file] = (desk.folder / HW / "feedback").glob(f"*/{HW}.html")
    feedback = browser.new_page(offline=True)
    feedback.goto(file.as_uri())
    text = " ".join(feedback.locator("body").inner_text().split())
    assert "4.5 of 5" in text and "1.5 of 2" in text and COMMENT.replace("*", "") in text
    assert scripts_run_in(feedback) == []
    assert MODEL not in file.read_text()

    course.autograder("export", HW, "--output", tmp_path / "scores.csv")
    [scores] = csv.DictReader((tmp_path / "scores.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [scores[column] for column in ("score", "max_score", "sample_range", "why")] == ["4.5", "5", "3", "1.5"]


def test_the_same_scripts_run_in_a_page_that_does_not_clean_them(browser):
    page = browser.new_page(offline=True)
    page.set_content(ERROR_NAME + script("page") + SVG)
    assert set(scripts_run_in(page)) == {"name", "page", "svg"}


def test_the_autograde_button_repairs_a_renamed_notebook_and_says_why_work_is_held(course, office, browser):
    course.autograder("new", "second")
    course.generate("second")
    course.hand_in("student01", course.work("second", sample_range=RIGHT), name="second (1).ipynb", assignment="second")
    course.hand_in("student02", "{cut short", name="second.ipynb", assignment="second")
    formgrader = opened(browser, office, "formgrader/manage_submissions/second")

    assert "Repaired" in press(formgrader, "student01", "autograde")
    expect(row(formgrader, "student01").locator("td.score")).to_have_text("3 / 3")
    assert "Held student02: second.ipynb is not a readable" in press(formgrader, "student02", "autograde", "error")
    expect(row(formgrader, "student02").locator("td.status")).to_have_text("needs autograding")


def test_submit_then_fetch_feedback_works_with_renamed_duplicated_and_scratch_notebooks(browser, tmp_path):
    course = Course(tmp_path / "course", release="assignments")
    course.root.mkdir()
    course.autograder("init", "--blank", ".")
    course.autograder("new", HW)
    course.autograder("release", HW)
    folder = tmp_path / "desk"
    folder.mkdir()
    loaded = course.loaded()
    settings = f"c.CourseDirectory.course_id = {loaded.id!r}\nc.Exchange.root = {str(loaded.exchange)!r}\n"
    (folder / "nbgrader_config.py").write_text(settings)
    right, wrong = (bytes(course.work(HW, sample_range=code)) for code in (RIGHT, RIGHT + " + 1"))
    scratch = json.dumps({"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}).encode()
    # The score changes each time, so that an older attempt's page cannot pass.
    rounds = [
        ({"my answers.ipynb": right}, "3 of 3"),
        ({f"{HW}.ipynb": wrong, f"{HW}-Copy1.ipynb": wrong}, "0 of 3"),
        ({f"{HW}.ipynb": right, "Untitled.ipynb": scratch}, "3 of 3"),
    ]
    with serving(course), jupyterlab(folder, tmp_path / "student") as lab:
        student = opened_from_menu(browser, lab, "Assignment List")
        student.locator("#released_assignments_list").get_by_role("button", name="Fetch").click()
        submit = student.locator("#fetched_assignments_list").get_by_role("button", name="Submit")
        submit.wait_for()
        for count, (files, score) in enumerate(rounds, 1):
            for old in (folder / HW).glob("*.ipynb"):
                old.unlink()
            for name, data in files.items():
                (folder / HW / name).write_bytes(data)
            submit.click()
            fetch_when_offered(student, count)
            newest = max((folder / HW / "feedback").iterdir())
            assert sorted(page.stem for page in newest.iterdir()) == sorted(Path(name).stem for name in files)
            for page in newest.iterdir():
                text = " ".join(re.sub("<[^>]+>", " ", page.read_text()).split())
                assert f"{score} points provisional" in text


def fetch_when_offered(student, count):
    """Fetch feedback once the list offers it for the last of `count` submissions."""
    rows = student.locator("#submitted_assignments_list").get_by_text(re.compile(r"\d\d:\d\d:\d\d"))
    expect(rows).to_have_count(count)
    deadline = time.monotonic() + PATIENCE
    while "feedback available to fetch" not in " ".join(sorted(rows.all_inner_texts())[count - 1 :]):
        assert time.monotonic() < deadline, "no feedback was offered"
        with student.expect_response(re.compile(r"/assignments\?")):
            student.locator("#refresh_assignments_list").click()
        expect(rows).to_have_count(count)
    with student.expect_response(re.compile("fetch_feedback")):
        student.get_by_role("button", name="Fetch Feedback").click()
