"""seccomp: which system calls the server and its children may make. What is not listed fails, for root too."""

import errno
import fcntl
import os
import socket
import termios

import pyseccomp as seccomp
from py_landlock import get_abi_version
from pyseccomp import EQ, MASKED_EQ, NE, Arg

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
    kill tgkill setsid seccomp landlock_create_ruleset landlock_add_rule landlock_restrict_self
"""
# Landlock does not cover these, and copying a file calls them: they report success and do nothing.
IGNORED = "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat futimesat"
REFUSED = "socket connect bind ptrace process_vm_readv process_vm_writev truncate setpgid setpriority mknod mknodat"
WITHOUT_ATTRIBUTES = "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr"

IOCTLS = [termios.TCGETS, termios.TIOCGWINSZ, termios.FIONREAD, termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX]
FCNTLS = [
    *(fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL),
    *(fcntl.F_GETLK, fcntl.F_SETLK, fcntl.F_SETLKW),
]
PR_SET_PDEATHSIG, PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS = 1, 15, 16, 38
NEW_NAMESPACE_OR_PARENT = 0x7E028000
FIRST_ABI_WITH_TRUNCATE, FIRST_ABI_WITH_SIGNALS = 3, 6
DENY = seccomp.ERRNO(errno.EPERM)


def confine_server() -> None:
    # ENOSYS makes the C library fall back on older calls, as from clone3 to clone.
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))
    for action, names in [
        (seccomp.ALLOW, ALLOWED),
        (seccomp.ERRNO(0), IGNORED),
        (DENY, REFUSED),
        (seccomp.ERRNO(errno.ENOTSUP), WITHOUT_ATTRIBUTES),
    ]:
        for name in names.split():
            _add(rules, action, name)
    for name, position, choices in [
        ("ioctl", 1, IOCTLS),
        ("fcntl", 1, FCNTLS),
        ("prctl", 0, [PR_SET_PDEATHSIG, PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS]),
        ("prlimit64", 0, [0]),
    ]:
        for choice in choices:
            _add(rules, seccomp.ALLOW, name, Arg(position, EQ, choice))
    _add(rules, seccomp.ALLOW, "clone", Arg(0, MASKED_EQ, NEW_NAMESPACE_OR_PARENT, 0))
    # asyncio needs a pair. One for datagrams could send to any socket by name.
    _add(rules, seccomp.ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))
    rules.load()


def confine_child() -> None:
    """Take away what the server needed: a child keeps its limits, its process group and its tie to the server."""
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    rules.add_rule(DENY, "setsid")
    rules.add_rule(DENY, "prlimit64", Arg(2, NE, 0))
    rules.add_rule(DENY, "prctl", Arg(0, EQ, PR_SET_PDEATHSIG))
    abi = get_abi_version()
    if abi < FIRST_ABI_WITH_SIGNALS:
        for name in ("kill", "tgkill"):
            rules.add_rule(DENY, name, Arg(0, NE, os.getpid()))
    if abi < FIRST_ABI_WITH_TRUNCATE:
        for name, position in [("open", 1), ("openat", 2)]:
            for mode in (os.O_RDONLY, os.O_ACCMODE):
                _add(rules, DENY, name, Arg(position, MASKED_EQ, os.O_ACCMODE | os.O_TRUNC, mode | os.O_TRUNC))
    rules.load()


def _add(rules: seccomp.SyscallFilter, action: int, name: str, *conditions: Arg) -> None:
    """Add a rule, unless this processor or this libseccomp lacks the call."""
    if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
        rules.add_rule(action, name, *conditions)
