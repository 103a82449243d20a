from plain_course import RIGHT

from autograder.actions.receive import watching
from autograder.actions.receive.receive import delivered_attempts
from autograder.record.attempts import SECRET, folder_of


def test_an_attempt_is_not_collected_between_its_time_stamp_and_its_secret(course, monkeypatch):
    monkeypatch.setattr(watching, "STILL_SECONDS", 600)
    watcher, loaded = watching.Watcher(), course.loaded()
    folder = course.submit("ada", course.work(**RIGHT))
    (folder / SECRET).unlink()
    assert watcher.collect(loaded) == set()
    (folder / SECRET).write_text("")
    assert watcher.collect(loaded) == set()

    (folder / SECRET).write_text("abc")
    folder.chmod(0o777)
    assert watcher.collect(loaded) == {"hw1"}
    [attempt] = delivered_attempts(loaded, "hw1")["ada"]
    assert (folder_of(loaded, attempt) / SECRET).read_text() == "abc"
    assert watcher.collect(loaded) == watching.Watcher().collect(loaded) == set()
    course.collect()
    assert len(delivered_attempts(loaded, "hw1")["ada"]) == 1


def test_a_folder_without_a_secret_is_collected_once_it_lies_still(course, monkeypatch):
    monkeypatch.setattr(watching, "STILL_SECONDS", -1)
    (course.submit("ada", course.work(**RIGHT)) / SECRET).unlink()
    course.write("exchange/small/inbound/stray.txt", "")
    assert watching.Watcher().collect(course.loaded()) == {"hw1"}
