"""Small parts of the sentences that we show."""

from collections.abc import Sequence


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
