"""Do once, before forking, what every student's process would otherwise do for itself."""

import contextlib
import gc
import importlib
import sys

from autograder.sandbox import wire
from autograder.sandbox.shell import Shell

FIRST_USES = {
    "matplotlib.pyplot": """
figure, (left, right) = library.subplots(1, 2, figsize=(3, 2))
left.plot([0, 1], [1, 10], label="a"); left.legend(); left.set_title("$a^2$")
right.scatter([0], [1]); right.contourf([[0, 1], [1, 2]]); right.hist([1, 2])
left.set_yscale("log"); figure.colorbar(right.imshow([[0, 1]])); figure.tight_layout()
library.show()
""",
    "pandas": "display(library.DataFrame({'a': [1.0, 2.0], 'b': ['x', 'y']}).groupby('b').mean())",
    "sympy": "x = library.Symbol('x'); display(x / 2); library.lambdify([x], (x + 1) ** 2, 'numpy')",
}
_used: set[str] = set()


def warm(shell: Shell, modules: list[str]) -> None:
    for name in modules:
        # Whatever goes wrong here will go wrong again in the notebook, where it is reported.
        with contextlib.suppress(Exception, SystemExit):
            importlib.import_module(name)
    unused = [name for name in FIRST_USES if name in modules and name not in _used]
    _used.update(unused)
    uses = [f"import {name} as library\n{FIRST_USES[name]}" for name in unused]
    for source in ["%time 1\nfor x in [1]: print(x)\n2", "1 / 0", *uses]:
        shell.run(wire.Run(source, "warming", 60, remembered=False))
    for name in ("library", "figure", "left", "right", "x"):
        shell.user_ns.pop(name, None)
    shell.authors.labels.clear()
    assert shell.history_manager
    shell.history_manager.reset(new_session=False)
    shell.execution_count = 1
    sys.path_importer_cache.pop("", None)
    # Otherwise each child's collector would touch, and so copy, every page.
    gc.freeze()
