"""Graders that start while the instructor is saving files."""

import contextlib
import time

import pytest

from autograder.actions.grade import preparation
from autograder.actions.serve.graders import crew
from autograder.actions.serve.graders.stages import CHANGED, Station
from autograder.course.errors import Refusal

SOURCE = "source/hw1/hw1.ipynb"


def station_of(course):
    return Station(course.root, False, "hw1", "final", course.assignment().fingerprint, "here", None)


def test_an_edit_that_is_taken_back_while_a_grader_starts_is_noticed(course, monkeypatch):
    @contextlib.contextmanager
    def starting(*args, **options):
        course.edit(SOURCE, "62674", "62675")
        time.sleep(0.02)  # for the clock of the file system
        course.edit(SOURCE, "62675", "62674")
        yield None

    monkeypatch.setattr(preparation, "ready_graders", starting)
    with pytest.raises(Refusal, match="keep changing"), station_of(course).set_up():
        pass


class Refused:
    slots, problem = 0, CHANGED

    def __init__(self, setup, on_change):
        self.last_used = time.monotonic()

    def stop(self):
        pass


def test_such_a_grader_is_started_again_at_once_and_staff_are_told_only_if_it_goes_on(course, monkeypatch):
    monkeypatch.setattr(crew, "Worker", Refused)
    workers, station = crew.Crew(on_change=print), station_of(course)
    started = [workers.worker_at(station) for _ in range(1 + crew.MOST_QUICK_RETRIES)]
    assert len(set(started)) == len(started) and not workers.problems
    assert workers.worker_at(station) is started[-1]
    assert "restart the site" in workers.problems["hw1", "final"]

    course.edit(SOURCE, "62674", "62675")
    assert workers.worker_at(station_of(course)) not in started and not workers.problems
