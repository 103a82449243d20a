import pytest
from lms_files import zip_of

from autograder.course.files import write_files
from autograder.platforms.lms import contents
from autograder.platforms.lms.archive import Entry
from autograder.platforms.lms.contents import read_uploads


def read(*uploads):
    return read_uploads([{name: Entry(name, 0, lambda d=data: d) for name, data in one.items()} for one in uploads])


def test_a_zip_is_unpacked_without_what_nbgrader_would_trust():
    inner = {"hw/hw1.ipynb": b"a", "hw/data/x.csv": b"b", "hw/Timestamp.txt": b"2000", "__MACOSX/._hw": b""}
    files = read({"hw.zip": zip_of(inner), "timestamp.txt": b"2000", "submission_secret.txt": b""})
    assert files == {"hw1.ipynb": b"a", "data/x.csv": b"b"}


def test_a_zip_overwrites_no_loose_file_and_a_zip_of_data_stays():
    data = zip_of({"x.csv": b"c"})
    files = read({"hw1.ipynb": b"a", "old.zip": zip_of({"hw1.ipynb": b"b"}), "data.zip": data})
    assert files == {"hw1.ipynb": b"a", "old/hw1.ipynb": b"b", "data.zip": data, "x.csv": b"c"}


@pytest.mark.parametrize("data", [b"no zip", zip_of({"../hw1.ipynb": b""}), zip_of({"hw1.ipynb": bytes(2000)})])
def test_a_bad_zip_stays_packed(monkeypatch, data):
    monkeypatch.setattr(contents, "MOST_UPLOAD_BYTES", 1000)
    assert read({"hw.zip": data}) == {"hw.zip": data}


def test_any_names_can_be_written(tmp_path):
    write_files(tmp_path / "work", read({"..": b"", "a": b"", "a/b": b"", "é" * 300 + ".py": b""}))
    assert len([path for path in (tmp_path / "work").rglob("*") if path.is_file()]) == 4


def test_notebooks_without_cell_ids_replace_by_name():
    files = read({"hw1.ipynb": b"old", "hw2.ipynb": b"kept"}, {"hw1 (1).ipynb": b"new", "hw20.ipynb": b""})
    assert list(files) == ["hw2.ipynb", "hw1 (1).ipynb", "hw20.ipynb"]
