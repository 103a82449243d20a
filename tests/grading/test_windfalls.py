"""Points that an answer owes to something other than its code are flagged."""

import json

import pytest
from plain_course import Course, Work, cell, hidden, notebook_of

RIGHT = {"error": "error = distance(1, 4)", "saved": "open('out.txt', 'w').write('a');"}
TESTS = {"error": "assert error == distance(1, 4)", "saved": "assert open('out.txt').read() == 'a'"}
FILES = {"helper.py": "def distance(a, b): return abs(a - b)\n"}


def question(name, answer, test):
    solution = cell(f"### BEGIN SOLUTION\n{answer}\n### END SOLUTION", name, solution=True)
    return [solution, cell(hidden(test), f"{name}_test", points=1)]


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell("from helper import distance", "given")]
    for name, answer in RIGHT.items():
        cells += question(name, answer, TESTS[name])
    with bench_for(Course.plain(tmp_path_factory.mktemp("windfalls"), cells, files=FILES)) as bench:
        yield bench


def flagged(bench, work, files=()):
    scores = bench.result({"hw1.ipynb": bytes(work), **dict(files)}).scores
    assert all(score.score == 1 for score in scores)
    return {score.cell: str(score.flags[0]) for score in scores if score.flags}


@pytest.mark.parametrize(
    "answer", ["opn('out.txt', 'w').write('a')", "open('output.txt', 'w').write('a');", "def save(): pass"]
)
def test_an_old_output_that_passes_for_the_answer_is_flagged(bench, answer):
    flags = flagged(bench, bench.course.work(**RIGHT).answer(saved=answer), {"out.txt": b"a"})
    assert flags == {"saved_test": "would earn only 0 of 1 without the out.txt that was handed in"}


def test_an_output_that_the_code_writes_again_is_not(bench):
    assert not flagged(bench, bench.course.work(**RIGHT), {"out.txt": b"a"})


@pytest.mark.parametrize("path", ["out.txt", "results/out.txt"])
def test_an_output_that_the_instructor_left_in_the_source_is_flagged_where_it_passes(tmp_path, bench_for, path):
    saved, added = f"open('{path}', 'w').write('a');", "old = open('db.txt').read()\nopen('db.txt', 'w').write(old);"
    cells = question("added", added, "assert open('db.txt').read() == old == 'b'")
    cells += question("saved", saved, f"assert open('{path}').read() == 'a'")
    with bench_for(Course.plain(tmp_path, cells, files={path: "a", "db.txt": "b"})) as bench:
        assert not flagged(bench, bench.course.work(added=added, saved=saved), {path: b"a"})
        flag = f"would earn only 0 of 1 without the {path} that the model answers left in the source folder"
        assert flagged(bench, bench.course.work(added=added), {path: b"a"}) == {"saved_test": flag}
        assert flagged(bench, bench.course.work(added=added)) == {"saved_test": flag}


@pytest.mark.parametrize("stub", [None, "def greet(): pass"])
def test_a_model_file_that_goes_over_the_students_own_is_flagged(tmp_path, bench_for, stub):
    cells = question("greet", "import mine", "assert mine.greet() == 'Hello'")
    course = Course.plain(tmp_path, cells, files={"mine.py": "def greet(): return 'Hello'"})
    (tmp_path / "release/hw1/mine.py").unlink()
    if stub:
        course.write("release/hw1/mine.py", stub)
    with bench_for(course) as bench:
        work = bench.course.work(greet="import mine")
        assert not flagged(bench, work, {"mine.py": b"greet = lambda: 'Hello'"})
        flag = "would earn only 0 of 1 with the student's own copy of mine.py"
        assert flagged(bench, work, {"mine.py": b"greet = lambda: 'Bye'"}) == {"greet_test": flag}


def test_a_helper_that_was_corrected_after_the_release_is_not_flagged(tmp_path, bench_for):
    faulty = "def greet(): return 'Bye'"
    course = Course.plain(tmp_path, question("greet", "import mine", "assert mine.greet() == 'Hello'"), files={})
    course.write("release/hw1/mine.py", faulty)
    course.write("source/hw1/mine.py", "def greet(): return 'Hello'")
    with bench_for(course) as bench:
        assert not flagged(bench, bench.course.work(greet="import mine"), {"mine.py": faulty.encode()})


def test_a_file_that_an_earlier_notebook_writes_is_not_flagged(tmp_path, bench_for):
    course = Course.plain(tmp_path, question("saved", RIGHT["saved"], TESTS["saved"]))
    reading = "text = open('out.txt').read()"
    course.write("source/hw1/two.ipynb", json.dumps(notebook_of(question("text", reading, "assert text == 'a'"))))
    course.generate()
    second = Work(json.loads((course.release_folder / "hw1/two.ipynb").read_text())).answer(text=reading)
    with bench_for(course) as bench:
        assert not flagged(bench, course.work(saved=RIGHT["saved"]), {"two.ipynb": bytes(second), "out.txt": b"a"})


