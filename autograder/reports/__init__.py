"""The pages that people read: a student's feedback, and the report on a class."""

from autograder.reports.feedback import feedback_page, held_page
from autograder.reports.report import report_page

__all__ = ["feedback_page", "held_page", "report_page"]
