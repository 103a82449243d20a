"""Whose work a container has, and the deadline that it is held to."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from autograder.course.facts import Arrival, now
from autograder.course.wording import local_time
from autograder.grading.job import Job
from autograder.platforms.gradescope.bundle import Contents
from autograder.platforms.gradescope.students import Student, could_be, identify, login_of
from autograder.platforms.gradescope.submission import Earlier, Submission
from autograder.policy import rules as policy
from autograder.policy.deadlines import lateness_of, penalty_for
from autograder.policy.grades import Grade
from autograder.policy.marks import ROUNDING


@dataclass(frozen=True)
class Terms:
    """What one submission is held to."""

    rules: policy.Rules
    possible: list[Student]  # those with a later deadline, whose work this could be
    is_by_hand: bool  # whether the penalty rests on more than one submission
    earlier: list[Earlier]
    open_until: datetime | None  # where some may still hand in after the class's deadline


def left_to_staff(grade: Grade, terms: Terms) -> list[str]:
    """What the course's rule asks of late work, and a container cannot do."""
    if not grade.shown or not grade.shown.lateness.most:
        return []
    tasks = []
    if terms.is_by_hand:
        tasks.append("Slip days and late plugins do not work on Gradescope, so take any penalty off by hand.")
    percent = penalty_for(grade.student, 100, grade.shown.lateness.most, 0, terms.rules)
    if percent and not all(question.is_final for question in grade.questions):
        tasks.append(f"The penalty covers only the automatic score. Take {percent:g}% off the points that you give.")
    for rival in _rivals(terms):
        if (rival.score or 0) > (grade.score_so_far or 0) + ROUNDING:
            time = local_time(rival.submission_time, terms.rules.zone)
            tasks.append(f"The attempt of {time} earned {rival.score:g}. The better one counts, so activate that.")
    return tasks


def _rivals(terms: Terms) -> list[Earlier]:
    """The earlier attempts that a late one must beat: the last that was on time, and the late ones."""
    on_time, late = [], []
    for attempt in terms.earlier:
        arrival = Arrival(attempt.submission_time, attempt.submission_time)
        if lateness_of(arrival, terms.rules.due, terms.rules).most:
            late.append(attempt)
        else:
            on_time.append(attempt)
    return on_time[-1:] + late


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
    if is_lateness_free:
        possible = []
    return Terms(rules, possible, is_by_hand, submission.earlier, _open_until(contents, submission))


def _open_until(contents: Contents, submission: Submission) -> datetime | None:
    """Staff may well publish once the class's deadline has passed, and we are not told when they do."""
    ends = [submission.assignment.late_due_date, *(student.deadline for student in contents.students)]
    return max((end for end in ends if end and end > now()), default=None)
