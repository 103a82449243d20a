import platform
from types import SimpleNamespace

import psutil
import pytest
from plain_course import BIN, run

from autograder.actions.setup.doctor import examine


def texts(course, level):
    return "\n".join(finding.text for finding in examine(course.root) if finding.level == level)


def test_limits_that_the_machine_cannot_meet_and_unset_variables_are_noted(course):
    course.configure("c.Autograder.disk_mb = c.Autograder.memory_mb = 1e12\nc.Autograder.environment = ['NOT_SET']")
    notes = texts(course, "note")
    assert all(phrase in notes for phrase in ["one at a time", "Lower c.Autograder.memory_mb", "NOT_SET"])


def test_a_windows_drive_is_explained(course, monkeypatch):
    course.configure('c.Autograder.readable = ["data"]')
    data = course.write("data/x.csv", "1").parent
    disks = [SimpleNamespace(mountpoint="/", fstype="ext4"), SimpleNamespace(mountpoint=str(course.root), fstype="9p")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
    monkeypatch.setattr(platform, "release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    [problem] = texts(course, "problem").splitlines()
    assert problem.startswith(f"{data}, which is the readable folder, lies on a Windows drive")


@pytest.mark.slow
def test_a_readable_folder_that_is_missing_is_a_problem(course):
    course.configure('c.Autograder.readable = ["data"]')
    assert "does not exist" in texts(course, "problem")


# The listener stays open in the command, as that of WSL2's mirrored network does.
TAKES_THE_LISTENER = """import os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.NOTIFY, "acct")
rules.load()
for descriptor in map(int, os.listdir("/proc/self/fd")):
    if "seccomp" in os.path.realpath(f"/proc/self/fd/{descriptor}"):
        os.set_inheritable(descriptor, True)
os.execv(sys.argv[1], sys.argv[1:])"""


@pytest.mark.slow
def test_confinement_holds_where_another_program_has_the_listener(tmp_path):
    said = run(tmp_path, "python", "-c", TAKES_THE_LISTENER, BIN / "autograder", "doctor").stdout
    assert "Confinement holds" in said
    assert "Another program holds" in said
