"""What the areas of the site have in common."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from flask import Blueprint, abort, current_app

from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.serve.graders.queue import Queue
from autograder.actions.serve.jobs import Jobs
from autograder.actions.sign_in.accounts import Suggester
from autograder.actions.sign_in.lti import Tool
from autograder.course.facts import Draw
from autograder.course.folder import Course


class Site:
    """What the site keeps in memory. `url` is its address as browsers see it, with no slash at the end."""

    def __init__(self, classrooms: Classrooms, url: str) -> None:
        self.classrooms, self.url = classrooms, url
        self.jobs = Jobs(classrooms.folder, classrooms.machine_settings)
        self.suggester = Suggester()
        self.queue: Queue | None = None  # while the services run
        self._tool: Tool | None = None

    @property
    def course(self) -> Course:
        return self.classrooms.course

    @property
    def last_course(self) -> Course:
        """As it was last read, and so usable even while its settings have an error."""
        return self.classrooms.last_course

    def lti_tool(self) -> Tool | None:
        """None unless an LMS is registered."""
        course = self.course
        platform = course.settings.lti
        if platform is None:
            return None
        if self._tool is None or self._tool.platform != platform:
            self._tool = Tool(course, platform)
        return self._tool

    def reload(self) -> None:
        """After two students were joined, or parted again."""
        self.classrooms.reload()
        self.suggester.refresh(self.course)


@dataclass(frozen=True)
class Link:
    order: int
    title: str
    endpoint: str


class Area(Blueprint):
    """A blueprint that can also add to the navigation."""

    def __init__(self, name: str, import_name: str, url_prefix: str | None = None) -> None:
        super().__init__(name, import_name, url_prefix=url_prefix)
        self.links: list[Link] = []

    def link(self, title: str, view: str, order: int) -> None:
        """Show a view in the navigation of those who may open it. A person's first entry is their home page."""
        self.links.append(Link(order, title, f"{self.name}.{view}"))


def this_site() -> Site:
    site: Site = current_app.extensions["site"]
    return site


def areas() -> list[Area]:
    return [blueprint for blueprint in current_app.blueprints.values() if isinstance(blueprint, Area)]


def open_classroom(hw: str, student: str | None = None, draw: Draw = "final") -> AbstractContextManager[LiveClassroom]:
    """`Classrooms.open`, for a name that comes from an address."""
    if hw not in this_site().course.assignments():
        abort(404, "There is no such assignment.")
    return this_site().classrooms.open(hw, student, draw)
