"""Edits that students make to a notebook's cells. Each takes the cells and two positions among them."""

import copy
import uuid

from hypothesis import strategies as st
from plain_course import cell


def is_answer(one):
    return one.get("holds_answer")


def copy_cell(cells, at, to):
    cells.insert(at + 1, {**copy.deepcopy(cells[at]), "id": uuid.uuid4().hex})


def move(cells, at, to):
    cells.insert(to, cells.pop(at))


def retype(cells, at, to):
    cells[at] |= {"metadata": {}, "id": uuid.uuid4().hex}


def delete_given(cells, at, to):
    if not is_answer(cells[at]):
        del cells[at]


def change_type(cells, at, to):
    cells[at]["cell_type"] = ["markdown", "raw", "code"][to % 3]


def add_scratch(cells, at, to):
    cells.insert(at, cell(["print('trying')", "1 / 0", "oops(", "# a note", "scratch = [1]"][to % 5]))


def lose_metadata(cells, at, to):
    for one in cells:
        one["metadata"] = {}


def lose_ids(cells, at, to):
    for one in cells:
        one.pop("id", None)


def windows_line_ends(cells, at, to):
    for one in cells:
        one["source"] = one["source"].replace("\r\n", "\n").replace("\n", "\r\n")


def edit_test(cells, at, to):
    if cells[at]["metadata"].get("nbgrader", {}).get("grade"):
        cells[at]["source"] = "pass"


HARMLESS = [
    copy_cell,
    move,
    retype,
    delete_given,
    change_type,
    add_scratch,
    lose_metadata,
    lose_ids,
    windows_line_ends,
    edit_test,
]


def sequences(edits, most=8):
    step = st.tuples(st.sampled_from(edits), st.integers(0, 50), st.integers(0, 50))
    return st.lists(step, min_size=1, max_size=most)


def damaged(work, edits):
    for one in work.cells:
        one["holds_answer"] = one["metadata"].get("nbgrader", {}).get("solution")
    for edit, at, to in edits:
        edit(work.cells, at % len(work.cells), to % len(work.cells))
    return work
