import pytest
from autograder.policy.standing import CellScore, Standing

from autograder.course.results import FORMAT_VERSION, AutoScore, Failure, Flag, NotebookResult, Repair, Result, Verdict


@pytest.fixture
def standing_of():
    """Build a standing from marks. `by_hand` gives a TA's scores, by cell."""

    def build(*marks, student="student01", by_hand=None, repairs=(), **fields):
        scores = {mark.cell: mark.score for mark in marks} | (by_hand or {})
        cells = [CellScore("hw", mark.cell, mark.points, scores[mark.cell], flags=tuple(mark.flags)) for mark in marks]
        result = Result(
            FORMAT_VERSION, student, [NotebookResult("hw", list(marks), [Repair("moved", text) for text in repairs])]
        )
        flagged = any(mark.flags for mark in marks)
        status = "unmarked" if None in scores.values() else "flagged" if flagged else "graded"
        return Standing(student, status, result=result, cells=cells, **fields)

    return build


@pytest.fixture
def wrong_rss():
    """Build the mark of a judged exercise that earned 2 of 6 points."""

    def build(got="2.5", flags=(), **fields):
        failure = Failure({"beta": "[1, 7]"}, got, "12.5", "Not the expected one.")
        groups = {"one feature": True, "several features": False}
        verdict = Verdict("rss", "partly right", 1 / 3, groups, failure, **fields)
        return AutoScore("rss_test", 6, 2, "partly right", verdict, flags=[Flag("denied", cause) for cause in flags])

    return build
