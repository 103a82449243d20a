"""The to-do list: all that awaits a person, in every assignment, each with its cause and its remedy."""

from collections import defaultdict
from dataclasses import dataclass

from flask import abort, flash, render_template, request, url_for
from werkzeug import Response

from autograder.actions.decide import remedies
from autograder.actions.decide.todo import Entry, Todo
from autograder.actions.export.passback import count_failing
from autograder.actions.review.overview import Overview, overview_of, times_to_fill_in
from autograder.actions.serve import tasks
from autograder.actions.sign_in.accounts import waiting_accounts
from autograder.course.errors import Refusal
from autograder.course.wording import counted
from autograder.reports.marked_text import differences_marked
from autograder.web import jobs
from autograder.web.access import INSTRUCTOR, STAFF, allow, this_person
from autograder.web.paging import Page, go_to, page_of, searched, this_page_with, with_query
from autograder.web.responses import download
from autograder.web.site import Area, open_classroom, this_site

ENTRIES_AT_A_GLANCE = 4
ENTRIES_ON_A_PAGE = 20


@dataclass(frozen=True)
class Section:
    """One kind of entry. templates/todo/KIND.html shows each, and `roles` may settle them.

    `in_bulk` has the label of each remedy that needs no typing, by its verb.
    """

    kind: str
    label: str
    title: str
    advice: str
    roles: tuple[str, ...]
    in_bulk: dict[str, str]


SECTIONS = [
    Section(
        "versions",
        "Versions",
        "Versions to choose",
        "The work holds differing versions of an answer. Choose the one that the student meant, and it is graded.",
        STAFF,
        {"choose": "Grade the default version"},
    ),
    Section(
        "files",
        "Files",
        "Files that cannot be graded",
        "Upload a sound file, or leave one out. The attempt keeps its time, and the original stays on record.",
        INSTRUCTOR,
        {"try again": "Try again", "turn down": "Turn down"},
    ),
    Section(
        "time",
        "Times",
        "Times to give",
        "The late penalty depends on when the work came in.",
        INSTRUCTOR,
        {"on time": "Count as on time"},
    ),
    Section(
        "trust",
        "In doubt",
        "Attempts in doubt",
        "An attempt that you trust is graded like any other. One that you turn down never counts.",
        INSTRUCTOR,
        {"trust": "Trust", "turn down": "Turn down"},
    ),
    Section(
        "fault",
        "Faults",
        "Faults of a test or the machine",
        "These are not the student's doing. Mend the cause, if one is named, and try again.",
        STAFF,
        {"try again": "Try again"},
    ),
    Section(
        "flag",
        "Flags",
        "Flagged answers",
        "The automatic score does not go out until a person lets it stand, or gives another.",
        STAFF,
        {"let stand": "Let the scores stand", "give zero": "Give 0"},
    ),
    Section(
        "reopened",
        "Reopened marks",
        "Marks to confirm",
        "Something has changed since these answers were marked.",
        STAFF,
        {"keep": "Keep the marks"},
    ),
    Section(
        "regrade",
        "Regrades",
        "Regrade requests",
        "The student sees your reply, and any new score, on the site at once.",
        STAFF,
        {},
    ),
]

area = Area("todo", __name__, url_prefix="/todo")
area.link("To do", "index", order=10)
area.add_app_template_global(differences_marked)
area.add_app_template_global(this_page_with)
area.add_app_template_global(with_query)


@area.app_template_filter()
def as_sentence(cause: str) -> str:
    """A cause may start with a file's name, which keeps its case."""
    starts_with_a_word = cause.partition(" ")[0].isalpha()
    return f"{cause[0].upper() if starts_with_a_word else cause[:1]}{cause[1:].rstrip('.')}."


def _section(kind: str) -> Section:
    section = next((one for one in SECTIONS if one.kind == kind), None)
    if section is None:
        abort(404, "The to-do list has no such section.")
    return section


