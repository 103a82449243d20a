"""The zip's contents, run in this process. `.ci/suites/gradescope` runs its scripts in a root of their own."""

import io
import json
import re
import shutil
import zipfile

import practice_course
import pytest
from gradescope_files import before_publication, extract, hand_in, results_in, shown
from plain_course import Course
from practice_course import SECRETS, answered

from autograder.actions.gradescope import running
from autograder.actions.gradescope.packing import write_bundle
from autograder.cli.release import release
from autograder.course.errors import Refusal
from autograder.platforms.gradescope import bundle
from autograder.platforms.lms.archive import zipped

pytestmark = pytest.mark.slow
LATE = "2026-03-03T12:00:59.500000-08:00"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    course = practice_course.build(tmp_path_factory.mktemp("gradescope"))
    course.configure("c.Autograder.due = {'hw1': '2026-03-01 23:00'}\nc.Autograder.late_percent_per_day = 10")
    course.configure("c.Autograder.max_attempts = 2")
    course.write("extensions.csv", "student,assignment,due\neve@example.edu,hw1,2026-03-09 12:00\n")
    write_bundle(course.assignment())
    return course


@pytest.fixture
def course(original, tmp_path):
    return Course(shutil.copytree(original.root, tmp_path / "course"))


@pytest.fixture
def graded(course, tmp_path):
    def graded(work, name="hw1.ipynb", **metadata):
        folder = tmp_path / "autograder"
        extract(course.root / "hw1-gradescope.zip", folder)
        hand_in(folder, {name: work}, **metadata)
        running.run(folder)
        return results_in(folder)

    return graded


def test_a_right_and_a_wrong_choice_differ_only_after_publication(course, graded):
    slip = {"mean": "def mean(xs):\n    return total(xs) / (len(xs) + 1)"}
    right = graded(answered(course, **slip))
    wrong = graded(answered(course, **slip, why="why = 'a'", factor="factor = 7350"))
    assert (right["score"], wrong["score"]) == (20, 12)
    seen = before_publication(wrong)
    assert seen == before_publication(right)
    assert seen["total"] is None
    assert [secret for secret in SECRETS if secret in json.dumps(seen)] == []
    assert "Practice score: 5 of 27 points" in seen["tests"]
    assert not re.search("provisional|later|will ", json.dumps([seen["output"], *seen["tests"]]), re.IGNORECASE)
    assert "Look at: return total(xs) / (len(xs) + 1)" in seen["tests"]["Practice: mean (0 of 4 points)"]["output"]
    assert "More data does not" in shown(wrong, "after_published")["why"]["output"]
    assert seen["tests"]["Marked by hand: essay (3 points)"]["output"] == "Because the errors cancel."
    assert "cancel out in the sum" in shown(wrong, "hidden")["For staff: the guide to essay"]["output"]


@pytest.mark.parametrize(
    ("metadata", "score"),
    [
        ({}, 19.2),
        ({"due": "2026-03-03T23:00:00.000000-08:00"}, 24),
        ({"due": "2026-03-03T12:00:00.000000-08:00"}, 24),
        ({"due": "2026-03-03T11:59:00.000000-08:00"}, 21.6),
        ({"assignment": {"due_date": "2026-03-03T23:00:00.000000-08:00"}}, 24),
        ({"emails": ["ada@example.edu", "Eve@example.edu"]}, 24),
    ],
)
def test_lateness_goes_by_the_upload_and_the_groups_last_deadline(course, graded, metadata, score):
    results = graded(answered(course), created=LATE, **metadata)
    assert results["score"] == score
    assert ("activate it" in results["output"]) == (score < 24)


def test_what_the_rule_asks_of_late_work_beyond_one_container_goes_to_staff(course, graded):
    def for_staff(work, **metadata):
        results = graded(work, created=LATE, **metadata)
        entry = shown(results, "hidden").get("For staff: the late penalty is left to you", {})
        assert results["extra_data"] == {"needs_a_person": bool(entry)}
        return entry.get("output", "")

    assert "Take 20% off the points that you give" in for_staff(answered(course))
    no_essay = course.work(**{name: text for name, text in practice_course.RIGHT.items() if name != "essay"})
    assert for_staff(no_essay, earlier=[{"submission_time": "2026-02-02T00:00:00Z", "score": 19}]) == ""
    assert "earned 20" in for_staff(no_essay, earlier=[{"submission_time": "2026-02-02T00:00:00Z", "score": "20.0"}])


