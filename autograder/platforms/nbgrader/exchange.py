"""nbgrader's exchange, as the course has configured it."""

import copy
import dataclasses
import logging
import logging.handlers
import sys
from pathlib import Path
from typing import Any

from nbgrader.auth import Authenticator
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange import ExchangeError, ExchangeFactory
from traitlets.config import LoggingConfigurable

from autograder.course.errors import Refusal
from autograder.course.folder import Course


def with_folder(course: Course, step: str, folder: Path) -> Course:
    """The course, with another folder for one step, such as "submitted"."""
    config = copy.deepcopy(course.config)
    config.CourseDirectory[f"{step}_directory"] = str(folder)
    return dataclasses.replace(course, config=config)


def run_exchange(course: Course, action: str, assignment: str, student: str = "*", **options: Any) -> Any:
    """Run one of ExchangeFactory's actions, such as ReleaseAssignment or Submit, and return what it gives."""
    config = copy.deepcopy(course.config)
    config.Exchange.root = str(course.exchange)
    # A plugin may only log that a transfer failed, and go on.
    errors = logging.handlers.BufferingHandler(capacity=sys.maxsize)
    log = logging.Logger("exchange", logging.ERROR)
    log.addHandler(errors)
    parent = LoggingConfigurable(config=config, log=log)
    coursedir = CourseDirectory(parent=parent, root=str(course.root), assignment_id=assignment, student_id=student)
    make = getattr(ExchangeFactory(parent=parent), action)
    try:
        step = make(coursedir=coursedir, authenticator=Authenticator(parent=parent), parent=parent, **options)
        answer = step.start()
    except ExchangeError as error:
        raise Refusal(f"The exchange refused: {error}") from error
    if errors.buffer:
        raise Refusal(f"The exchange did not do all of it: {errors.buffer[0].getMessage()}")
    return answer
