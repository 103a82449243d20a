"""Who a JupyterHub's user is in this course, by nbgrader's groups."""

from autograder.actions.sign_in.accounts import NotAdmitted, admit
from autograder.actions.sign_in.tokens import Person
from autograder.course.accounts import HUB, Account, Role
from autograder.course.folder import Course
from autograder.platforms.hub import Hub, User


def admit_user(course: Course, hub: Hub, token: str) -> Person:
    """Ask the hub whose token this is."""
    user = hub.user_of(token)
    if user is None:
        raise NotAdmitted("The hub does not let you use this site. Sign in to it again.")
    role = _role_of(course, user)
    try:
        return admit(course, Account(HUB, user.name, role, login=user.name))
    except NotAdmitted:
        if role:
            raise
        groups = f"nbgrader-{course.id} nor formgrade-{course.id}"
        raise NotAdmitted(f"On the hub, {user.name} is in neither {groups}. Ask the instructor to add you.") from None


def _role_of(course: Course, user: User) -> Role | None:
    if f"formgrade-{course.id}" in user.groups:
        named = course.settings.instructors
        is_instructor = user.name in named if named else user.admin
        return "instructor" if is_instructor else "ta"
    if f"nbgrader-{course.id}" in user.groups:
        return "student"
    return None
