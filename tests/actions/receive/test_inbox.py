"""Collecting from the exchange, also with real separate accounts."""

import os
import pwd
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import pytest
from plain_course import BIN, FULL_MARKS, RIGHT, WRONG, Course

from autograder.actions.setup.init import init
from autograder.cli.collect import trust
from autograder.cli.doctor import doctor
from autograder.cli.release import release


def test_malformed_entries_links_and_special_files_stop_nothing(course, capsys):
    good = course.submit("a+b", course.work(**RIGHT), "2026-03-01 13:00:00.5 +0100")
    (good / "model.ipynb").symlink_to(course.root / "source/hw1/hw1.ipynb")
    (good / "source").symlink_to(course.root / "source")
    os.mkfifo(good / "pipe")
    for name in ("junk", "..+hw1+x", "other+hw2+2026"):
        (good.parent / name).mkdir()
    (good.parent / "linker+hw1+2026-03-01 12:00:00 UTC").symlink_to(course.root / "source/hw1")
    course.submit("vague", course.work(**RIGHT), "noon")
    assert not course.collect()
    assert "Skipped 'junk'" in capsys.readouterr().out
    assert sorted(os.listdir(course.root / "submitted/a+b/hw1")) == [
        "hw1.ipynb",
        "submission_secret.txt",
        "timestamp.txt",
    ]
    grades = course.grade()
    assert {student: one.status for student, one in grades.items()} == {
        "a+b": "graded",
        "linker": "held",
        "vague": "held",
    }
    assert grades["a+b"].attempt.arrival.time == datetime(2026, 3, 1, 12, 0, 0, 500_000, UTC)


def test_a_tas_edit_stays_until_a_new_attempt_and_is_then_kept(course):
    course.submit("a", course.work(**WRONG))
    course.collect()
    course.write("submitted/a/hw1/hw1.ipynb", course.work(**RIGHT))
    course.collect()
    assert course.grade()["a"].score == FULL_MARKS
    course.submit("a", course.work(**WRONG), "2026-03-01 13:00:00 UTC")
    course.collect()
    assert course.grade()["a"].score == 0
    assert next(course.root.glob("attempts/a/hw1/02-*/hw1.ipynb")).read_bytes() == bytes(course.work(**RIGHT))


@pytest.fixture
def public_folder():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@pytest.mark.slow
def test_separate_accounts(course, as_user, public_folder):
    exchange = public_folder / "exchange"
    course.configure(f"c.Exchange.root = '{exchange}'")
    release(course.assignment())

    def submit(account, answers, *arguments):
        home = Path(tempfile.mkdtemp(dir=public_folder))
        (home / "hw1").mkdir()
        (home / "hw1/hw1.ipynb").write_bytes(bytes(course.work(**answers)))
        shutil.chown(home, account)
        command = [BIN / "nbgrader", "submit", "hw1", "--course=small", f"--Exchange.root={exchange}", *arguments]
        subprocess.run([*as_user(account), *command], cwd=home, env={"HOME": str(home), "PATH": os.defpath}, check=True)

    submit("daemon", RIGHT)
    submit("nobody", WRONG, "--student=daemon")
    submit("bin", RIGHT, "--Exchange.timestamp_format=2026-03-01 12:00:00 UTC")
    owners = {pwd.getpwuid(entry.stat().st_uid).pw_name for entry in (exchange / "small/inbound").iterdir()}
    assert owners == {"daemon", "nobody", "bin"}

    said = course.autograder("collect", "hw1", check=False).stdout
    assert "from the account nobody" in said
    assert "claims 2026-03-01 12:00:00 UTC" in said
    grades = course.grade()
    assert (grades["daemon"].score, grades["bin"].status) == (FULL_MARKS, "held")
    trust(course.assignment(), ["bin"])
    assert course.grade()["bin"].score == FULL_MARKS


def test_doctor_checks_who_can_reach_the_course_and_the_exchange(public_folder, capsys):
    init(public_folder / "course")
    course = Course(public_folder / "course")
    assert doctor(course.root)
    assert "exchange is inside the course" in capsys.readouterr().out
    (public_folder / "exchange").mkdir(0o700)
    course.configure(f"c.Exchange.root = '{public_folder}/exchange'")
    course.root.chmod(0o755)
    assert not doctor(course.root)
    assert capsys.readouterr().out.count("PROBLEM") == 2
