import pytest

from autograder.course.results import AutoScore, Failure, Flag, Verdict


@pytest.fixture
def wrong_rss():
    """Build the mark of a judged exercise that earned 2 of 6 points."""

    def build(got="2.5", flags=(), **fields):
        failure = Failure({"beta": "[1, 7]"}, got, "12.5", "Not the expected one.")
        groups = {"one feature": True, "several features": False}
        verdict = Verdict("rss", "partly right", 1 / 3, groups, failure, **fields)
        return AutoScore("rss_test", 6, 2, "partly right", verdict, flags=[Flag("denied", cause) for cause in flags])

    return build
