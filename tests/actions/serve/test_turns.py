"""The order of the queue, on a clock that the tests move."""

from autograder.actions.serve.graders.stages import Task
from autograder.actions.serve.graders.turns import Turns
from autograder.course.facts import Arrival, Attempt, now


def task(student, stage="score", **options):
    attempt = Attempt(assignment="hw1", student=student, by="", name="", digest="", arrival=Arrival(now()))
    return Task(stage, attempt, "fingerprint", **options)


def served(tasks, seconds_for, slots=2):
    """When each task starts, as (student, time) in that order."""
    turns, waiting, starts, clock = Turns(), list(tasks), [], 0.0
    while waiting and clock < 100:
        for running in list(turns.running.values()):
            if clock - running.since >= seconds_for(running.task.attempt.student):
                turns.finish(running.task, clock)
        for one in turns.in_order(waiting, clock):
            if turns.has_room(one.stage, slots, clock):
                turns.start(one, clock)
                waiting.remove(one)
                starts.append((one.attempt.student, clock))
        clock += 0.125
    return starts


def test_fifty_uploads_of_one_student_take_one_turn():
    tasks = [task("eager") for _ in range(50)] + [task(name) for name in "abcd"]
    order = [student for student, _ in served(tasks, lambda student: 0.1)]
    assert order[:5] == ["eager", *"abcd"] and len(order) == 54


def test_those_who_hang_give_up_their_slots():
    tasks = [task(name) for name in ("hangs", "hangs", "hangs too", "ada")]
    starts = served(tasks, lambda student: 0.1 if student == "ada" else 60)
    assert dict(starts)["ada"] < 1
    assert [time for student, time in starts if student == "hangs"] == [0, 60]


def test_first_scores_go_before_repeats_explanations_and_final_runs():
    tasks = [task("a", "final"), task("b", "explain"), task("c", is_repeat=True), task("d")]
    assert Turns().in_order(tasks, 0) == tasks[::-1]


def test_a_final_run_delays_nothing_that_a_student_can_see():
    turns = Turns()
    for name in "ab":
        turns.start(task(name, "final"), 0)
    assert [turns.has_room(stage, 2, 0) for stage in ("score", "page", "explain", "final")] == [True] * 3 + [False]


def test_a_slot_stays_free_for_the_next_score():
    turns, score = Turns(), task("a")
    turns.start(score, 0)
    turns.finish(score, 0.1)
    turns.start(task("a", "explain"), 2)
    assert not turns.has_room("explain", 2, 2.5)
    assert turns.has_room("explain", 2, 6)


def test_in_a_rush_there_are_only_scores_and_their_pages():
    turns = Turns()
    for score in map(task, "abc"):
        turns.start(score, 0)
        turns.finish(score, 0.1)
    assert [turns.has_room(stage, 2, 1) for stage in ("score", "page", "explain", "final")] == [
        True,
        True,
        False,
        False,
    ]
    assert turns.has_room("final", 2, 4)


def test_a_task_that_fails_rests_ever_longer():
    turns, one = Turns(), task("a")
    for start, rest in [(0, 30), (100, 120)]:
        turns.start(one, start)
        turns.finish(one, start, has_failed=True)
        assert (turns.in_order([one], start + rest - 1), turns.in_order([one], start + rest)) == ([], [one])
