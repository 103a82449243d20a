"""The pages that people read: a student's feedback, and the report on a class."""

from autograder.pages.feedback import feedback_page, held_page
from autograder.pages.report import report_page

__all__ = ["feedback_page", "held_page", "report_page"]
