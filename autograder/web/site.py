"""What the areas of the site have in common."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from flask import Blueprint, abort, current_app

from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.course.facts import Draw
from autograder.course.folder import Course


@dataclass(frozen=True)
class Site:
    classrooms: Classrooms
    url: str  # as browsers see it, with no slash at the end
    state: dict[str, Any] = field(default_factory=dict)  # what an area keeps in memory, under its own name

    @property
    def course(self) -> Course:
        return self.classrooms.course


@dataclass(frozen=True)
class Link:
    order: int
    title: str
    endpoint: str


Service = Callable[[Site], AbstractContextManager[object]]
# The address at which a stranger can sign in and then come back to a path, if this way of signing in is set up.
Entrance = Callable[[Site, str], str | None]


class Area(Blueprint):
    """A blueprint that can also add to the navigation, run services, and offer a way of signing in."""

    def __init__(self, name: str, import_name: str, url_prefix: str | None = None) -> None:
        super().__init__(name, import_name, url_prefix=url_prefix)
        self.links: list[Link] = []
        self.services: list[Service] = []
        self.entrances: list[Entrance] = []

    def link(self, title: str, view: str, order: int) -> None:
        """Show a view in the navigation of those who may open it. A person's first entry is their home page."""
        self.links.append(Link(order, title, f"{self.name}.{view}"))

    def service(self, service: Service) -> Service:
        """Decorate a context manager, which `serve` enters before the first request and leaves when it stops."""
        self.services.append(service)
        return service

    def entrance(self, entrance: Entrance) -> Entrance:
        self.entrances.append(entrance)
        return entrance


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
