from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.course.times import parse_time

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-15 22:59:00.000000 UTC",
        "\ufeff2027-03-15 22:59:00 UTC\r\n",
        "2027-03-15T22:59:00Z",
        "20270315T225900Z",
        "2027-03-15T23:59:00+01:00",
        "2027-03-15 23:59:00 +0100",
        "2027-03-16 01:59:00.000000 +03",
        "2027-03-15 23:59 UTC+1",
        "2027-03-15 17:59 GMT-5",
        "2027-03-16 04:29 +0530",
        "2027-03-15 18:59 America/New_York",
        "2027-03-15 14:59 PST",
        "2027-03-15 6:59pm ET",
        "2027-03-15 23:59 CET",
        "2027-03-15 23:59",
        "2027-03-15T23:59",
        "2027-03-15 23.59",
        "15 March 2027 11:59pm",
        "2027-03-15 23:59 Europe/Berlin",
        "2027/3/15 23:59",
        "15.03.2027 23.59",
        "15. 3. 2027, 23:59 Uhr",
        "15/03/2027 23h59",
        "3/15/2027 11:59 PM",
        "3/15/27 11:59\u202fp.m.",
        "15-Mar-27 23:59",
        "11:59pm on March 15th, 2027",
        "Mon Mar 15 18:59:00 EDT 2027",
        "Mon Mar 15 18:59:00 -0400 2027",
        "Monday, 15 March 2027 22:59:00 o'clock GMT",
        "Montag, 15. März 2027, 23:59",
        "lunes, 15 de marzo de 2027, 23:59",
        "dilluns, 15 de març 2027, 23:59",
        "segunda-feira, 15 de março de 2027 às 23:59",
        "2027年3月15日 23:59",
        "２０２７-03-15 23:59",
    ],
)
def test_spellings_of_one_moment(text):
    assert parse_time(text, BERLIN) == datetime(2027, 3, 15, 22, 59, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2027-03-04 12:04 AM", (3, 4, 0, 4, 59)),
        ("2027-03-04 12pm", (3, 4, 12, 0, 59)),
        ("4 March 2027 noon", (3, 4, 12, 0, 59)),
        ("2027-03-04 24:00", (3, 5, 0, 0, 59)),
        ("04.03.2027 5 pm", (3, 4, 17, 0, 59)),
        ("2027-03-04 17:00:00", (3, 4, 17)),
        ("4 March 2027 5:00:30 pm", (3, 4, 17, 0, 30)),
        ("03/03/2027", (3, 3, 23, 59, 59)),
    ],
)
def test_ends_of_the_clock(text, expected):
    assert parse_time(text, BERLIN, end_of_day=True) == datetime(2027, *expected, tzinfo=BERLIN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a full date"),
        ("Sunday noon", "not a full date"),
        ("March 3 23:59", "not a full date"),
        ("March 2027 23:59", "not a full date"),
        ("01/02/2027 10:00", "02 January 2027 or 01 February 2027"),
        ("15/03/27 10:00", "ambiguous"),
        ("2027-03-15", "no time of day"),
        ("2027-03-15 5", "not understood"),
        ("2027-03-15 midnight", "start or the end"),
        ("2027-02-30 10:00", "calendar"),
        ("2027-03-15 25:00", "impossible time"),
        ("2027-03-15 17:00-18:00", "impossible offset"),
        ("Friday 2027-03-15 10:00", "is a Monday"),
        ("2027-03-15 10:00 CST", "no single time zone"),
        ("2027-03-15 10:00 Europe/Atlantis", "not a time zone"),
        ("9999-12-31 23:59:59", "calendar"),
        ("0027-03-15 10:00", "calendar"),
        ("46461.99", "spreadsheet"),
    ],
)
def test_nothing_is_guessed(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_time(text, BERLIN)


@pytest.mark.parametrize(
    ("text", "zone", "hour"),
    [
        ("2027-01-15 12:00 CST", "America/Chicago", 18),
        ("2027-01-15 12:00 CST", "Asia/Shanghai", 4),
        ("2027-07-15 12:00 BST", "Europe/London", 11),
        ("2027-11-07 01:00 CST", "America/Chicago", 7),
    ],
)
def test_the_course_zone_settles_an_abbreviation(text, zone, hour):
    assert parse_time(text, ZoneInfo(zone)).astimezone(UTC).hour == hour


def test_the_course_zones_abbreviation_is_refused_out_of_season():
    with pytest.raises(ValueError, match="on that day the course's zone has CDT"):
        parse_time("2027-07-15 12:00 CST", ZoneInfo("America/Chicago"))


@given(st.datetimes(datetime(2000, 1, 1), datetime(2099, 1, 1)))
def test_what_nbgrader_writes_is_read_back(moment):
    moment = moment.replace(tzinfo=UTC)
    assert parse_time(f"{moment:%Y-%m-%d %H:%M:%S.%f %Z}", BERLIN) == moment
