from datetime import date, datetime, timedelta
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from autograder.exercises import Value
from autograder.exercises.comparing.compare import Tolerance, difference, same_slip
from autograder.exercises.comparing.notations import differs_in_layout_only
from autograder.exercises.comparing.showing import show
from autograder.exercises.judging.judge import judge
from autograder.exercises.judging.suite import Suite
from autograder.grading.judging import flags_on_form
from autograder.sandbox.values import dumps, loads

VECTOR, TABLE = np.array([1.0, 0.0]), pd.DataFrame({"a": [1.0, 2.0], "b": ["x", "y"]})

DAYS = pd.date_range("2024-01-01", periods=2)
YEARLY = pd.Series([1.0, 2.0], pd.Index([2023, 2024], name="year"))
MONTHLY = pd.Series([1.0, 2.0], pd.period_range("2024-01", periods=2, freq="M"))
BINNED = pd.Series([1.0, 2.0], pd.interval_range(0, 2))


def differs(answer, expected, ordered=True):
    return difference(loads(dumps(answer)), loads(dumps(expected)), Tolerance(1e-5, 1e-8, ordered))


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        *((answer, VECTOR) for answer in ([1, 0], (True, False), pd.Series([1, 0]), [[1], [0]], iter([1, 1e-9]))),
        *((answer, 0.5) for answer in (np.float32(0.5), np.array(0.5), [[0.5]], Fraction(1, 2))),
        ([np.array([1.0]), 0.0], VECTOR),
        (2.0, 2),
        (["a", "b"], np.array(["a", "b"])),
        *((answer, (1.0, 2.0)) for answer in (np.array([1, 2]), np.array([[1, 2]]), pd.DataFrame([[1, 2]]))),
        (TABLE[["b", "a"]], TABLE),
        ({"y": 2, "x": 1}, pd.Series({"x": 1, "y": 2})),
        ([np.nan, 1], np.array([np.nan, 1])),
        *((table, table) for table in (YEARLY, MONTHLY, BINNED, pd.DataFrame({"d": DAYS, "t": DAYS - DAYS[0]}))),
        ([date(2024, 1, 1), datetime(2024, 1, 2)], pd.Series(DAYS)),
        (DAYS.to_numpy()[0], date(2024, 1, 1)),
        (DAYS.tz_localize("UTC").tz_convert("Asia/Tokyo").to_series(), DAYS.tz_localize("UTC").to_series()),
        (pd.Timedelta(days=1), timedelta(1)),
        (pd.Series([1, 2], [d.date() for d in DAYS]), pd.Series([1, 2], DAYS)),
        (pd.DataFrame({"a": [None, pd.NA], "b": [pd.NA, 1]}), pd.DataFrame({"a": [np.nan] * 2, "b": [np.nan, 1]})),
        (TABLE.convert_dtypes(), TABLE),
        (TABLE[1:].reset_index(drop=True), TABLE[1:]),
        ([("a", 1 / 3 + 1e-12)], [("a", 1 / 3)]),
        (10**30, 1e30),
        (7**40, 7**40),
        (None, None),
        ([[2, 1], [3]], {frozenset([3]), frozenset([1, 2])}),
        ([[3, 0], [1, 2]], {(1, 2), (3, 0)}),
        (b"ab", b"ab"),
        (pd.DataFrame({"words": [("a", "b"), ("c", "d")]}), pd.DataFrame({"words": [["a", "b"], ["c", "d"]]})),
        ({DAYS.to_numpy()[0]: 1}, {DAYS[0]: 1}),
    ],
)
def test_any_reasonable_container_passes(answer, expected):
    assert differs(answer, expected) is None


