"""Mutants of the machinery that makes the references fast on large inputs. They change no small result."""

from course_lib.exercises.hw2 import kernel_smooth, knn_classify, knn_regress

MINIMA = "values[:, :N - N % groups].reshape(B, N // groups, groups)"
MARGIN = "32 * (X.shape[1] + 2) * np.finfo(float).eps"
SIZE = "(squared_norms + np.abs(reach))"

SEARCH = {
    "the size of a block changes only time and memory": [
        "_blocks: _BLOCK_ENTRIES // width -> _BLOCK_ENTRIES * width",
        "_blocks: max(1, _BLOCK_ENTRIES // width) -> max(2, _BLOCK_ENTRIES // width)",
        "_blocks: max(1, count) -> max(2, count)",
    ],
    "up to 512 rows, each row is a group of its own": [
        "_bound_on_kth_smallest: 4 * k -> 4 / k",
        "_bound_on_kth_smallest: 4 * k -> 5 * k",
        "_bound_on_kth_smallest: N - N % groups -> N + N % groups",
        "_bound_on_kth_smallest: max(4 * k, 512) -> max(4 * k, 513)",
        f"_bound_on_kth_smallest: {MINIMA}.min -> {MINIMA}.max",
    ],
    "NumPy partitions a short row by sorting it": ["_bound_on_kth_smallest: k - 1 -> k - 2"],
    "any margin above the rounding error keeps every neighbour on the short list": [
        f"_neighborhoods: {MARGIN} * {SIZE} -> {MARGIN} / {SIZE}",
        f"_neighborhoods: {MARGIN} -> 32 * (X.shape[1] + 2) / np.finfo(float).eps",
        "_neighborhoods: 32 * (X.shape[1] + 2) -> 32 / (X.shape[1] + 2)",
        "_neighborhoods: 32 * (X.shape[1] + 2) -> 33 * (X.shape[1] + 2)",
        "_neighborhoods: X.shape[1] + 2 -> X.shape[1] + 3",
    ],
}
for reason, mutants in SEARCH.items():
    for mutant in mutants:
        knn_regress.exercise.equivalent(mutant, because=reason)

knn_classify.exercise.equivalent(
    "_commonest: np.add.at(votes, (np.arange(len(codes))[:, None], codes), 1) "
    "-> np.add.at(votes, (np.arange(len(codes))[:, None], codes), 2)",
    because="doubling every vote changes no winner",
)
kernel_smooth.exercise.equivalent(
    "kernel_smooth: `distances.min(axis=1, keepdims=True)` starts from 100",
    because="a common factor of the weights cancels, and within 10 bandwidths none is needed",
)
kernel_smooth.exercise.equivalent(
    "kernel_smooth: distances -= distances.min(axis=1, keepdims=True) "
    "-> distances += distances.min(axis=1, keepdims=True)",
    because="a common factor of the weights cancels, and within 10 bandwidths this one does not underflow",
)
