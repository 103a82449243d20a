import shutil

import pytest
from kernels import KERNELS, pretending
from plain_course import Course

QUICK = ["this one", "ABI 1"]


@pytest.fixture(
    scope="session", params=[one if one in QUICK else pytest.param(one, marks=pytest.mark.slow) for one in KERNELS]
)
def on_each_kernel(request, judged, bench_for, tmp_path_factory):
    """The judged course, as each kernel confines it."""
    if request.param == "this one":
        yield judged
        return
    course = Course(shutil.copytree(judged.course.root, tmp_path_factory.mktemp("kernel") / "course"))
    with pretending(request.param):
        context = bench_for(course)
        bench = context.__enter__()
    yield bench
    context.__exit__(None, None, None)
