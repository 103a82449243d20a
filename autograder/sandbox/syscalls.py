"""seccomp: which system calls the server and its children may make. What is not listed fails, for root too."""

import ctypes
import errno
import fcntl
import os
import socket
import tempfile
import termios

import pyseccomp as seccomp
from pyseccomp import EQ, MASKED_EQ, NE, Arg

from autograder.sandbox import wire

ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile copy_file_range splice
    open openat creat close close_range dup dup2 dup3 pipe pipe2 flock fsync fdatasync ftruncate fadvise64
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents getdents64
    getcwd chdir fchdir mkdir mkdirat rmdir rename renameat renameat2 unlink unlinkat symlink symlinkat link linkat
    umask mmap munmap mremap mprotect madvise msync mincore brk membarrier get_mempolicy mbind
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2
    sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack restart_syscall
    alarm pause getitimer setitimer timer_create timer_settime timer_gettime timer_delete
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    fork vfork execve execveat exit exit_group wait4 waitid futex set_robust_list set_tid_address rseq arch_prctl
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups
    uname sysinfo getrandom getcpu getrlimit getpriority sched_yield sched_getaffinity sched_getparam
    sched_getscheduler sched_get_priority_max sched_get_priority_min
    chmod fchmod fchmodat kill tgkill setsid seccomp landlock_create_ruleset landlock_add_rule landlock_restrict_self
"""
CHANGING_USER = "setgroups setresgid setresuid"
# Landlock does not cover these, and copying a file calls them: they report success and do nothing.
IGNORED = "chown fchown lchown fchownat utime utimes utimensat futimesat"
REFUSED = "socket connect bind ptrace process_vm_readv process_vm_writev truncate setpgid setpriority mknod mknodat"
# Libraries do without these on a disk that lacks them.
UNSUPPORTED = "fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr"

# Landlock cannot keep these to a child's own files and processes, or not on every kernel. The grader then does.
MODES = "chmod fchmod fchmodat"
SIGNALS = "kill tgkill"
MOVES = "rename renameat renameat2 link linkat"
FIRST_ABI_WITH_MOVES, FIRST_ABI_WITH_TRUNCATE = 2, 3

IOCTLS = [termios.TCGETS, termios.TIOCGWINSZ, termios.FIONREAD, termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX]
FCNTLS = [
    *(fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL),
    *(fcntl.F_GETLK, fcntl.F_SETLK, fcntl.F_SETLKW),
]
PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS = 1, 4, 15, 16, 38
NEW_NAMESPACE_OR_PARENT = 0x7E028000
SET_MODE_FILTER, NEW_LISTENER = 1, 8
INSTRUCTION_BYTES = 8
DENY, PRETEND = seccomp.ERRNO(errno.EPERM), seccomp.ERRNO(0)

libc = ctypes.CDLL(None, use_errno=True)


def prctl(option: int, value: int) -> None:
    libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def number_of(name: str) -> int:
    """A call's number, which is negative where this processor or this libseccomp lacks the call."""
    return int(seccomp.resolve_syscall(seccomp.Arch.NATIVE, name))


def confine_server(changes_user: bool) -> None:
    # ENOSYS makes the C library fall back on older calls, as from clone3 to clone.
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))
    _add(rules, seccomp.ALLOW, ALLOWED)
    _add(rules, PRETEND, IGNORED)
    _add(rules, DENY, REFUSED)
    _add(rules, seccomp.ERRNO(errno.ENOTSUP), UNSUPPORTED)
    if changes_user:
        _add(rules, seccomp.ALLOW, CHANGING_USER)
    for name, position, choices in [
        ("ioctl", 1, IOCTLS),
        ("fcntl", 1, FCNTLS),
        ("prctl", 0, [PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS]),
        ("prlimit64", 0, [0]),
    ]:
        for choice in choices:
            _add(rules, seccomp.ALLOW, name, Arg(position, EQ, choice))
    _add(rules, seccomp.ALLOW, "clone", Arg(0, MASKED_EQ, NEW_NAMESPACE_OR_PARENT, 0))
    # asyncio needs a pair. One for datagrams could send to any socket by name.
    _add(rules, seccomp.ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))
    rules.load()


class Program(ctypes.Structure):
    """The kernel's sock_fprog."""

    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class ChildFilter:
    """What a child gives up of the server's calls. It is compiled once, in the server."""

    def __init__(self, landlock: wire.Landlock | None) -> None:
        self.landlock = landlock
        rules = _child_rules(landlock)
        if landlock:
            _add(rules, seccomp.NOTIFY, MODES)
            if not landlock.scopes_signals:
                _add(rules, seccomp.NOTIFY, SIGNALS, Arg(0, NE, 0))
            if landlock.abi < FIRST_ABI_WITH_MOVES:
                _add(rules, seccomp.NOTIFY, MOVES)
        with tempfile.TemporaryFile(dir=os.curdir) as file:
            rules.export_bpf(file)
            file.seek(0)
            instructions = file.read()
        self.program = Program(len(instructions) // INSTRUCTION_BYTES, instructions)

    def load(self) -> int | None:
        """Returns the descriptor on which the grader hears of the calls that are left to it, if there are any."""
        flags = NEW_LISTENER if self.landlock else 0
        arguments = map(ctypes.c_long, (number_of("seccomp"), SET_MODE_FILTER, flags))
        listener = int(libc.syscall(*arguments, ctypes.byref(self.program)))
        if listener >= 0:
            return listener if self.landlock else None
        if not self.landlock:
            raise OSError(ctypes.get_errno(), "seccomp refused a filter")
        # A process can have one listener, and WSL2's mirrored network and some containers have taken it.
        rules = _child_rules(self.landlock)
        _add(rules, PRETEND, MODES)
        if not self.landlock.scopes_signals:
            _add(rules, DENY, SIGNALS, Arg(0, NE, os.getpid()))
        rules.load()
        return None


def _child_rules(landlock: wire.Landlock | None) -> seccomp.SyscallFilter:
    """A child keeps its limits, its process group, its filters and its tie to the server."""
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    _add(rules, DENY, "setsid seccomp")
    _add(rules, DENY, "prlimit64", Arg(2, NE, 0))
    for option in (PR_SET_PDEATHSIG, PR_SET_DUMPABLE):
        _add(rules, DENY, "prctl", Arg(0, EQ, option))
    # `timeout` signals the group that it believes it has made, which here is the notebook's.
    _add(rules, DENY, "kill", Arg(0, EQ, 0))
    if landlock and landlock.abi < FIRST_ABI_WITH_TRUNCATE:
        for name, position in [("open", 1), ("openat", 2)]:
            for mode in (os.O_RDONLY, os.O_ACCMODE):
                _add(rules, DENY, name, Arg(position, MASKED_EQ, os.O_ACCMODE | os.O_TRUNC, mode | os.O_TRUNC))
    return rules


def _add(rules: seccomp.SyscallFilter, action: int, names: str, *conditions: Arg) -> None:
    for name in names.split():
        if number_of(name) >= 0:
            rules.add_rule(action, name, *conditions)
