"""Whatever is handed in is read, or held with a cause: nothing else may come out."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_course import RIGHT

from autograder.course.errors import Held
from autograder.notebooks.locating import find_copies
from autograder.notebooks.reading import MOST_CELLS, read_cells

KEYS = st.sampled_from(
    ["cells", "source", "metadata", "nbgrader", "grade_id", "id", "cell_type", "attachments", "grade"]
)
LEAVES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=8)
    | st.sampled_from(["code", "double", "\ud800", "\0"])
)
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4), max_leaves=12
)


@settings(max_examples=300)
@given(st.integers(0, 7), KEYS, JSON, st.booleans())
def test_any_value_in_any_place(plain, at, key, value, in_metadata):
    work = plain.course.work(**RIGHT)
    (work.cells[at]["metadata"] if in_metadata else work.cells[at])[key] = value
    with contextlib.suppress(Held):
        [[found]] = find_copies(plain.grader.templates, {"hw1.ipynb": bytes(work)}, {}, {}, 10**8)
        assert sum(cell.master.is_test for cell in found.notebook.cells if cell.master) == 3


@settings(max_examples=300)
@given(st.integers(0, 3000), st.integers(0, 20), st.binary(max_size=6))
def test_any_damage_to_the_bytes(plain, at, length, junk):
    data = bytes(plain.course.work(**RIGHT))
    try:
        assert isinstance(read_cells("hw1.ipynb", data[:at] + junk + data[at + length :], 10**6), list)
    except Held as cause:
        assert str(cause).startswith("hw1.ipynb")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"[" * 100_000, "nested too deeply"),
        (lambda: b" " * 10_000_001, "larger than the limit"),
        (lambda: b"[" + b"[]," * 3_000_001, "lists and objects"),
        (lambda: json.dumps({"cells": [{}] * (MOST_CELLS + 1)}).encode(), "more than 3,000 cells"),
        (lambda: json.dumps({"cells": [{"source": "x" * 2_000_001}]}).encode(), "characters of code"),
        (lambda: b'{"worksheets": []}', "format 4"),
    ],
)
def test_limits(make, cause):
    with pytest.raises(Held, match=cause):
        read_cells("hw1.ipynb", make(), 10**7)