@pytest.mark.parametrize("by_extension", [True, False])
def test_the_keys_are_left_out_while_anybody_can_still_hand_in(course, graded, by_extension):
    if by_extension:
        course.edit("extensions.csv", "2026", "2099")
        assert "Regrade all" in " ".join(write_bundle(course.assignment())[1])
    late_due = None if by_extension else "2099-01-01T00:00:00Z"
    results = graded(answered(course, factor="factor = 7350"), late_due=late_due)
    assert shown(results, "after_published")["factor"]["score"] == 0
    assert not re.search("expected 7351|One is missing", json.dumps(results))
    assert "2099" in shown(results, "hidden")["For staff: the keys are left out"]["output"]


def test_a_hold_of_the_final_run_shows_only_after_publication(course, graded):
    results = graded(answered(course, why="why = 'a'").add("why = 'b'", after="why_test"))
    assert (results["score"], results["extra_data"]) == (0, {"needs_a_person": True})
    assert list(shown(results, "after_published")) == ["Not graded yet"]
    assert "Not graded" not in json.dumps(before_publication(results))


def test_two_differing_choices_are_told_at_once_and_staff_get_the_score_of_each(course, graded):
    held = graded(answered(course, why="why = 'a'").add("why = 'b'", after="why_test"))
    assert "differing versions of the answer to question `why`" in held["output"]
    scores = re.findall(r"the automatic score is (\d+)", json.dumps(shown(held, "hidden")))
    assert scores == ["20", "24"]
    scored = graded(answered(course, why="why = 'b'").add("why = 'a'", after="why_test"))
    assert (scored["score"], before_publication(scored)) == (24, before_publication(held))


def test_an_answer_that_raises_is_told_though_practice_does_not_judge_it(course, graded):
    assert "question `why` raised NameError: name 'b'" in graded(answered(course, why="why = b"))["output"]
    assert "raised" not in graded(course.work())["output"]


def test_a_zip_is_unpacked(course, graded):
    work = zipped({"hw1/hw1.ipynb": bytes(answered(course)), "__MACOSX/hw1/._hw1.ipynb": b"\0"})
    assert graded(work, name="My homework.zip")["score"] == 24


def test_the_advice_on_memory_is_for_gradescope(course, graded):
    results = graded(answered(course, half="big = bytearray(600_000_000)\ndef half(x):\n    return x / 2"))
    assert "more memory than the grader has" in shown(results, "visible")["Not graded yet"]["output"]
    assert "gradescope_memory_mb" in shown(results, "hidden")["For staff: why it is not graded"]["output"]
    assert "--jobs" not in json.dumps(results)


def test_an_unreadable_file_is_told_at_once(graded):
    results = graded(b"\x00\x01 this is no notebook")
    assert (results["score"], results["output"]) == (0, "Not graded yet")
    assert "hand in again" in shown(results, "visible")["Not graded yet"]["output"]


def test_a_flagged_answer_sends_nothing_until_a_person_has_looked(course, graded):
    results = graded(answered(course, mean="import no_such_package\ndef mean(xs):\n    return no_such_package.f(xs)"))
    assert (results["score"], results["extra_data"]) == (20, {"needs_a_person": True})
    assert "Not graded yet: mean" in shown(results, "after_published")
    assert "no_such_package" in shown(results, "hidden")["For staff: mean is flagged"]["output"]
    assert "no_such_package" in shown(results, "visible")["Practice: mean (4 points, needs a person)"]["output"]


