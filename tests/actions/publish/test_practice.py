"""Before publication the practice run alone decides what a student can observe."""

import json
import re
import shutil
from datetime import timedelta

import judged_course
import msgspec
import practice_course
import pytest
from plain_course import Course
from practice_course import SECRETS, SEED, answered

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.export.passback import published_score
from autograder.actions.grade.batch import Runner, save_runs
from autograder.actions.grade.preparation import ready_grader
from autograder.actions.publish.publish import publish
from autograder.actions.publish.student_view import student_view
from autograder.cli.feedback import feedback
from autograder.course.errors import Refusal
from autograder.course.facts import Attempt, Chosen, now, of_kind
from autograder.grading.session import Session
from autograder.policy.marks import mark_on

pytestmark = pytest.mark.slow

WRONG_CHOICES = {"why": "why = 'a'", "factor": "factor = 7350"}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return practice_course.build(tmp_path_factory.mktemp("practice"))


@pytest.fixture(scope="module")
def graders(original):
    with ready_grader(original.assignment(), "practice") as practice, ready_grader(original.assignment()) as final:
        yield {"practice": practice, "final": final}


@pytest.fixture
def course(original, tmp_path):
    return Course(shutil.copytree(original.root, tmp_path / "course"))


@pytest.fixture
def result(graders):
    return lambda draw, work, **options: graders[draw].grade("ada", {"hw1.ipynb": bytes(work)}, **options).result


@pytest.fixture
def send(course, graders):
    """Hands work in through the exchange, grades it on both draws, and returns the attempt."""

    def send(student, work, time=None, draws=("practice", "final")):
        course.submit(student, work, f"{time or now():%Y-%m-%d %H:%M:%S.%f} UTC")
        course.collect()
        classroom = course.classroom()
        attempt = of_kind(Attempt, classroom.facts[student])[-1]
        runners = [Runner(classroom.assignment, graders[draw].grade, "", "test", draw) for draw in draws]
        save_runs(classroom, [runner.run(attempt) for runner in runners])
        return attempt

    return send


def outcomes(result):
    return {score.cell: (score.outcome, score.score) for score in result.scores}


def without_digests(result):
    scores = [msgspec.structs.replace(score, answer_digest="", context_digest="") for score in result.scores]
    return scores, result.hold, result.notebooks[0].repairs


def page_of(view):
    return view.pages()["hw1.html"].decode()


def due_in(course, days):
    course.configure(f"c.Autograder.due = {{'hw1': '{now() + timedelta(days):%Y-%m-%d %H:%M}'}}")


def test_only_questions_that_can_be_drawn_again_are_judged(original, result):
    assert outcomes(result("practice", answered(original))) == {
        "total_test": ("right", 4),
        "mean_test": ("right", 4),
        "factor_test": ("hidden", None),
        "stretched_test": ("hidden", None),  # Its verdict would tell whether `factor` is right.
        "why_test": ("hidden", None),
        "half_visible": ("right", 1),
        "half_both": ("hidden", None),
        "half_after": ("hidden", None),  # It needs a name from a hidden part.
        "essay": ("manual", None),
    }
    assert result("final", answered(original)).auto_score == 24


def test_the_visible_part_of_a_test_can_show_that_an_answer_is_wrong(original, result):
    work = answered(original, half="def half(x):\n    return 2")
    [both] = [score for score in result("practice", work).scores if score.cell == "half_both"]
    assert both.score == 0
    assert "assert half(0) == 0" in both.detail


@pytest.fixture
def traffic(monkeypatch):
    """All that is sent to students' processes, and the files that they start with."""
    from autograder.grading.process import Process

    sent, exchange = [], Process._exchange

    def recording(self, request, *limits):
        if not hasattr(request, "home"):
            sent.append(msgspec.json.encode(request).decode())
        return exchange(self, request, *limits)

    monkeypatch.setattr(Process, "_exchange", recording)
    return sent


