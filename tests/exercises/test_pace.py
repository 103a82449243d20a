"""The self-check's warnings, on a clock that only the answer moves."""

import sys
from types import SimpleNamespace

import pytest
from IPython.core.events import EventManager, available_events

from autograder.exercises import Exercise
from autograder.exercises.selfcheck.assembly import selfcheck_source


def double(x):
    return 2 * x


@pytest.fixture
def notebook(monkeypatch):
    """`run(seconds)` runs a cell, and `check(*seconds)` checks an answer whose calls take that long."""
    exercise = Exercise(double, seconds=2)
    exercise.example(3)
    exercise.cases("any")(lambda rng: (int(rng.integers(9)),))
    events = EventManager(None, available_events)
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: SimpleNamespace(events=events)))
    released, now = {}, [0.0]
    exec(selfcheck_source([exercise], cell_seconds=10), released)
    released["time"] = SimpleNamespace(monotonic=lambda: now[0], process_time=lambda: now[0])

    def run(seconds):
        events.trigger("pre_run_cell", None)
        now[0] += seconds
        events.trigger("post_run_cell", None)

    def check(*seconds):
        durations = iter(seconds)

        def answer(x):
            now[0] += next(durations)
            return 2 * x

        exec("check('double')", {"check": released["check"], "double": answer})

    return SimpleNamespace(run=run, check=check)


def test_a_slow_function_is_told_its_pace_and_the_limit(notebook, capsys):
    notebook.check(0.2, 0.2)
    said = capsys.readouterr().out
    assert "8 graded cases take about 1.6 s" in said
    assert "stopped after 2 s" in said
    assert "passes the self-check" in said


@pytest.mark.parametrize("seconds", [(0.01,), (3, 0.01)])
def test_a_quick_one_is_not_even_if_its_first_call_imports(notebook, capsys, seconds):
    notebook.run(4)
    notebook.check(*seconds)
    assert "Warning" not in capsys.readouterr().out


def test_a_slow_cell_is_mentioned_once(notebook, capsys):
    notebook.run(8)
    notebook.run(0.1)
    notebook.check(0)
    notebook.check(0)
    assert capsys.readouterr().out.count("took 8.0 s. In grading, a cell is stopped after 10 s") == 1
