"""Time and peak memory of `course_lib.knn_regress`, as ratios to scikit-learn's brute force.

    python benchmarks/knn.py [--points 20000] [--k 15] [--dimensions 2 10 50] [--repeats 3]

Each measurement has a fresh process, and the two libraries take turns. Both may use every core, unless
OMP_NUM_THREADS says otherwise. Peak memory is that of the whole process, with both libraries and the data loaded.
Exits 1 if the predictions disagree, or if k-NN or the kernel smoother passes 500 MB.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from course_lib import kernel_smooth, knn_regress
from course_lib.arrays import FloatArray

MEMORY_LIMIT_MB = 500
Method = Callable[[FloatArray, FloatArray, FloatArray, int], FloatArray]


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mb: float
    predictions: FloatArray


def brute_force(X: FloatArray, y: FloatArray, X_new: FloatArray, k: int) -> FloatArray:
    return np.asarray(KNeighborsRegressor(k, algorithm="brute").fit(X, y).predict(X_new))


def smoother(X: FloatArray, y: FloatArray, X_new: FloatArray, k: int) -> FloatArray:
    return kernel_smooth(X, y, X_new, bandwidth=1.0)


def measure(method: Method, points: int, p: int, k: int) -> Run:
    rng = np.random.default_rng(0)
    X, y, X_new = rng.normal(size=(points, p)), rng.normal(size=points), rng.normal(size=(points, p))
    start = time.perf_counter()
    predictions = method(X, y, X_new, k)
    seconds = time.perf_counter() - start
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, predictions)


def in_fresh_process(method: Method, points: int, p: int, k: int) -> Run:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(measure, method, points, p, k).result()


def compare(points: int, p: int, k: int, repeats: int) -> bool:
    """Print one row of the table, from the fastest run of each library, and say whether all is well."""
    turns = [[in_fresh_process(method, points, p, k) for method in (knn_regress, brute_force)] for _ in range(repeats)]
    ours, theirs = (min(runs, key=lambda run: run.seconds) for runs in zip(*turns, strict=True))
    smooth = in_fresh_process(smoother, points, p, k)
    agree = np.allclose(ours.predictions, theirs.predictions, rtol=0, atol=1e-12)
    print(
        f"| {p} | {ours.seconds:.2f} / {theirs.seconds:.2f} = {ours.seconds / theirs.seconds:.2f} "
        f"| {ours.peak_mb:.0f} / {theirs.peak_mb:.0f} = {ours.peak_mb / theirs.peak_mb:.2f} "
        f"| {'agree' if agree else 'DISAGREE'} | {smooth.seconds:.2f} s, {smooth.peak_mb:.0f} MB |"
    )
    return agree and max(ours.peak_mb, smooth.peak_mb) < MEMORY_LIMIT_MB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--points", type=int, default=20_000, help="training points, and as many queries")
    parser.add_argument("--k", type=int, default=15)
    parser.add_argument("--dimensions", type=int, nargs="+", default=[2, 10, 50])
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    print(f"{options.points:,} training points and queries, k = {options.k}; course_lib / scikit-learn\n")
    print("| Features | Seconds | Peak MB | Predictions | Kernel smoother |\n| --- | --- | --- | --- | --- |")
    sound = [compare(options.points, p, options.k, options.repeats) for p in options.dimensions]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
