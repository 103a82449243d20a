from datetime import UTC, datetime

import pytest
from lms_files import IDS, MOODLE_GRADEBOOK, ROSTERS, ZONE, downloads, notebook, receipt, saved, zip_of

from autograder.course.errors import Refusal
from autograder.course.files import write_files
from autograder.platforms.lms import read_download, read_roster

DOWNLOADS = downloads(b"first", b"second", b"third", b"earlier")
LATEST = {id: {"hw1.ipynb": data} for id, data in zip(IDS, (b"first", b"second", b"third"), strict=False)}


def latest(download):
    return {upload.student: upload.files() for upload in download.uploads}


@pytest.mark.parametrize("lms", DOWNLOADS)
@pytest.mark.parametrize("wrapper", ["", "Downloads/hw 1/"])
@pytest.mark.parametrize("packed", [True, False])
def test_each_lms_is_recognised_however_it_is_packed(tmp_path, lms, wrapper, packed):
    files = {wrapper + name: data for name, data in DOWNLOADS[lms].items()} | {"__MACOSX/._x": b"", "notes.txt": b"?"}
    write_files(tmp_path / "work", files)
    path = saved(tmp_path, zip_of(files), "work.zip") if packed else tmp_path / "work"
    download = read_download(path, read_roster(saved(tmp_path, ROSTERS[lms])), ZONE)
    assert (download.lms, latest(download)) == (lms, LATEST)
    assert [(stray.name, stray.read()) for stray in download.unmatched] == [("notes.txt", b"?")]


@pytest.mark.parametrize("lms", DOWNLOADS)
def test_any_roster_with_names_and_logins_serves(read, lms):
    assert latest(read(DOWNLOADS[lms], ROSTERS["Brightspace"])) == LATEST


@pytest.mark.parametrize(
    ("lms", "first"),
    [
        ("Canvas", "1001"),
        ("Blackboard", "student01"),
        ("Moodle", "student.ñandú-o_a"),
        ("Brightspace", "student.ñandú-o_a"),
    ],
)
def test_without_a_roster(read, lms, first):
    work = latest(read(DOWNLOADS[lms]))
    assert (len(work), work[first]) == (3, {"hw1.ipynb": b"first"})


@pytest.mark.parametrize("lms", ["Blackboard", "Moodle", "Brightspace"])
def test_times_are_read_in_the_course_zone_and_it_is_said(read, lms):
    download = read(DOWNLOADS[lms], ROSTERS[lms])
    expected = [datetime(2027, 3, *time, tzinfo=ZONE) for time in [(3, 23, 58), (4, 0, 4), (2, 13, 15)]]
    assert list({upload.student: upload.time for upload in download.uploads}.values()) == expected
    assert "EST, UTC-0500" in download.notes[0]


@pytest.mark.parametrize(("lms", "roster"), [("Canvas", ROSTERS["Canvas"]), ("Moodle", MOODLE_GRADEBOOK)], ids=[1, 2])
def test_no_time_is_invented(read, lms, roster):
    download = read(DOWNLOADS[lms], roster)
    assert [upload.time for upload in download.uploads] == [None] * 3
    assert "no times" in download.notes[0]


@pytest.mark.parametrize("lms", ["Canvas", "Moodle"])
def test_late_marks(read, lms):
    assert [upload.late for upload in read(DOWNLOADS[lms], ROSTERS[lms]).uploads] == [False, True, False]


def test_canvas_names(read):
    files = {
        "team_1_1001_50001_hw1.ipynb": b"a",
        "team_1_1001_50002_helper-2.py": b"b",
        "team_1_1001_50003_fold-1.csv": b"c",
        "b_late_1002_text.html": b"d",
        "studentd_2000_50004_1004_5_hw1.ipynb": b"not on the roster",
        "LATE_anon_Xy9zQ_50012_hw1.ipynb": b"anonymous",
    }
    download = read(files, ROSTERS["Canvas"])
    assert latest(download) == {
        "student01": {"hw1.ipynb": b"a", "helper.py": b"b", "fold-1.csv": b"c"},
        "student02_b.c": {"text.html": b"d"},
    }
    assert [stray.read() for stray in download.unmatched] == [b"not on the roster", b"anonymous"]
    assert "anonymous grading" in download.unmatched[1].reason


