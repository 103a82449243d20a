"""A test that only prints its failure keeps nbgrader's score, and a person is asked."""

import pytest
from plain_course import Course, cell

HELPER = "def check(ok):\n    if not ok: print('Case %d is wrong' % 1)"
DOCTESTED = 'def example():\n    """\n    >>> result\n    2\n    """\n'
WORDED = {
    "doctest": f"import doctest\n{DOCTESTED}doctest.testmod()",
    "pytest": "import pytest\nopen('test_it.py', 'w').write(f'def test(): assert {result} == 2')\n"
    "pytest.main(['-qs', '--disable-plugin-autoload', '-pno:faulthandler', 'test_it.py']);",
    "caught": "try:\n    assert work() == 2\nexcept AssertionError:\n    print('Test failed')",
    "helper": "check(work() == 2)",
}
UNWORDED = {"praise": "if work() == 2: print('Well done')", "comparison": "print('Equal:', work() == 2)"}
SOUND = {
    "shows": "print('The result is', work())",
    "announces": "print('Trying the cases that often fail')\nassert work() > 0",
    "expects": "try:\n    int('x')\nexcept ValueError:\n    print('It failed, as it should')",
}


def answer(result, prints="pass"):
    return f"result = {result}\ndef work():\n    {prints}\n    return result"


@pytest.mark.parametrize(("model", "noticed"), [(answer(2), WORDED | UNWORDED), ("result = None", WORDED)])
def test_only_wrong_work_is_flagged(tmp_path, faulty_bench, model, noticed):
    tests = [cell(source, name, points=1) for name, source in (WORDED | UNWORDED | SOUND).items()]
    course = Course.plain(tmp_path, [cell(HELPER, "setup"), cell(model, "answer", solution=True), *tests])
    with faulty_bench(course) as bench:
        right = bench.result(course.work(answer=answer(2, "print('my first try failed')")))
        wrong = bench.result(course.work(answer=answer(3)))
    assert [score.cell for score in right.scores if score.flags] == []
    assert {score.cell for score in wrong.scores if score.flags} == set(noticed)
    assert wrong.auto_score == right.auto_score == len(tests)
