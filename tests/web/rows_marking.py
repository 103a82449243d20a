from site_course import STAFF, Row


def about_ada(path):
    return lambda visit: path.format(visit.course.grades()["ada"].attempt.id)


ROWS = [
    Row("GET", "/marking", STAFF),
    Row("GET", "/marking/hw1/mark/hw1/cost?student=ada", STAFF),
    Row("GET", "/marking/hw1/answers/hw1/cost", STAFF),
    Row("GET", about_ada("/marking/hw1/file/{}/hw1/cost?name=../../../../nbgrader_config.py"), STAFF, 404),
    Row("GET", "/marking/hw1/groups", STAFF),
    Row("GET", "/marking/hw1/groups/none/hw1/cost", STAFF, 400),
    Row("POST", "/marking/hw1/groups/none/hw1/cost", STAFF, 400),
    Row("POST", "/api/marking/hw1/next/hw1/cost", STAFF, send={"json": {}}),
    Row("GET", about_ada("/api/marking/hw1/answer/{}/hw1/cost"), STAFF),
    Row("GET", about_ada("/api/marking/hw1/authors/{}/hw1/cost"), STAFF),
    Row("GET", about_ada("/api/marking/hw1/notebook/{}/hw1/cost"), STAFF),
    Row("POST", "/api/marking/hw1/marks/hw1/cost", STAFF, 400, {"json": {}}),
    Row("POST", "/api/marking/hw1/rubric-item/hw1/cost", STAFF, 400, {"json": {}}),
    Row("POST", "/api/marking/hw1/rubric-preview/hw1/cost", STAFF, 400, {"json": {}}),
    Row("POST", "/api/marking/hw1/rubric/hw1/cost", STAFF, 400, {"json": {}}),
    Row("POST", "/api/marking/preview", STAFF, send={"json": {"text": "*a*"}}),
]
