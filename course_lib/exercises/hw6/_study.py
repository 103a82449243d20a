"""The homework's data: real features, with responses that are simulated so that no one can look them up.

The features are those of the diabetes study in Efron, Hastie, Johnstone and Tibshirani, "Least Angle Regression"
(2004), as scikit-learn ships them. `patients.csv` is a copy of the file beside the notebook, and `held_out.csv` has the
features of the other 322 patients.
"""

from pathlib import Path

import numpy as np

import course_lib

NAMES = ["age", "sex", "bmi", "bp", "tc", "ldl", "hdl", "tch", "ltg", "glu"]
NOISE = 20.0


def read(name):
    return np.loadtxt(Path(__file__).with_name(name), delimiter=",", skiprows=1)


patients = read("patients.csv")
features, responses = patients[:, :-1], patients[:, -1]

# These four are also in the notebook: change both or neither.
Z = course_lib.standardize(features, features)
CENTRED = responses - responses.mean()
PENALTIES = np.geomspace(5000, 100, 12)
FOLDS = np.arange(len(Z)) % 5


def signal(X):
    """What the responses are, but for normal noise with standard deviation NOISE."""
    age, _, bmi, bp, _, _, hdl, _, ltg, glu = course_lib.standardize(features, X).T
    return 150 + 12 * bmi + 16 * bp - 30 * hdl + 18 * bmi * ltg + 14 * age**2 - 12 * bp * glu


def with_responses(X, seed):
    """Each patient twice, with opposite noise. The noise then adds just NOISE^2 to every model's mean squared error."""
    noise = np.random.default_rng(seed).normal(size=len(X))
    noise *= NOISE / np.sqrt(np.mean(noise**2))
    return np.vstack([X, X]), np.concatenate([signal(X) + noise, signal(X) - noise])
