"""Pairs whose answers are alike, and each pair side by side. Only instructors see it."""

from flask import abort, render_template, request, url_for
from werkzeug import Response

from autograder.actions.serve import tasks
from autograder.actions.serve.jobs import Job
from autograder.reports.marked_text import marked
from autograder.web import jobs
from autograder.web.access import INSTRUCTOR, allow
from autograder.web.paging import go_to, page_of, searched
from autograder.web.site import Area, open_classroom, this_site

PAIRS_ON_A_PAGE = 25

area = Area("similarity", __name__, url_prefix="/course/<hw>/similar")


def _comparisons(hw: str) -> list[Job]:
    return [job for job in jobs.recent_jobs(hw) if isinstance(job.task, tasks.Compare)]


@area.get("")
@allow(INSTRUCTOR)
def index(hw: str) -> str:
    job = next((job for job in _comparisons(hw) if not job.is_active), None)
    found = job.outcome.similarity if job else None
    pairs = list(enumerate(found.pairs if found else [], 1))
    with open_classroom(hw) as classroom:
        names = classroom.names
    for word in searched().casefold().split():
        pairs = [
            (rank, pair)
            for rank, pair in pairs
            if any(word in f"{one} {names.get(one, '')}".casefold() for one in (pair.first, pair.second))
        ]
    page = page_of(pairs, PAIRS_ON_A_PAGE)
    return render_template("class/pairs.html", hw=hw, job=job, found=found, page=page, names=names)


@area.post("")
@allow(INSTRUCTOR)
def compare(hw: str) -> Response:
    course = this_site().course
    earlier = tuple(filter(None, map(str.strip, request.form.get("earlier", "").split(","))))
    for name in earlier:
        tasks.folder_beside(course, name)
    jobs.start(tasks.Compare(course.assignment(hw), earlier))
    return go_to(url_for("similarity.index", hw=hw))


@area.get("/<job_id>/<int:rank>")
@allow(INSTRUCTOR)
def pair(hw: str, job_id: str, rank: int) -> str:
    found = next((job.outcome.similarity for job in _comparisons(hw) if job.id == job_id), None)
    if found is None or not 1 <= rank <= len(found.pairs):
        abort(404, "The site no longer has that comparison, as after a restart. Compare the answers again.")
    with open_classroom(hw) as classroom:
        names = classroom.names
    return render_template(
        "class/pair.html", hw=hw, job_id=job_id, rank=rank, pairs=found.pairs, names=names, marked=marked
    )
