"""Real workers: the course's code runs in them alone, and cannot hang or end the site."""

import os
import time

import pytest
from plain_course import RIGHT

pytestmark = pytest.mark.slow


def plant(desk, code):
    """The worker reads the settings too. The site's process has read them, and skips this code."""
    desk.course.configure(f"import os, time\nif os.getpid() != {os.getpid()}:\n    {code}")


def test_a_worker_grades_with_progress(desk_with_workers):
    desk = desk_with_workers
    plant(desk, "open('workers', 'a').write(f'{os.getpid()} ')")
    desk.course.hand_in("new", desk.course.work(**RIGHT))
    page = desk.post("/course/hw1/grade")
    assert desk.instructor.get(f"{page}/progress").json == {"state": "done", "done": 2, "total": 2}
    assert "Graded 2 submissions" in desk.text(page) and "new 6 / 10" in desk.text("/class")
    assert (desk.course.root / "workers").read_text() and "ines Graded attempt" in desk.text("/class/new/hw1")


def test_a_worker_that_exits_is_reported(desk_with_workers):
    plant(desk_with_workers, "os._exit(3)")
    assert "ended without a result" in desk_with_workers.text(desk_with_workers.post("/course/hw1/publish"))


def test_a_worker_that_makes_no_progress_is_ended(desk_with_workers):
    desk = desk_with_workers
    plant(desk, "time.sleep(60)")
    desk.jobs.time_limit = 1
    assert "no progress for 1 s" in desk.text(desk.post("/course/hw1/release"))


def test_a_job_is_stopped_with_its_process_and_a_double_click_waits_once(desk_with_workers):
    desk, note = desk_with_workers, desk_with_workers.course.root / "worker"
    plant(desk, "print(os.getpid(), file=open('worker', 'w'), flush=True); time.sleep(60)")
    running = desk.instructor.post("/course/hw1/grade").location
    deadline = time.monotonic() + 120
    while not (note.exists() and note.read_text()) and time.monotonic() < deadline:
        time.sleep(0.1)
    waiting = {desk.instructor.post("/course/hw1/grade").location for _ in range(2)}
    assert len(waiting) == 1 and running not in waiting
    assert desk.client("ta").post(f"{running}/stop").status_code == 403
    desk.instructor.post(f"{waiting.pop()}/stop")
    assert "It was stopped" in desk.text(desk.post(f"{running}/stop"))
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)
