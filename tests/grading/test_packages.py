"""A missing package that costs points is flagged, and tried again. One that costs none is not."""

import judged_course
import pytest
from plain_course import RIGHT, WRONG

COSTLY = {
    "import above the answer": "import absent\ndef {name}(xs): return absent.f(xs)",
    "import in the answer": "def {name}(xs):\n    import absent\n    return absent.f(xs)",
    "the answer is imported": "from absent.part import {name}",
    "star import": "from absent import *\ndef {name}(xs): return f(xs)",
    "by way of a variable": "import absent as a\nmodel = a.Model()\ndef {name}(xs): return model(xs)",
    "by way of a list": "import absent\nfound = []\nfound.append(absent.f())\ndef {name}(xs): return found",
    "caught": "try:\n    import absent\nexcept ImportError:\n    pass\ndef {name}(xs): return absent.f(xs)",
    "optional dependency": "def {name}(xs):\n    raise ImportError(\"Missing optional dependency 'absent'.\")",
}
HARMLESS = [
    "from google.colab import drive\ndrive.mount('/content')\n",
    "import absent\nabsent.plot(np.ones(3))\n",
    "from numpy import misspelt\n",
]


def flags(graded):
    return [flag for score in graded.result.scores for flag in score.flags]


@pytest.mark.parametrize("case", COSTLY)
def test_lost_points_are_flagged(plain, judged, case):
    on_plain = plain.graded(plain.course.work(**RIGHT).answer(double=COSTLY[case].format(name="double")))
    on_judged = judged.graded(judged_course.answered(judged.course, total=COSTLY[case].format(name="total")))
    for graded in (on_plain, on_judged):
        assert {flag.kind for flag in flags(graded)} == {"missing package"}
        assert "absent" in flags(graded)[0].cause
        assert graded.retryable


@pytest.mark.parametrize("above", HARMLESS)
@pytest.mark.parametrize("answers", [RIGHT, WRONG])
def test_an_import_on_which_no_test_depends_is_not_flagged(plain, above, answers):
    graded = plain.graded(plain.course.work(**answers).answer(double=above + answers["double"]))
    assert not flags(graded)
    assert not graded.retryable


@pytest.mark.parametrize(
    "old",
    [
        "np.int(1)",
        "np.NaN",
        "np.product([1])",
        "np.histogram([1], normed=True)",
        "__import__('pandas').DataFrame().append({})",
        "__import__('sklearn.metrics').metrics.mean_squared_error([1], [1], squared=False)",
    ],
)
def test_what_an_older_version_had_is_flagged(plain, old):
    graded = plain.graded(plain.course.work(**RIGHT).answer(double=f"{old}\n{RIGHT['double']}"))
    assert not flags(graded)
    graded = plain.graded(plain.course.work(**RIGHT).answer(double=f"def double(xs): return {old}"))
    assert "older version" in flags(graded)[0].cause


@pytest.mark.parametrize(
    "answer",
    [
        "def double(xs): return np.histogram(xs, misspelt=True)",
        "def scaled(xs): return xs\ndef double(xs): return scaled(xs, normalize=True)",
    ],
)
def test_a_keyword_that_no_version_had_is_just_wrong(plain, answer):
    assert not flags(plain.graded(plain.course.work(**RIGHT).answer(double=answer)))


def test_chained_assignment_is_flagged_where_it_costs_points(plain):
    pytest.importorskip("pandas", minversion="3")
    filling = "import pandas as pd\ntable = pd.DataFrame({'k': [np.nan]})\ntable['k'].fillna(2, inplace=True)\n"
    work = plain.course.work(**RIGHT).answer(double=filling + "def double(xs): return [table.k[0] * x for x in xs]")
    assert "chained assignment" in flags(plain.graded(work))[0].cause
    assert not flags(plain.graded(work.answer(double=filling + WRONG["double"])))