def shapes(original):
    """Each makes work from the right or the wrong fixed answers, in a way that takes another path through grading."""

    def other_version(work):
        return work.add("why = 'b'", after="why_test").add("factor = 7351", after="factor_test")

    return {
        "as released": lambda answers: answered(original, **answers),
        "with a second chance": lambda answers: answered(original, **answers, total="def total(xs):\n    return 1"),
        "with another version": lambda answers: other_version(answered(original, **answers)),
        "without its test": lambda answers: answered(original, **answers).delete("why_test"),
    }


@pytest.mark.parametrize("shape", list(shapes(None)))
def test_a_right_and_a_wrong_choice_take_the_same_steps_to_the_same_result(original, result, traffic, shape):
    make = shapes(original)[shape]
    other_key = {"why": "why = 'c'", "factor": "factor = 7352"}
    seen = []
    for answers in (other_key if "version" in shape else {}, WRONG_CHOICES):
        traffic.clear()
        graded = result("practice", make(answers), quick=True)
        steps = [re.sub(r"'[abc]'|735\d", "?", message) for message in traffic]
        seen.append((without_digests(graded), steps))
    assert seen[0] == seen[1]
    assert not seen[0][0][1]


def test_a_better_version_of_a_fixed_answer_holds_only_the_final_run(original, result):
    work = answered(original, why="why = 'a'").add("why = 'b'", after="why_test")
    assert result("final", work).hold.kind == "versions"
    assert not result("practice", work).hold


def test_a_practice_process_gets_no_key_hidden_test_final_case_or_seed(original, graders, traffic, monkeypatch):
    start = Session.__init__

    def recording(self, sandbox, files, assignment):
        traffic.extend(data.decode(errors="replace") for data in files.values())
        start(self, sandbox, files, assignment)

    monkeypatch.setattr(Session, "__init__", recording)
    work = answered(original, **WRONG_CHOICES, total="def total(xs):\n    return sum(xs[1:])")
    graded = graders["practice"].grade("ada", {"hw1.ipynb": bytes(work)})
    everything = "\n".join([*traffic, graded.notebooks["hw1.ipynb"].decode(), repr(graded.result)])

    def encoded(draw):
        return [json.dumps(case.arguments)[1:-1] for case in graders[draw].suites["total"].cases]

    assert all(case in everything for case in encoded("practice"))
    assert [
        secret for secret in [*SECRETS, str(SEED), "return sum(xs)", *encoded("final")] if secret in everything
    ] == []
    assert graders["practice"].job.settings.seed == 0
    assert graders["practice"].sandbox.launcher.server.pid != graders["final"].sandbox.launcher.server.pid


def test_remembering_the_practice_inputs_earns_nothing(original, graders, result):
    inputs = [case.args()[0] for case in graders["practice"].suites["total"].cases]
    table = {tuple(xs): sum(xs) for xs in inputs}
    work = answered(original, total=f"def total(xs):\n    return {table!r}.get(tuple(xs), 0)")
    assert outcomes(result("practice", work))["total_test"] == ("right", 4)
    assert outcomes(result("final", work))["total_test"] == ("wrong", 0)


def test_echoing_the_inputs_shows_only_practice_inputs(course, graders, send):
    echo = "seen = []\ndef total(xs):\n    seen.append(xs)\n    print(xs)\n    raise ValueError(seen)"
    send("ada", answered(course, total=echo).add("print(seen, globals().get('probe'))", after="half_after"))
    page = page_of(student_view(course.classroom(), "ada"))

    def shown(draw):
        return [str(case.args()[0]) in re.sub("<.*?>", "", page) for case in graders[draw].suites["total"].cases]

    assert all(shown("practice"))
    assert not any(shown("final"))
    assert "90210" not in page


