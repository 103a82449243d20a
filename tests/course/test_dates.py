from datetime import UTC, datetime

import pytest
from babel.dates import format_date, format_datetime

from autograder.course.dates import LANGUAGES
from autograder.course.times import parse_time

# Moodle's own patterns, and the full and medium dates of each language, as Brightspace and Blackboard have them.
MOODLE_PATTERNS = ["EEEE, d MMMM y, HH:mm", "EEEE, d. MMMM y, HH:mm", "EEEE d LLLL y, HH:mm", "EEEE, d MMM y, HH.mm"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_month_and_weekday_of_each_language(language):
    for month in range(1, 13):
        for day in range(13, 20):
            moment = datetime(2026, month, day, 22, 5, tzinfo=UTC)
            texts = [format_datetime(moment, pattern, locale=language) for pattern in MOODLE_PATTERNS]
            texts += [f"{format_date(moment, width, locale=language)} 22:05" for width in ("full", "long", "medium")]
            assert {text: parse_time(text, UTC) for text in texts} == dict.fromkeys(texts, moment)


@pytest.mark.parametrize(
    "text",
    [
        "Donnerstag, 2. April 2026, 22:00",
        "donderdag, 2 april 2026, 22:00",
        "torsdag, 2 april 2026, 22:00",
        "torsdag den 2. april 2026 kl. 22.00",
        "Torsdag, 2. april 2026, 10:00 PM",
        "jueves, 2 de abril de 2026, 10:00 p. m.",
        "Πέμπτη, 2 Απριλίου 2026, 10:00 μμ",
        "2026. április 2., csütörtök, 22:00",
    ],
)
def test_one_evening_in_april(text):
    assert parse_time(text, UTC) == datetime(2026, 4, 2, 22, tzinfo=UTC)


def test_a_month_is_not_read_in_the_wrong_language():
    """This is October in Croatian, and November in Polish."""
    with pytest.raises(ValueError, match="petak"):
        parse_time("petak, 2. listopada 2026., 10:00", UTC)