@pytest.mark.parametrize(
    ("answer", "expected", "reason"),
    [
        (None, 1.0, "is None"),
        ({"a"}, {"a", "b"}, "number of entries is 1, and should be 2"),
        (1.0, np.ones(2), "shape (2,)"),
        (np.ones((3, 2)), np.ones((2, 3)), "shape (3, 2)"),
        (np.ones(2), np.ones((2, 1)), "shape (2,)"),
        ([np.nan, 0], VECTOR, "NaN"),
        ("1", 1, "numbers"),
        (1, "1", "not the expected"),
        (1_000_001, 1_000_000, "not the expected"),
        (1.4, 1, "whole number"),
        ([1, 0.1], VECTOR, "Entry [1] is 0.1"),
        (object(), 1.0, "<object>"),
        (TABLE[::-1], TABLE, "Entry [0]"),
        (TABLE.assign(b=["x", "z"]), TABLE, "Under 'b': Entry [1]"),
        *((t.set_axis(labels), t, "row labels") for t, labels in [(YEARLY, [0, 1]), (BINNED, pd.interval_range(1, 3))]),
        (MONTHLY.set_axis(MONTHLY.index + 500), MONTHLY, "row labels"),
        (YEARLY.set_axis([1998, 1999]), YEARLY.rename_axis(None), "row labels"),
        (YEARLY[::-1], YEARLY, "in the order [2023, 2024]"),
        (pd.Series(DAYS + timedelta(1)), pd.Series(DAYS), "Entry [0] is 2024-01-02"),
        (pd.Series([1, 2]), pd.Series(DAYS), "Entry [0] is 1"),
        (7**40 + 1, 7**40, "not the expected"),
        (float(7**40), 7**40, "not the expected"),
        pytest.param(7**9000, 1.0, "numbers", id="enormous"),
        ({(2, 1)}, {(1, 2)}, "should be"),
        (["a"], "a", "single value"),
        (pd.Series([["a"], ["b", "x"]]), pd.Series([["a"], ["b", "c"]]), "should be 'c'"),
        (0, None, "Expected None"),
        ("yes", True, "True or False"),
        (pd.Series({"x": 1, "z": 2}), pd.Series({"x": 1, "y": 2}), "row labels"),
    ],
)
def test_a_difference_is_named(answer, expected, reason):
    assert reason in differs(answer, expected)


def test_bins_are_the_same_with_whole_or_decimal_edges():
    assert differs(BINNED.set_axis(pd.interval_range(0.0, 2.0)), BINNED) is None


def is_relaid(answer, expected):
    return differs_in_layout_only(loads(dumps(answer)), loads(dumps(expected)), Tolerance(1e-5, 1e-8, True))


SALES = pd.DataFrame({"town": [*"aaabbbbc"], "sold": [0, 1, 1, 0, 0, 0, 1, 1]})
COUNTS = pd.crosstab(SALES.town, SALES.sold)


@pytest.mark.parametrize(
    "relay",
    [
        lambda table: table.T,
        lambda table: table.to_numpy(),
        lambda table: table.to_dict(),
        lambda table: table.map("{:.2f}".format),
        lambda table: table.map("{:.0%}".format).reset_index(),
        lambda table: table.stack(),
        lambda table: table.stack()[lambda counts: counts > 0],
        lambda table: table.rename(columns=str),
        lambda table: table.set_axis(["No", "Yes"], axis=1),
        lambda table: table.set_axis(["Ames", "Boone", "Clive"]),
        lambda table: table.assign(step=1).reset_index(),
        lambda table: table.set_axis(["Clive", "Boone", "Ames"]).sort_index().iloc[:, ::-1].add_prefix("n"),
        lambda table: table.set_axis(["Ames", "B", "c"])[::-1].add_prefix("n").assign(step=1).reset_index(),
        lambda table: table.set_axis(pd.Index([2, 1, 0], name="code")).sort_index(),
        lambda table: pd.concat([table, table.sum().to_frame("All").T]).assign(All=9),
    ],
)
def test_a_table_may_be_turned_relabelled_or_have_more(relay):
    assert is_relaid(relay(COUNTS), COUNTS)
    assert not is_relaid(relay(COUNTS * 2), COUNTS)


def test_a_right_label_on_the_wrong_data_is_no_layout():
    assert not is_relaid(COUNTS.set_axis([1, 0], axis=1), COUNTS)
    assert not is_relaid(COUNTS.set_axis([*"bac"]), COUNTS)
    assert not is_relaid(YEARLY.set_axis([1998, 1999]), YEARLY)
    assert not is_relaid(COUNTS[[0]], COUNTS)
    assert not is_relaid(COUNTS.stack()[1:].astype(str), COUNTS)


def test_a_table_in_another_layout_is_told_from_a_wrong_one():
    groups = TABLE.groupby("b")
    sums, ranges = groups["a"].sum(), groups["a"].agg(["min", "max"])
    for one, other in [
        (sums.reset_index(), sums),
        (sums.reset_index(), sums.to_frame()),
        (groups.agg({"a": ["min", "max"]}), ranges),
        (TABLE[["b"]].value_counts(), TABLE["b"].value_counts()),
    ]:
        assert is_relaid(one, other) and is_relaid(other, one)
    for wrong in ((sums + 1).reset_index(), sums.reset_index(drop=True), ranges, [1, 2]):
        assert not is_relaid(wrong, sums)


