"""`autograder serve`."""

import signal
import sys
from pathlib import Path

from autograder.actions.sign_in import tokens
from autograder.cli.terminal import say
from autograder.course.facts import operator
from autograder.web.server import Server


def serve(folder: Path, host: str, port: int, url: str | None, scheduler: str | None = None) -> None:
    server = Server(folder, host, port, url, scheduler)
    course = server.site.course
    # A service manager's stop is as orderly as Ctrl-C.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
    with server.services():
        say(f"The site is at {server.site.url}. Ctrl-C stops it.")
        # Anything but a terminal may be a log.
        if sys.stdout.isatty():
            token = tokens.new_token(course, tokens.Person(operator(), "instructor"), "one-time link")
            minutes = tokens.LIFETIMES["one-time link"].seconds // 60
            say(f"This link signs you in as the instructor. It works once, within {minutes} minutes:")
            say(f"\n  {tokens.link_to(course, token)}\n")
        say("For a personal link, run `autograder invite ID --role student|ta|instructor`.")
        server.run()
