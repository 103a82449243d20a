"""PyTorch under confinement. `.ci/suites/conda` installs it."""

import importlib.util

import pytest
from kernels import pretending
from plain_course import Course, cell, default_cells

from autograder.grading.session import Session
from autograder.sandbox import wire

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")]


@pytest.fixture(scope="module", params=["by the student", "beforehand", "beforehand, without Landlock"])
def bench(request, tmp_path_factory, bench_for):
    """A course in which PyTorch is imported at that time."""
    given = [cell("import torch", "given")] if "beforehand" in request.param else []
    course = Course.plain(tmp_path_factory.mktemp("torch"), given + default_cells(), "c.Execute.timeout = 60")
    with pretending("no Landlock" if "Landlock" in request.param else "this one"), bench_for(course) as bench:
        yield bench


def ran(bench, source):
    with Session(bench.grader.sandbox, {}, "hw1") as session:
        return session.run(wire.Run(f"import torch\n{source}", "test", 60))


def printed(bench, source):
    outcome = ran(bench, source)
    assert not outcome.errors
    return "".join(one.text for one in outcome.outputs if isinstance(one, wire.Stream) and one.name == "stdout")


def test_its_generator_is_seeded(bench):
    source = "drawn = torch.rand(3)\ntorch.manual_seed(0)\nprint(drawn.equal(torch.rand(3)))"
    assert printed(bench, source) == "True\n"


LOADING = """from torch.utils.data import DataLoader, IterableDataset, TensorDataset, get_worker_info
data = TensorDataset(torch.arange(6.0))
print([x.tolist() for (x,) in DataLoader(data, batch_size=3, num_workers=2)])
print([x.item() for (x,) in DataLoader(data, batch_size=None, num_workers=2, persistent_workers=True)][-1])
class Workers(IterableDataset):
    def __iter__(self): yield {"id": torch.tensor(get_worker_info().id)}
print([batch["id"].item() for batch in DataLoader(Workers(), num_workers=2)])"""


def test_a_data_loader_has_real_workers(bench):
    assert printed(bench, LOADING).splitlines() == ["[[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]", "5.0", "[0, 1]"]


TRAINING = """model = torch.nn.Linear(1, 1)
optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
x = torch.linspace(-1, 1, 8)[:, None]
for _ in range(200):
    optimizer.zero_grad()
    ((model(x) - 3 * x) ** 2).mean().backward()
    optimizer.step()
torch.save(model.state_dict(), "model.pt")
print(round(torch.load("model.pt")["weight"].item(), 1))"""


def test_a_model_is_trained_and_saved(bench):
    assert printed(bench, TRAINING) == "3.0\n"


def test_shared_memory_works_or_counts_as_denied(bench):
    assert all(error.denied for error in ran(bench, "torch.ones(2).share_memory_()").errors)
