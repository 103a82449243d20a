"""`autograder invite`. Only the link goes to standard output, so that a script can pass it on."""

import sys
from pathlib import Path

from autograder.actions.sign_in import tokens
from autograder.cli.terminal import say
from autograder.course.accounts import Role
from autograder.course.folder import Course
from autograder.course.wording import counted, listed


def invite(course: Course, typed: str, role: Role) -> None:
    person, is_new_student = tokens.person_to_invite(course, typed, role)
    token = tokens.invite(course, person)
    if is_new_student:
        print(f"{person.id} was not among the students, and has been added.", file=sys.stderr, flush=True)
    say(tokens.link_to(course, token))


def invite_roster(course: Course, roster: Path) -> None:
    from autograder.actions.sign_in.roster import invite_roster

    invitations = invite_roster(course, roster)
    sys.stdout.buffer.write(invitations.table)
    sys.stdout.flush()
    if invitations.left_out:
        print(f"Left out, as staff or as excluded: {listed(invitations.left_out)}.", file=sys.stderr)
    print(f"Made {counted(invitations.count, 'link')}. Send each student only their own.", file=sys.stderr, flush=True)


def revoke(course: Course, person: str) -> None:
    tokens.revoke(course, person)
    say(f"The links and sessions of {person} have ended.")
