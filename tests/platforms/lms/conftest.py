import pytest
from lms_files import ZONE, saved, zip_of

from autograder.platforms.lms import read_download, read_roster


@pytest.fixture
def read(tmp_path):
    def read(files, roster=None, groups=None):
        roster = roster and read_roster(saved(tmp_path, roster))
        return read_download(saved(tmp_path, zip_of(files), "download.zip"), roster, ZONE, groups)

    return read
