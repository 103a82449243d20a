"""Whose work a container has, and the deadline that it is held to."""

from dataclasses import dataclass
from datetime import timedelta
from zoneinfo import ZoneInfo

from autograder.grading.job import Job
from autograder.platforms.gradescope.bundle import Contents
from autograder.platforms.gradescope.students import Student, could_be, identify, login_of
from autograder.platforms.gradescope.submission import Submission
from autograder.policy import rules as policy


@dataclass(frozen=True)
class Terms:
    """What one submission is held to. If it is late, and `possible` or `is_by_hand`, a person sets the penalty."""

    rules: policy.Rules
    possible: list[Student]  # those with a later deadline, whose work this could be
    is_by_hand: bool


def member_ids(submission: Submission, contents: Contents) -> list[str]:
    """Each one's id in the course, or else their e-mail address up to the @."""
    ids = []
    for user in submission.users:
        enrolled = [student.id for student in identify(user, contents.students) if student.is_enrolled]
        ids.append(enrolled[0] if enrolled else login_of(user.email))
    return list(filter(None, ids))


def terms_for(job: Job, contents: Contents, submission: Submission) -> Terms:
    settings, due = job.settings, contents.due
    possible = []
    if due:
        members = [student for user in submission.users for student in identify(user, contents.students)]
        due = max([due, *submission.due_dates, *(member.deadline for member in members if member.deadline)])
        others = {student.id: student for user in submission.users for student in could_be(user, contents.students)}
        possible = [student for student in others.values() if student.deadline and student.deadline > due]
    is_by_hand = contents.late_penalty == "by hand"
    penalties = {"per day": policy.share_per_day(settings.late_percent_per_day or 0), "whole score": policy.whole_score}
    rules = policy.Rules(
        job.master.assignment,
        zone=ZoneInfo(contents.timezone),
        due=due,
        grace=timedelta(minutes=settings.grace_minutes),
        penalty=penalties.get(contents.late_penalty, policy.no_penalty),
        percent_per_day=None if is_by_hand else settings.late_percent_per_day,
        max_late_days=settings.max_late_days,
        lms_applies_penalty=settings.lms_applies_penalty,
    )
    is_lateness_free = contents.late_penalty == "none" and settings.max_late_days is None
    return Terms(rules, [] if is_lateness_free else possible, is_by_hand)