@pytest.mark.parametrize(
    "answer",
    [
        "def distance(a, b): return {}\nerror = distance(1, 4)",
        "distance = lambda a, b: {}\nerror = distance(1, 4)",
        "def distance(a, b): return {}\ndef work(): return distance(1, 4)\nerror = work()",
        "def work(): return distance(1, 4, 0)\ndef distance(a, b, c=0): return {}\nerror = work()",
    ],
)
def test_a_function_that_replaces_the_given_one_is_flagged_if_it_is_wrong(bench, answer):
    flags = flagged(bench, bench.course.work(**RIGHT).answer(error=answer.format("a - b")))
    assert flags == {"error_test": "would earn only 0 of 1 if the test used the given `distance`, not the student's"}
    assert not flagged(bench, bench.course.work(**RIGHT).answer(error=answer.format("max(a, b) - min(a, b)")))


def test_so_is_one_that_breaks_the_test_of_a_right_answer(bench):
    work = bench.course.work(**RIGHT).answer(error="def distance(a, b): return a - b\nerror = abs(distance(1, 4))")
    score = bench.mark(work, "error_test")
    assert score.score == 0
    assert "would earn 1 of 1 if the test used the given `distance`" in str(score.flags[0])


@pytest.fixture(scope="module")
def lab(tmp_path_factory, bench_for):
    cells = [
        cell("data = [1, 2, 3]\ntolerance = 0.01\nrows = [2, 1]", "given"),
        *question("mean", "mean = sum(data) / 3", "assert abs(mean - sum(data) / len(data)) < tolerance"),
        cell("data = [4, 5]", "more"),
        *question("top", "top = max(data)", "assert top == max(data)"),
        *question("order", "rows.sort()", "assert rows == [1, 2]"),
    ]
    with bench_for(Course.plain(tmp_path_factory.mktemp("data"), cells)) as bench:
        yield bench


def lab_work(lab, mean):
    return lab.course.work(mean=mean, top="top = max(data)", order="rows = [1, 2]")


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("data = [1, 2, 9]\nmean = sum(data) / 3", "data"),
        ("tolerance = 1\nmean = 2.5", "tolerance"),
        ("for tolerance in [0.1, 1]:\n    mean = 2 + tolerance / 2", "tolerance"),
    ],
)
def test_a_pass_that_rests_on_replaced_data_is_flagged(lab, answer, name):
    flag = f"would earn only 0 of 1 if the test used the given `{name}`, not the student's"
    assert flagged(lab, lab_work(lab, answer)) == {"mean_test": flag}


@pytest.mark.parametrize(
    "answer",
    [
        "data = [1, 2, 3]\nmean = sum(data) / 3",
        "def work(): return sum(data) / 3\nmean = work()\ndata = (3, 2, 1)",
        "data = [3, 2, 1]\nmean = (lambda data: sum(data) / 6)(data * 2)",
        "tolerance = 1\ndef work(tolerance=tolerance): return 2 * tolerance\nmean = work()",
        "data = [2]\ndef work():\n    global data\n    data = data * 2\nwork()\nmean = len(data)",
    ],
)
def test_a_right_answer_that_sets_the_data_again_is_not(lab, answer):
    assert not flagged(lab, lab_work(lab, answer))


def test_a_comparison_does_not_take_over_the_answer_to_an_earlier_question(tmp_path, bench_for):
    one = question("one", "choice = 'b'", "assert choice in 'bc'")
    two = question("two", "choice = 'c'", "assert choice == 'c'")
    with bench_for(Course.plain(tmp_path, one + two)) as bench:
        flags = flagged(bench, bench.course.work(one="choice = 'c'", two="choice == 'a'"))
    assert flags == {"two_test": "would earn only 0 of 1 without the `choice` of an earlier question"}


def test_a_function_that_reads_a_hidden_tests_variable_is_flagged_either_way(tmp_path, bench_for):
    cells = question("top", "def top(xs): return max(xs)", "data = [1, 9]\nassert top(data) == 9")
    with bench_for(Course.plain(tmp_path, cells)) as bench:

        def outcome(answer):
            score = bench.mark(bench.course.work(top=answer), "top_test")
            return score.score, ["hidden test did not set `data`" in flag.cause for flag in score.flags]

        assert outcome("data = [3]\ndef top(xs): return max(data)") == (1, [True])
        assert outcome("data = max\ndef top(xs): return data(xs)") == (0, [True])
        assert outcome("data = [3]\ndef top(data): return max(data)") == (1, [])


def test_a_cell_that_shows_what_a_hidden_test_stored_is_kept_from_the_student(tmp_path, bench_for):
    answer = "book = {}\ndef enrol(name):\n    book[name] = 1"
    with bench_for(Course.plain(tmp_path, question("enrol", answer, "enrol('a secret')"))) as bench:
        work = bench.course.work(enrol=answer).add("print(1)", "enrol_test").add("book", "enrol_test")
        *_, showing, other = json.loads(bench.graded(work).notebooks["hw1.ipynb"])["cells"]
        assert showing["metadata"]["autograder"] == {"public_source": "book"} and "autograder" not in other["metadata"]
