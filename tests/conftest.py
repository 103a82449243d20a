import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def outside_data():
    """The folder of published data sets, whose terms keep them out of the project."""
    if "STATLEARN_DATA" not in os.environ:
        pytest.skip("set STATLEARN_DATA to the folder of ESL and NIST data")
    return Path(os.environ["STATLEARN_DATA"])
