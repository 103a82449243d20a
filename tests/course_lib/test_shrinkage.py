import numpy as np
import pytest
from plain_course import PROJECT
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict

import course_lib
from course_lib.exercises.hw6 import _study

X, y = np.array([[1.0, 0], [1, 1], [0, 1]]), np.array([4.0, 3, -1])


def test_the_worked_values():
    assert course_lib.ridge(X, y, 2) == pytest.approx([26 / 15, 1 / 15])
    assert course_lib.ridge_bias_variance(X, [3, -1], 2, 2) == pytest.approx((1016 / 675, 424 / 675))
    assert [course_lib.soft_threshold(z, 2) for z in (5, -5, 1.5)] == [3, -3, 0]
    assert course_lib.coordinate_step([3.25, 0], X, y, 1, 0.5) == -0.375
    assert course_lib.lasso_path(X, y, [0.5, 2]) == pytest.approx(np.array([[3.5, -0.5], [2.5, 0]]))


@pytest.mark.parametrize("rows", [6, 120])
@pytest.mark.parametrize("lam", [20, 300])
def test_both_fits_agree_with_scikit_learn(rows, lam):
    Z, centred = _study.Z[:rows], _study.CENTRED[:rows]
    assert course_lib.ridge(Z, centred, lam) == pytest.approx(Ridge(lam, fit_intercept=False).fit(Z, centred).coef_)
    theirs = Lasso(lam / rows, fit_intercept=False, tol=1e-13, max_iter=10**5).fit(Z, centred).coef_
    assert course_lib.lasso(Z, centred, lam) == pytest.approx(theirs, abs=1e-5)


def test_cross_validation_agrees_with_scikit_learn():
    model = Lasso(300 / 96, tol=1e-13, max_iter=10**5)
    predicted = cross_val_predict(model, _study.Z, _study.responses, cv=PredefinedSplit(_study.FOLDS))
    ours = course_lib.lasso_cv_errors(_study.Z, _study.responses, _study.FOLDS, [300])
    assert ours == pytest.approx([np.mean((predicted - _study.responses) ** 2)])


def test_the_exact_bias_and_variance_agree_with_a_simulation():
    truth = X @ [3, -1]
    fits = [X @ course_lib.ridge(X, noisy, 2) for noisy in np.random.default_rng(0).normal(truth, 2, (3000, 3))]
    exact = course_lib.ridge_bias_variance(X, [3, -1], 2, 2)
    assert course_lib.bias_variance(fits, truth) == pytest.approx(exact, rel=0.06)


def test_bad_input_is_named():
    for fit in (course_lib.ridge, course_lib.lasso):
        with pytest.raises(ValueError, match="lam must be positive"):
            fit(X, y, 0)
    with pytest.raises(ValueError, match="column of zeros"):
        course_lib.lasso(X * [1, 0], y, 1)


def test_students_get_the_same_patients_with_responses_from_the_recipe():
    assert np.array_equal(
        np.loadtxt(PROJECT / "solutions/hw6/patients.csv", delimiter=",", skiprows=1), _study.patients
    )
    noise = _study.responses - _study.signal(_study.features)
    assert noise.std() == pytest.approx(_study.NOISE, rel=0.15)
    assert not set(map(tuple, _study.features)) & set(map(tuple, _study.read("held_out.csv")))
