"""Time the site's next answer beside the formgrader's next page, and each staff page in a small and a large class.

It prints Markdown tables. Use a quiet machine, with chromium on the PATH.
"""

import argparse
import contextlib
import json
import os
import re
import secrets
import shutil
import socket
import sqlite3
import statistics
import subprocess
import tempfile
import time
import urllib.request
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from classes import hand_in_homework, hand_in_mixed, write_mixed_course
from playwright.sync_api import Browser, Page, sync_playwright
from speed import BIN, run

from autograder.actions.mark.teaching import groups_of
from autograder.web.access import access_to
from autograder.web.app import create_app

PATIENCE = 600
FILES = {"marking.file", "todo.times_table"}  # views that send a file, not a page
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
READING_SECONDS = 0.5  # between two answers, on both sides; a person takes far longer
# Both clocks run in the browser, from the key or the click to the first frame that shows a page ready for marking.
PAINTED = """new Promise(done => requestAnimationFrame(() => setTimeout(
    () => done(performance.timeOrigin + performance.now()))))"""
NOTE_START = """for (const kind of ["keydown", "click"]) addEventListener(kind, (event) => {
    sessionStorage.start = performance.timeOrigin + event.timeStamp }, true)"""
SITE_READY = f"""addEventListener("keydown", () => {{ window.ready = (async () => {{
    const card = document.getElementById("card"), before = card.dataset.answer;
    const isNew = () => card.dataset.answer && card.dataset.answer !== before;
    await new Promise(done => new MutationObserver(() => isNew() && done()).observe(card, {{ attributes: true }}));
    return {PAINTED} }})() }}, true)"""
FORMGRADER_READY = f"""window.ready = (async () => {{
    const isLoaded = () => window.formgrader?.grades?.loaded && formgrader.comments?.loaded;
    while (!isLoaded()) await new Promise(go => setTimeout(go, 5));
    return {PAINTED} }})()"""


@contextlib.contextmanager
def running(command: list[object], root: Path, port: int, **environment: str) -> Iterator[str]:
    """Yields the address of a server on the loopback, once it listens."""
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(list(map(str, command)), cwd=root, env=os.environ | environment, **quiet) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not listens(port):
                assert process.poll() is None and time.monotonic() < deadline, f"{command[0]} did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def site(root: Path) -> Iterator[tuple[str, str]]:
    """Yields the address, and an instructor's token."""
    token = run(root, "autograder", "invite", "timer", "--role", "instructor").said.strip().rpartition("/")[2]
    port = free_port()
    with running([BIN / "autograder", "serve", "--port", port], root, port) as address:
        yield address, token


def new_page(browser: Browser, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(PATIENCE * 1000)
    page.add_init_script(NOTE_START)
    page.add_init_script(ready)
    return page


def milliseconds_since_start(page: Page) -> float:
    return float(page.evaluate("window.ready.then(end => end - sessionStorage.start)"))


def time_the_site(browser: Browser, root: Path, count: int) -> list[float]:
    with site(root) as (address, token):
        page, times = new_page(browser, SITE_READY), []
        page.goto(f"{address}/join/{token}")
        page.goto(f"{address}/marking/hw1/mark/hw1/written_overfitting")
        page.locator("#card .written").wait_for()
        for _ in range(count):
            page.keyboard.press("1")
            time.sleep(READING_SECONDS)
            page.keyboard.press("Enter")
            times.append(milliseconds_since_start(page))
        page.locator("#saving", has_text="Marks saved").wait_for()
        page.close()
    return times


def time_the_formgrader(browser: Browser, root: Path, count: int) -> list[float]:
    port, token = free_port(), secrets.token_hex()
    lab = [BIN / "jupyter-lab", "--ip=127.0.0.1", f"--port={port}", "--allow-root", "--no-browser"]
    lab += ["--ServerApp.port_retries=0", "--LabApp.extension_manager=readonly"]
    with contextlib.closing(sqlite3.connect(root / "gradebook.db")) as db:
        [first] = db.execute("select min(id) from submitted_notebook").fetchone()
    with running(lab, root, port, JUPYTER_TOKEN=token, JUPYTER_RUNTIME_DIR=str(root / ".runtime")) as address:
        page, times = new_page(browser, FORMGRADER_READY), []
        page.goto(f"{address}/login?token={token}&next=/formgrader/submissions/{first}/")
        for _ in range(count):
            page.evaluate("window.ready")
            time.sleep(READING_SECONDS)
            with page.expect_navigation(wait_until="domcontentloaded"):
                page.locator("li.next a").first.click()
            times.append(milliseconds_since_start(page))
        page.close()
    return times


def next_answer(folder: Path, students: int) -> None:
    root = folder / "bundled"
    run(folder, "autograder", "init", root)
    hand_in_homework(root, "hw1", students)
    run(root, "autograder", "grade", "hw1")
    # The formgrader's MathJax comes from the internet. It fails at once here, which only makes that page quicker.
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)
        theirs = time_the_formgrader(browser, root, students - 1)
        ours = time_the_site(browser, root, students - 1)
    print(f"| The next answer of hw1, {students - 1} times | The site | The formgrader | Times sooner |")
    print("| --- | --- | --- | --- |")
    for title, summary in [("Median", statistics.median), ("Slowest", max)]:
        print(
            f"| {title} | {summary(ours):.0f} ms | {summary(theirs):.0f} ms | {summary(theirs) / summary(ours):.0f} |"
        )