def test_blackboard_receipts_give_the_zone_and_mangled_names(read):
    first, second = "HW_a_b_attempt_2027-03-03-23-58-07", "HW_a_b_attempt_2027-03-04-10-00-00"
    text = receipt("a_b", "Wednesday, 3 March 2027 23:58:07 o'clock GMT", [("é.ipynb", "d0b4.ipynb")])
    download = read({f"{first}.txt": text, "d0b4.ipynb": b"work", f"{second}.txt": receipt("a_b")})
    assert latest(download) == {"a_b": {"é.ipynb": b"work"}}
    assert download.uploads[0].time == datetime(2027, 3, 3, 23, 58, 7, tzinfo=UTC)
    assert "passed over" in download.notes[-1]
    assert not download.unmatched


def test_a_blackboard_username_is_not_matched_by_its_end(read):
    files = {f"HW_1_{user}_attempt_2027-03-03-23-58-07_hw1.ipynb": b"" for user in ("a", "x_b", "c")}
    download = read(files, "username\na\nb\nc")
    assert (list(latest(download)), len(download.unmatched)) == (["a", "c"], 1)


@pytest.mark.parametrize(
    "name", ["HW{}_a_attempt_2027-03-03-23-58-07_a.ipynb", "1-{} - A - Mar 3, 2027 919 PM/a.ipynb"]
)
def test_two_assignments_in_one_download_are_refused(read, name):
    with pytest.raises(Refusal, match="more than one assignment"):
        read({name.format(1): b"", name.format(2): b""})


def test_the_worksheet_of_another_assignment_matches_nobody(read):
    download = read(DOWNLOADS["Moodle"], ROSTERS["Moodle"].replace(b"Participant 7", b"Participant 8"))
    assert not download.uploads
    assert "this assignment's" in download.unmatched[0].reason


@pytest.mark.parametrize("roster", ["id,name\na,Student A\nb,Student A", "id,name\na,Student A"])
def test_namesakes_are_never_guessed(read, roster):
    download = read({f"{user}-9 - Student A - Mar 3, 2027 919 PM/hw1.ipynb": b"" for user in (1, 2)}, roster)
    assert (download.uploads, len(download.unmatched)) == ([], 2)


def test_a_username_in_one_folder_settles_a_namesake(read):
    names = ["1-9 - Student A - Mar 3, 2027 919 PM/x", "1-9 - b Student A - Mar 4, 2027 919 PM/y"]
    assert latest(read(dict.fromkeys(names, b""), "id,name\na,Student A\nb,Student A")) == {"b": {"x": b"", "y": b""}}


def test_brightspace_completes_an_upload_but_drops_a_replaced_notebook(read):
    old, new, other = notebook("a", "b"), notebook("a", "b", text="better"), notebook("c")
    folder = "1-9 - A - B - Mar 3, 2027 {}/".format
    files = {folder("1105 AM") + name: data for name, data in {"p1.ipynb": old, "p2.ipynb": other, "h.py": b""}.items()}
    first, second = read({folder("115 PM") + "final.ipynb": new} | files).uploads
    assert first.files() == {"p1.ipynb": old, "p2.ipynb": other, "h.py": b""}
    assert second.files() == {"final.ipynb": new, "p2.ipynb": other, "h.py": b""}


@pytest.mark.parametrize(
    ("names", "roster", "students"),
    [
        (["ann/hw1.ipynb", "bob/hw1/hw1.ipynb", "cy_hw1.ipynb"], None, ["ann", "bob", "cy"]),
        (["ann/hw1.ipynb", "ann/fig_1_2_a.png"], None, ["ann"]),
        (["ann/hw1/hw1.ipynb"], None, ["ann"]),
        (["submitted/ann/hw1/hw1.ipynb"], None, ["ann"]),
        (["all/ann.ipynb", "all/bob.ipynb"], None, ["ann", "bob"]),
        (["all/ann/p1.ipynb", "all/ann/p2.ipynb"], "id\nann", ["ann"]),
        (["x/y/ann/p1.ipynb", "x/y/bob/p1.ipynb"], None, ["ann", "bob"]),
        (["ann_2027_03_hw1.ipynb", "BOB_2027_03_hw1.ipynb"], "id\nann\nbob", ["ann", "bob"]),
        (["hw1 ann_lee.ipynb", "B, Student.ipynb"], "id,name\nann,\nann_lee,\nb,Student B", ["ann_lee", "b"]),
        (["ann and bob.ipynb", "nobody/hw1.ipynb"], "id\nann\nbob", []),
    ],
)
def test_plain_folders_and_files(read, names, roster, students):
    download = read(dict.fromkeys(names, b""), roster)
    assert (download.lms, list(latest(download))) == ("plain", students)
    assert not any("/" in name for files in latest(download).values() for name in files)
    assert len(download.unmatched) == (0 if students else len(names))
