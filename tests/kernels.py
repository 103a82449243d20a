"""Other kernels than this one, for tests.

As a script, `python tests/kernels.py COMMAND ...` runs a command on which Landlock's calls fail as they do in gVisor.
"""

import contextlib
import errno
import os
import sys
from unittest import mock

import py_landlock
import pyseccomp

WITHOUT_LANDLOCK = [sys.executable, __file__]
KERNELS = ["this one", "ABI 1", "ABI 2", "ABI 3", "ABI 4", "ABI 5", "ABI 6", "RHEL 9.7", "no Landlock"]


@contextlib.contextmanager
def pretending(kernel):
    """A sandbox that starts in here asks of Landlock only what `kernel` has, and so is held to that kernel's rules."""
    import pytest

    if kernel == "this one":
        yield
    elif kernel == "no Landlock":
        if os.geteuid() != 0:
            pytest.skip("a spare user needs root")
        with mock.patch("py_landlock.get_abi_version", side_effect=py_landlock.LandlockNotAvailableError):
            yield
    else:
        abi = 6 if kernel == "RHEL 9.7" else int(kernel.removeprefix("ABI "))
        if abi > py_landlock.get_abi_version():
            pytest.skip("this kernel is older")
        rejection = py_landlock.RulesetError if kernel == "RHEL 9.7" else None
        with (
            mock.patch("py_landlock.get_abi_version", return_value=abi),
            mock.patch("py_landlock.create_ruleset", wraps=py_landlock.create_ruleset, side_effect=rejection),
        ):
            yield


def deny_landlock():
    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    # Root needs no promise to gain no rights, and a container makes none for it.
    rules.set_attr(pyseccomp.Attr.CTL_NNP, os.geteuid() != 0)
    for call in ("landlock_create_ruleset", "landlock_add_rule", "landlock_restrict_self"):
        rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), call)
    rules.load()


if __name__ == "__main__":
    deny_landlock()
    os.execvp(sys.argv[1], sys.argv[1:])