def test_a_right_and_a_wrong_choice_look_the_same_until_publication(course, send):
    time = now() - timedelta(hours=1)
    send("ada", answered(course), time)
    send("bob", answered(course, **WRONG_CHOICES), time)
    classroom = course.classroom()
    mark = mark_on(classroom.grades["ada"].run, "hw1/essay", "ta")
    classroom.add([msgspec.structs.replace(mark, points=3, comment="Well put.")])

    def observed(student):
        view = student_view(course.classroom(), student)
        page = re.sub(r"ada|bob|(?<=[>;'])[ab](?=[<&'])|735[01]", "?", page_of(view))
        return view.draw, view.state, view.score, view.max_score, view.awaited, view.is_provisional, page

    assert observed("ada") == observed("bob")
    assert observed("ada")[:6] == ("practice", "graded", 9, 27, 18, True)
    assert "provisional" in observed("ada")[6]
    assert Classroom(course.assignment(), draw="practice").grades["ada"].score_so_far == 9

    publish(course.classroom(), "instructor")
    assert observed("ada")[:6] == ("final", "graded", 27, 27, 0, False)
    assert "Well put." in observed("ada")[6]
    assert "More data does not" in observed("bob")[6]


def test_a_fixed_answer_that_was_left_out_is_named(course, send):
    send("ada", answered(course, why=course.work()["why"]["source"]), draws=["practice"])
    view = student_view(course.classroom(), "ada")
    assert "why" in [question.name for question in view.grade.questions]
    assert page_of(view).count("still as it was handed out") == 1


def test_which_attempt_counts_does_not_tell_of_a_key(course, send):
    due_in(course, -1)
    course.configure("c.Autograder.late_percent_per_day = 1")
    on_time = {}
    for student, late_answers in {"ada": {}, "bob": WRONG_CHOICES}.items():
        on_time[student] = send(student, answered(course, **WRONG_CHOICES), now() - timedelta(2)).id
        send(student, answered(course, **late_answers), now() - timedelta(hours=12))
    classroom = course.classroom()
    assert classroom.grades["ada"].attempt.id != on_time["ada"]
    assert {student: student_view(classroom, student).grade.attempt.id for student in on_time} == on_time


def test_a_version_chosen_for_the_final_run_does_not_show(course, send):
    attempt = send("ada", answered(course, why="why = 'a'").add("why = 'b'", after="why_test"))
    classroom = course.classroom()
    before = student_view(classroom, "ada")
    version = classroom.grades["ada"].hold.versions[-1].key
    classroom.add([Chosen(assignment="hw1", student="ada", by="ta", attempt=attempt.id, version=version)])
    assert before.state == "graded"
    assert student_view(classroom, "ada").grade == before.grade


def test_each_attempt_has_a_view_of_its_own(course, send):
    first = send("ada", answered(course, half="half = abs"), now() - timedelta(hours=2), draws=["practice"])
    second = send("ada", answered(course), now() - timedelta(hours=1))

    def seen(attempt):
        view = student_view(course.classroom(), "ada", attempt)
        return view.draw, view.state, view.score

    assert [seen(first.id), seen(second.id)] == [("practice", "graded", 8), ("practice", "graded", 9)]
    assert seen("somebody else's") == ("practice", "missing", None)
    publish(course.classroom(), "instructor")
    assert [seen(first.id), seen(second.id)] == [("practice", "graded", 8), ("final", "graded", 24)]
    after_the_keys = send("ada", answered(course))
    assert seen(after_the_keys.id) == ("final", "held", None)


