import pytest

from autograder.notebooks import names


@pytest.mark.parametrize(
    ("source", "defines", "uses"),
    [
        ("def f(a, k=k):\n    import os\n    return os, a, g", "f", "k g"),
        ("def f():\n    return [x for x in xs] + [x]", "f", "xs x"),
        ("ys = [x for x in xs]", "ys", "xs"),
        ("def f():\n    global n\n    n = n + 1", "f", "n"),
        ("total += step", "total", "total step"),
        ("class A(B):\n    size = 1\n    twice = size * 2", "A", "B"),
        ("%matplotlib inline\nfiles = !ls\nlen?\ny = x", "files y", "x"),
        ("%%time\ny = f(x)", "y", "f x"),
        ("y = (a\n % b)", "y", "a b"),
        ("y = await f()", "y", "f"),
        ("oops(", "", ""),
        ("def f(a, a): pass", "", ""),
    ],
)
def test_what_a_cell_defines_and_uses(source, defines, uses):
    assert (names.defines(source), names.uses(source)) == (set(defines.split()), set(uses.split()))


@pytest.mark.parametrize(
    ("source", "texts"),
    [
        ("\n!ls\n@cache\ndef f():  # why\n    pass", ["!ls", "@cache\ndef f():  # why\n    pass"]),
        ("a = 1; b = 2", ["a = 1", "b = 2"]),
        ("a = (1,\n  2); b = 2", ["a = (1, 2)", "b = 2"]),
    ],
)
def test_each_statement_has_its_own_text(source, texts):
    assert [statement.text for statement in names.statements(source)] == texts


def test_changes_in_place_are_told_from_reads():
    statements = names.statements("xs.sort()\ntable['a'][0] = 1\nprint(ys.copy())")
    assert [statement.changes for statement in statements] == [{"xs"}, {"table"}, set()]


def test_a_cell_of_countless_magics_is_not_transformed():
    assert names.statements("!ls\n" * 5000) == ()
