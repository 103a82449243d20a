"""Gradescope's side of its interface, after its published specification."""

import json
import shutil
import zipfile

from plain_course import ON_TIME

CREATED = ON_TIME.replace(" UTC", "+00:00").replace(" ", "T")
VISIBILITIES = ("visible", "hidden", "after_published", "after_due_date")
FORMATS = ("text", "html", "simple_format", "md", "ansi")
TOP_FIELDS = "score execution_time output output_format visibility stdout_visibility extra_data tests leaderboard"
TEST_FIELDS = "score max_score status name name_format number output output_format tags visibility extra_data"


def extract(bundle, folder):
    with zipfile.ZipFile(bundle) as archive:
        for member in archive.infolist():
            archive.extract(member, folder / "source")
            (folder / "source" / member.filename).chmod(member.external_attr >> 16 & 0o777)
    shutil.copy(folder / "source/run_autograder", folder)


def hand_in(folder, files, emails=("ada@example.edu",), created=CREATED, due=None, earlier=(), late_due=None, **user):
    for name in ("submission", "results"):
        shutil.rmtree(folder / name, ignore_errors=True)
        (folder / name).mkdir()
    for name, data in files.items():
        (folder / "submission" / name).write_bytes(bytes(data))
    metadata = {
        "id": 1,
        "created_at": created,
        "submission_method": "upload",
        "assignment": {"id": 2, "title": "HW", "due_date": due, "late_due_date": late_due, "total_points": "20.0"},
        "users": [{"id": number, "name": email, "email": email} | user for number, email in enumerate(emails)],
        "previous_submissions": list(earlier),
    }
    (folder / "submission_metadata.json").write_text(json.dumps(metadata))


def results_in(folder):
    """The results, once they are known to follow the format."""
    results = json.loads((folder / "results/results.json").read_text())
    assert set(results) <= set(TOP_FIELDS.split())
    assert isinstance(results["score"], int | float)
    assert results["stdout_visibility"] == "hidden"
    for test in results["tests"]:
        assert set(test) <= set(TEST_FIELDS.split())
        assert test["visibility"] in VISIBILITIES
        assert test["output_format"] in FORMATS
        assert test.get("status", "passed") in ("passed", "failed")
        assert all(isinstance(test.get(field, 0), int | float) for field in ("score", "max_score"))
    assert round(sum(test.get("score", 0) for test in results["tests"]) - results["score"], 5) == 0
    return results


def shown(results, visibility):
    return {test["name"]: test for test in results["tests"] if test["visibility"] == visibility}


def before_publication(results):
    """All that a student sees. The total is kept from them while some test awaits publication."""
    total = None if shown(results, "after_published") else results["score"]
    return {"total": total, "output": results["output"], "tests": shown(results, "visible")}