def test_keys_wait_for_the_last_extension(course, send, capsys):
    due_in(course, -1)
    send("bob", answered(course, **WRONG_CHOICES), now() - timedelta(2))
    send("eve", answered(course), now() - timedelta(2))
    course.write("extensions.csv", f"student,assignment,due\neve,hw1,{now() + timedelta(2):%Y-%m-%d %H:%M}\n")

    def pages():
        released = [file.read_text() for file in course.root.glob("exchange/*/feedback/*.html")]
        own = [
            (course.root / "feedback/bob/hw1/hw1.html").read_text(),
            page_of(student_view(course.classroom(), "bob")),
        ]
        return own + [page for page in released if "bob" in page]

    feedback(course.assignment(), release=True)
    said = capsys.readouterr().out
    assert "leave out the right answers to factor, stretched" in said
    assert "still open for eve (the last ends " in said
    assert len(pages()) == 3
    for page in pages():
        assert "shown once every deadline has passed" in page
        assert [secret for secret in [*SECRETS, "Expected"] if secret in page] == []
    assert student_view(course.classroom(), "bob").score == 16

    send("eve", answered(course, **WRONG_CHOICES))
    assert student_view(course.classroom(), "eve").draw == "practice"

    feedback(course.assignment(), release=True, with_keys=True)
    assert "leave out" not in capsys.readouterr().out
    assert all("7351" in page and "More data does not" in page for page in pages())


def test_a_student_in_their_extension_is_shown_no_hidden_input(course, send):
    due_in(course, -1)
    for student in ("bob", "eve"):
        send(student, answered(course, total="def total(xs):\n    return xs[0]"), now() - timedelta(2))
    course.write("extensions.csv", f"student,assignment,due\neve,hw1,{now() + timedelta(2):%Y-%m-%d %H:%M}\n")
    publish(course.classroom(), "instructor")

    def shows_input(student):
        written = (course.root / f"feedback/{student}/hw1/hw1.html").read_text()
        return ["xs =" in page for page in (written, page_of(student_view(course.classroom(), student)))]

    assert (shows_input("bob"), shows_input("eve")) == ([True, True], [False, False])
    publish(course.classroom(), "instructor", with_keys=True)
    assert shows_input("eve") == [True, True]


def test_whoever_can_still_hand_in_learns_nothing_of_a_fixed_answer_from_a_publication(course, send):
    due_in(course, 2)
    time = now() - timedelta(hours=1)
    send("ada", answered(course), time)
    send("bob", answered(course, **WRONG_CHOICES), time)
    classroom = course.classroom()
    for grade in classroom.grades.values():
        essay = msgspec.structs.replace(mark_on(grade.run, "hw1/essay", "ta"), points=3)
        classroom.add([essay])
    remark = mark_on(classroom.grades["bob"].run, "hw1/why_test", "ta")
    classroom.add([msgspec.structs.replace(remark, points=1, comment="It is the other one.")])
    publish(course.classroom(), "instructor")

    def observed(student):
        view = student_view(course.classroom(), student)
        pages = [page_of(view), (course.root / f"feedback/{student}/hw1/hw1.html").read_text()]
        pages = [re.sub(r"ada|bob|(?<=[>;'])[ab](?=[<&'])|735[01]", "?", page) for page in pages]
        return view.draw, view.score, view.is_provisional, published_score(course.classroom(), student), pages

    assert observed("ada") == observed("bob")
    assert observed("ada")[:4] == ("final", 15, True, None)
    again = send("bob", answered(course))
    assert course.classroom().grades["bob"].attempt.id == again.id


def test_late_work_from_one_who_saw_the_scores_of_fixed_answers_awaits_trust(course, send):
    due_in(course, -1)
    course.configure("c.Autograder.late_percent_per_day = 1")
    first = send("bob", answered(course, **WRONG_CHOICES), now() - timedelta(2))
    send("eve", answered(course), now() - timedelta(2))
    course.write("extensions.csv", f"student,assignment,due\neve,hw1,{now() + timedelta(2):%Y-%m-%d %H:%M}\n")
    publish(course.classroom(), "instructor")
    send("bob", answered(course))
    send("cat", answered(course))
    grades = course.classroom().grades
    assert (grades["bob"].attempt.id, [need.kind for need in grades["bob"].set_aside]) == (first.id, ["trust"])
    assert grades["cat"].is_scored