def test_a_person_decides_on_the_order_of_named_rows_and_on_ranks():
    means = pd.DataFrame({"n": [4, 9, 2], "mean": [2.5, 7.5, 1.5]}, pd.Index([*"abc"], name="town"))
    for table in (means, means["mean"], means.reset_index()):
        assert is_relaid(table[::-1], table)
    assert is_relaid(means.sort_values("n").reset_index(), means)
    assert is_relaid(means[["mean", "n"]].rename(columns={"n": "size"}), means)
    assert not is_relaid(means.set_axis(["mean", "size"], axis=1), means)
    assert not is_relaid(means.set_axis([*"cba"]), means)
    top = means.reset_index().sort_values("n")
    assert is_relaid(top.set_axis([1, 2, 3]), top)
    assert not is_relaid(top[::-1], top)
    assert is_relaid({"lower": 1.5, "upper": 2.5}, (1.5, 2.5))
    assert not is_relaid({"lower": 2.5, "upper": 1.5}, (1.5, 2.5))


def test_groups_may_have_other_names_and_so_another_order():
    shares = pd.Series([0.2, 0.6], pd.Index(["no", "yes"], name="smoker"))
    assert is_relaid(shares.set_axis([False, True]), shares)
    assert is_relaid({"smoker": 0.6, "other": 0.2}, shares)
    assert is_relaid(pd.Series({"Yes": 0.6, "never": 0.2}), shares)
    assert not is_relaid(pd.Series({"Yes": 0.2, "never": 0.6}), shares)
    assert not is_relaid({"smoker": 0.6, "other": 0.3}, shares)


ORDERS = pd.DataFrame(
    {
        "day": pd.to_datetime(["2024-01-05", "2024-02-09", "2024-01-20", "2024-03-01", "2024-02-02", "2024-03-30"]),
        "town": [*"bacbac"],
        "item": [*"xyyyxx"],
        "count": [3, 1, 3, 2, 2, 1],
        "price": [5.5, 9.5, 2.5, 7.5, 1.5, 4.5],
    }
)


@pytest.mark.parametrize(
    ("reference", "answer"),
    [
        ("d.resample('ME', on='day').price.sum()", "d.resample('MS', on='day').price.sum()"),
        ("d.resample('ME', on='day').price.sum()", "d.groupby(d.day.dt.to_period('M')).price.sum()"),
        ("d.resample('ME', on='day').price.sum()", "d.groupby(d.day.dt.month).price.sum()"),
        ("d.pivot_table('price', 'town', 'item')", "d.groupby(['town', 'item']).price.sum().reset_index()"),
        ("d.pivot_table('price', 'town', 'item')", "d.groupby(['item', 'town'])[['price']].sum()"),
        ("d.groupby(['town', 'item']).price.sum().reset_index()", "d.pivot_table('price', 'item', 'town')"),
        ("d[['town', 'item', 'price']]", "d.pivot_table('price', 'item', 'town').reset_index()"),
        ("d.groupby(['town', 'item']).price.sum()", "d.groupby(['item', 'town']).price.sum()"),
        ("d.groupby(['town', 'item']).price.sum()", "d.groupby(['item', 'town']).price.sum().reset_index()"),
        ("d.loc[d.groupby('town').price.idxmax()]", "d[d.price == d.groupby('town').price.transform('max')]"),
        ("d.nlargest(3, 'count')", "d.nlargest(3, 'count', keep='last')"),
        ("d.sort_values('count', kind='stable')", "d.sort_values(['count', 'price'])"),
        ("d.loc[d.groupby('town').price.idxmax()]", "d.sort_values('price').drop_duplicates('town', keep='last')"),
        ("d.nlargest(3, 'price')", "d.sort_values('price', ignore_index=True).tail(3)[::-1]"),
        ("d.price * 2", "d.groupby('town').price.apply(lambda prices: prices * 2)"),
        ("d.price * 2", "(d.price * 2).sort_values()"),
    ],
)
def test_other_ways_to_group_and_rank_go_to_a_person_unless_the_values_are_wrong(reference, answer):
    expected = eval(reference, {"d": ORDERS})
    assert is_relaid(eval(answer, {"d": ORDERS}), expected)
    assert not is_relaid(eval(answer, {"d": ORDERS.assign(price=ORDERS.price + 1)}), expected)


def test_a_tie_may_fill_the_whole_table():
    assert is_relaid(ORDERS.nlargest(1, "count", keep="last"), ORDERS.nlargest(1, "count"))
    assert not is_relaid(ORDERS[:1].assign(price=0.5), ORDERS[:1])


def test_a_constant_column_does_not_hide_the_ranking():
    orders = ORDERS.assign(year=2024)[["year", "count", "price"]]
    ranked = orders.sort_values("count", kind="stable", ignore_index=True)
    assert is_relaid(orders.sort_values(["count", "price"], ignore_index=True), ranked)
    assert not is_relaid(orders, ranked)


