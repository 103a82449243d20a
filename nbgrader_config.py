"""The course's settings, for nbgrader and autograder alike.

Import nothing of ours here: after any exception in this file, stock nbgrader silently drops all of it.
nbgrader_config.json then still sends it to us, and we refuse to go on.
"""

import contextlib
import os
import sys

c = get_config()  # noqa: F821
here = os.path.dirname(os.path.abspath(__file__))

c.CourseDirectory.course_id = "statlearn"
c.CourseDirectory.root = here
c.CourseDirectory.source_directory = "solutions"
c.CourseDirectory.release_directory = "assignments"

# Students with accounts of their own cannot enter this folder: give them an exchange outside it.
c.Exchange.root = os.path.join(here, "exchange")
# The formgrader hides its Release and Collect buttons until the folder exists.
with contextlib.suppress(OSError):
    os.makedirs(c.Exchange.root, exist_ok=True)

# CPU seconds for one cell, in all homework. Without this line it is 30, but the bundled notebooks ask for 10.
# c.Execute.timeout = 60

# Draws the hidden cases. Keep it from students.
# c.Autograder.seed = 0

# c.Autograder.timezone = "America/Chicago"
# c.Autograder.due = {"hw1": "2027-02-01 23:59"}
# c.Autograder.grace_minutes = 15
# c.Autograder.late_percent_per_day = 10
c.Autograder.format_version = 1

# These send nbgrader's own commands, and the formgrader's buttons, through our engine.
c.GenerateAssignment.exporter_class = "autograder.bridge.routes.Generate"
c.Autograde.exporter_class = "autograder.bridge.routes.Grade"
c.GenerateFeedback.exporter_class = "autograder.bridge.routes.Feedback"
c.ExchangeFactory.collect = "autograder.bridge.collector.Collect"
c.ExchangeFactory.release_feedback = "autograder.bridge.feedback.ReleaseFeedback"
c.ExportApp.plugin_class = "autograder.bridge.export.Export"

# nbgrader looks for its `alembic` program on the PATH, also where the environment is not activated.
if os.path.dirname(sys.executable) not in os.environ.get("PATH", "").split(os.pathsep):
    os.environ["PATH"] = os.environ.get("PATH", "") + os.pathsep + os.path.dirname(sys.executable)
