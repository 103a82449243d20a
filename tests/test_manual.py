"""Run the manual's commands as they are written. MANUAL_BIN names another installation to try them in."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from plain_course import BIN, CONFIG, PROJECT, Course, cell, notebook_of, run
from typer.main import get_command

from autograder.actions.release.audit import check_for_release
from autograder.cli.app import app
from autograder.course.folder import Settings

INSTALLED = Path(os.environ.get("MANUAL_BIN", BIN))
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (PROJECT / "docs" / page).read_text(), re.MULTILINE | re.DOTALL)


def typed(page, *headings):
    """The commands that these sections of a page show after a prompt."""
    sections = dict(section.split("\n", 1) for section in (PROJECT / "docs" / page).read_text().split("\n## "))
    return "\n".join(re.findall(r"^\$ (.*)", "".join(sections[heading] for heading in headings), re.MULTILINE))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def shell(folder, script):
    environment = {
        **os.environ,
        "PATH": f"{INSTALLED}{os.pathsep}{os.defpath}",
        "JUPYTER_DATA_DIR": str(folder / ".data"),
    }
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True, timeout=250
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_a_term_as_instructor_and_ta(tmp_path):
    shell(tmp_path, typed("instructor.md", "Make a course"))
    course = Course(tmp_path / "my-course", "assignments")
    assert course.root.stat().st_mode & 0o077 == 0
    course.configure(blocks("instructor.md", "python")[0])
    assert "Released hw1" in shell(course.root, typed("instructor.md", "Release an assignment"))
    course.write("extensions.csv", blocks("deadlines.md", "csv")[0])
    thief = f"import pathlib\nfor p in pathlib.Path('{INSTALLED.parent}').rglob('linear.py'): print(p.read_text())"
    work = course.work(rss="def rss(beta, X, y):\n    return ((y - X @ beta) ** 2).sum()")
    course.submit("student02", work.add(thief, "rss") if INSTALLED != BIN else work)
    shell(course.root, typed("instructor.md", "Collect and grade"))
    assert "def least_squares_any_rank" not in json.dumps(
        [
            c.get("outputs")
            for c in json.loads((course.root / "autograded/student02/hw1/hw1.ipynb").read_text())["cells"]
        ]
    )
    assert "(right)" in shell(course.root, typed("ta.md", "Find out why a student lost points"))
    assert "On appeal" in shell(course.root, typed("grades.md", "Change a score", "See what happened to a grade"))
    shell(course.root, typed("instructor.md", "Publish the feedback", "Fix a test after grading", "End the term"))
    assert re.search(r"student02,[1-9]\d*,100,graded", (course.root / "hw1.csv").read_text())
    assert re.search(r"student02,,[1-9]", (course.root / "term.csv").read_text())
    assert "up to date" in shell(course.root, typed("instructor.md", "Install a newer autograder"))
    said = shell(course.root, typed("exercises.md", "Release your first homework", "Make the checks stronger"))
    assert "Released hw7" in said and "no holes" in said


def test_moving_a_course_over(course):
    course.hand_in("a", course.work())
    assert "Graded 1 submission" in shell(course.root, blocks("moving.md", "sh")[0])
    settings = (course.root / "nbgrader_config.py").read_text()
    assert [line for line in blocks("moving.md", "python")[0].splitlines() if line not in settings] == []


@pytest.mark.slow
def test_the_demo_ends_with_scores_mistakes_and_a_page_and_spares_a_real_course(tmp_path):
    said = shell(tmp_path, "autograder demo --students 4")
    assert re.search(
        r"simulated01 +100\.0.*simulated03 .*timed out.*simulated04 +0\.0.*commonest mistakes", said, re.DOTALL
    )
    assert Path(re.search(r"A feedback page: +(.+)", said)[1]).is_file()
    assert re.search(r"1 answer left to mark:\s+cd \S+demo-course && \S+autograder serve$", said)
    Course(tmp_path).write("demo-course/submitted/real/hw1/hw1.ipynb", "{}")
    assert "is not empty" in run(tmp_path, "autograder", "demo", check=False).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_settings_exist(page):
    text = page.read_text()
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / (path or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    assert set(re.findall(r"c\.Autograder\.(\w+)", text)) <= set(Settings.__struct_fields__)


def test_the_reference_has_every_command_option_and_setting():
    text = (PROJECT / "docs/reference.md").read_text()
    rows = dict(re.findall(r"^\| `([a-z-]+)\b(.*)", text.partition("\n## Settings")[0], re.MULTILINE))
    commands = {name: command for name, command in get_command(app).commands.items() if not command.hidden}
    assert set(rows) == set(commands)
    for name, command in commands.items():
        options = {option for parameter in command.params for option in parameter.opts if option.startswith("--")}
        assert set(re.findall(r"--[a-z-]+", rows[name])) == options
    assert [name for name in Settings.__struct_fields__ if f"`{name}`" not in text] == []


MODEL_ANSWERS = {
    "mean_price": "mean_price = 509358",
    "dearest": "dearest = ['Clive', 'Ames']",
    "rooms": "rooms = 7",
    "why": "why = 'B'",
    "which": "which = 'a, c'",
    "is_biased": "is_biased = True",
    "cause": "cause = 'High bias'",
    "rss": "def rss(beta, X, y):\n    return ((y - X @ beta) ** 2).sum()",
    "threshold": "L01, L10 = sympy.symbols('L01 L10')\nthreshold = 1 / (1 + L10 / L01)",
    "model": "model = lambda X: 3000 * X['area']",
    "growth_plot": "growth_plot = pd.Series(2 ** np.arange(11)).plot(logy=True, xlabel='t', ylabel='n')",
}


@pytest.mark.slow
def test_the_declarations_in_the_manual_are_released_as_they_stand(tmp_path):
    course = Course(tmp_path)
    course.write("nbgrader_config.py", CONFIG)
    test, *declarations = blocks("exercises.md", "python")
    for number, code in enumerate(code for code in declarations if "from autograder.exercises import" in code):
        course.write(f"course_lib/exercises/hw1/question{number}.py", code)
    rows = [f"{area},{3000 * area + area % 7 * 1000}" for area in range(50, 250)]
    course.write("course_lib/exercises/hw1/held_out.csv", "\n".join(["area,price", *rows]))
    cells = [cell("import numpy as np, pandas as pd, sympy\nimport selfcheck", "setup")]
    for name, answer in MODEL_ANSWERS.items():
        cells.append(cell(f"### BEGIN SOLUTION\n{answer}\n### END SOLUTION", name, solution=True))
        cells.append(cell(test.replace("mean_price", name), f"{name}_test", points=1))
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    assert check_for_release(course.loaded(), "hw1").warnings == []
