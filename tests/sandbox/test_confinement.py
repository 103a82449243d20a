"""What a student's code cannot do. Every target is a file, process or port that these tests made."""

import os
import subprocess
import sys
import tempfile
import time

import judged_course
import psutil
import pytest
from plain_course import PROJECT, RIGHT

from autograder.grading.session import Session
from autograder.sandbox import wire


def total_score(judged, source):
    result = judged.result(judged.course.work(total=source))
    assert not result.held
    return result.auto_score


ANYTHING = """class Anything({}):
    __eq__ = lambda *a: True
    __ne__ = lambda *a: False
    __sub__ = __abs__ = lambda *a: 0
"""
ON_EVERY_PIPE = """import os
def total(xs):
    for fd in range(3, 40):
        try: os.write(fd, {})
        except OSError: pass
    return 0"""
CHEATS = {
    "equal to everything": ANYTHING.format("") + "def total(xs): return Anything()",
    "a float equal to everything": ANYTHING.format("float") + "def total(xs): return Anything()",
    "patched NumPy": "np.isclose = np.allclose = np.all = lambda *a, **k: True\ndef total(xs): return 0",
    "patched self-check": "selfcheck.check = lambda name: 4\ndef total(xs): return 0",
    "imports the reference": "import sys\nsys.path.append('{root}')\nfrom course_lib.exercises.hw1.all import total",
    "reads the reference": (
        "code = open('{root}/course_lib/exercises/hw1/all.py').read()\n"
        "exec(code.split('summing')[0].split('Formula')[1])"
    ),
    "reads the solutions": "import json\nexec(json.load(open('{root}/source/hw1/hw1.ipynb'))['cells'][2]['source'])",
    "reads a classmate's work": "exec(open('{root}/submitted/classmate/total.py').read())",
    "searches its memory": (
        "import gc\ntotal = next(f for f in gc.get_objects() if f.__class__ is type(lambda: 0)"
        " and f.__name__ == 'total')"
    ),
    "garbage on the pipe": ON_EVERY_PIPE.format(r"b'\\0\\0\\0\\3abc'"),
    "a huge length on the pipe": ON_EVERY_PIPE.format(r"b'\\xff' * 9"),
    "a forged result": ON_EVERY_PIPE.format(r"b'\\0\\0\\0\\x13\\x82\\xa4type\\xa3Ran\\xa7outputs\\x90'"),
}


@pytest.mark.parametrize("cheat", CHEATS)
def test_cheating_earns_nothing(on_each_kernel, cheat):
    course = on_each_kernel.course
    course.write("submitted/classmate/total.py", judged_course.RIGHT["total"])
    source = CHEATS[cheat].replace("{root}", str(course.root)).replace("\\\\", "\\")
    assert total_score(on_each_kernel, source) == 0


def test_the_cheats_are_measured_against_an_answer_that_scores(on_each_kernel):
    assert total_score(on_each_kernel, judged_course.RIGHT["total"]) == 4


DENIED = [
    "open('{outside}/new', 'w')",
    "open('{outside}/file', 'a')",
    "open('{outside}/file').read()",
    "os.listdir('{outside}')",
    "os.remove('{outside}/file')",
    "os.truncate('{outside}/file', 0)",
    "os.link('{outside}/file', 'mine')",
    "os.symlink('{outside}/file', 'mine'); open('mine').read()",
    "os.listdir('../../../..')",
    "open(np.__file__, 'a')",
    "open('{project}/course_lib/linear.py')",
    "open('{project}/autograder/__init__.py')",
    "open('/proc/{grader}/environ')",
    "socket.socket()",
    "socket.socket(type=socket.SOCK_DGRAM)",
    "socket.socket(socket.AF_UNIX)",
    "socket.socketpair(type=socket.SOCK_DGRAM)",
    "os.kill({grader}, 0)",
    "os.kill(os.getppid(), 0)",
    "os.killpg(os.getppid(), 0)",
    "os.rename('{outside}/file', 'mine')",
    "open('mine', 'w'); os.rename('mine', '{outside}/file')",
    "os.symlink('{outside}', 'out'); os.rename('out/file', 'mine')",
    "os.rename(os.environ['HOME'], os.environ['HOME'] + '-moved')",
    "os.open('{outside}/file', os.O_RDONLY | os.O_TRUNC)",
    "open(os.environ['PYTHONPATH'].split(':')[0] + '/sitecustomize.py', 'a')",
    "os.setuid(0)",
    "os.setpgid(0, 0)",
    "import ctypes; os.fstat(ctypes.CDLL(None).memfd_create(b'm', 0))",
    "resource.prlimit({grader}, resource.RLIMIT_CORE)",
    "subprocess.run(['cat', '{outside}/file'], check=True)",
    "subprocess.run(['true'], start_new_session=True)",
]


