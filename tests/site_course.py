"""A graded class on the site, and a way to visit it in each role."""

import contextlib
import threading
from dataclasses import dataclass, field

from plain_course import RIGHT, WRONG, Course, cell, default_cells

PEOPLE = {"student": "ada", "ta": "tara", "instructor": "ines"}
STRANGER, STUDENT, INSTRUCTOR, STAFF = ("stranger",), ("student",), ("instructor",), ("ta", "instructor")
SIGNED_IN = STUDENT + STAFF
ANYONE = STRANGER + SIGNED_IN
ESSAY = """### BEGIN SOLUTION
Each entry is visited once, so the time is $O(n)$.

Marking guide:
- (2 points) Says that the time is linear
- (1 point) Gives the reason
- (1 point) Uses $O$ notation
### END SOLUTION"""


@dataclass(frozen=True)
class Row:
    """One request in the table of routes, who may make it, and the status that they get.

    `path` and `send`, the options of Flask's test client, may be functions of the `Visit`. Every row is sent several
    times to one course, so it should change nothing: a request that the view refuses with 400 will do.
    """

    method: str
    path: object
    roles: tuple
    status: int = 200
    send: object = field(default_factory=dict)


def site_cells():
    question = cell("## Cost\nHow does the time of `double` grow with $n$?", kind="markdown")
    return [*default_cells(), question, cell(ESSAY, "cost", kind="markdown", solution=True, points=4)]


def graded_class(root):
    """hw1 is worth 10, and 4 of them are for the written answer `cost`. ada and bob wrote the same there."""
    course = Course.plain(root, site_cells())
    course.hand_in("ada", course.work(**RIGHT, cost="It is linear."))
    course.hand_in("bob", course.work(**WRONG, cost="It is linear."))
    course.hand_in("cy", course.work(**RIGHT, cost="It takes $O(n)$, as each entry is read once."))
    course.hand_in("dee", course.work(**RIGHT, cost="Quadratic, I think."))
    course.grade()
    return course


class Visit:
    """A course's site in this process, without its services."""

    def __init__(self, course, **options):
        from autograder.web.app import create_app

        self.course = course
        self.app = create_app(course.root, **options)
        self.site = self.app.extensions["site"]

    def token(self, role, name=None):
        from autograder.actions.sign_in import tokens

        return tokens.invite(self.site.course, tokens.Person(name or PEOPLE[role], role))

    def client(self, role, name=None):
        """A client that sends a Bearer token, and so needs no CSRF token."""
        client = self.app.test_client()
        if role != "stranger":
            client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {self.token(role, name)}"
        return client

    def browser(self, role, name=None):
        """A client that has followed its link, and has a session."""
        client = self.app.test_client()
        assert client.get(f"/join/{self.token(role, name)}").status_code == 302
        return client

    @contextlib.contextmanager
    def listening(self):
        """Serve on a free port of the loopback, for a real browser. Yields the address."""
        from werkzeug.serving import make_server

        server = make_server("127.0.0.1", 0, self.app, threaded=True)
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05})
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.port}"
        finally:
            server.shutdown()
            thread.join()
