"""Whatever a student sees as "being graded" is in the queue."""

from plain_course import RIGHT

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.publish.publish import publish
from autograder.actions.publish.student_view import student_view
from autograder.actions.serve.graders.backlog import Backlog


def stages_of(course):
    backlog = LiveClassroom(course.assignment(), "practice").follower(Backlog)
    return [task.stage for task in backlog.tasks("here")]


def test_a_partner_whose_feedback_is_not_out_still_gets_a_practice_score(course):
    course.write("groups.csv", "assignment,group,student\nhw1,1,ada\nhw1,1,bob\n")
    course.hand_in("ada", course.work(**RIGHT))
    course.grade()
    publish(course.classroom(), "ines", ["ada"])
    assert student_view(course.classroom(), "bob").state == "queued"
    assert stages_of(course) == ["score"]
    publish(course.classroom(), "ines")
    assert stages_of(course) == []
