"""One student's process: it runs cells and uses answers, as the judge asks."""

import contextlib
import functools
import inspect
import os
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from typing import IO

import msgspec
import numpy as np

from autograder.sandbox import answers, wire
from autograder.sandbox.clock import TimeLimitExceeded
from autograder.sandbox.outputs import Channel
from autograder.sandbox.shell import Shell
from autograder.sandbox.trials import Trials

REQUESTS = msgspec.msgpack.Decoder(wire.Start | wire.Run | wire.Ask | wire.Modules)
ANY_LENGTH = 2**32


def serve(shell: Shell, requests: IO[bytes], replies: IO[bytes], confine: Callable[[wire.Start], None]) -> None:
    pid = os.getpid()

    def reply(message: wire.Message) -> None:
        # A process that the student forked must not answer too.
        if os.getpid() != pid:
            os._exit(0)
        wire.send(replies, message)

    start = wire.receive(requests, REQUESTS)
    try:
        confine(start)
        _move_in(shell, start)
        _seed_generators()
    except Exception as error:
        reply(wire.Ready(f"{type(error).__name__}: {error}"))
        return
    shell.announce = reply
    shell.clock.start()
    reply(wire.Ready())
    trials = Trials(shell)
    while True:
        request = wire.receive(requests, REQUESTS, ANY_LENGTH)
        if isinstance(request, wire.Run):
            reply(shell.run(request))
        elif isinstance(request, wire.Ask):
            for answer in trials.replies(request) if request.programs else _answer(shell, request):
                reply(answer)
        else:
            reply(wire.Modules(list(_imported_libraries(start.home))))


def _imported_libraries(home: str) -> Iterator[str]:
    for name, module in list(sys.modules.items()):
        file = inspect.ismodule(module) and vars(module).get("__file__")
        if file and not file.startswith(home):
            yield name


def _move_in(shell: Shell, start: wire.Start) -> None:
    os.chdir(start.folder)
    os.environ.update(dict.fromkeys(["HOME", "TMPDIR", "XDG_CACHE_HOME"], start.home))
    tempfile.tempdir = start.home
    python_path = [start.startup, os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, python_path))
    # As in Jupyter, the current folder comes after the standard library.
    position = next((at for at, path in enumerate(sys.path) if path.endswith("-packages")), 0)
    sys.path[position:position] = ["", start.folder]
    sys.dont_write_bytecode = True
    shell.outputs.room = min(start.output_bytes, wire.LONGEST_MESSAGE // 2)
    shell.outputs.redirect_descriptors(start.home)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: _print_to_descriptors(shell))


def forget_our_modules() -> None:
    """Our files are out of reach, which would upset tools that go through all modules, such as autoreload."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "autograder"]:
        del sys.modules[name]


def _print_to_descriptors(shell: Shell) -> None:
    """In a pool's worker. What it gave to its own copy of the shell would never be seen."""

    def write(channel: Channel, text: str) -> None:
        os.write(shell.outputs.files[channel], text.encode(errors="replace"))

    shell.outputs.write = write  # type: ignore[method-assign]


def _seed_generators() -> None:
    """So that a regrade gives the same result. A PyTorch that is imported later is seeded then."""
    random.seed(0)
    np.random.seed(0)
    # The source of entropy behind `default_rng()`.
    vars(np.random.bit_generator)["randbits"] = random.Random(1).getrandbits
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(0)


def _answer(shell: Shell, ask: wire.Ask) -> Iterator[wire.Reply]:
    if ask.name not in shell.user_ns:
        yield from [wire.Raised(wire.UNDEFINED, ask.name)] * len(ask.cases)
        return
    answer = shell.user_ns[ask.name]
    prepared = functools.cache(lambda: answers.prepare(answer, ask.probe, ask.symbols))
    deadline = shell.clock.now() + ask.seconds
    with _silenced(shell):
        for case in ask.cases:
            try:
                with shell.clock.until(deadline, ask.seconds):
                    value = prepared()(case)
                if len(value) > wire.LONGEST_ANSWER:
                    raise ValueError("the result is far too large: over 2 MB")
                yield wire.Returned(value)
            except TimeLimitExceeded as error:
                yield shell.described(error)
                return
            except BaseException as error:
                yield shell.described(error)


@contextlib.contextmanager
def _silenced(shell: Shell) -> Iterator[None]:
    """Drop what hidden cases print or draw, which would give them away."""
    room, shell.outputs.room = shell.outputs.room, 0
    try:
        yield
    finally:
        shell.outputs.take()
        shell.outputs.room = room
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")
