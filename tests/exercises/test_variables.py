"""Values and choices."""

import numpy as np
import pandas as pd
import pytest
import sympy

from autograder.course.errors import Refusal
from autograder.exercises import Choice, Exercise, Formula, Value
from autograder.exercises.declaring.loading import load_exercises
from autograder.exercises.judging.judge import judge_function
from autograder.exercises.judging.suite import Suite
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.grading.judging import flags_on_form
from autograder.grading.simulation import as_answers

TABLE = pd.DataFrame({"price": [3.5, 1.25]}, index=["Ames", "Boone"])


def verdict(exercise, answer):
    return judge_function(exercise, lambda *student: answer)


def self_check(exercise, answer):
    """What the released file says: an empty string where it has no objection."""
    released = {}
    exec(selfcheck_source([exercise]), released)
    try:
        exec("check(name)", {"check": released["check"], "name": exercise.name, exercise.name: answer})
    except AssertionError as objection:
        return str(objection)
    return ""


@pytest.mark.parametrize(
    ("key", "options", "right", "wrong"),
    [
        (509357.89, {"rtol": 1e-3}, [509358, np.float32(509300), [509357.89], pd.Series([509400])], [5e5, "509357.89"]),
        (509358, {"rtol": 1e-3}, [509357.89], [5e5]),
        (509358, {}, [509358.0, np.int32(509358)], [509359]),
        (3e-12, {"rtol": 0.01}, [3.01e-12], [0, 1e-9]),
        (0.25, {"atol": 0.01}, [0.255], [0.27, np.nan, None, len]),
        ("Ames", {}, ["Ames", np.str_("Ames"), pd.Index(["Ames"])], ["Boone", 3]),
        (True, {}, [True, np.True_, 1, sympy.true], [False, "True"]),
        ({"a", "b"}, {}, [["b", "a"], frozenset("ab"), pd.Index(["a", "b"]), {"a": 1, "b": 2}.keys()], [{"a"}, "ab"]),
        ({"a"}, {}, ["a", ["a"]], [set(), {"a", "b"}]),
        (np.array([1.0, 2.0]), {}, [[1, 2], (1, 2), np.array([[1], [2]])], [[2, 1], 1.0, [1, 2, 3]]),
        ([1, 2], {"ordered": False}, [[2, 1], {1, 2}], [[1, 1]]),
        (TABLE, {}, [TABLE.copy(), TABLE.style], [TABLE + 1, TABLE.to_numpy()]),
        (TABLE.price, {}, [TABLE.price.to_dict(), TABLE.price], [TABLE.price[::-1]]),
        ({"a": 1.5}, {}, [pd.Series({"a": 1.5})], [{"b": 1.5}]),
        (lambda: 6 * 7, {}, [42], [41]),
        (4.0, {"accept": lambda answer, key: answer >= key}, [5], [3]),
    ],
)
def test_a_value_is_judged_in_any_container(key, options, right, wrong):
    exercise = Value("answer", key, **options)
    assert [verdict(exercise, answer).fraction for answer in right] == [1] * len(right)
    assert [verdict(exercise, answer).fraction for answer in wrong] == [0] * len(wrong)
    assert verdict(exercise, ...).outcome == "unanswered"


def test_a_known_wrong_value_gets_its_hint():
    exercise = Value("mean", 12.5, rtol=1e-3, mistakes={50: "That is the sum."})
    assert verdict(exercise, 50.01).hint == "That is the sum."
    assert verdict(exercise, 13.1).hint == ""


def test_a_layout_that_is_declared_a_mistake_needs_no_person():
    def flags(exercise):
        suite = Suite(exercise)
        return flags_on_form(suite, suite.replies(lambda: TABLE.T), verdict(exercise, TABLE.T))

    strict = Value("answer", TABLE)
    strict.mistake("Each town should have a row.")(lambda: TABLE.T)
    assert flags(Value("answer", TABLE)) and not flags(strict)


def test_a_tiny_key_must_say_what_it_means():
    with pytest.raises(Refusal, match="if it stands for 0"):
        Suite(Value("p", 3e-12))


def test_a_personal_value_depends_on_the_student():
    exercise = Value("length", len, personal="STUDENT_ID")
    assert [Suite(exercise, 0, student).cases[0].expected for student in ("ab", "abc")] == ["2", "3"]


@pytest.mark.parametrize("answer", ["b", " B ", "(b)", "b)", "B.", "b:", "'b'", "ｂ", ["b"], {"B"}, np.str_("b")])
def test_a_choice_is_read_as_people_type_it(answer):
    assert verdict(Choice("why", "b", of="abcd"), answer).fraction == 1


@pytest.mark.parametrize("answer", ["a", "ab", "abcd", ["a", "b"], "e", 1, None, "b or not", [], True])
def test_another_choice_or_several_earn_nothing(answer):
    assert verdict(Choice("why", "b", of="abcd"), answer).fraction == 0


def test_select_all_needs_just_that_set():
    exercise = Choice("which", {"a", "c"}, of="abcd", mistakes={"a": "One more applies."})
    for answer in ("ac", "C, a", "a c", "a and c", "(a), (c)", ["c", "A"], {"a", "c"}, ("a", "c", "a")):
        assert verdict(exercise, answer).fraction == 1, answer
    for answer in ("a", "abc", "abcd", set(), {}):
        assert verdict(exercise, answer).outcome == "wrong", answer
    assert verdict(exercise, ["A"]).hint == "One more applies."
    assert verdict(Choice("which", set(), of="abc"), []).fraction == 1


