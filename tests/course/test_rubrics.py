import pytest

from autograder.course.master import MasterCell
from autograder.course.rubrics import guide_of, model_answer_of, rubric_of


def cell_of(model, points=3, kind="markdown"):
    metadata = {"nbgrader": {"grade": True, "solution": True, "points": points, "grade_id": "why"}}
    return MasterCell(kind, "why", model, "", "", metadata)


def written(guide, points=3, heading="**Marking guide.**"):
    return cell_of(f"### BEGIN SOLUTION\nIt overfits.\n\n{heading}\n\n{guide}\n### END SOLUTION", points)


def items(cell):
    return [(item.text, item.points) for item in rubric_of(cell)]


@pytest.mark.parametrize(
    "form",
    [
        "- ({n} points) {text}",
        "- {n} pts: {text}",
        "* **{n} marks**: {text}",
        "* **{n} marks:** {text}",
        "- **({n} pt)** {text}",
        "- [{n} pts] - {text}",
        "- {n}pt — {text}",
        "- {n} points for {text}",
        "- {n} points {text}",
        "{n} points: {text}",
        "1. {text} [{n}]",
        "1) {text} ({n} marks).",
        "(a) {text}: {n} points",
        "- {text} - {n} pts",
        "- {text}: {n}",
        "- [{n}] {text}",
        "+{n} {text}",
        "- +{n}: {text}",
        "- {text} (+{n})",
        "+ {n} pts: {text}",
        "| {text} | {n} |",
        "| {n} pts | {text} |",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\n\n"])
def test_lists_as_instructors_type_them(form, newline):
    expected = [("Says that $x[1] = -2$ is *wrong*", 2), ("3 points lie above the line", 1)]
    guide = newline.join(form.format(text=text, n=n) for text, n in expected)
    assert items(written(guide)) == expected


@pytest.mark.parametrize(
    "heading", ["Rubric:", "### Rubric", "**Mark scheme**", "__Grading:__", "MARKING GUIDE (3 points)", "*Rubric*:"]
)
def test_headings(heading):
    cell = written("- (3 points) All of it.", heading=heading)
    assert items(cell) == [("All of it.", 3)]
    assert model_answer_of(cell) == "It overfits."


@pytest.mark.parametrize(
    "line",
    ["-1 No units", "- (-1 point) No units", "- −1: No units", "- Deduct 1 point for No units", "- No units [-1]"],
)
def test_deductions(line):
    assert items(written(f"- (3 points) Right.\n{line}")) == [("Right.", 3), ("No units", -1)]


def test_deductions_alone_start_from_full_marks():
    assert [points for _, points in items(written("-1 No units\n-0.5 Rounds early"))] == [3, -1, -0.5]


def test_fractions():
    guide = "- (½ point) a\n- (1/2 point) b\n- (1,5 points) c\n- (.5 points) d"
    assert [points for _, points in items(written(guide))] == [0.5, 0.5, 1.5, 0.5]


def test_wrapped_items_notes_and_totals():
    guide = (
        "Be kind.\n\n- (2 points) One that\n  runs on\nand on.\n- (1 point) Two.\n- Ignore spelling.\n\nTotal: 3 points"
    )
    assert items(written(guide)) == [("One that runs on and on.", 2), ("Two.", 1)]
    assert guide_of(written(guide)) == guide


@pytest.mark.parametrize("part", ["- Part 1 (2 points)", "- Part 1:", "**Part 1** (2 points)", "#### Part 1"])
def test_a_part_is_not_counted_beside_its_items(part):
    guide = f"{part}\n  - (1 point) Sign\n  - (1 point) Size\n\nPart 2: 1 point"
    assert items(written(guide)) == [("Part 1: Sign", 1), ("Part 1: Size", 1), ("Part 2", 1)]


def test_partial_credit_under_an_item_is_guidance():
    assert items(written("- (3 points) Both\n  - 1 point for one")) == [("Both (1 point for one)", 3)]


def test_a_table_with_a_header():
    guide = "| Criterion | Points |\n| --- | --- |\n| Sign | 1 |\n| Size | 2 |\n| **Total** | 3 |"
    assert items(written(guide)) == [("Sign", 1), ("Size", 2)]


def test_a_sentence_that_adds_up():
    cell = cell_of("Yes.\n\nRubric: 1 point for the sign, and 2 points for\nthe reason.")
    assert items(cell) == [("the sign", 1), ("the reason.", 2)]


@pytest.mark.parametrize(
    "guide",
    [
        "Use your judgement.",
        "1 point for each part. Part 1: the sign. Part 2: the size. Part 3: the reason.",
        "- 1 point for each reason\n- (1 point) A conclusion",
        "- (0-2 points) Clarity\n- (1 point) Sign",
        "- Clarity: 0-2 points\n- (1 point) Sign",
        "(1) The sign\n(2) The size",
        "- As in Hastie [1]\n- As in Bishop [4]",
        "- The median: 7",
        "-2 pts: Sign\n-1 pt: Size",
        "- (30 points) From another question",
    ],
)
def test_a_doubtful_guide_gives_no_items_but_can_be_shown(guide):
    assert items(written(guide)) == []
    assert guide_of(written(guide)) == guide


@pytest.mark.parametrize(
    "model",
    ["", "- 2 points: outliers\n- 1 point: leverage", "1. See [2]\n2. See [1]", "Grading is a kind of ranking."],
)
def test_an_answer_is_not_a_guide(model):
    assert items(cell_of(model)) == []
    assert model_answer_of(cell_of(model)) == model


def test_a_task_cells_mark_scheme():
    cell = cell_of("Draw it (3 points).\n=== BEGIN MARK SCHEME ===\n+2 Axes\n+1 Title\n=== END MARK SCHEME ===\nEnjoy.")
    assert items(cell) == [("Axes", 2), ("Title", 1)]
    assert model_answer_of(cell) == "Draw it (3 points).\nEnjoy."


def test_comments_in_a_code_cell():
    model = (
        "def f():\n    ### BEGIN SOLUTION\n    # Rubric:\n    # - 2 pts: Axes\n    #   in logs\n    # - 1 pt: Title\n"
    )
    cell = cell_of(model + "    grading: int = x[1]\n    # -1 is the last\n    ### END SOLUTION", kind="code")
    assert items(cell) == [("Axes in logs", 2), ("Title", 1)]
    assert model_answer_of(cell) == "def f():\n    grading: int = x[1]\n    # -1 is the last"


def test_a_guide_ends_at_the_next_heading():
    cell = cell_of("## Rubric\n- (3 points) Right.\n## Answer\n- 2 points: outliers")
    assert items(cell) == [("Right.", 3)]
    assert model_answer_of(cell) == "## Answer\n- 2 points: outliers"


def test_keys_outlast_points_order_and_form():
    before = rubric_of(written("- (2 points) The sign.\n- (1 point) The size."))
    after = rubric_of(written("1. The  size [2]\n2. the sign [1]"))
    assert [item.key for item in before] == [item.key for item in reversed(after)]


def test_items_with_the_same_words_have_their_own_keys():
    assert len({item.key for item in rubric_of(written("+1 A reason\n+1 A reason\n+1 A reason"))}) == 3
