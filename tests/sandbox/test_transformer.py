import pytest
from IPython.core.inputtransformer2 import TransformerManager

from autograder.sandbox.shell import Transformer

CELLS = [
    "x = 7 % 2 != 0",
    "%time 1",
    "if x:\n\t!ls",
    "x = %pwd",
    "x =!ls",
    "x = \\\n  %pwd",
    "len?",
    "??len",
    ",print a b",
    ";print a b",
    "/print 1",
    "%%time\n1",
    ">>> x = 1",
    "x = (7\n  % 2)",
    "x = 1\r%pwd",
]


@pytest.mark.parametrize("source", CELLS)
def test_a_cell_is_read_as_ipython_reads_it(source):
    assert Transformer().transform_cell(source) == TransformerManager().transform_cell(source)
