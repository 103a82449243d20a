"""The pipe is untrusted: its decoders give a value or a clean refusal."""

import contextlib
import io
import json

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.exercises.comparing.showing import show
from autograder.grading.process import REPLIES
from autograder.sandbox import values, wire

MESSAGE = msgspec.msgpack.encode(
    wire.Ran([wire.Stream("stdout", "a"), wire.Raised("E", "m", [wire.Frame("c", 1, "t")])], 1.0)
)
TAGS = st.sampled_from([*values._DATA, *values._TRUSTED, "<f8", "|O", "<U999999999", "AAAAAAAAAAA="])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | TAGS | st.lists(st.integers(-1, 3), max_size=2)
SIMPLE = st.sampled_from(["list", "tuple", "dict", "set", "series", "frame"])
TREES = st.recursive(
    LEAVES, lambda inner: st.tuples(TAGS | SIMPLE, st.lists(inner, max_size=4)).map(lambda p: [p[0], *p[1]])
)
EXPECTED = [1.5, 2, "a", np.ones(2), np.eye(2, dtype=int), (1.0, [1, 2]), {"a": 1}, {1, 2}, np.array(["a", "b"])]
EXPECTED += [pd.Series([1.0], ["a"]), pd.DataFrame({"a": [1.0]}), [{1}, {2, 3}], 7**40, pd.Series([pd.Timestamp(0)])]


@settings(max_examples=500)
@given(st.integers(0, len(MESSAGE)), st.integers(0, 4), st.binary(max_size=6), st.booleans())
def test_damaged_messages(at, length, junk, honest_length):
    body = MESSAGE[:at] + junk + MESSAGE[at + length :]
    with contextlib.suppress(wire.Garbled, EOFError):
        framed = len(body).to_bytes(4, "big") * honest_length + body
        assert isinstance(wire.receive(io.BytesIO(framed), REPLIES), wire.Message)


@settings(max_examples=600)
@given(TREES, st.booleans())
def test_any_tree_is_refused_or_can_be_judged(tree, ordered):
    try:
        value = values.loads(json.dumps(tree))
    except ValueError:
        return
    assert isinstance(show(value), str)
    for expected in EXPECTED:
        assert isinstance(difference(value, expected, Tolerance(0, 0, ordered)), str | None)


@pytest.mark.parametrize(
    "text",
    [
        '["import", "os"]',
        '["function", "f", "f = 1", ["dict"]]',
        '["array", "<f8", [1000000000, 0], ""]',
        "[" * 100_000,
    ],
    ids=["import", "code", "huge but empty", "deep"],
)
def test_code_and_absurd_sizes_are_refused(text):
    with pytest.raises(ValueError, match="not an encoded value"):
        values.loads(text)


def test_an_overlong_message_is_refused_unread():
    with pytest.raises(wire.Garbled):
        wire.receive(io.BytesIO(b"\xff\xff\xff\xff"), REPLIES)


def test_tables_keep_their_types():
    frame = pd.DataFrame(
        {"n": [1, 2], "s": ["a", None], "c": pd.Categorical(["x", "y"]), "t": pd.to_datetime(["2020", "2021"])}
    )
    frame["binned"] = pd.cut([1, 5], [0, 2, 9])
    frame["local"] = pd.to_datetime(["2020-01-01", "2020-07-01"]).tz_localize("Europe/Berlin")
    frame["month"] = pd.period_range("2024-01", periods=2, freq="M")
    frame.index = pd.MultiIndex.from_tuples([("a", 1), ("b", 2)], names=["shop", "day"])
    pd.testing.assert_frame_equal(values.loads(values.dumps(frame), trusted=True), frame)