def staff_pages(root: Path) -> dict[str, str]:
    """The path of each page that staff can open on this class, by its view."""
    app = create_app(root)
    with app.extensions["site"].classrooms.open("hw") as classroom:
        group, attempt = groups_of(classroom)[0], classroom.grades["s00000"].attempt
    known = {"hw": "hw", "key": "hw/why", "student": "s00000", "answer": attempt.id, "behaviour": group.behaviour}
    pages = {}
    with app.app_context():
        for rule in app.url_map.iter_rules():
            roles = access_to(rule.endpoint).roles
            is_for_staff = "instructor" in roles and "student" not in roles
            if is_for_staff and "GET" in rule.methods and rule.arguments <= set(known) and rule.endpoint not in FILES:
                values = {name: known[name] for name in rule.arguments}
                if "behaviour" in values:
                    values["key"] = group.key
                pages[rule.endpoint] = app.url_map.bind("").build(rule.endpoint, values)
    return pages


def time_pages(root: Path, repeats: int) -> dict[str, list[float]]:
    """An answer is marked before each round, so that no page can just repeat itself."""
    pages, times = staff_pages(root), {}
    with site(root) as (address, token):

        def ask(name: str, path: str, body: object = None) -> Any:
            data = None if body is None else json.dumps(body).encode()
            request = urllib.request.Request(address + path, data, {"Authorization": f"Bearer {token}"})
            started = time.perf_counter()
            with OPENER.open(request, timeout=PATIENCE) as response:
                reply = response.read()
            times.setdefault(name, []).append(1000 * (time.perf_counter() - started))
            return reply

        ask("The first page after a start", "/marking")
        for _ in range(repeats):
            hand = ask("Handing out answers", "/api/marking/hw/next/hw/why", {"wanted": 2})
            card = json.loads(hand)["cards"][0]
            save = {"id": uuid.uuid4().hex, "answer": card["id"], "seen": card["state"], "points": 1}
            ask("Saving a mark", "/api/marking/hw/marks/hw/why", save)
            for path in pages.values():
                ask(f"`{re.sub('[0-9a-f]{16,}', 'ID', path)}`", path)
    return times


def class_size(folder: Path, sizes: list[int], repeats: int) -> None:
    measured = []
    for students in sizes:
        root = folder / str(students)
        write_mixed_course(root)
        hand_in_mixed(root, students)
        run(root, "autograder", "grade", "hw")
        measured.append(time_pages(root, repeats))
    print(
        f"\n| Median of {repeats} | {sizes[0]:,} students | {sizes[1]:,} students | Ratio |\n| --- | --- | --- | --- |"
    )
    for name in measured[0]:
        small, large = (statistics.median(times[name]) for times in measured)
        print(f"| {name} | {small:.0f} ms | {large:.0f} ms | {large / small:.1f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["next", "pages"])
    parser.add_argument("--answers", type=int, default=20, help="students in the class whose answers are marked")
    parser.add_argument("--sizes", type=int, nargs=2, default=[300, 3000], help="the two classes whose pages are timed")
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.only != "pages":
            next_answer(Path(scratch), options.answers)
        if options.only != "next":
            class_size(Path(scratch), options.sizes, options.repeats)