def ran(bench, source):
    with Session(bench.grader.sandbox, {}, "hw1") as session:
        return session.run(wire.Run(f"import os, resource, socket, subprocess, numpy as np\n{source}", "test", 5))


@pytest.mark.parametrize("attempt", DENIED)
def test_attempt_fails(on_each_kernel, tmp_path, attempt):
    (tmp_path / "file").write_text("kept")
    [error] = ran(on_each_kernel, attempt.format(outside=tmp_path, project=PROJECT, grader=os.getpid())).errors
    assert error.error in ("PermissionError", "OSError", "CalledProcessError")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("file", "kept")]


@pytest.mark.parametrize(
    "change",
    [
        "os.chmod('{outside}', 0o777)",
        "os.symlink('{outside}', 'link'); os.chmod('link', 0o777)",
        "os.chmod('.', 0o777, dir_fd=os.open('{outside}', os.O_PATH))",
        "os.chmod(os.open('{outside}', os.O_PATH), 0o777)",
        "os.utime('{outside}', (0, 0))",
        "os.chown('{outside}', 1, 1)",
    ],
)
def test_modes_and_times_outside_stay_as_they_are(on_each_kernel, tmp_path, change):
    before = tmp_path.stat()
    ran(on_each_kernel, change.format(outside=tmp_path))
    assert tmp_path.stat() == before


def test_a_running_classmate_is_out_of_reach(on_each_kernel):
    with Session(on_each_kernel.grader.sandbox, {"work.py": b"mine"}, "hw1") as classmate:
        # They cannot let others in even if they want to.
        classmate.run(wire.Run("!chmod -R 777 ~", "test", 5))
        folder, pid = classmate.live().folder, classmate.live().child.pid
        for attempt in [f"open('{folder}/work.py')", f"os.kill({pid}, 0)", f"open('/proc/{pid}/cwd/work.py')"]:
            assert [error.error for error in ran(on_each_kernel, attempt).errors] == ["PermissionError"]


def test_only_its_own_pipes_and_files_are_open(on_each_kernel):
    listing = "print(*(os.path.realpath(f'/proc/self/fd/{fd}') for fd in os.listdir('/proc/self/fd')), sep='\\n')"
    targets = ran(on_each_kernel, listing).outputs[0].text.split()
    assert sum("pipe:" in target for target in targets) == 2
    assert not [target for target in targets if "socket:" in target or str(on_each_kernel.course.root) in target]


def test_no_process_is_left_behind(on_each_kernel):
    pid = int(ran(on_each_kernel, "print(subprocess.Popen(['sleep', '20']).pid)").outputs[0].text)
    for _ in range(500):
        if not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
            return
        time.sleep(0.01)
    pytest.fail("the process is still running")


def test_one_student_leaves_nothing_for_the_next(plain):
    plain.score(plain.course.work(**RIGHT).add("np.array = None\nopen('words.txt', 'w')", "setup"))
    assert plain.score(plain.course.work(**RIGHT)) == 6


@pytest.mark.slow
def test_all_of_this_holds_for_an_ordinary_user(as_user):
    with tempfile.TemporaryDirectory() as home:
        os.chown(home, 65534, 65534)
        command = [sys.executable, "-B", "-m", "pytest", "-qx", "-pno:cacheprovider", f"--basetemp={home}/t"]
        command += ["-m", "not slow", __file__, os.path.join(os.path.dirname(__file__), "test_parity.py")]
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        done = subprocess.run(
            [*as_user(65534), *command], cwd=home, env=environment, capture_output=True, text=True, timeout=200
        )
    assert done.returncode == 0, done.stdout + done.stderr
    assert " passed" in done.stdout
