import pytest
from built_grades import attempt, class_of, grade_from, grade_of, run_of
from lms_files import CANVAS, saved
from plain_course import RIGHT

from autograder.actions.export.export import export_table
from autograder.cli.export import export
from autograder.course.errors import Refusal
from autograder.course.results import AutoScore, Flag, Hold, NotebookResult


def student(name, ridge, why, flags=(), **fields):
    other = NotebookResult("p2", [AutoScore("why", 2, 1, "partly right")])
    scores = AutoScore("ridge_test", 2, ridge, "right", flags=list(flags)), AutoScore("why", 2, why, "manual")
    return grade_of(*scores, student=name, others=[other], **fields)


def test_only_final_scores_are_exported():
    held = attempt(student="held")
    grades = [
        student("late", 2, 1 / 3, days_late=1),
        student("unmarked", 1, None),
        student("flagged", 2, 0, [Flag("denied", "why")]),
        grade_from([held, run_of(held, hold=Hold("limit", "why"))], "held"),
        grade_from([attempt(student="new")], "new"),
        grade_from([], "absent"),
    ]
    assert export_table(class_of(*grades, names={"late": "=Student A"})).data.decode().splitlines() == [
        "student_id,score,max_score,status,name,late_penalty,ridge,hw/why,p2/why",
        "late,2.5,6,graded,'=Student A,0.833333,2,0.333333,1",
        "unmarked,,6,unmarked,,,1,,1",
        "flagged,,6,flagged,,,,0,1",
        "held,,6,held,,,,,",
        "new,,6,not graded,,,,,",
        "absent,,6,missing,,,,,",
    ]


@pytest.mark.parametrize(
    ("name", "column", "cause"), [("a.xlsx", None, "a.csv"), ("a.csv", "x", "--into"), ("", None, "cannot be written")]
)
def test_refusals(course, tmp_path, name, column, cause):
    with pytest.raises(Refusal, match=cause):
        export(course.assignment(), tmp_path / name, None, column)


def test_only_an_earlier_export_is_overwritten(course, tmp_path, capsys):
    course.hand_in("student01", course.work(**RIGHT))
    assert not export(course.assignment(), tmp_path / "ours.csv")
    assert "Left empty, 1 not graded: student01." in capsys.readouterr().out
    course.grade()
    download = saved(tmp_path, CANVAS)
    assert export(course.assignment(), tmp_path / "ours.csv")
    for _ in range(2):
        assert export(course.assignment(), tmp_path / "upload.csv", download)
    assert "1 score under 'Homework 1 (501)'" in capsys.readouterr().out

    annotated = course.write("notes.csv", (tmp_path / "ours.csv").read_text().replace("\n", ",note\n"))
    for theirs, into in [(download, None), (download, download), (annotated, None)]:
        before = theirs.read_bytes()
        with pytest.raises(Refusal, match="not an earlier export"):
            export(course.assignment(), theirs, into)
        assert theirs.read_bytes() == before

    course.hand_in("without_a_row", course.work(**RIGHT))
    course.grade()
    assert not export(course.assignment(), tmp_path / "upload.csv", download)
