"""Our shell beside a real Jupyter kernel."""

import re

import nbformat
from nbclient import NotebookClient

from autograder.grading.session import Session
from autograder.sandbox import wire

CELLS = [
    "%matplotlib inline\nimport asyncio, os, sys, threading, warnings\nimport matplotlib.pyplot as plt, pandas as pd",
    "print('a', end=''); print('b')\n1 + 1",
    "_ + 1",
    "3;",
    "print('to stderr', file=sys.stderr)",
    "display(pd.DataFrame({'a': [1]}))\nfrom IPython.display import Markdown\nMarkdown('*b*')",
    "plt.plot([1, 2])\nplt.show()\nprint('after')",
    "plt.hist([1, 2]);",
    "await asyncio.sleep(0.01, result='woke')",
    "thread = threading.Thread(target=print, args=['from a thread'])\nthread.start(); thread.join()",
    "from joblib import Parallel, delayed\nParallel(n_jobs=2)(delayed(abs)(-i) for i in range(3))",
    "name = 'world'\n!echo hello {name}",
    "lines = !echo one; echo two\nlist(lines)",
    "%%writefile mine.py\nvalue = 5",
    "import mine, shutil\nshutil.copy2('mine.py', 'yours.py')\nmine.value",
    "%%bash\necho from bash",
    "%%capture caught\nprint('quiet')",
    "caught.stdout",
    "%%time\ntimed = 7",
    "%load_ext autoreload\n%config InlineBackend.figure_format = 'retina'\ntimed",
    "import inspect\ndef f(): return 1\ninspect.getsource(f)",
    "from IPython.display import clear_output\nprint('gone'); clear_output(); print('kept')",
    "print('before')\n1 / 0",
    "def broken(:",
    "input()",
]


def tidy(text):
    return re.sub(r"CPU times.*\nWall time.*", "timing", text.replace("\r\n", "\n"))


def from_jupyter(output):
    if output.output_type == "stream":
        return output.name, tidy(output.text)
    return output.ename if output.output_type == "error" else (sorted(output.data), output.data["text/plain"])


def from_ours(output):
    if isinstance(output, wire.Stream):
        return output.name, tidy(output.text)
    return output.error if isinstance(output, wire.Raised) else (sorted(output.data), output.data["text/plain"])


def test_outputs_equal_nbclients(plain, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in CELLS])
    NotebookClient(
        notebook, allow_errors=True, coalesce_streams=True, resources={"metadata": {"path": tmp_path}}
    ).execute()
    with Session(plain.grader.sandbox, {}, "hw1") as session:
        ours = {source: session.run(wire.Run(source, "cell", 30, forgiving=True)).outputs for source in CELLS}
    theirs = {cell.source: list(map(from_jupyter, cell.outputs)) for cell in notebook.cells}
    assert {source: list(map(from_ours, outputs)) for source, outputs in ours.items()} == theirs


def test_every_process_starts_from_the_same_seeds(plain):
    source = (
        "import random, numpy as np\nrandom.random(), np.random.rand(), np.random.default_rng().random(), hash('a')"
    )
    outputs = []
    for _ in range(2):
        with Session(plain.grader.sandbox, {}, "hw1") as session:
            outputs.append(session.run(wire.Run(source, "cell", 5)).outputs)
    assert outputs[0] == outputs[1]
    assert isinstance(outputs[0][0], wire.Display)


def test_a_figure_is_drawn_only_to_be_shown(plain):
    sources = [
        "import matplotlib.pyplot as plt\nplt.plot([1, 2]);",
        "draws = []\nplt.plot([1, 2])\nplt.gcf().canvas.mpl_connect('draw_event', draws.append);",
        "len(draws)",
        "plt.title(r'$\\nosuch$');",
    ]
    with Session(plain.grader.sandbox, {}, "hw1") as session:
        _, shown, counted, broken = (session.run(wire.Run(source, "cell", 30)) for source in sources)
    assert "image/png" in shown.outputs[0].data
    assert counted.value == 2  # One to measure it, and one to paint it.
    assert broken.errors[0].error == "ValueError"
