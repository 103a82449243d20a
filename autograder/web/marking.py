"""The pages for marking: what is left, one question's marking screen and its answers, and the groups."""

from flask import Response, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response as Redirect

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark import answers, reading, rubrics, teaching
from autograder.course.errors import Refusal
from autograder.course.tables import number
from autograder.course.wording import counted
from autograder.record.attempts import read_file
from autograder.web.access import STAFF, allow, this_person
from autograder.web.paging import page_of
from autograder.web.responses import download
from autograder.web.site import Area, open_classroom, this_site

ROWS_ON_A_PAGE = 50

area = Area("marking", __name__, url_prefix="/marking")
area.link("Marking", "index", order=20)


@area.get("")
@allow(STAFF)
def index() -> str:
    sections = []
    for hw in this_site().course.assignments():
        # One assignment with an error in its notebook must not hide the others.
        try:
            with open_classroom(hw) as classroom:
                sections.append(_section(classroom))
        except Refusal as refusal:
            flash(str(refusal), "none")
    return render_template("marking/index.html", sections=[section for section in sections if section])


def _section(classroom: LiveClassroom) -> str:
    tallies = classroom.follower(answers.Tallies)
    if not tallies.ungraded and not any(tally.answers for tally in tallies.questions.values()):
        return ""
    return render_template(
        "marking/section.html", hw=classroom.name, tallies=tallies, sheets=classroom.follower(reading.Sheets)
    )


@area.get("/<hw>/mark/<path:key>")
@allow(STAFF)
def question(hw: str, key: str) -> str:
    """The screen starts at a given `student` or `answer`, or else at the next one that awaits a mark."""
    student = request.args.get("student")
    with open_classroom(hw, student) as classroom:
        sheet, sheets = reading.sheet_of(classroom, key), classroom.follower(reading.Sheets)
        first = answers.answer_of(classroom, key, student).id if student else request.args.get("answer", "")
        tallies = classroom.follower(answers.Tallies).questions
        others = [other for other in sheets.by_key if other != key and tallies[other].unmarked_count]
        return render_template(
            "marking/question.html", hw=hw, key=key, sheet=sheet, titles=sheets.titles, first=first, others=others
        )


@area.get("/<hw>/answers/<path:key>")
@allow(STAFF)
def answer_list(hw: str, key: str) -> str:
    with open_classroom(hw) as classroom:
        sheet, tally = reading.sheet_of(classroom, key), answers.tally_of(classroom, key)
        item, marker = request.args.get("item"), request.args.get("marker")
        page = page_of(tally.matching(item, marker), ROWS_ON_A_PAGE)
        rows = [(one, "" if sheet.cell.is_test else reading.gist_of(classroom, one).opening) for one in page.items]
        return render_template(
            "marking/answers.html",
            hw=hw,
            key=key,
            sheet=sheet,
            title=classroom.follower(reading.Sheets).titles[key],
            tally=tally,
            rubric=rubrics.current_rubric(classroom, key),
            markers=tally.markers() if this_person().role == "instructor" else [],
            rows=rows,
            page=page,
            is_filtered=bool(item or marker),
        )


@area.get("/<hw>/file/<answer>/<path:key>")
@allow(STAFF)
def file(hw: str, answer: str, key: str) -> Response:
    name = request.args.get("name", "")
    with open_classroom(hw) as classroom:
        found = answers.find_answer(classroom, key, answer)
        if name not in reading.other_files(classroom, found):
            abort(404, "The attempt has no such file.")
        attempt = reading.attempt_with(classroom, found)
    return download(name, read_file(classroom.course, attempt, name))


@area.get("/<hw>/groups")
@allow(STAFF)
def group_list(hw: str) -> str:
    with open_classroom(hw) as classroom:
        key = request.args.get("question")
        page = page_of([group for group in teaching.groups_of(classroom) if key in (None, group.key)], ROWS_ON_A_PAGE)
        titles = classroom.follower(reading.Sheets).titles
        return render_template("marking/groups.html", hw=hw, groups=page.items, page=page, titles=titles)


@area.get("/<hw>/groups/<behaviour>/<path:key>")
@allow(STAFF)
def group(hw: str, behaviour: str, key: str) -> str:
    with open_classroom(hw) as classroom:
        return _group_page(classroom, teaching.group_of(classroom, key, behaviour, _example()))


@area.post("/<hw>/groups/<behaviour>/<path:key>")
@allow(STAFF)
def teach(hw: str, behaviour: str, key: str) -> Redirect | tuple[str, int]:
    comment = request.form.get("comment", "").replace("\r\n", "\n").strip()
    with open_classroom(hw) as classroom:
        taught = teaching.group_of(classroom, key, behaviour, _example())
        if request.form.get("seen", "") != taught.state:
            flash(
                "Not saved: somebody has written to this group meanwhile. Save again to replace what they wrote.",
                "part",
            )
            return _group_page(classroom, taught), 409
        try:
            teaching.teach(classroom, taught, _typed_points(), comment, this_person().id)
        except Refusal as refusal:
            flash(str(refusal), "none")
            return _group_page(classroom, taught), 400
    flash(f"Saved for {counted(taught.size, 'answer')}, and for any that go wrong in this way later.", "full")
    return redirect(url_for("marking.group_list", hw=hw))


def _example() -> int:
    return request.args.get("example", 0, type=int)


def _typed_points() -> float | None:
    typed = request.form.get("points", "").strip()
    points = number(typed)
    if typed and points is None:
        raise Refusal(f"{typed[:40]!r} is not a number of points, such as 0 or 2.5.")
    return points


def _group_page(classroom: LiveClassroom, group: teaching.Group) -> str:
    return render_template(
        "marking/group.html",
        hw=classroom.name,
        group=group,
        sheet=reading.sheet_of(classroom, group.key),
        title=classroom.follower(reading.Sheets).titles[group.key],
        position=_example() % group.size,
        excerpt=reading.read_answer(classroom, group.example),
        zone=classroom.course.zone,
    )
