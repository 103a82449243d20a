import json
from datetime import UTC

import nbformat
from lms_files import downloads, saved, unzip, zip_of

from autograder.notebooks.markup import markdown_html
from autograder.platforms.lms import feedback_zip, read_download

PAGE = "<title>T</title><style>body { margin: 0 }</style><h1>8 of 10 für you</h1>".encode()


def feedback(folder, lms):
    download = read_download(saved(folder, zip_of(downloads(*[b""] * 4)[lms]), "a.zip"), None, UTC)
    origins = {upload.student: upload.origin for upload in download.uploads}
    return feedback_zip(download.lms, ((student, origin, {"hw1.html": PAGE}) for student, origin in origins.items()))


def test_moodle_and_brightspace_get_pages_under_the_students_own_names(tmp_path):
    assert unzip(feedback(tmp_path, "Moodle"))["丙 学生_7003_assignsubmission_file/hw1.html"] == PAGE
    pages = unzip(feedback(tmp_path, "Brightspace"))
    assert pages["30001-4001 - Student Ñandú-O'A - Mar 3, 2027 1158 PM/hw1.html"] == PAGE
    assert pages["30003-4001 - 丙 学生 - Mar 2, 2027 115 PM - hw1.html"] == PAGE


def test_blackboard_takes_none(tmp_path):
    assert feedback(tmp_path, "Blackboard") is None


def test_canvas_gets_files_that_open_under_the_names_it_gives_them(tmp_path, monkeypatch):
    files = unzip(feedback(tmp_path, "Canvas"))
    assert unzip(files["学生丙_1003_50003_my work_1_2.zip"]) == {"hw1.html": PAGE}
    notebook = nbformat.reads(files["b_2student_LATE_1002_50007_hw1.ipynb"].decode(), 4)
    nbformat.validate(notebook)
    assert notebook.cells[1].outputs[0].data["text/html"] == "<h1>8 of 10 für you</h1>"
    monkeypatch.chdir(tmp_path)
    exec(notebook.cells[1].source)
    assert (tmp_path / "feedback-hw1.html").read_bytes() == PAGE


def test_canvas_feedback_keeps_its_mathematics():
    page = markdown_html(r"$\frac{1}{n} x_i^2 < 3$").encode()
    notebook = json.loads(unzip(feedback_zip("Canvas", [("a", "a.ipynb", {"hw1.html": page})]))["a.ipynb"])
    assert r"\(\frac{1}{n} x_i^2 &lt; 3\)" in notebook["cells"][1]["outputs"][0]["data"]["text/html"]
