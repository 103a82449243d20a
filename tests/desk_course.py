"""A class with every kind of trouble that the to-do list knows, and a way to use the staff's pages."""

import html
import io
import re
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace
from plain_course import RIGHT, WRONG, Course
from site_course import Visit, site_cells

from autograder.actions.decide.todo import Todo
from autograder.actions.receive.receive import Delivery, receive
from autograder.actions.serve.jobs import Jobs
from autograder.actions.serve.tasks import Workplace
from autograder.course import results
from autograder.course.facts import Arrival, Origin, new_id
from autograder.policy.marks import mark_on
from autograder.record.attempts import read_documents, store_documents

ACTIVE = '<script>window.ran = 1</script>"><img src="x" onerror="window.ran = 1">'
CONFIG = """c.Autograder.timezone = "UTC"
c.Autograder.due = {"hw1": "2026-03-01 23:00"}
c.Autograder.late_percent_per_day = 10
"""
COLLECTED = datetime(2026, 3, 9, tzinfo=UTC)


def troubled_class(root):
    """hw1 is worth 10. The written answer is blank for all but ada, so 6 is a final score."""
    course = Course.plain(root, site_cells(), CONFIG)
    right = course.work(**RIGHT)
    course.hand_in("ada", course.work(**RIGHT, cost="It is linear."))
    course.hand_in("late", right, stamp="2026-03-03 12:00:00 UTC")
    for student in ("flag1", "flag2", "fault", "reopened"):
        course.hand_in(student, right)
    both = course.work(**RIGHT).answer(double=WRONG["double"])
    course.hand_in("versions", both.duplicate("double", f"{RIGHT['double']}  # {ACTIVE}"))
    course.hand_in("broken", bytes(right)[:200])
    course.write("submitted/broken/hw1/notes.html", ACTIVE)
    files = {"hw1.ipynb": bytes(right)}
    on_time = Arrival(COLLECTED, datetime(2026, 3, 1, tzinfo=UTC))
    deliveries = [
        Delivery("doubted", files, on_time, "the exchange", doubt=f"it was handed in from the account {ACTIVE}"),
        *(
            Delivery(student, files, Arrival(COLLECTED, marked_late=True), "Canvas", Origin(student, "Canvas"))
            for student in ("untimed1", "untimed2")
        ),
    ]
    receive(course.loaded(), "hw1", deliveries, {})
    grades = course.grade()
    fault = results.held("fault", results.Hold("machine", "the machine ran out of memory"))
    course.classroom().add(
        [
            flagged(course, grades["flag1"].run),
            flagged(course, grades["flag2"].run),
            replace(grades["fault"].run, id=new_id(), result=fault, retryable=True),
            replace(mark_on(grades["reopened"].run, "hw1/longest_test", "tara"), points=1, doubted=True),
        ]
    )
    return course


def flagged(course, run, *other_flags):
    (notebook,) = run.result.notebooks
    flag = results.Flag("shortcut", "uses `max`, which the question rules out", f"return max(words)  # {ACTIVE}")
    scores = [
        replace(auto, flags=[flag, *other_flags]) if auto.cell == "longest_test" else auto for auto in notebook.scores
    ]
    new = replace(run, id=new_id(), result=replace(run.result, notebooks=[replace(notebook, scores=scores)]))
    store_documents(course.loaded(), new, read_documents(course.loaded(), run))
    return new


def run_tasks_here(monkeypatch):
    """Saves a worker's start-up. tests/web/test_jobs.py has the real ones."""

    def run(jobs, job, limit):
        course = Course(jobs._folder).loaded()
        return job.task.run(Workplace(course, job.by, Path(job.folder.name), lambda done, total: None))

    monkeypatch.setattr(Jobs, "_in_a_worker", run)


def upload(data, name):
    return io.BytesIO(data.encode() if isinstance(data, str) else bytes(data)), name


class Desk(Visit):
    """The site as its instructor, who waits for each job."""

    def __init__(self, course):
        super().__init__(course)
        self.instructor = self.client("instructor")
        self.jobs = self.site.jobs

    def text(self, path):
        response = self.instructor.get(path)
        assert response.status_code == 200, response.text
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text.partition("<main")[2])).split())

    def post(self, path, status=303, **form):
        """Return where it leads, or else the refusal."""
        response = self.instructor.post(path, data=form)
        assert response.status_code == status, response.text
        for job in self.jobs.newest_first():
            assert job.finished.wait(240)
        return response.location or html.unescape(response.text)

    def downloaded(self, job_page):
        return self.instructor.get(f"{job_page}/files/0").data

    def entries(self):
        with self.site.classrooms.open("hw1") as classroom:
            return {entry.student: entry for entry in classroom.follower(Todo).by_key.values()}

    def settle(self, verb, status=303, **typed):
        """`typed` has a value for each student whose entry is meant."""
        entries = [self.entries()[student] for student in typed]
        values = {f"value-{entry.key}": typed[entry.student] for entry in entries}
        keys = [f"hw1/{entry.key}" for entry in entries]
        return self.post(f"/todo/{entries[0].kind}", status, do=verb, entry=keys, **values)
