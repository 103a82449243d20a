"""A course's own late-submission plugin."""

from collections.abc import Callable

from nbgrader.preprocessors import AssignLatePenalties

from autograder.course.folder import Course


def plugin_penalty(course: Course) -> Callable[[str, float, float], float | None]:
    step = AssignLatePenalties(config=course.config)
    step.init_plugin()
    return step.plugin_inst.late_submission_penalty  # type: ignore[no-any-return]
