"""`autograder invite`. Only the link goes to standard output, so that a script can pass it on."""

import sys

from autograder.actions import tokens
from autograder.cli.terminal import say
from autograder.course.folder import Course
from autograder.record.tokens import Role


def invite(course: Course, typed: str, role: Role) -> None:
    person, is_new_student = tokens.person_to_invite(course, typed, role)
    token = tokens.invite(course, person)
    if is_new_student:
        print(f"{person.id} was not among the students, and has been added.", file=sys.stderr, flush=True)
    say(tokens.link_to(course, token))


def revoke(course: Course, person: str) -> None:
    tokens.revoke(course, person)
    say(f"The links and sessions of {person} have ended.")
