"""What runs in Jupyter runs here, and does the same on every kernel."""

import pytest

from autograder.grading.session import Session
from autograder.sandbox import wire

PRELUDE = """import multiprocessing as mp, os, shutil, signal, subprocess, sys, time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
def double(x): return 2 * x
"""
POOL_IN_A_SCRIPT = """from multiprocessing import Pool, Value
if __name__ == "__main__":
    print(Pool(2).map(abs, [-1]), Value("i", 2).value)
"""
FILES = {"script.py": POOL_IN_A_SCRIPT.encode(), "check.sh": b"#!/bin/sh\necho checked\n", "notes.txt": b"notes"}

# Each is code, and what Jupyter prints for it.
ORDINARY = {
    "pool of threads": ("from multiprocessing.dummy import Pool\nprint(Pool(2).map(double, [1, 2]))", "[2, 4]"),
    "pool of processes": ("with mp.Pool() as pool:\n    print(pool.map(double, [1, 2]))", "[2, 4]"),
    "executor": ("with ProcessPoolExecutor() as pool:\n    print(*pool.map(double, [1, 2]))", "2 4"),
    "spawned pool": ("with mp.get_context('spawn').Pool(1) as pool:\n    print(pool.map(abs, [-1]))", "[1]"),
    "forkserver": ("with mp.get_context('forkserver').Pool(1) as pool:\n    print(pool.map(abs, [-1]))", "[1]"),
    "pool in a script": ("!python script.py", "[1] 2"),
    "a worker prints": ("p = mp.Process(target=print, args=['hello']); p.start(); p.join()", "hello"),
    "a lock excludes": (
        "total = mp.Value('i', 0)\n"
        "def count():\n"
        "    for _ in range(200):\n"
        "        with total.get_lock():\n"
        "            seen = total.value; os.sched_yield(); total.value = seen + 1\n"
        "workers = [mp.Process(target=count) for _ in range(2)]\n"
        "[w.start() for w in workers]; [w.join() for w in workers]; print(total.value)",
        "400",
    ),
    "manager": (
        "with mp.Manager() as manager, mp.Pool(2) as pool:\n"
        "    seen = manager.list(); pool.map(seen.append, [2, 1]); print(sorted(seen))",
        "[1, 2]",
    ),
    "shared memory": (
        "from multiprocessing.shared_memory import ShareableList\n"
        "shared = ShareableList([7]); print(ShareableList(name=shared.shm.name)[0])",
        "7",
    ),
    "ends its subprocess": ("p = subprocess.Popen(['sleep', '20']); p.terminate(); print(p.wait())", "-15"),
    "time-out of a subprocess": (
        "try: subprocess.run(['sleep', '20'], timeout=0.01)\nexcept subprocess.TimeoutExpired: print('ended')",
        "ended",
    ),
    "timeout command": ("!timeout 0.01 sleep 20; echo $?", "124"),
    "signals itself": ("signal.signal(10, lambda *_: print('got')); signal.raise_signal(10)", "got"),
    "moves a file": ("os.mkdir('a'); os.replace('notes.txt', 'a/b'); print(os.listdir('a'))", "['b']"),
    "moves a folder": ("os.makedirs('a/b/c'); os.rename('a/b/', Path.home() / 'd'); print(os.listdir('a'))", "[]"),
    "moves nothing": ("try: os.replace('none', 'x')\nexcept FileNotFoundError: print('missing')", "missing"),
    "links a file": ("os.mkdir('a'); os.link('notes.txt', 'a/b'); print(os.stat('a/b').st_nlink)", "2"),
    "mv": ("!mkdir a && mv notes.txt a && ls a", "notes.txt"),
    "overwrites": ("Path('notes.txt').write_text('n'); print(Path('notes.txt').read_text())", "n"),
    "runs a script": ("!./check.sh", "checked"),
    "runs a copy": ("shutil.copy2('check.sh', 'copy.sh')\n!./copy.sh", "checked"),
    "makes a script": ("!echo 'echo made' > new.sh && chmod +x new.sh && ./new.sh", "made"),
    "sets a mode": ("os.chmod('notes.txt', 0o640); print(oct(os.stat('notes.txt').st_mode))", "0o100640"),
    "has a name": ("import getpass; print(bool(getpass.getuser()))", "True"),
    "runs an installed command": ("!pygmentize -V | cut -c 1-8", "Pygments"),
    "time zone": ("from zoneinfo import ZoneInfo; print(ZoneInfo('Europe/Berlin'))", "Europe/Berlin"),
}


def printed(bench, source):
    with Session(bench.grader.sandbox, FILES, "hw1") as session:
        ran = session.run(wire.Run(PRELUDE + source, "test", 30))
    assert not ran.errors
    return "".join(output.text for output in ran.outputs if isinstance(output, wire.Stream)).strip()


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_code_does_what_it_does_in_jupyter(on_each_kernel, name):
    source, expected = ORDINARY[name]
    assert printed(on_each_kernel, source) == expected


def test_joblib_runs_with_any_number_of_jobs_and_any_backend(judged):
    source = """import warnings; warnings.simplefilter("ignore")
from joblib import Parallel, delayed
for backend in (None, "loky", "threading", "multiprocessing"):
    for jobs in (-1, 2):
        print(*Parallel(n_jobs=jobs, backend=backend)(delayed(double)(x) for x in (1, 2)))"""
    assert printed(judged, source).splitlines() == ["2 4"] * 8


def test_pandas_knows_time_zones(judged):
    source = "import pandas as pd\nprint(pd.Timestamp('2027-07-01', tz='Europe/Berlin').utcoffset())"
    assert printed(judged, source) == "2:00:00"


def test_a_pool_has_the_same_size_on_every_machine(judged):
    assert printed(judged, "print(mp.cpu_count(), ProcessPoolExecutor()._max_workers)") == "4 4"
