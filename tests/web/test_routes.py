"""Every route, as a stranger, a student, a TA and an instructor. Each area has its rows in a file rows_AREA.py."""

import runpy
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from plain_course import Course
from site_course import ANYONE, Visit

ROWS = [row for file in sorted(Path(__file__).parent.glob("rows_*.py")) for row in runpy.run_path(file)["ROWS"]]


@pytest.fixture(scope="module")
def visit(graded_root, tmp_path_factory):
    return Visit(Course(shutil.copytree(graded_root, tmp_path_factory.mktemp("routes") / "course")))


def name_of(row):
    return f"{row.method} {'...' if callable(row.path) else row.path}"


def filled(part, visit):
    return part(visit) if callable(part) else part


def send(client, row, visit):
    with client.open(filled(row.path, visit), method=row.method, **filled(row.send, visit)) as response:
        return response


def test_every_route_is_in_the_table(visit):
    routes = visit.app.url_map.bind("localhost")
    listed = set()
    for row in ROWS:
        rule, _ = routes.match(urlsplit(filled(row.path, visit)).path, row.method, return_rule=True)
        listed.add((row.method, rule.rule))
    rules = visit.app.url_map.iter_rules()
    assert listed == {(method, rule.rule) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_a_route_is_open_to_its_roles_alone(visit, row):
    expected = dict.fromkeys(ANYONE, 403) | {"stranger": 401} | dict.fromkeys(row.roles, row.status)
    responses = {role: send(visit.client(role), row, visit) for role in ANYONE}
    assert {role: response.status_code for role, response in responses.items()} == expected
    for response in responses.values():
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("row", [row for row in ROWS if row.method != "GET" and row.roles != ANYONE], ids=name_of)
def test_a_session_changes_nothing_without_its_csrf_token(visit, row):
    assert send(visit.browser(row.roles[0]), row, visit).status_code == 403