@pytest.mark.parametrize(
    ("setting", "score", "questions"),
    [("'scores'", 5, 9), ("{'hw1': 'total'}", 5, 0), ("'nothing'", None, 0)],
)
def test_an_instructor_can_show_less(course, send, setting, score, questions):
    course.configure(f"c.Autograder.practice_shows = {setting}")
    send("ada", answered(course, mean="def mean(xs):\n    return 0.123456"), now() - timedelta(hours=1))
    view = student_view(course.classroom(), "ada")
    assert (view.state, view.score, len(view.grade.questions)) == ("graded", score, questions)
    assert "0.123456" not in page_of(view) + repr(view.grade)
    assert ("<b>5</b> of 27" in page_of(view)) == (score is not None)
    publish(course.classroom(), "instructor")
    assert "0.123456" in page_of(student_view(course.classroom(), "ada"))


def test_a_mistyped_level_is_refused(course):
    course.configure("c.Autograder.practice_shows = 'score'")
    with pytest.raises(Refusal, match="practice_shows"):
        course.loaded()


def test_the_full_run_adds_figures_and_lines_to_the_quick_runs_scores(course, graders, send, traffic):
    work = answered(course, mean="def mean(xs):\n    count = len(xs) + 1\n    return total(xs) / count")
    attempt = send("ada", work, draws=[])
    runner = Runner(course.assignment(), graders["practice"].grade, "", "test", "practice")

    def page_after(run):
        save_runs(course.classroom(), [run])
        return page_of(student_view(course.classroom(), "ada"))

    quick = runner.run(attempt, quick=True)
    assert quick.is_quick
    assert not any("selfcheck.figure" in message or "selfcheck.check" in message for message in traffic)
    assert "drawn at 1.33" not in page_after(quick)
    full = runner.complete(attempt, quick)
    assert not full.is_quick
    assert outcomes(full.result) == outcomes(quick.result)
    assert "drawn at 1.33" in page_after(full)
    assert "Look at this line" in page_after(full)


def test_chance_cannot_change_a_score_between_the_quick_run_and_the_full_one(course, graders, send):
    attempt = send("ada", answered(course), draws=[])

    def by_chance(student, files, chosen, quick, earlier):
        work = answered(course) if quick else answered(course, half="half = abs")
        return graders["final"].grade(student, {"hw1.ipynb": bytes(work)}, chosen, quick)

    runner = Runner(course.assignment(), by_chance, "", "test")
    quick = runner.run(attempt, quick=True)
    full = runner.complete(attempt, quick)
    assert (full.result, full.is_quick) == (quick.result, False)


@pytest.mark.parametrize("quick", [True, False])
def test_a_later_cell_may_use_what_a_figure_set(original, result, quick):
    work = answered(original, half="two = len(sample)\ndef half(x):\n    return x / two")
    assert result("final", work, quick=quick).auto_score == 24


def test_a_figure_that_ends_the_process_leaves_the_score(original, result):
    source = "import os\ndef mean(xs):\n    if xs == [1, 3]:\n        os._exit(1)\n    return sum(xs) / len(xs)"
    assert result("final", answered(original, mean=source)).auto_score == 24


def test_a_student_learns_of_a_mistyped_id_and_not_whether_the_answer_is_right(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "course"))
    typed_by = {"ada": "ada", "bob": "bbo", "cy": "CY ", "di": ""}
    for student, typed in typed_by.items():
        course.submit(student, judged_course.answered(course, student=typed))
    course.collect()
    classroom = course.classroom()
    with ready_grader(classroom.assignment, "practice") as grader:
        runner = Runner(classroom.assignment, grader.grade, "", "test", "practice")
        save_runs(classroom, [runner.run(of_kind(Attempt, classroom.facts[student])[-1]) for student in typed_by])

    pages = {student: page_of(student_view(course.classroom(), student)) for student in typed_by}

    assert [student for student, page in pages.items() if "correct yours" in page] == ["bob"]
    assert "bbo" in pages["bob"]
    assert all("Checked after the deadline" in page for page in pages.values())
