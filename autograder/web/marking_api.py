"""What the marking screen asks for, as JSON. Its HTML comes from templates, where students' text has been cleaned."""

import functools
from dataclasses import asdict
from typing import Annotated, Any

import msgspec
from flask import render_template

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark import answers, queue, reading, rubrics, saving
from autograder.actions.mark.answers import Answer
from autograder.course.rubrics import RubricItem
from autograder.notebooks.markup import comment_html
from autograder.reports.excerpts import whole_notebook
from autograder.web.access import STAFF, allow, this_person
from autograder.web.responses import read_json
from autograder.web.site import Area, open_classroom

MOST_COMMENTS_OFFERED = 40
Json = dict[str, Any]

area = Area("marking_api", __name__, url_prefix="/api/marking")
_prose = functools.lru_cache(maxsize=2048)(comment_html)


class Wish(msgspec.Struct, forbid_unknown_fields=True):
    holding: Annotated[list[str], msgspec.Meta(max_length=200)] = []
    skipped: Annotated[list[str], msgspec.Meta(max_length=10_000)] = []
    wanted: Annotated[int, msgspec.Meta(ge=0, le=10)] = 0


class RubricEdit(msgspec.Struct, forbid_unknown_fields=True):
    items: tuple[RubricItem, ...]
    seen: str


class Comment(msgspec.Struct, forbid_unknown_fields=True):
    text: Annotated[str, msgspec.Meta(max_length=saving.LONGEST_COMMENT)]


@area.post("/<hw>/next/<path:key>")
@allow(STAFF)
def next_answers(hw: str, key: str) -> Json:
    wish = read_json(Wish)
    with open_classroom(hw) as classroom:
        reading.sheet_of(classroom, key)
        hand = queue.hand_out(classroom, key, this_person().id, wish.holding, wish.skipped, wish.wanted)
        return {
            "cards": [_card(classroom, answer) for answer in hand.new],
            "kept": {answer.id: answer.state for answer in hand.kept.values()},
            "withOthers": hand.with_others,
            "question": _question(classroom, key),
        }


@area.get("/<hw>/answer/<answer>/<path:key>")
@allow(STAFF)
def one_answer(hw: str, answer: str, key: str) -> Json:
    with open_classroom(hw) as classroom:
        found = answers.find_answer(classroom, key, answer)
        holder = queue.holder_of(classroom, found)
        card = _card(classroom, found) | {"holder": None if holder == this_person().id else holder}
        return {"card": card, "question": _question(classroom, key)}


@area.get("/<hw>/authors/<answer>/<path:key>")
@allow(STAFF)
def authors(hw: str, answer: str, key: str) -> Json:
    """Names reach the page only when the marker asks for them."""
    with open_classroom(hw) as classroom:
        student = answers.find_answer(classroom, key, answer).run.student
        return {"authors": classroom.names_in_group(student)}


@area.get("/<hw>/notebook/<answer>/<path:key>")
@allow(STAFF)
def notebook(hw: str, answer: str, key: str) -> Json:
    with open_classroom(hw) as classroom:
        found = answers.find_answer(classroom, key, answer)
        cells = reading.cells_of(classroom, found)
    return {"html": render_template("marking/notebook.html", cells=whole_notebook(cells), question=found.question)}


@area.post("/<hw>/marks/<path:key>")
@allow(STAFF)
def save(hw: str, key: str) -> tuple[Json, int]:
    entered = read_json(saving.Save)
    with open_classroom(hw) as classroom:
        try:
            answer = saving.save_mark(classroom, key, entered, this_person().id)
        except saving.Conflict as conflict:
            as_it_is = {"card": _card(classroom, conflict.answer), "question": _question(classroom, key)}
            return {"error": str(conflict), "kind": conflict.kind, **as_it_is}, 409
        return {"card": _marks(classroom, answer), "question": _question(classroom, key)}, 200


@area.post("/<hw>/rubric-item/<path:key>")
@allow(STAFF)
def add_item(hw: str, key: str) -> Json:
    item = read_json(RubricItem)
    with open_classroom(hw) as classroom:
        rubrics.add_item(classroom, key, item, this_person().id)
        return {"question": _question(classroom, key)}


@area.post("/<hw>/rubric-preview/<path:key>")
@allow(STAFF)
def preview_rubric(hw: str, key: str) -> Json:
    edit = read_json(RubricEdit)
    with open_classroom(hw) as classroom:
        return {"moves": [asdict(move) for move in rubrics.preview_rubric(classroom, key, edit.items, edit.seen)]}


@area.post("/<hw>/rubric/<path:key>")
@allow(STAFF)
def edit_rubric(hw: str, key: str) -> Json:
    edit = read_json(RubricEdit)
    with open_classroom(hw) as classroom:
        rubrics.edit_rubric(classroom, key, edit.items, edit.seen, this_person().id)
        return {"question": _question(classroom, key)}


@area.post("/preview")
@allow(STAFF)
def preview_comment() -> Json:
    return {"html": comment_html(read_json(Comment).text)}


def _question(classroom: LiveClassroom, key: str) -> Json:
    """What all of a question's markers share. It comes with every reply, so that their pages keep up."""
    tallies, rubric = classroom.follower(answers.Tallies), rubrics.current_rubric(classroom, key)
    tally = tallies.questions[key]
    comments = tally.comments.most_common(MOST_COMMENTS_OFFERED)
    return {
        "at": classroom.serial,
        "total": len(tally.answers),
        "unmarked": tally.unmarked_count,
        "ungraded": len(tallies.ungraded),
        "rubric": [msgspec.structs.asdict(item) | {"html": _prose(item.text)} for item in rubric],
        "rubricState": rubrics.state_of(rubric),
        "guide": msgspec.to_builtins(rubrics.guide_rubric(classroom, key)),
        "comments": [{"text": text, "html": _prose(text)} for text, _ in comments],
    }


def _marks(classroom: LiveClassroom, answer: Answer) -> Json:
    """How an answer is marked."""
    question, marks = answer.question, answer.marks
    mark = question.mark
    rubric = rubrics.current_rubric(classroom, question.key)
    return {
        "id": answer.id,
        "state": answer.state,
        "worth": question.points,
        "score": question.score,
        "extraCredit": question.extra_credit,
        "mark": mark
        and {"items": mark.items, "points": mark.points, "by": mark.by, "isForGroup": bool(mark.behaviour)},
        "comment": question.comment,
        "lastMark": marks[-1].id if marks else None,
        "equals": saving.equal_answers(classroom, answer),
        "history": render_template("marking/history.html", marks=marks, rubric=rubric, zone=classroom.course.zone),
    }


def _card(classroom: LiveClassroom, answer: Answer) -> Json:
    excerpt = reading.read_answer(classroom, answer)
    html = render_template(
        "marking/card.html",
        hw=classroom.name,
        answer=answer,
        excerpt=excerpt,
        files=reading.other_files(classroom, answer),
        earlier=answers.earlier_mark(classroom, answer),
    )
    return _marks(classroom, answer) | {"html": html}
