from plain_course import RIGHT, WRONG

from autograder.cli.feedback import feedback
from autograder.cli.release import release
from autograder.cli.rerun import rerun
from autograder.cli.status import status
from autograder.platforms.nbgrader.exchange import run_exchange

SPY = """import inspect
seen = []
def double(xs):
    print(xs)
    seen.append(inspect.stack()[1].code_context)
    raise ValueError(xs)"""


def test_no_hidden_test_or_model_answer_shows(course):
    course.hand_in("a", course.work(**WRONG).answer(double=SPY).add("print(seen, In)", "longest_test"))
    course.grade()
    feedback(course.assignment())
    page = (course.root / "feedback/a/hw1/hw1.html").read_text()
    assert "A hidden test raised ValueError" in page
    assert not [secret for secret in ("31337", "62674", "bcd", "tolist") if secret in page]


def test_status_leads_through_the_term_and_feedback_reaches_the_student(course, capsys, tmp_path):
    def next_command():
        capsys.readouterr()
        status(course.loaded())
        return capsys.readouterr().out.split("autograder ")[1].split()[0]

    loaded, home = course.loaded(), {"assignment_dir": str(tmp_path), "cache": str(tmp_path / "cache")}
    assert next_command() == "release"
    release(course.assignment())
    run_exchange(loaded, "FetchAssignment", "hw1", "a", **home)
    (tmp_path / "hw1/hw1.ipynb").write_bytes(bytes(course.work(**RIGHT)))
    (tmp_path / "hw1/Untitled.ipynb").write_text("")
    run_exchange(loaded, "Submit", "hw1", "a", **home)
    assert next_command() == "collect"
    course.collect()
    course.hand_in("without_secret", course.work())
    assert next_command() == "grade"
    course.grade()
    assert next_command() == "feedback"
    feedback(course.assignment(), release=True)
    assert next_command() == "export"
    run_exchange(loaded, "FetchFeedback", "hw1", "a", **home)
    assert (
        next(tmp_path.glob("hw1/feedback/*/hw1.html")).read_bytes()
        == (course.root / "feedback/a/hw1/hw1.html").read_bytes()
    )
    assert list(tmp_path.glob("hw1/feedback/*/Untitled.html"))
    course.mark("a", "double_hidden", 1)
    assert next_command() == "feedback"


def test_rerun_shows_inputs_outputs_and_the_traceback(judged, capsys):
    judged.course.hand_in("a", judged.course.work(total="def total(xs):\n    return xs[1] + xs[0]"))
    rerun(judged.course.loaded(), "hw1", "a", "total")
    said = capsys.readouterr().out
    assert "In your code, line 2:  return xs[1] + xs[0]\nIndexError" in said
    assert "case 2, short: passed\nxs = [" in said


def test_a_flag_on_a_plain_test_is_not_on_the_students_page(course):
    course.hand_in("a", course.work(**RIGHT).answer(double="def double(xs):\n    open('/etc/shadow')"))
    assert course.grade()["a"].status == "flagged"
    feedback(course.assignment())
    assert "FLAGGED" not in (course.root / "feedback/a/hw1/hw1.html").read_text()
