"""Servers in processes of their own, on the loopback."""

import contextlib
import socket
import subprocess
import time

import psutil
import requests


def free_ports(count):
    with contextlib.ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_until(condition, seconds=150):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.2)
    return result


@contextlib.contextmanager
def running(command, url, log, **options):
    """Run a server until the block ends. It is up when `url` answers with 200."""

    def is_up():
        assert process.poll() is None, log.read_text()
        with contextlib.suppress(requests.RequestException):
            return requests.get(url, timeout=5, allow_redirects=False).status_code == 200

    with log.open("a") as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options)
    try:
        wait_until(is_up)
        yield process
    finally:
        if process.poll() is None:
            kill(process, grace=20)


def kill(process, grace=0):
    """End a process and all that it started. With seconds of `grace`, it is asked first."""
    parent = psutil.Process(process.pid)
    family = [parent, *parent.children(recursive=True)]
    if grace:
        process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(grace)
    for member in family:
        with contextlib.suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()
