"""Root without Landlock. The tests of confinement and of parity run under it too; these are for what is its own."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import pytest
from kernels import WITHOUT_LANDLOCK, pretending
from plain_course import BIN, FULL_MARKS, PROJECT, RIGHT, WRONG, Course

from autograder.actions.grade.preparation import local_grader
from autograder.course.errors import Refusal
from autograder.grading.session import Session
from autograder.grading.spare_user.closing import OPEN_MODE, Closed
from autograder.grading.spare_user.leasing import spare_user
from autograder.sandbox import wire

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="a spare user needs root")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def public():
    """A folder that every user can enter."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def test_no_two_get_the_same_user(monkeypatch):
    monkeypatch.setattr("autograder.grading.spare_user.leasing.SPARE_IDS", [60001, 60002, 65534])
    with spare_user() as one, spare_user() as other:
        assert {one, other} == {60001, 60002}
        with pytest.raises(OSError, match="is spare"), spare_user():
            pass
    with spare_user() as again:
        assert again in (one, other)


def test_a_folder_stays_closed_while_any_grader_needs_it(public):
    alone = Closed([public], None)
    alone.close_new()
    assert mode(public) == 0o750
    alone.reopen()
    assert mode(public) == 0o755
    first, second = Closed([public], None), Closed([public], None)
    first.close_new()
    second.close_new()
    first.reopen()
    assert mode(public) == 0o750
    second.reopen()
    assert mode(public) == 0o755


def close_and_get_killed(folder):
    code = f"Closed([Path({str(folder)!r})], None).close_new(); os.kill(os.getpid(), 9)"
    imports = f"import os; from pathlib import Path; from {Closed.__module__} import Closed"
    subprocess.run([sys.executable, "-c", f"{imports}; {code}"], timeout=60, check=False)
    assert mode(folder) == 0o750


def grade_in(folder, exchange=None):
    closed = Closed([folder], exchange)
    closed.close_new()
    closed.reopen()


def test_the_next_run_reopens_what_a_killed_one_closed(public):
    close_and_get_killed(public)
    grade_in(public)
    assert mode(public) == 0o755
    public.chmod(0o750)
    grade_in(public)
    assert mode(public) == 0o750


def test_a_mode_that_was_set_since_the_kill_stays(public):
    close_and_get_killed(public)
    public.chmod(0o700)
    grade_in(public)
    assert mode(public) == 0o700


def test_a_note_that_a_student_could_have_left_opens_nothing(public):
    inbound = public / "small" / "inbound"
    inbound.mkdir(parents=True)
    inbound.chmod(0o733)
    os.setxattr(inbound, OPEN_MODE, b"737")
    grade_in(public, exchange=public)
    assert mode(inbound) == 0o733


def test_students_can_still_use_the_exchange(public):
    inbound = public / "small" / "inbound"
    inbound.mkdir(parents=True)
    inbound.chmod(0o777)
    Closed([public], exchange=public).close_new()
    assert (mode(public), mode(inbound)) == (0o755, 0o773)


def test_a_folder_that_all_need_is_never_closed(public, monkeypatch):
    monkeypatch.setattr("autograder.grading.spare_user.closing.NEEDED_BY_ALL", [str(public / "lib")])
    with pytest.raises(Refusal, match="a folder of its own"):
        Closed([public], None).close_new()
    assert mode(public) == 0o755


@pytest.mark.slow
def test_what_it_leaves_in_tmp_is_private_counted_and_removed(course, bench_for):
    course.configure("c.Autograder.disk_mb = 2")
    stray = Path("/tmp", f"autograder-test-{uuid.uuid4().hex}")
    with pretending("no Landlock"), bench_for(course) as bench:
        with Session(bench.grader.sandbox, {}, "hw1") as session:
            session.run(wire.Run(f"!mkdir {stray}", "test", 5))
            assert mode(stray) == 0o700
            filling = f"!for n in 1 2 3; do head -c 1000000 /dev/zero > {stray}/$n; done; sleep 10"
            assert "2 MB of disk" in session.run(wire.Run(filling, "test", 20)).errors[0].message
        assert not stray.exists()


PRYING = """def double(xs):
    for path in {paths!r}:
        try:
            open(path)
            return (2 * np.array(xs)).tolist()
        except PermissionError:
            pass"""


@pytest.mark.slow
def test_it_is_chosen_by_itself_and_closes_a_course_that_all_could_read(plain, public):
    course = Course(shutil.copytree(plain.course.root, public / "course"))
    course.root.chmod(0o755)
    course.configure('c.Autograder.readable = ["data"]\nc.Execute.timeout = 30')
    course.write("data/words.txt", "bcd").chmod(0o600)
    secrets = [course.root / "source/hw1/hw1.ipynb", course.root / "submitted/right/hw1/hw1.ipynb"]
    prying = PRYING.format(paths=list(map(str, [*secrets, PROJECT / "solutions/hw1/hw1.ipynb"])))
    reading = "def longest(path):\n    return open('../../../data/words.txt').read()"
    pooled = "import multiprocessing, time\nmultiprocessing.Pool(2).map(time.sleep, [0.5])\n" + RIGHT["double"]
    course.hand_in("right", course.work(double=pooled, longest=reading))
    course.hand_in("prying", course.work(double=prying, longest=WRONG["longest"]))
    # As in a container, root may not look into other users' processes.
    as_in_docker = ["setpriv", "--bounding-set=-sys_ptrace,-sys_admin,-dac_read_search,-sys_resource"]
    command = [*WITHOUT_LANDLOCK, *as_in_docker, BIN / "autograder", "grade", "hw1"]
    subprocess.run(command, cwd=course.root, check=True, timeout=200)
    assert {student: sum(scores.values()) for student, scores in course.auto_scores().items()} == {
        "right": FULL_MARKS,
        "prying": 0,
    }
    assert mode(course.root) == 0o755


@pytest.mark.slow
def test_an_ordinary_user_without_landlock_is_refused(as_user, public):
    command = [*WITHOUT_LANDLOCK, *as_user(65534), sys.executable, "-B", BIN / "autograder", "doctor"]
    done = subprocess.run(command, cwd=public, capture_output=True, text=True, timeout=100)
    assert done.returncode
    assert "you are not root" in done.stdout


def test_a_steps_folder_outside_the_course_is_closed_before_anything_is_put_there(course, public, monkeypatch):
    monkeypatch.setattr("autograder.grading.launcher.Launcher._choose_confinement", lambda self: None)
    course.configure(f"c.CourseDirectory.feedback_directory = {str(public / 'feedback')!r}")
    monkeypatch.setattr("autograder.grading.launcher._our_copies", list)
    with local_grader(course.assignment(), confined=True):
        assert mode(public / "feedback") & stat.S_IRWXO == 0