def test_options_may_be_words_numbers_or_truth_values():
    assert verdict(Choice("q", "high bias", of=["high bias", "high variance"]), "High  Bias").fraction == 1
    assert (
        verdict(Choice("q", {"high bias", "noise"}, of=["high bias", "noise", "x"]), "noise, high bias").fraction == 1
    )
    assert verdict(Choice("q", True, of=[True, False]), "true").fraction == 1
    assert verdict(Choice("q", 10, of=[1, 10, 100]), 10.0).fraction == 1
    assert verdict(Choice("q", 0.1, of=[0.1, 1]), ".10").fraction == 1
    assert verdict(Choice("q", {1, 2}, of=[1, 2, 12]), "1 2").fraction == 1
    assert verdict(Choice("q", "no", of="yes/no"), "No").fraction == 1
    assert verdict(Choice("q", -1, of=[-1, 1]), 1).fraction == 0


@pytest.mark.parametrize(
    ("declare", "message"),
    [
        (lambda: Choice("why", "e", of="abcd"), "no possible answer"),
        (lambda: Choice("why", "ac", of="abcd"), "give a set"),
        (lambda: Choice("why", "a", of="aA"), "different options"),
        (lambda: Choice("why", "a", of="ab", mistakes={"c": "hint"}), "a mistake of why"),
        (lambda: Value(3.5, "name"), "needs the name"),
        (lambda: Value("x", 1, rtol="1%"), "must be a number"),
        (lambda: Value("x", 1, mistakes=[2]), "hint for each"),
        (lambda: Value("x", 1).cases("any"), "has no cases"),
        (lambda: Exercise(3.5), r"takes the right function, not 3\.5"),
        (lambda: Exercise(len).mistake("hint")(object()), "a mistake must be a function"),
    ],
)
def test_a_slip_in_a_declaration_is_named(declare, message):
    with pytest.raises((TypeError, ValueError), match=message):
        declare()


@pytest.mark.parametrize(
    "pair",
    [
        [Value("x", 509357.89, rtol=1e-3, mistakes={5: "hint"}), Value("x", 3e-9, rtol=0.1)],
        [Value("x", {"a"}), Value("x", np.ones((3, 2)))],
        [Value("x", TABLE), Value("x", pd.DataFrame({"other": [1]}))],
        [Value("x", True), Value("x", False)],
        [Choice("x", "a", of="abc", mistakes={"b": "hint"}), Choice("x", "c", of="abc")],
        [Choice("x", {"a"}, of="abc"), Choice("x", {"c", "b"}, of="abc")],
    ],
)
def test_the_release_is_the_same_whatever_the_key(pair):
    assert selfcheck_source(pair[:1]) == selfcheck_source(pair[1:])


def test_the_self_check_tells_the_form_and_no_more():
    why, mean = Choice("why", "b", of="abcd"), Value("mean", 2.5)
    assert self_check(why, "a") == self_check(why, "B") == self_check(mean, 7) == ""
    assert "not among the options" in self_check(why, "e")
    assert "exactly one" in self_check(why, "a, b")
    assert "not written yet" in self_check(why, ...)
    assert "should be a number" in self_check(mean, "2.5")
    assert "parentheses" in self_check(mean, np.ones(3).mean)


def test_one_line_declares_a_question_without_a_variable(tmp_path):
    file = tmp_path / "course_lib/exercises/hw1/keys.py"
    file.parent.mkdir(parents=True)
    lines = ["Value('a', 1)", "q = Choice('b', 'x', of='xy')", "q = Value('c', 2)", "[Value(n, 3) for n in 'de']"]
    file.write_text("\n".join(["from autograder.exercises import Choice, Value", *lines]))
    assert sorted(load_exercises(tmp_path, "hw1")) == list("abcde")


def test_simulated_students_make_the_known_mistakes():
    why = Choice("why", "b", of="abc", mistakes={"a": "hint"})
    assert as_answers(why, [mistake.function for mistake in why.mistakes]) == ["why = 'a'"]


def double(x):
    return 2 * x


def test_which_questions_have_one_fixed_answer():
    fixed = [Value("x", 1), Choice("x", "a", of="ab"), Exercise(pow, personal="ID"), Formula(lambda: 1, name="x")]
    assert all(exercise.has_fixed_answer for exercise in fixed)
    assert not Exercise(double).has_fixed_answer


def test_the_practice_draw_never_uses_the_seed():
    exercise = Exercise(double)
    exercise.cases("any")(lambda rng: rng.normal())
    practice = Suite(exercise, 7, practice=True).cases
    assert practice == Suite(exercise, 8, practice=True).cases
    assert not any(set(practice) & set(Suite(exercise, seed).cases) for seed in range(9))


def test_a_choice_may_have_further_right_answers():
    either = Choice("why", "b", of="abcd", also=["C"], mistakes={"a": "Not that."})
    assert [verdict(either, answer).fraction for answer in ("a", "b", "(c)", "d", "bc")] == [0, 1, 1, 0, 0]
    assert verdict(either, "a").hint == "Not that."
    assert self_check(either, "a") == self_check(either, "c") == ""
    several = Choice("which", {"a", "c"}, of="abcd", also=[{"a", "b", "c"}])
    assert [verdict(several, answer).fraction for answer in ("ca", "abc", "a", "abcd")] == [1, 1, 0, 0]
    with pytest.raises(ValueError, match="a further answer of why, 'e'"):
        Choice("why", "b", of="abcd", also=["e"])
    with pytest.raises(TypeError, match="a list of whole answers"):
        Choice("which", {"a"}, of="abcd", also={"a", "b"})


def test_a_date_as_text_goes_to_a_person():
    suite = Suite(Value("day", pd.Timestamp("2024-04-04")))
    assert [suite.replies(lambda text=text: text)[0].error for text in ("2024-04-04", "soon")] == [
        "Unclear",
        "WrongForm",
    ]
