"""Find a Score's final rows in the files that students get."""

import contextlib
import csv
import gzip
import io
import zipfile
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.course.files import Files
from autograder.exercises.declaring.score import Score

SAMPLE = 40
DIGITS = 5  # A file may hold fewer digits than the declaration has.
DELIMITERS = ",;\t "


def leaking_files(score: Score, files: Files) -> Iterator[str]:
    """The tables that hold most of the final rows, with their labels."""
    final = score.final
    observations = final.observations()
    if len(set(observations)) < 0.9 * len(observations):
        return  # Rows that repeat are in any sample, and are no leak.
    labels = final.y.reshape(len(final.y), -1)
    sought = [
        _entries([*row, *label]) for row, label in zip(final.table()[:SAMPLE].tolist(), labels.tolist(), strict=False)
    ]
    for path, data in files.items():
        rows_with: dict[str, set[int]] = {}
        wanted = set().union(*sought)
        for number, row in enumerate(_rows_in(path, data)):
            for entry in _entries(row) & wanted:
                rows_with.setdefault(entry, set()).add(number)
        found = [set.intersection(*(rows_with.get(entry, set()) for entry in entries)) for entries in sought if entries]
        if sum(map(bool, found)) > 0.9 * len(sought):
            yield path


def _entries(row: list[Any]) -> set[str]:
    entries = set()
    for entry in row:
        try:
            entries.add(f"{float(entry) + 0.0:.{DIGITS}g}")
        except (TypeError, ValueError, OverflowError):
            entries.add(str(entry).strip())
    return entries - {"", "nan", "None"}


def _rows_in(path: str, data: bytes) -> Iterator[list[Any]]:
    """The rows of a delimited text file or of NumPy's arrays. Other files, and damaged ones, have none."""
    with contextlib.suppress(ValueError, OSError, EOFError, csv.Error, zipfile.BadZipFile):
        if path.endswith(".gz"):
            yield from _rows_in(path.removesuffix(".gz"), gzip.decompress(data))
        elif path.endswith((".npy", ".npz")):
            loaded = np.load(io.BytesIO(data))
            arrays = [loaded] if isinstance(loaded, np.ndarray) else [one for one in loaded.values() if one.ndim]
            for length in {len(array) for array in arrays}:
                columns = [array.reshape(length, -1).astype(object) for array in arrays if len(array) == length]
                yield from np.hstack(columns).tolist()
        elif path.lower().endswith((".csv", ".tsv", ".txt", ".data", ".dat")):
            lines = data.decode("utf-8-sig", errors="replace").splitlines()
            delimiter = next((mark for mark in DELIMITERS if lines and mark in lines[0]), ",")
            yield from csv.reader(lines, delimiter=delimiter)
