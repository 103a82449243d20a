"""Starting a task, following its progress, and showing what it said."""

import re
from collections.abc import Callable
from pathlib import Path

from flask import abort, render_template, request, url_for
from werkzeug import Response

from autograder.actions.serve import tasks
from autograder.actions.serve.jobs import Job
from autograder.course.errors import Refusal
from autograder.web.access import STAFF, allow, this_person
from autograder.web.paging import go_to, page_of
from autograder.web.responses import download
from autograder.web.site import Area, this_site

MOVES_ON_A_PAGE = 50
LONGEST_FILE_NAME = 50
# Saves the file that came in this field of the form, if one did.
Saver = Callable[[str], Path | None]

area = Area("jobs", __name__, url_prefix="/jobs")


def start(task: tasks.Task) -> Job:
    site = this_site()
    return site.jobs.start(site.course, task, this_person().id)


def follow(task: tasks.Task) -> Response:
    """Start the task, and go to its page."""
    return _page_on(start(task))


def _page_on(job: Job) -> Response:
    return go_to(url_for("jobs.job", job_id=job.id))


def follow_with_files(make_task: Callable[[Saver], tasks.Task]) -> Response:
    site = this_site()
    folder = site.jobs.new_folder(site.course)

    def save(field: str) -> Path | None:
        upload = request.files.get(field)
        if not upload or not upload.filename:
            return None
        # Messages name the file, and its ending tells its format.
        name = re.sub(r"[^\w .()+-]", "_", upload.filename)[-LONGEST_FILE_NAME:].lstrip(". ") or field
        path = Path(folder.name, "given", field, name)
        path.parent.mkdir()
        upload.save(path)
        return path

    try:
        task = make_task(save)
    except Refusal:
        folder.cleanup()
        raise
    return _page_on(site.jobs.start(site.course, task, this_person().id, folder))


def required(file: Path | None, what: str) -> Path:
    if file is None:
        raise Refusal(f"Choose {what} first.")
    return file


@area.app_template_global()
def recent_jobs(hw: str | None = None) -> list[Job]:
    """Those that this person may see, newest first."""
    jobs = this_site().jobs.newest_first()
    return [job for job in jobs if hw in (None, job.task.assignment) and _may_see(job)]


def _may_see(job: Job) -> bool:
    return this_person().role == "instructor" or isinstance(job.task, tasks.Grade)


def _job(job_id: str) -> Job:
    found = this_site().jobs.find(job_id)
    if found is None or not _may_see(found):
        abort(404, "The site no longer knows this job, as after a restart. What the job recorded is kept.")
    return found


@area.get("/<job_id>")
@allow(STAFF)
def job(job_id: str) -> str:
    found = _job(job_id)
    found.is_seen = not found.is_active
    return render_template("class/job.html", job=found, moves=page_of(found.outcome.moves, MOVES_ON_A_PAGE))


@area.get("/<job_id>/progress")
@allow(STAFF)
def progress(job_id: str) -> dict[str, object]:
    found = _job(job_id)
    return {"state": found.state, "done": found.done, "total": found.total}


@area.post("/<job_id>/stop")
@allow(STAFF)
def stop(job_id: str) -> Response:
    found, person = _job(job_id), this_person()
    if person.role != "instructor" and found.by != person.id:
        abort(403, f"Only {found.by} or an instructor can stop this.")
    found.stopping.set()
    return _page_on(found)


@area.get("/<job_id>/files/<int:position>")
@allow(STAFF)
def file(job_id: str, position: int) -> Response:
    files = _job(job_id).outcome.files
    if position >= len(files) or not files[position].is_file():
        abort(404, "That file is gone. Run the step again.")
    return download(files[position].name, files[position].read_bytes())
