"""The settings that send nbgrader's own commands, and the formgrader's buttons, through us."""

import json

from autograder.course.files import replace_file
from autograder.course.folder import ROUTES_FILE, Course

ROUTES = {
    "GenerateAssignment.exporter_class": "autograder.bridge.routes.Generate",
    "Autograde.exporter_class": "autograder.bridge.routes.Grade",
    "GenerateFeedback.exporter_class": "autograder.bridge.routes.Feedback",
    "ExchangeFactory.collect": "autograder.bridge.collector.Collect",
    "ExchangeFactory.release_feedback": "autograder.bridge.feedback.ReleaseFeedback",
    "ExportApp.plugin_class": "autograder.bridge.export.Export",
}
# Stock's would run students' code unconfined, or show hidden tests. The JSON file goes over nbgrader_config.py,
# so the routes that a course may well want to replace stay out of it.
GUARDED = ("Autograde.exporter_class", "GenerateFeedback.exporter_class")


def guard_routes(course: Course) -> bool:
    """Repeat the routes in a file that nbgrader reads even if nbgrader_config.py raises. True if it changed."""
    file = course.root / ROUTES_FILE
    before = file.read_bytes() if file.exists() else b"{}"
    settings = json.loads(before)
    for key in GUARDED:
        if course.option(key, "") == ROUTES[key]:
            section, name = key.split(".")
            settings.setdefault(section, {})[name] = ROUTES[key]
    if settings == json.loads(before):
        return False
    replace_file(file, json.dumps(settings, indent=2).encode() + b"\n")
    return True


def unset_routes(course: Course) -> list[str]:
    """The lines that the course's settings lack."""
    return [f'c.{key} = "{route}"' for key, route in ROUTES.items() if not course.option(key, None)]
