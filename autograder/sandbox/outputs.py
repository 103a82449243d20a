"""Collect what a cell shows, up to a limit."""

import base64
import io
import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, Literal

from autograder.sandbox import wire

Channel = Literal["stdout", "stderr"]
Listener = Callable[[str, FrameType], None]  # hears what is written, and from which frame
LONGEST_TEXT = 50_000
MOST_OUTPUTS = 300
KEPT_TYPES = ("text/plain", "text/html", "text/markdown", "text/latex", "image/png", "image/jpeg", "image/svg+xml")


class Outputs:
    """One cell's outputs at a time. `room` is what is left of the whole notebook's allowance."""

    def __init__(self) -> None:
        self.room = wire.LONGEST_MESSAGE // 2
        self.files: dict[Channel, int] = {}
        # Apart from the outputs, so that neither a flood of them nor `clear_output` hides a failure.
        self.complaint = self.stray_stderr = ""
        self.clear()

    def clear(self) -> None:
        self.items: list[tuple[Channel, list[str]] | wire.Display | wire.Raised] = []
        self.text_room = LONGEST_TEXT
        self.cut = False

    def wipe(self) -> None:
        """As `clear_output` does, but that an error stays on record."""
        self.items = [item for item in self.items if isinstance(item, wire.Raised)]

    def write(self, channel: Channel, text: str) -> None:
        room = max(0, min(self.text_room, self.room))
        if len(self.items) >= MOST_OUTPUTS:
            room = 0
        kept = text[:room]
        self.cut |= len(kept) < len(text)
        if not kept:
            return
        self.text_room -= len(kept)
        self.room -= len(kept)
        last = self.items[-1] if self.items else None
        if isinstance(last, tuple) and last[0] == channel:
            last[1].append(kept)
        else:
            self.items.append((channel, [kept]))

    def note_stderr(self, text: str, is_complaint: bool) -> None:
        """Keep the end of it, where a report has its verdict."""
        if is_complaint:
            self.complaint = (self.complaint + text)[-LONGEST_TEXT:]
        else:
            self.stray_stderr = (self.stray_stderr + text)[-LONGEST_TEXT:]

    def take_stderr(self) -> tuple[str, str]:
        """What the instructor's code wrote to stderr, and what came there from we know not whom."""
        self.drain()
        taken = wire.clipped(self.complaint, LONGEST_TEXT), wire.clipped(self.stray_stderr, LONGEST_TEXT)
        self.complaint = self.stray_stderr = ""
        return taken

    def display(self, bundle: dict[str, Any], is_result: bool = False) -> None:
        data = {kind: _as_text(kind, bundle[kind]) for kind in KEPT_TYPES if kind in bundle}
        size = sum(len(text.encode()) for text in data.values())
        if size > self.room or len(self.items) >= MOST_OUTPUTS:
            self.cut = True
        else:
            self.room -= size
            self.items.append(wire.Display(data, is_result))

    def redirect_descriptors(self, folder: str) -> None:
        """Send what subprocesses and C code print to files, which `drain` reads."""
        channels: list[tuple[Channel, int]] = [("stdout", 1), ("stderr", 2)]
        for channel, descriptor in channels:
            self.files[channel] = os.open(os.path.join(folder, f".{channel}"), os.O_RDWR | os.O_CREAT | os.O_APPEND)
            os.dup2(self.files[channel], descriptor)

    def reclaim_stderr(self) -> None:
        """The student may have silenced a library by sending the descriptor elsewhere."""
        if "stderr" in self.files:
            os.dup2(self.files["stderr"], 2)

    def drain(self) -> None:
        for channel, file in self.files.items():
            if os.fstat(file).st_size:
                os.lseek(file, 0, os.SEEK_SET)
                text = os.read(file, LONGEST_TEXT + 1).decode(errors="replace")
                self.write(channel, text)
                if channel == "stderr":
                    self.note_stderr(text, is_complaint=False)
                os.ftruncate(file, 0)

    def take(self) -> list[wire.Stream | wire.Display | wire.Raised]:
        self.drain()
        taken = [
            wire.Stream(item[0], wire.clipped("".join(item[1]), LONGEST_TEXT)) if isinstance(item, tuple) else item
            for item in self.items
        ]
        if self.cut:
            taken.append(wire.Stream("stdout", "\n[The rest of this output was too long to keep.]\n"))
        self.clear()
        return taken


def _as_text(kind: str, value: Any) -> str:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return wire.clipped(str(value), LONGEST_TEXT if kind == "text/plain" else wire.LONGEST_MESSAGE)


class Capture(io.TextIOBase):
    """Stands in for sys.stdout or sys.stderr."""

    encoding = "utf-8"

    def __init__(self, outputs: Outputs, channel: Channel, noticed: Listener | None = None) -> None:
        self.outputs, self.channel, self.noticed = outputs, channel, noticed

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self.noticed and text:
            self.noticed(text, sys._getframe(1))
        self.outputs.write(self.channel, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1 if self.channel == "stdout" else 2

    def close(self) -> None:
        pass