def _overview() -> Overview:
    return overview_of(
        this_site().classrooms, [section.kind for section in SECTIONS], request.args.get("hw"), searched()
    )


@area.get("")
@allow(STAFF)
def index() -> str:
    overview = _overview()
    chosen = request.args.get("kind")
    pages: list[tuple[Section, Page[Entry]]] = []
    for section in [_section(chosen)] if chosen else SECTIONS:
        if entries := overview.entries[section.kind]:
            pages.append((section, page_of(entries, ENTRIES_ON_A_PAGE if chosen else ENTRIES_AT_A_GLANCE)))
    course = this_site().course
    return render_template(
        "todo/index.html",
        overview=overview,
        sections=SECTIONS,
        chosen=chosen,
        pages=pages,
        waiting_accounts=len(waiting_accounts(course)),
        failing_scores=count_failing(course),
    )


@area.post("/<section>")
@allow(STAFF)
def settle(section: str) -> Response:
    """The form has the verb as `do`, each entry's key as `entry`, and what was typed for it as `value-KEY`."""
    kind = section
    if this_person().role not in _section(kind).roles:
        abort(403, "Only an instructor can settle these.")
    verb = request.form.get("do", "")
    if verb not in remedies.REMEDIES[kind]:
        raise Refusal("That is no remedy for these entries.")
    chosen = _chosen_entries(kind, verb)
    settled = 0
    for hw, keys in chosen.items():
        settled += _settle(hw, kind, verb, keys)
    if settled:
        flash(f"{'Trying again for' if verb == 'try again' else 'Settled'} {counted(settled, 'item')}.", "full")
    if gone := sum(map(len, chosen.values())) - settled:
        flash(f"{counted(gone, 'item')} had been settled or had changed meanwhile, so nothing was done there.", "part")
    return go_to(with_query(url_for("todo.index")))


def _chosen_entries(kind: str, verb: str) -> dict[str, list[str]]:
    """Their keys, by assignment."""
    named = request.form.getlist("entry")
    if seen := request.form.get("all"):
        overview = _overview()
        if seen != overview.stamp(kind):
            raise Refusal("The list has changed since this page was loaded. Load it again, and look at what is new.")
        named = [f"{entry.assignment}/{entry.key}" for entry in overview.entries[kind]]
    keys = defaultdict(list)
    for name in dict.fromkeys(named):
        hw, _, key = name.rpartition("/")
        # A box that was left empty is for another day.
        if verb != "give times" or request.form.get(f"value-{key}", "").strip():
            keys[hw].append(key)
    if not keys:
        raise Refusal("Type a time first." if verb == "give times" else "Select an item first.")
    return keys


def _settle(hw: str, kind: str, verb: str, keys: list[str]) -> int:
    form = request.form
    with open_classroom(hw) as classroom:
        entries = classroom.follower(Todo).find(kind, keys)
        forms = [
            remedies.Form(entry, form.get(f"value-{entry.key}", ""), form.get(f"comment-{entry.key}", ""))
            for entry in entries
        ]
        if not forms:
            return 0
        remedies.REMEDIES[kind][verb](classroom, forms, this_person().id)
        students = sorted({entry.student for entry in entries})
        waiting = classroom.awaiting_a_run(students)
    if verb == "try again":
        jobs.start(tasks.Grade(hw, tuple(students), force=True))
    elif waiting:
        jobs.start(tasks.Grade(hw, waiting))
    return len(entries)


@area.get("/times/<hw>")
@allow(INSTRUCTOR)
def times_table(hw: str) -> Response:
    with open_classroom(hw) as classroom:
        return download(f"{hw}-times.csv", times_to_fill_in(classroom))


@area.post("/times/<hw>")
@allow(INSTRUCTOR, takes_files=True)
def take_times(hw: str) -> Response:
    name = this_site().course.assignment(hw)
    return jobs.follow_with_files(lambda save: tasks.TakeTimes(name, jobs.required(save("table"), "a table of times")))
