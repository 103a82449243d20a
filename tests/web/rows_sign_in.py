from site_course import ANYONE, INSTRUCTOR, STAFF, Row

# This course has neither a hub nor an LMS. test_hub.py and test_lti.py go through these routes.
ROWS = [
    Row("GET", "/oauth_callback", ANYONE, 404),
    Row("GET", "/lti/keys", ANYONE),
    Row("GET", "/lti/login", ANYONE, 404),
    Row("POST", "/lti/login", ANYONE, 404),
    Row("POST", "/lti/launch", ANYONE, 404),
    Row("GET", "/lti/enter/made-up", ANYONE, 401),
    Row("GET", "/accounts?search=ada", STAFF),
    Row("POST", "/accounts/assign", INSTRUCTOR, 400, {"data": {"source": "hub", "key": "nobody", "student": "ada"}}),
    Row("POST", "/accounts/join", INSTRUCTOR, 400, {"data": {"first": "ada", "second": "bob"}}),
    Row("POST", "/accounts/undo", INSTRUCTOR, 400, {"data": {"decision": "none"}}),
    Row("POST", "/accounts/retry", STAFF, 302),
    Row("POST", "/accounts/forget-column", INSTRUCTOR, 302, {"data": {"url": "none"}}),
]
