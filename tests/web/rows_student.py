from site_course import SIGNED_IN, STAFF, STUDENT, Row
from submitting import release


def released(path):
    def filled(visit):
        if not (visit.course.root / "hw1.zip").exists():
            release(visit.course)
        grades = visit.course.grades() if "{" in path else {}
        return path.format(**{student: grade.attempt.id for student, grade in grades.items() if grade.attempt})

    return filled


# The student is ada.
ROWS = [
    Row("GET", "/assignments", STUDENT),
    Row("GET", released("/assignments/hw1"), STUDENT),
    Row("GET", released("/assignments/hw1?attempt={bob}"), STUDENT, 404),
    Row("GET", released("/assignments/hw1/folder"), STUDENT),
    Row("GET", released("/assignments/hw1/attempts/{ada}/files"), STUDENT),
    Row("GET", released("/assignments/hw1/attempts/{bob}/files"), STUDENT, 404),
    Row("GET", released("/assignments/hw1/attempts/{bob}/feedback/hw1"), STUDENT, 404),
    Row("POST", released("/assignments/hw1/regrades"), STUDENT, 400),
    Row("POST", released("/api/assignments/hw1/attempts"), STUDENT, 400),
    Row("GET", released("/api/attempts/{ada}"), SIGNED_IN),
    Row("GET", "/queue", STAFF),
]
