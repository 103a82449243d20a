import pytest
from autograder.policy.standing import CellScore, ClassStanding, Standing
from lms_files import CANVAS, saved

from autograder.cli.export import export
from autograder.course.errors import Refusal


def cells(*scores):
    names = [("p1", "ridge_test"), ("p1", "why"), ("p2", "why")]
    return [CellScore(*name, 2, score) for name, score in zip(names, scores, strict=True)]


STUDENTS = [
    Standing("student01", "graded", "=Student A", cells=cells(2, 1 / 3, 1), penalties={"p1": 0.5}),
    Standing("student02", "unmarked", cells=cells(1, None, 0)),
    Standing("student04", "missing"),
]


def standing(*more):
    return ClassStanding("hw1", cells(None, None, None), [*STUDENTS, *more])


def test_plain_export(tmp_path, capsys):
    assert export(standing(), tmp_path / "out.csv", None, None, {})
    assert (tmp_path / "out.csv").read_text().splitlines() == [
        "student_id,score,max_score,status,name,late_penalty,ridge,p1/why,p2/why",
        "student01,2.833333,6,graded,'=Student A,0.5,2,0.333333,1",
        "student02,,6,unmarked,,,1,,0",
        "student04,,6,missing,,,,,",
    ]
    said = capsys.readouterr().out
    assert "Left empty, 1 unmarked: student02." in said
    assert "Left empty, 1 missing: student04." in said


@pytest.mark.parametrize("status", ["held", "not graded"])
def test_work_without_a_valid_score_is_empty_and_fails_the_export(tmp_path, capsys, status):
    assert not export(standing(Standing("student03", status, cells=cells(2, 2, 2))), tmp_path / "o.csv", None, None, {})
    assert f"student03,,6,{status},,,,," in (tmp_path / "o.csv").read_text()
    assert f"Left empty, 1 {status}: student03." in capsys.readouterr().out


def test_export_into_a_gradebook(tmp_path, capsys):
    assert export(standing(), tmp_path / "out.csv", saved(tmp_path, CANVAS), None, {})
    assert b";9,44\r\n" in (tmp_path / "out.csv").read_bytes()
    assert "1 score under 'Homework 1 (501)'" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "column", "cause"), [("a.xlsx", None, "a.csv"), ("a.csv", "x", "--into"), ("", None, "cannot be written")]
)
def test_refusals(tmp_path, name, column, cause):
    with pytest.raises(Refusal, match=cause):
        export(standing(), tmp_path / name, None, column, {})


def test_only_an_earlier_export_is_overwritten(tmp_path):
    for _ in range(2):
        assert export(standing(), tmp_path / "ours.csv", None, None, {})
    (tmp_path / "download.csv").write_text(theirs := "Student,ID\nStudent A,1\n")
    with pytest.raises(Refusal, match="--into"):
        export(standing(), tmp_path / "download.csv", None, None, {})
    assert (tmp_path / "download.csv").read_text() == theirs


def test_an_upload_replaces_only_its_like(tmp_path):
    for _ in range(2):
        assert export(standing(), tmp_path / "upload.csv", saved(tmp_path, CANVAS), None, {})
    extensions = saved(tmp_path, "student,assignment,days\na,hw1,1\n", "extensions.csv")
    with pytest.raises(Refusal, match="not an earlier export"):
        export(standing(), extensions, saved(tmp_path, CANVAS), None, {})
