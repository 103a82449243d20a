"""What goes back to an LMS, and who is left out."""

from lms_files import unzip, zip_of
from plain_course import RIGHT

from autograder.actions.publish.publish import publish
from autograder.cli.feedback import feedback

POLICY = """c.Autograder.timezone = "UTC"
c.Autograder.due = {"hw1": "2026-03-01 23:59", "hw0": "2026-02-01 23:59"}
c.Autograder.late_percent_per_day = 50
c.Autograder.slip_days = 1"""


def test_a_place_that_partners_share_tells_nothing_of_their_slip_days(course):
    course.write("source/hw0/hw1.ipynb", (course.root / "source/hw1/hw1.ipynb").read_bytes())
    course.configure(POLICY)
    course.hand_in("b", course.work(), "2026-02-02 12:00:00 UTC", assignment="hw0")
    course.classroom("hw0")
    course.write("groups.csv", "assignment,group,student\nhw1,Team 1,a\nhw1,Team 1,b\n")
    work = {"30009-4001 - Team 1 - Mar 2, 2026 1158 AM/hw1.ipynb": bytes(course.work(**RIGHT))}
    course.collect(course.write("download.zip", zip_of(work)), course.write("class.csv", "student_id\na\nb\n"))
    course.grade()
    assert course.scores() == {"a": 6, "b": 3}
    publish(course.classroom(), "teacher")
    pages = unzip((course.root / "feedback/hw1-feedback.zip").read_bytes()).values()
    assert len(pages) == 2
    for page in pages:
        assert b"before any late penalty" in page and b"<b>6</b> of 6" in page and b"slip" not in page
    assert "slip days" in (course.root / "feedback/a/hw1/hw1.html").read_text()


def test_an_earlier_grade_does_not_go_out_for_an_attempt_that_awaits_its_run(course, capsys):
    for student in "ab":
        course.submit(student, course.work(**RIGHT))
    course.collect()
    course.grade()
    course.submit("b", course.work(), "2026-03-01 13:00:00 UTC")
    course.collect()
    feedback(course.assignment(), release=True)
    assert "No feedback for b" in capsys.readouterr().out
    assert not (course.root / "feedback/b/hw1").exists()
