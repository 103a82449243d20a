"""What the instructor's own run shows about the test cells of one notebook."""

from autograder.course.files import Files
from autograder.course.master import MasterNotebook
from autograder.grading.scoring import Habits


class Baseline(Habits):
    def __init__(self, notebook: MasterNotebook, files: Files) -> None:
        super().__init__()
        self.notebook, self.files = notebook, files
