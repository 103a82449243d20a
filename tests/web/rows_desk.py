from site_course import INSTRUCTOR, STAFF, Row


def attempt_page(ending=""):
    return lambda visit: f"/class/ada/hw1/attempts/{visit.course.grades()['ada'].attempt.id}{ending}"


ROWS = [
    Row("GET", "/todo", STAFF),
    *(Row("POST", f"/todo/{kind}", STAFF, 400) for kind in ("versions", "fault", "flag", "reopened")),
    *(Row("POST", f"/todo/{kind}", INSTRUCTOR, 400) for kind in ("files", "time", "trust")),
    Row("GET", "/todo/times/hw1", INSTRUCTOR),
    Row("POST", "/todo/times/hw1", INSTRUCTOR, 400),
    Row("GET", "/course", STAFF),
    Row("GET", "/course/hw1", STAFF),
    Row("GET", "/course/hw1/report", STAFF),
    *(Row("POST", f"/course/hw9/{step}", INSTRUCTOR, 400) for step in ("release", "collect", "grade", "publish")),
    *(Row("POST", f"/course/hw9/{step}", INSTRUCTOR, 400) for step in ("export", "export-upload", "collect-download")),
    Row("POST", "/course/next-term", INSTRUCTOR, 400),
    Row("GET", "/course/hw1/similar", INSTRUCTOR),
    Row("POST", "/course/hw9/similar", INSTRUCTOR, 400),
    Row("GET", "/course/hw1/similar/unknown/1", INSTRUCTOR, 404),
    Row("GET", "/class", STAFF),
    Row("POST", "/class/export", INSTRUCTOR, 303),
    Row("POST", "/class/roster", INSTRUCTOR, 400),
    Row("GET", "/class/ada/hw1", STAFF),
    Row("GET", "/class/ada/hw1/feedback/hw1", STAFF),
    Row("GET", attempt_page("/files/hw1.ipynb"), STAFF),
    Row("POST", attempt_page(), INSTRUCTOR, 400),
    Row("POST", attempt_page("/files"), INSTRUCTOR, 400),
    *(Row("POST", f"/class/nobody/hw1/{step}", INSTRUCTOR, 404) for step in ("extension", "excuse", "refund")),
    Row("POST", "/class/nobody/hw1/grade", STAFF, 404),
    Row("GET", "/jobs/unknown", STAFF, 404),
    Row("GET", "/jobs/unknown/progress", STAFF, 404),
    Row("GET", "/jobs/unknown/files/0", STAFF, 404),
    Row("POST", "/jobs/unknown/stop", STAFF, 404),
]