def test_a_dict_is_in_order_only_where_it_stands_for_a_ranking():
    totals = ORDERS.groupby("town").price.sum()
    ranked = totals.sort_values(ascending=False)
    assert differs(ranked.to_dict(), totals) is None and differs(ranked.to_dict(), ranked) is None
    assert differs(totals.to_dict(), ranked) and is_relaid(totals.to_dict(), ranked)


def test_a_ranking_in_the_wrong_order_is_just_wrong():
    assert not is_relaid(ORDERS, ORDERS.sort_values("price"))
    assert not is_relaid(ORDERS.nsmallest(3, "price"), ORDERS.nlargest(3, "price"))


def test_a_date_may_be_text_or_a_period():
    day = pd.Timestamp("2024-04-04")
    assert is_relaid("2024-04-04", day) and is_relaid(pd.Period("2024-04-04"), day)
    assert is_relaid("2024-04", pd.Period("2024-04"))
    assert not is_relaid("2024-04-05", day) and not is_relaid("2024", day)


def test_counts_stay_with_their_numbers_in_any_order():
    counts = pd.Series({2019: 1, 2020: 2, 2021: 3})
    assert differs(counts[::-1], counts, ordered=False) is None
    assert differs([3, 1, 2], counts, ordered=False) is None
    assert differs(counts[::-1].set_axis(counts.index), counts, ordered=False)
    assert differs(counts[::-1], counts) and is_relaid(counts[::-1], counts)
    assert is_relaid(counts[::-1], counts.rename_axis("year"))
    assert not is_relaid(counts[::-1].set_axis(counts.index), counts)


SHARES = pd.DataFrame({"n": [3, 4], "share": [3 / 7, 4 / 7]})


@pytest.mark.parametrize(
    ("key", "options", "answer", "flag"),
    [
        (3 / 7, {}, 0.429, "rounded"),
        (pd.Timestamp("2024-04-04"), {}, pd.Period("2024-04"), "right data"),
        (3 / 7, {}, 42.9, "percentage"),
        (300 / 7, {"atol": 0.1}, 3 / 7, "percentage"),
        (SHARES, {}, SHARES.round(2), "rounded"),
        (SHARES, {}, SHARES.round(2).add_suffix("s"), "rounded"),
        (SHARES.share.set_axis([*"ab"]), {}, pd.Series({"b": 57.1, "a": 42.9}), "percentage"),
        ((1 / 3, [2 / 3, "a"]), {}, (0.33, [0.67, "a"]), "rounded"),
        (3 / 7, {"atol": 0.001}, 0.43, ""),
        (3 / 7, {"mistakes": {0.43: "Keep all digits."}}, 0.43, ""),
        (3 / 7, {}, 0.44, ""),
        (0.6, {}, 1, ""),
        (0.003, {}, 0, ""),
        (7.5, {}, 750, ""),
        ("yes", {}, "no", ""),
        (SHARES, {}, SHARES.round(2).assign(n=5), ""),
    ],
)
def test_a_person_decides_on_a_value_that_is_rounded_or_in_per_cent(key, options, answer, flag):
    suite = Suite(Value("answer", key, **options))
    replies = suite.replies(lambda: answer)
    verdict = judge(suite, replies)
    flags = flags_on_form(suite, replies, verdict)
    assert verdict.fraction == 0
    assert [flag in str(found) for found in flags] == [True] * bool(flag)


def test_order_can_be_free():
    assert differs({3, 1}, np.array([1, 3]), ordered=False) is None
    assert differs(TABLE[::-1].reset_index(drop=True), TABLE, ordered=False) is None
    assert differs(YEARLY[::-1], YEARLY, ordered=False) is None
    assert differs(TABLE[::-1], TABLE, ordered=False) is None
    assert differs([("b", 2), ("a", 1)], [("a", 1), ("b", 2)], ordered=False) is None
    assert differs([[9], [2, 1]], [{1, 2}, {9}], ordered=False) is None
    assert differs([("b", 1), ("a", 2)], [("a", 1), ("b", 2)], ordered=False)
    assert differs(YEARLY.set_axis([2024, 2023]), YEARLY, ordered=False)
    assert differs([1, 1], np.array([1, 3]), ordered=False)
    assert differs(TABLE.assign(a=[2.0, 1.0]), TABLE, ordered=False)


def test_a_mistake_is_recognised_in_any_container():
    assert same_slip(np.eye(2), pd.DataFrame(np.eye(2)), np.ones((2, 2)), Tolerance(0, 0, True))


def test_large_values_are_shown_briefly():
    assert show(np.array([[0.1 + 0.2, -0.0]])) == "[[0.3, 0]]"
    assert len(show(np.zeros((500, 500, 3)))) < 800
