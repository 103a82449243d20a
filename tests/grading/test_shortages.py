"""Where the machine runs short, the work is tried again alone or held. It never gets a lower score."""

import contextlib
import os
import resource
import signal
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from plain_course import FULL_MARKS, RIGHT, WRONG

from autograder.course.errors import Refusal
from autograder.course.folder import Settings
from autograder.grading import shortages
from autograder.grading.process import Process


def first(statements):
    """The right answer, but that it does something else first."""
    return f"def double(xs):\n    {statements}\n    return [2 * x for x in xs]"


def graded(bench, statements):
    return bench.graded(bench.course.work(**RIGHT).answer(double=first(statements)))


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("raise OSError(28, 'No space left on device')", "disk"),
        ("raise OSError(122, 'Disk quota exceeded')", "disk"),
        ("raise BlockingIOError(11, 'Resource temporarily unavailable')", "no more processes"),
        ('raise RuntimeError("can\'t start new thread")', "no more processes"),
        ("import os; os.kill(os.getpid(), 9)", "SIGKILL"),
    ],
)
def test_a_shortage_that_lasts_is_held_and_tried_by_the_next_run(plain, statement, cause):
    outcome = graded(plain, statement)
    assert outcome.result.hold.kind == "machine"
    assert cause in outcome.result.held
    assert outcome.retryable


@pytest.mark.parametrize("is_rationed", [False, True])
def test_a_memory_error_is_the_students_only_where_our_limit_comes_first(plain, monkeypatch, is_rationed):
    monkeypatch.setattr(plain.grader.sandbox.shortages, "rations_memory", is_rationed)
    assert bool(graded(plain, "bytearray(10**11)").result.hold) == is_rationed


def test_a_process_that_is_killed_once_loses_nothing(plain, monkeypatch):
    real_run, killed = Process.run, []

    def run(process, cell):
        if cell.label == "double_visible" and not killed:
            killed.append(process)
            os.kill(process.child.pid, signal.SIGKILL)
        return real_run(process, cell)

    monkeypatch.setattr(Process, "run", run)
    assert plain.score(plain.course.work(**RIGHT)) == FULL_MARKS
    assert killed


def test_a_kill_for_memory_during_a_run_holds_only_work_that_lost_points(plain, monkeypatch):
    monkeypatch.setattr(shortages, "_kills_for_memory", iter(range(100)).__next__)
    assert plain.score(plain.course.work(**RIGHT)) == FULL_MARKS
    assert "memory ran out" in plain.result(plain.course.work(**WRONG)).held


def test_one_alone_waits_for_the_others_and_keeps_newcomers_out():
    turns, events = shortages.Turns(), []

    def take(turn, name):
        with turn():
            events.append(name)

    with turns.together():
        alone = threading.Thread(target=take, args=(turns.alone, "alone"))
        alone.start()
        while not turns.door.locked():
            alone.join(0.001)
        later = threading.Thread(target=take, args=(turns.together, "later"))
        later.start()
        later.join(0.05)
        events.append("first")
    alone.join()
    later.join()
    assert events == ["first", "alone", "later"]


@pytest.mark.parametrize(
    ("kind", "hard", "advice"),
    [
        (resource.RLIMIT_FSIZE, 5_000_000, r"`ulimit -f` allows 5 MB here.*disk_mb"),
        (resource.RLIMIT_AS, 2 * 10**9, r"`ulimit -v` allows 2,000 MB here.*memory_mb"),
        (resource.RLIMIT_CPU, 60, r"`ulimit -t` allows 60 s here.*submission_seconds"),
    ],
)
def test_a_hard_limit_below_ours_is_refused(monkeypatch, kind, hard, advice):
    unlimited = resource.RLIM_INFINITY
    monkeypatch.setattr(resource, "getrlimit", lambda asked: (0, hard if asked == kind else unlimited))
    with pytest.raises(Refusal, match=advice):
        shortages.check_shell_limits(Settings())
    shortages.check_shell_limits(Settings(disk_mb=5, memory_mb=400, submission_seconds=60))


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--unconfined"]])
def test_a_soft_limit_of_the_operators_shell_is_lifted(course, options):
    course.hand_in("ada", course.work(**RIGHT).answer(double=first("open('cache', 'wb').write(bytes(8_000_000))")))

    def lower():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5_000_000, resource.RLIM_INFINITY))

    course.autograder("grade", "hw1", *options, preexec_fn=lower)
    assert sum(course.auto_scores()["ada"].values()) == FULL_MARKS


@contextlib.contextmanager
def small_disk(folder, megabytes):
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
    if subprocess.run(command, capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    try:
        yield str(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


FILLING = """import contextlib, time
with contextlib.suppress(OSError):
    for n in range(20):
        np.save(str(n), np.zeros(250_000))
time.sleep(1)
"""
# NumPy's error for a full disk has no number, and this hides even that.
SAVING = """import time
time.sleep(0.5)
try:
    np.save("cache", np.full(250_000, 2))
except OSError:
    pass
def double(xs):
    return (np.load("cache.npy")[0] * np.array(xs)).tolist()"""


@pytest.mark.slow
@pytest.mark.parametrize("limit_mb", [1000, 15])
def test_classmates_who_fill_the_disk_cost_nothing(course, bench_for, tmp_path, monkeypatch, limit_mb):
    course.configure(f"c.Autograder.disk_mb = {limit_mb}\nc.Execute.timeout = 30")
    filling = FILLING.replace("20", "20" if limit_mb > 20 else "6")
    filler, saver = (course.work(**RIGHT).answer(double=code) for code in (filling + WRONG["double"], SAVING))
    with small_disk(tmp_path / "disk", 20) as disk:
        monkeypatch.setattr(tempfile, "tempdir", disk)
        with bench_for(course) as bench, ThreadPoolExecutor(3) as pool:
            one, other, innocent = pool.map(bench.result, [filler, filler, saver])
    assert innocent.auto_score == FULL_MARKS
    # Alone, they either fit on the disk or run out below our limit.
    assert [bool(result.hold) for result in (one, other)] == [limit_mb > 20] * 2
