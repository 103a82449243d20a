import io
import stat
import zipfile

import pytest
from lms_files import saved, zip_of

from autograder.course.errors import Refusal
from autograder.course.files import write_files
from autograder.platforms.lms import archive
from autograder.platforms.lms.archive import list_entries


@pytest.mark.parametrize("name", ["../x", "a/../../x", "/x", "..\\x", "C:\\x"])
def test_escaping_paths_are_refused(tmp_path, name):
    with pytest.raises(Refusal, match="leads out"):
        list_entries(saved(tmp_path, zip_of({"a/hw1.ipynb": b"", name: b""}), "a.zip"))


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("HARMLESS_BYTES", 10, "too large"),
        ("MOST_UPLOAD_BYTES", 10, "too large"),
        ("MOST_ENTRIES", 1, "more than 1 files"),
    ],
)
def test_absurd_sizes_are_refused_unread(tmp_path, monkeypatch, limit, value, cause):
    monkeypatch.setattr(archive, limit, value)
    with pytest.raises(Refusal, match=cause):
        list_entries(saved(tmp_path, zip_of({"a": bytes(1_000_000), "b": b""}), "a.zip"))


def test_damage_is_named(tmp_path):
    data = zip_of({"a": b"some work" * 9})
    with pytest.raises(Refusal, match="not a folder or a whole zip"):
        list_entries(saved(tmp_path, data[:-30], "a.zip"))
    with pytest.raises(Refusal, match="'a' is damaged"):
        list_entries(saved(tmp_path, data[:33] + b"xx" + data[35:], "a.zip"))[0][0].read()
    with pytest.raises(Refusal, match="No such file"):
        list_entries(tmp_path / "absent.zip")


def test_links_are_not_followed(tmp_path):
    write_files(tmp_path, {"private/key": b"", "work/a/hw1.ipynb": b""})
    (tmp_path / "work/a/file").symlink_to(tmp_path / "private/key")
    (tmp_path / "work/b").symlink_to(tmp_path / "private")
    entries, links = list_entries(tmp_path / "work")
    assert ([entry.name for entry in entries], links) == (["a/hw1.ipynb"], ["a/file", "b"])

    link, stream = zipfile.ZipInfo("link"), io.BytesIO()
    link.external_attr = stat.S_IFLNK << 16
    with zipfile.ZipFile(stream, "w") as file:
        file.writestr(link, "private/key")
    assert list_entries(saved(tmp_path, stream.getvalue(), "a.zip")) == ([], ["link"])


def test_names_as_macos_writes_them(tmp_path):
    data = zip_of({"Zoe__": b""}).replace(b"Zoe__", "Zoe\u0308".encode())
    assert list_entries(saved(tmp_path, data, "a.zip"))[0][0].name == "Zoë"
