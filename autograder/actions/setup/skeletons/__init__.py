"""A small working question of each kind, for an instructor to edit. `$name` stands for its name."""

from dataclasses import dataclass
from importlib import resources
from string import Template


@dataclass(frozen=True)
class Skeleton:
    kind: str
    default_name: str
    points: int
    question: str
    answer: str
    given: str = ""  # a read-only cell above the answer

    def declaration(self, name: str) -> str:
        return Template((resources.files(__package__) / f"{self.kind}.txt").read_text()).substitute(name=name)


FUNCTION = Skeleton(
    "function",
    "sample_range",
    3,
    question="Return the range of the values. There is at least one.",
    answer='''def $name(values):
    """The largest entry of the 1-D array `values`, minus the smallest."""
    ### BEGIN SOLUTION
    return max(values) - min(values)
    ### END SOLUTION''',
)
FORMULA = Skeleton(
    "formula",
    "derivative",
    2,
    question="Set `$name` to the derivative of $$a x^3$$ with respect to $$x$$, as a SymPy expression.",
    given='import sympy as sp\n\na, x = sp.symbols("a x")',
    answer="""# $name = an expression in a and x
### BEGIN SOLUTION
$name = 3 * a * x**2
### END SOLUTION""",
)
VALUE = Skeleton(
    "value",
    "balance",
    1,
    question="An account of 1000 earns 5% a year. Set `$name` to its balance after ten years, to two decimals.",
    answer="""# $name = a number
### BEGIN SOLUTION
$name = 1000 * 1.05**10
### END SOLUTION""",
)
CHOICE = Skeleton(
    "choice",
    "quickest",
    1,
    question="""Which is the quickest way to find the largest entry of an unsorted list? Set `$name` to its letter.

- **a.** Sort the list, and take its last entry.
- **b.** Go through the list once, and keep the largest entry so far.
- **c.** Compare every entry with every other.
- **d.** Look at the middle entry, and go on in one half.""",
    answer="""# $name = one letter, in quotes
### BEGIN SOLUTION
$name = "b"
### END SOLUTION""",
)
SCORE = Skeleton(
    "score",
    "model",
    4,
    question="""Fit any model to `X_train` and `y_train`, and call it `$name`. It needs a `predict` method, or may be a
function from `X` to predictions. It is scored on new data: an RMSE of at most 0.55 earns half of the points, and one
of at most 0.3 earns all. Training may take 60 seconds.""",
    given="""rng = np.random.default_rng(1)
X_train = rng.uniform(-3, 3, size=(200, 1))
y_train = np.sin(X_train[:, 0]) + rng.normal(scale=0.2, size=200)""",
    answer="""# $name = a fitted model
### BEGIN SOLUTION
from sklearn.neighbors import KNeighborsRegressor

$name = KNeighborsRegressor(10).fit(X_train, y_train)
### END SOLUTION""",
)
PLOT = Skeleton(
    "plot",
    "growth_plot",
    2,
    question="""A culture has one cell on day 0, and doubles every day. Draw the number of cells on days 0 to 10 as a
line, with a logarithmic y axis. Label both axes.""",
    given="import matplotlib.pyplot as plt",
    answer="""$name, ax = plt.subplots()  # Draw on ax.
### BEGIN SOLUTION
ax.semilogy(range(11), [2**day for day in range(11)])
ax.set_xlabel("day")
ax.set_ylabel("number of cells")
### END SOLUTION""",
)
WRITTEN = Skeleton(
    "written",
    "explanation",
    2,
    question="In two or three sentences, explain why steady growth is a straight line on a logarithmic axis.",
    answer="""### BEGIN SOLUTION
Steady growth multiplies by the same factor at each step. A logarithm turns that into adding the same amount.

**Marking guide**

- (1 point) Says that each step multiplies by the same factor.
- (1 point) Says that the logarithm turns products into sums.
### END SOLUTION""",
)
SKELETONS = {skeleton.kind: skeleton for skeleton in (FUNCTION, FORMULA, VALUE, CHOICE, SCORE, PLOT, WRITTEN)}
