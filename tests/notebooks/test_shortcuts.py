import judged_course
import pytest

from autograder.notebooks.shortcuts import forbidden_uses

FORBIDDEN = ["sklearn", "numpy.linalg.lstsq", "numpy.var"]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("def fit(X):\n    return np.linalg.lstsq(X)", "return np.linalg.lstsq(X)"),
        ("from numpy.linalg import lstsq as go\ndef fit(X):\n    return go(X)", "return go(X)"),
        ("def fit(X):\n    import sklearn.svm\n    return sklearn.svm.SVC()", "return sklearn.svm.SVC()"),
        ("from sklearn.svm import *\ndef fit(X):\n    return SVC(len(X))", "return SVC(len(X))"),
        ("solve = np.linalg.lstsq\ndef fit(X):\n    return solve(X)", "solve = np.linalg.lstsq"),
        ("from sklearn.svm import SVC as fit", "from sklearn.svm import SVC as fit"),
        ("from numpy.linalg import solve, lstsq as fit", "from numpy.linalg import solve, lstsq as fit"),
        ("from sklearn.somewhere import *", "from sklearn.somewhere import *"),
        ("def fit(X):\n    return __import__('sklearn')", "return __import__('sklearn')"),
        ("def fit(X):\n    return X.var(ddof=1)", "return X.var(ddof=1)"),
        ("def fit(X):\n    return np.array(X).var()", "return np.array(X).var()"),
        ("def fit(X):\n    var = X.mean()\n    return var", None),
        ("class fit:\n    def var(self): pass\n    def sd(self): return self.var()", None),
        ("from numpy.linalg import solve as fit", None),
        ("from sklearn.svm import *\ndef fit(X):\n    return X", None),
        ("def fit(X):\n    return np.linalg.solve(X)  # not sklearn", None),
        ("from sklearn import svm\ndef fit(X):\n    return X\nprint(svm.SVC(), fit(1))", None),
    ],
)
def test_only_what_the_answer_reaches_is_flagged(source, line):
    flags = forbidden_uses("fit", FORBIDDEN, ["import numpy as np", source], [source], ())
    assert [flag.line for flag in flags] == ([line] if line else [])


@pytest.mark.parametrize("source", ["from mine import go as fit", "import mine\nfit = mine.go", "from mine import *"])
def test_a_module_of_the_students_hides_nothing(source):
    module = "import sklearn\ndef go(X):\n    return sklearn.go(X)\nfit = go\ndef plot():\n    return sklearn.plot()"
    flags = forbidden_uses("fit", FORBIDDEN, [module, source], [module, source], {"mine"})
    assert [flag.line for flag in flags] == ["return sklearn.go(X)"]


def test_a_shortcut_by_import_is_flagged_in_a_cell_and_in_a_module(judged):
    lent = "from math import fsum as total"
    in_a_cell = {"hw1.ipynb": judged_course.answered(judged.course, total=lent)}
    in_a_module = {"hw1.ipynb": judged_course.answered(judged.course, total="from mine import total")}
    for work in (in_a_cell, in_a_module | {"mine.py": lent.encode()}):
        assert [flag.line for flag in judged.mark(work, "total_test").flags] == [lent]
