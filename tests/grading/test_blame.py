"""Which of several passing edits decide the line that is shown."""

from autograder.grading.lines.blame import likeliest
from autograder.grading.lines.borrowing import BORROWED, Solutions
from autograder.grading.lines.program import Program
from autograder.grading.lines.statements import NOT_UPDATED, statement_edits

NO_SOLUTIONS = Solutions([], set(), set())


def statement_on(program, line):
    return next(statement for statement in program.statements if statement.lineno == line)


def test_a_missing_update_is_blamed_only_where_no_line_can_be_mended():
    program = Program("def f(xs):\n    e = min(xs)\n    for x in xs:\n        if x < e:\n            return x")
    update = next(edit for edit in statement_edits(program) if edit.kind == NOT_UPDATED)
    comparison = program.replacing(statement_on(program, 4).test, "x <= e")
    assert likeliest(program, "f", NO_SOLUTIONS, [update, comparison]) == [comparison]
    assert likeliest(program, "f", NO_SOLUTIONS, [update]) == [update]


def test_a_line_that_does_what_a_solution_does_is_spared():
    program = Program("def f(X, g):\n    p = predict(X)\n    return mean(p != g)")
    early = program.replacing(statement_on(program, 2).value, "(predict(X) > 0.5)", BORROWED)
    late = program.replacing(statement_on(program, 3).value, "(mean((p > 0.5) != g))", BORROWED)
    assert likeliest(program, "f", NO_SOLUTIONS, [early, late]) == [late]
    assert likeliest(program, "f", NO_SOLUTIONS, [early]) == [early]