def test_beyond_the_limit_the_last_results_stand(course, graded):
    last = {"score": 7, "output": "", "stdout_visibility": "hidden", "tests": []}
    last["tests"].append({"score": 7, "visibility": "after_published", "output_format": "text"})
    earlier = [
        {"submission_time": "2026-02-02T00:00:00Z", "score": 7, "results": last},
        {"submission_time": "2026-02-01T00:00:00Z", "score": 3},
    ]
    results = graded(answered(course), earlier=earlier)
    assert (results["score"], results["tests"]) == (7, last["tests"])
    assert "The limit is 2 attempts" in results["output"]


def test_a_last_attempt_that_could_not_be_graded_can_be_mended(course, graded):
    earlier = [
        {"submission_time": "2026-02-02T00:00:00Z", "score": 0, "results": graded(b"%PDF-1.7")},
        {"submission_time": "2026-02-01T00:00:00Z", "score": 3},
    ]
    assert graded(answered(course), earlier=earlier)["score"] == 24


def test_an_extension_that_has_no_address_is_named_until_a_roster_gives_one(course, graded):
    course.edit("extensions.csv", "eve@example.edu", "eve")
    assert "no e-mail address for eve" in " ".join(write_bundle(course.assignment())[1])
    unsure = graded(answered(course), created=LATE, emails=["e.v@example.edu"])
    assert (unsure["score"], unsure["extra_data"]) == (24, {"needs_a_person": True})
    for_staff = shown(unsure, "hidden")["For staff: the late penalty is left to you"]["output"]
    assert "eve until 2026-03-09" in for_staff
    assert "take off 4.8 points" in for_staff
    assert "2026-03-09" not in json.dumps([before_publication(unsure), shown(unsure, "after_published")])

    course.write("roster.csv", "student_id,name,email\neve,Simulated Eve,e.v@example.edu\n")
    course.autograder("invite", "--roster", "roster.csv")
    assert "no e-mail address" not in " ".join(write_bundle(course.assignment())[1])
    sure = graded(answered(course), created=LATE, emails=["e.v@example.edu"])
    assert (sure["score"], sure["extra_data"]) == (24, {"needs_a_person": False})


def test_work_that_outlasts_the_container_is_not_graded(course, graded, monkeypatch):
    monkeypatch.setattr(running, "FINAL_ENDS", 0)
    results = graded(answered(course))
    assert "time" in shown(results, "hidden")["For staff: why it is not graded"]["output"]
    assert "Practice score: 9 of 27 points" in shown(results, "visible")


def test_metadata_that_cannot_be_read_still_gives_results(course, graded):
    results = graded(answered(course), created="yesterday")
    assert results["output"] == "Not graded yet"
    assert "created_at" in shown(results, "hidden")["For staff: the cause"]["output"]


def test_the_command_writes_both_zips_and_says_what_to_set(course, capsys):
    course.configure("c.Autograder.slip_days = 2")
    release(course.assignment(), gradescope=True)
    said = " ".join(capsys.readouterr().out.split())
    assert all(step in said for step in ["Post hw1.zip", "autograder points to 24", "essay (3)", "Slip days"])
    with zipfile.ZipFile(course.root / "hw1-gradescope.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o100
        assert b"\nnumpy==" in archive.read("constraints.txt")
        [wheel] = [archive.read(name) for name in archive.namelist() if name.endswith(".whl")]
    packed = zipfile.ZipFile(io.BytesIO(wheel)).namelist()
    assert "autograder/reports/templates/page.html" in packed
    assert not any(name.endswith(".ipynb") for name in packed)


def test_a_notebook_that_cannot_fit_the_container_is_refused_at_release(course):
    course.edit("source/hw1/hw1.ipynb", "return x / 2", "return len(bytearray(450_000_000)) and x / 2")
    with pytest.raises(Refusal, match="gradescope_memory_mb"):
        write_bundle(course.assignment())


def test_a_package_that_no_index_has_is_refused(course, monkeypatch):
    course.edit("source/hw1/hw1.ipynb", "import selfcheck", "import selfcheck, psutil")
    monkeypatch.setattr(bundle, "_is_from_an_index", lambda distribution: distribution.name != "psutil")
    with pytest.raises(Refusal, match="imports psutil, which was installed from a folder"):
        write_bundle(course.assignment())
