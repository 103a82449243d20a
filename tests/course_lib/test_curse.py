import numpy as np
import pytest
from scipy import stats

from course_lib import edge_length, median_nearest_distance, simulate_nearest_distances


def test_worked_edges():
    assert [edge_length(1 / 4, p) for p in (1, 2, 3)] == pytest.approx([0.25, 0.5, 0.62996], abs=5e-6)


def test_published_values_in_ten_dimensions():
    found = [edge_length(0.01, 10), edge_length(0.1, 10), median_nearest_distance(500, 10)]
    assert found == pytest.approx([0.631, 0.794, 0.518], abs=5e-4)


def test_the_median_keeps_its_digits_for_a_huge_sample():
    assert median_nearest_distance(10**18, 1) == pytest.approx(np.log(2) / 1e18, rel=1e-12, abs=0)


@pytest.mark.parametrize(("N", "p"), [(1, 1), (5, 2), (20, 3)])
def test_the_simulation_agrees_with_rejection_sampling_and_with_the_formula(N, p):
    rng = np.random.default_rng(0)
    simulated = simulate_nearest_distances(N, p, 4000, rng)
    norms = np.linalg.norm(rng.uniform(-1, 1, (10_000 * N, p)), axis=1)
    rejection = norms[norms <= 1][: 4000 * N].reshape(4000, N).min(axis=1)
    assert stats.ks_2samp(simulated, rejection).pvalue > 1e-3
    assert np.mean(simulated < median_nearest_distance(N, p)) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        (edge_length, (10, 2), "r must be a fraction"),
        (edge_length, (0.1, 0), "p must be a whole number"),
        (median_nearest_distance, (2.5, 2), "N must be a whole number"),
        (simulate_nearest_distances, (5, 2, 0, np.random.default_rng(0)), "B must be a whole number"),
    ],
)
def test_bad_input_is_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)
