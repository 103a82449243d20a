"""Small parts of the sentences that we show."""

from collections.abc import Sequence
from datetime import datetime, tzinfo


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def local_time(time: datetime, zone: tzinfo) -> str:
    return f"{time.astimezone(zone):%Y-%m-%d %H:%M:%S %Z}"


def number(value: float) -> str:
    """Points as a reader sees them. Adding 0 turns -0.0 into 0.0."""
    return f"{round(value, 2) + 0.0:.10g}"


def counted(count: float, noun: str) -> str:
    shown = number(count)
    return f"1 {noun}" if shown == "1" else f"{shown} {noun}s"
