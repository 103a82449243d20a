"""Tensors travel as tensors, and networks are models. These tests need PyTorch, which is optional."""

import numpy as np
import pytest
from plain_course import CONFIG, Course

from autograder.actions.release.audit import check_for_release
from autograder.actions.setup.new import add_question
from autograder.course.assignment import Assignment
from autograder.exercises import Exercise, Score, Value
from autograder.exercises.judging.judge import judge_function
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.grading.simulation import filled_in
from autograder.platforms.nbgrader.masters import load_generated
from autograder.sandbox import values

torch = pytest.importorskip("torch")


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "bfloat16", "int64", "bool", "complex64"])
def test_a_tensor_arrives_with_its_type(dtype):
    tensor = torch.arange(6).reshape(2, 3).to(getattr(torch, dtype)).T
    arrived = values.loads(values.dumps({"x": [tensor]}), trusted=True)["x"][0]
    assert arrived.dtype == tensor.dtype and torch.equal(arrived, tensor)


def test_the_judge_gets_an_array_even_of_a_tensor_that_needs_gradients():
    text = values.dumps(torch.ones(2, requires_grad=True) * 3)
    assert values.loads(text).tolist() == [3, 3] and isinstance(values.loads(text), np.ndarray)
    assert values.loads(text, trusted=True).requires_grad


def gradient(f, x):
    f(x).sum().backward()
    return x.grad


def centred(x):
    return x - x.mean(dim=0)


def test_arguments_may_need_gradients_and_be_functions_of_torch():
    exercise = Exercise(gradient)
    exercise.cases("any")(lambda rng: (torch.tanh, torch.tensor(rng.normal(size=3), requires_grad=True)))
    assert judge_function(exercise, lambda f, x: torch.autograd.grad(f(x).sum(), x)[0]).fraction == 1
    assert judge_function(exercise, lambda f, x: f(x)).fraction == 0


def test_single_precision_may_differ_in_its_last_digits_and_a_failing_input_pastes():
    exercise = Exercise(centred)
    exercise.example(torch.tensor([[0.1], [0.4]]))
    exercise.cases("any")(lambda rng: torch.tensor(rng.normal(3, size=(50, 4)), dtype=torch.float32))
    assert judge_function(exercise, lambda x: x - sum(row / len(x) for row in x)).fraction == 1
    assert judge_function(exercise, lambda x: centred(x.double())).fraction == 1
    wrong = judge_function(exercise, lambda x: x - x.mean())
    assert wrong.fraction == 0 and "x=torch.tensor(" in wrong.failure.cell
    assert wrong.failure.inputs["x"].startswith("tensor(")
    released = {}
    exec(selfcheck_source([exercise]), released)
    exec("check('centred')", {"check": released["check"], "centred": centred})
    with pytest.raises(AssertionError, match="not right yet"):
        exec("check('centred')", {"check": released["check"], "centred": lambda x: x})


def test_a_value_may_be_a_tensor():
    assert judge_function(Value("loss", 0.1), lambda: torch.tensor(0.1, requires_grad=True)).fraction == 1
    assert judge_function(Value("w", torch.tensor([1.0, 2.0])), lambda: [1, 2]).fraction == 1


@pytest.mark.parametrize("container", [np.asarray, lambda X: torch.tensor(X, dtype=torch.float32)])
@pytest.mark.parametrize(("metric", "top"), [("accuracy", 1), ("auc", 1), ("log_loss", 0.4)])
def test_a_network_is_scored_without_its_dropout(container, metric, top):
    X = np.random.default_rng(0).normal(size=(80, 1))
    network = torch.nn.Sequential(torch.nn.Dropout(0.9), torch.nn.Linear(1, 2, bias=False))
    network[1].weight.data = torch.tensor([[-5.0], [5.0]])
    exercise = Score("net", container(X), X[:, 0] > 0, metric=metric, tiers={top: 1})
    assert judge_function(exercise, lambda: network).fraction == 1
    assert network.training and type(exercise.public_cases()[0][0]) is type(container(X))


TRAINING = """import torch
model = torch.nn.Sequential(torch.nn.Linear(1, 16), torch.nn.Tanh(), torch.nn.Linear(16, 1))
optimiser = torch.optim.Adam(model.parameters(), 0.05)
X, y = torch.tensor(X_train).float(), torch.tensor(y_train).float()
for _ in range(300):
    optimiser.zero_grad()
    ((model(X)[:, 0] - y) ** 2).mean().backward()
    optimiser.step()"""
DECLARATION = """import torch
from autograder.exercises import Exercise

def spread(values):
    return values.max() - values.min()

exercise = Exercise(spread)
exercise.example(torch.tensor([1.0, 4.0]))
exercise.cases("any")(lambda rng: torch.tensor(rng.normal(size=5), dtype=torch.float32, requires_grad=True))
"""


@pytest.mark.slow
def test_tensors_and_a_network_in_a_confined_process(tmp_path, bench_for):
    course = Course(tmp_path)
    course.write("nbgrader_config.py", CONFIG)
    add_question(course.loaded(), "hw1", "spread")
    add_question(course.loaded(), "hw1", kind="score")
    course.write("course_lib/exercises/hw1/spread.py", DECLARATION)
    course.edit("source/hw1/hw1.ipynb", "import numpy as np", "import numpy as np, torch")
    assert check_for_release(course.loaded(), "hw1").warnings == []
    released = load_generated(Assignment(course.loaded(), "hw1")).released["hw1.ipynb"].encode()
    answers = {"spread": "def spread(values):\n    return values.sort().values.diff().sum()", "model": TRAINING}
    with bench_for(course) as bench:
        assert bench.score(filled_in(released, answers)) == 7
