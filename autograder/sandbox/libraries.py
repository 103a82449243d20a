"""Let libraries work without what confinement denies: /dev/shm, which all users share, and named sockets.

Each Python that a notebook starts runs a copy of this file as its `sitecustomize`, so it imports nothing of ours.
"""

import importlib.util
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

# A pool's default size would otherwise depend on the machine, and pass the limit on processes on a large one.
CORES = 4
SEMAPHORE_BYTES = 32


def adapt() -> None:
    for name in ("cpu_count", "process_cpu_count"):
        if hasattr(os, name):
            setattr(os, name, lambda: CORES)
    adapters: dict[str, Callable[[Any], None]] = {"torch": _adapt_torch}
    if sys.platform == "linux":
        adapters |= {
            "_multiprocessing": _keep_semaphores_at_home,
            "_posixshmem": _keep_shared_memory_at_home,
            "multiprocessing": _prefer_fork,
            "multiprocessing.heap": _keep_heap_at_home,
            "multiprocessing.managers": _connect_managers_by_pairs,
        }
    for name in adapters.keys() & sys.modules.keys():
        adapters[name](sys.modules[name])
    sys.meta_path.insert(0, AfterImport(adapters))


class AfterImport:
    """A finder that hands each of some modules to a function, as soon as it is imported."""

    def __init__(self, adapters: dict[str, Callable[[Any], None]]) -> None:
        self.adapters = adapters

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name not in self.adapters:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target)
            if spec and spec.loader:
                spec.loader = AdaptingLoader(spec.loader, self.adapters[name])  # type: ignore[assignment]
                return spec
        return None


class AdaptingLoader:
    def __init__(self, loader: Any, adapter: Callable[[Any], None]) -> None:
        self.loader, self.adapter = loader, adapter

    def create_module(self, spec: ModuleSpec) -> Any:
        return self.loader.create_module(spec)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self.loader
        self.loader.exec_module(module)
        self.adapter(module)


def _at_home(name: str) -> str:
    return os.path.join(os.environ["HOME"], f".shm-{name.lstrip('/')}")


def _keep_semaphores_at_home(module: Any) -> None:
    """Every lock, queue and pool of multiprocessing rests on a semaphore, which may lie in any shared mapping."""
    import ctypes
    import mmap

    real = module.SemLock

    class SemLock(real):  # type: ignore[misc, valid-type]
        name: str | None = None

        def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
            with open(_at_home(name), "xb") as file:
                file.write(bytes(SEMAPHORE_BYTES))
            lock = cls._rebuild(0, kind, maxvalue, name)
            if unlink:
                module.sem_unlink(name)
                lock.name = None
            if ctypes.CDLL(None).sem_init(ctypes.c_void_p(lock.handle), True, value):
                raise ValueError(f"{value} is no value for a semaphore")
            return lock

        @classmethod
        def _rebuild(cls, handle: int, kind: int, maxvalue: int, name: str) -> Any:
            with open(_at_home(name), "r+b") as file:
                memory = ctypes.c_char.from_buffer(mmap.mmap(file.fileno(), SEMAPHORE_BYTES))
            # Given no name, the real class takes the address as it is.
            lock = super()._rebuild(ctypes.addressof(memory), kind, maxvalue, None)
            lock.name, lock.memory = name, memory
            return lock

    module.SemLock = SemLock
    module.sem_unlink = lambda name: os.unlink(_at_home(name))


def _keep_shared_memory_at_home(module: Any) -> None:
    module.shm_open = lambda name, flags, mode=0o600: os.open(_at_home(name), flags, mode)
    module.shm_unlink = lambda name: os.unlink(_at_home(name))


def _keep_heap_at_home(heap: Any) -> None:
    heap.Arena._dir_candidates = []


def _prefer_fork(multiprocessing: Any) -> None:
    """The forkserver, which is the default from Python 3.14, listens on a socket."""
    contexts = multiprocessing.context._concrete_contexts
    contexts["forkserver"] = multiprocessing.context._default_context._default_context = contexts["fork"]


def _connect_managers_by_pairs(managers: Any) -> None:
    """A manager's address becomes a pair of sockets that its clients inherit. Each sends its connection through it."""
    import socket
    from multiprocessing import connection, reduction

    pairs: dict[str, tuple[socket.socket, socket.socket]] = {}

    class PairListener:
        def __init__(self, address: str) -> None:
            self.address = address

        def accept(self) -> Any:
            [descriptor] = reduction.recvfds(pairs[self.address][0], 1)
            return connection.Connection(descriptor)

    def listen(address: str, **options: Any) -> Any:
        return PairListener(address) if address in pairs else connection.Listener(address, **options)

    def connect(address: str, authkey: bytes) -> Any:
        if address not in pairs:
            return connection.Client(address, authkey=authkey)
        ours, theirs = connection.Pipe()
        with theirs:
            reduction.sendfds(pairs[address][1], [theirs.fileno()])
        connection.answer_challenge(ours, authkey)
        connection.deliver_challenge(ours, authkey)
        return ours

    def start(manager: Any, *args: Any, **kwargs: Any) -> None:
        manager._address = f"manager-{os.getpid()}-{len(pairs)}"
        pairs[manager._address] = socket.socketpair()
        real_start(manager, *args, **kwargs)

    real_start, managers.BaseManager.start = managers.BaseManager.start, start
    managers.listener_client["pickle"] = listen, connect


def _adapt_torch(torch: Any) -> None:
    """Seed it, and let tensors travel between processes as copies, since its shared memory is in /dev/shm."""
    from multiprocessing.reduction import ForkingPickler

    # A student's own torch.py is not ours to adapt.
    if not hasattr(torch, "UntypedStorage"):
        return
    torch.manual_seed(0)
    reducers = ForkingPickler._extra_reducers  # type: ignore[attr-defined]
    for kind in [kind for kind in reducers if kind.__module__.partition(".")[0] == "torch"]:
        del reducers[kind]
    torch.UntypedStorage._new_shared = classmethod(lambda cls, size, device="cpu": cls(size, device=device))


def _run_shadowed_sitecustomize() -> None:
    sys.path.remove(os.path.dirname(__file__))
    spec = PathFinder.find_spec("sitecustomize")
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if __name__ == "sitecustomize":
    adapt()
    _run_shadowed_sitecustomize()
