"""Time `release` after one change beside `nbgrader --version`, and a full `audit`, on the bundled homework.

It prints a Markdown table. Use a quiet machine.
"""

import argparse
import re
import tempfile
from pathlib import Path

import nbformat
from speed import Cost, compile_package, row, run, typical

CHANGED = {
    "hw1": "least_squares",
    "hw2": "knn_regress",
    "hw3": "bayes_decision",
    "hw4": "bias_variance",
    "hw5": "fit_logistic",
    "hw6": "lasso",
}
NEW_LINE = "# Read the question twice."
NEW_SECONDS = 12.5


def change_declaration(root: Path, name: str) -> None:
    with (root / "course_lib/exercises" / name / f"{CHANGED[name]}.py").open("a") as declaration:
        declaration.write(f"exercise.seconds = {NEW_SECONDS}\n")


def change_answer_cell(root: Path, name: str) -> None:
    file = root / "solutions" / name / f"{name}.ipynb"
    notebook = nbformat.read(file, 4)
    [cell] = [cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("grade_id") == CHANGED[name]]
    cell.source = f"{NEW_LINE}\n{cell.source}"
    nbformat.write(notebook, file)


def handed_out(root: Path, name: str, file: str) -> str:
    return (root / "exchange/statlearn/outbound" / name / file).read_text()


def described(cost: Cost) -> str:
    return f"{cost.seconds:.1f} s, on {cost.cpu / cost.seconds:.1f} cores"


def time_releases(root: Path, name: str, version: float) -> None:
    def release(title: str) -> None:
        cost = run(root, "autograder", "release", name)
        row(title, described(cost), f"`nbgrader --version` {version:.2f} s", f"{cost.seconds / version:.1f}x the time")

    run(root, "autograder", "release", name)
    change_declaration(root, name)
    release(f"`release {name}`, after the declaration of `{CHANGED[name]}` changed")
    assert f", {NEW_SECONDS})" in handed_out(root, name, "selfcheck.py")
    change_answer_cell(root, name)
    release("The same, after its cell changed")
    assert NEW_LINE in handed_out(root, name, f"{name}.ipynb")


def time_audit(root: Path, name: str) -> None:
    cost = run(root, "autograder", "audit", name)
    assert "no holes" in cost.said
    row(f"A full `audit {name}`", described(cost), "", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", nargs="*", choices=CHANGED, default=["hw2", "hw4", "hw6"])
    parser.add_argument("--audit", nargs="*", choices=CHANGED, default=["hw4"])
    options = parser.parse_args()
    compile_package()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "course")
        run(Path(scratch), "autograder", "init", root)
        # A new course has a seed of its own, and the work of an audit varies with the cases.
        config = root / "nbgrader_config.py"
        config.write_text(re.sub(r"(?m)^c\.Autograder\.seed = .*", "c.Autograder.seed = 0", config.read_text()))
        version = typical(root, "nbgrader", "--version")
        print("| Work | autograder | Peer | Ratio |\n| --- | --- | --- | --- |")
        for name in options.release:
            time_releases(root, name, version)
        for name in options.audit:
            time_audit(root, name)


if __name__ == "__main__":
    main()
