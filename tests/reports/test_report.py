import re

import pytest
from built_grades import attempt, class_of, grade_from, grade_of
from msgspec.structs import replace

from autograder.course.results import AutoScore, Hold, Repair
from autograder.reports.report import projected_page, report_page
from autograder.reports.tally import Tally


def html_of(*students, **fields):
    return report_page(class_of(*students, **fields))


def text_of(*students):
    return " ".join(re.sub(r"<[^>]*>", " ", html_of(*students).partition("<body>")[2]).split())


def test_the_distribution_counts_scores_after_penalties_and_no_held_work():
    students = [grade_of(AutoScore("a", 10, score, "partly right")) for score in (0, 7, 10, 12)]
    late = grade_of(AutoScore("a", 10, 10, "right"), days_late=1)
    text = text_of(*students, late, grade_of(hold=Hold("limit", "why")))
    assert "5 of 6 students" in text and "Median 7.5 Mean 7.3" in text
    assert "1 0% 10% 20% 30% 40% 50% 60% 2 70% 80% 2 90%" in text


def test_exercises_come_hardest_first_and_unmarked_ones_last(wrong_rss):
    text = text_of(grade_of(AutoScore("essay", 5, None, "manual"), AutoScore("easy", 4, 4, "right"), wrong_rss()))
    assert re.search(r"provisional.* rss 6 points 1 33% .*“several features” easy .*100% essay 5 points 1 –", text)


def test_named_mistakes_come_by_count(wrong_rss):
    marks = [wrong_rss(mistake=name, hint=f"Hint on {name}.") for name in ("root", "mean", "mean")]
    forgiven = grade_of(marks[0], by_hand={"rss_test": 6})
    text = text_of(*map(grade_of, marks), forgiven)
    assert "2 rss mean Hint on mean. 1 rss root Hint on root." in text
    assert "no known mistake None." in text


def test_unknown_wrong_answers_are_grouped_by_behaviour(wrong_rss):
    def student(got, detail, outcome="raised"):
        return grade_of(wrong_rss(got, behaviour=got), AutoScore("plain", 1, 0, outcome, detail=detail))

    text = text_of(student("41", "KeyError"), student("42", "KeyError"), student("42", "Stub", "unanswered"))
    assert re.search(r"rss group 1 2 students .*Theirs 42 .*plain group 2 2 students KeyError .*Theirs 41", text)
    assert "Stub" not in text and "1 unanswered" in text


def test_names_appear_only_in_the_folded_last_part(wrong_rss):
    html = html_of(
        grade_of(wrong_rss(flags=["Used sklearn."]), student="id-1", repairs=[Repair("moved", "Moved a cell.")]),
        grade_from([attempt(student="id-2", doubt="Sent two files.")], "id-2"),
        grade_of(student="id-3", hold=Hold("unreadable", "Not a notebook.")),
        grade_from([], "id-4"),
        grade_from([attempt(student="id-5")], "id-5"),
        names={"id-1": "Student A"},
        notes=["No such student: id-6."],
    )
    projected, folded = html.split('<details id="staff">')
    private = ["Student A", "Used sklearn.", "Moved a cell.", "Sent two files.", "Not a notebook"]
    for text in private + [f"id-{number}" for number in range(1, 7)]:
        assert text in folded and text not in projected


def test_a_flag_is_counted_while_the_work_is_unmarked(wrong_rss):
    assert "1 flagged 1 unmarked" in text_of(grade_of(wrong_rss(flags=["a"]), AutoScore("essay", 5, None, "manual")))


def test_an_empty_class_and_an_assignment_without_points_have_reports():
    assert "Nothing has a score yet." in text_of()
    assert "out of 0 points" in text_of(grade_of(AutoScore("a", 0, 0, "right")))


@pytest.mark.parametrize(
    "leak",
    [
        "No such file: '/home/secret/data.csv'",
        "No such file: '/Users/Secret Name/My Files/secret.csv'",
        r"No such file: 'C:\\Users\\secret\\hw1.csv'",
        r"cannot open C:\Users\Secret Name\hw1.csv today",
        "/scratch/secret/hw1/data.csv not found",
        "~secret/data.csv not found",
        "../../home/secret/x not found",
        "write to secret@example.edu",
        "name 'ana_model' is not defined",
        "name 'munozData' is not defined",
        "MUÑOZ was here",
        "the id is am4711.",
        "the id is zz99",
    ],
)
def test_the_projected_part_has_no_path_name_or_id_from_an_error(leak, wrong_rss):
    wrong = grade_of(wrong_rss(leak), AutoScore("plain", 1, 0, "raised", detail=f"OSError: {leak}"), student="am4711")
    html = html_of(wrong, grade_from([], "zz99"), names={"am4711": "Ana Muñoz"})
    projected = html.partition("<body>")[2].partition('<details id="staff">')[0]
    assert "OSError: " in projected
    assert not re.search(r"(?i)secret|ana_|mu[nñ]oz|am4711|zz99", projected) and "Name\\" not in projected


def test_errors_that_differ_only_in_a_path_are_one_group_and_code_is_left_alone():
    def student(path):
        detail = f"FileNotFoundError: '{path}'\nIn your code:\n    r = max(a) /n + b / c"
        return grade_of(AutoScore("a", 1, 0, "raised", detail=detail))

    html = html_of(student("/home/one/a.csv"), student("/home/two/b.csv"), names={"other": "Max"})
    assert "2 students</span>" in html and "In their code:\n    r = max(a) /n + b / c" in html


def test_the_report_is_dated_and_does_not_address_one_student(wrong_rss):
    text = text_of(grade_of(wrong_rss(mistake="m", hint="Your code gives you `your_x`. You halve yours.")))
    assert "Their code gives them your_x . They halve theirs." in text
    assert re.search(r"as of \d+ \w+ 20\d\d, \d\d:\d\d UTC", text)


def test_a_grade_that_is_replaced_leaves_no_trace_in_the_report(wrong_rss):
    plain = AutoScore("plain", 1, 0, "raised", detail="KeyError")
    before = grade_of(wrong_rss(mistake="m", hint="A hint."), plain)
    after = grade_of(AutoScore("rss_test", 6, 6, "right"), AutoScore("plain", 1, None, "manual"))
    sheet = class_of(before)
    pages = []
    for grades in ([before, after], [after]):
        tally = Tally(sheet.rules, sheet.points, {})
        tally.put("other", grade_of(wrong_rss(behaviour="b"), AutoScore("plain", 1, 0, "unanswered")))
        for grade in grades:
            tally.put("one", grade)
        pages.append(re.sub("<time>.*</time>", "", projected_page(tally)))
    assert pages[0] == pages[1] and "KeyError" not in pages[0] and "A hint." not in pages[0]


def test_wrong_fixed_answers_are_left_out_until_the_keys_are_due(wrong_rss):
    sheet = class_of(grade_of(replace(wrong_rss(), is_fixed=True)))
    assert "12.5" in report_page(sheet, with_keys=True)
    held_back = report_page(sheet, with_keys=False)
    assert "12.5" not in held_back and "A deadline is still open" in held_back
    assert "12.5" in report_page(class_of(grade_of(wrong_rss())), with_keys=False)
