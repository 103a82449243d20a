"""A formgrader page, as far as the gradebook can tell: nbgrader's own models, saved as its handlers save them."""

from nbgrader.api import Gradebook, MissingEntry


class Page:
    """Holds what the page loaded, however old that has become."""

    def __init__(self, course, student, assignment="hw1", notebook="hw1"):
        self.url = course.loaded().db_url
        with Gradebook(self.url, "small") as book:
            submitted = book.find_submission_notebook(notebook, assignment, student)
            self.grades = {grade.name: grade.to_dict() for grade in submitted.grades}
            self.comments = {comment.name: comment.to_dict() for comment in submitted.comments}

    def save(self, name, **typed):
        """Without `typed`, this is Ctrl+. on an untouched box. False where the formgrader answers 404."""
        box = self.grades[name] | typed
        self.grades[name] = box
        with Gradebook(self.url, "small") as book:
            try:
                grade = book.find_grade_by_id(box["id"])
            except MissingEntry:
                return False
            grade.manual_score, grade.extra_credit = box["manual_score"], box["extra_credit"]
            grade.needs_manual_grade = grade.manual_score is None and grade.auto_score is None
            book.db.commit()
        return True

    def save_comment(self, name, text=None):
        box = self.comments[name]
        box["manual_comment"] = text or box["manual_comment"]
        with Gradebook(self.url, "small") as book:
            book.find_comment_by_id(box["id"]).manual_comment = box["manual_comment"] or ""
            book.db.commit()
