"""Print the CPU seconds that a notebook takes in a warm shell, with no engine or judge, and its slowest self-check."""

import json
import os
import sys
import time
from pathlib import Path

os.environ |= {
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}


def main() -> None:
    from autograder.sandbox.shell import build_shell
    from autograder.sandbox.wire import Run

    notebooks = [Path(name).resolve() for name in sys.argv[1:]]
    os.chdir(notebooks[0].parent)  # Every student has the same data files.
    sys.path.insert(0, str(notebooks[0].parent))
    shell, totals, checks = build_shell(), [], []
    for notebook in [notebooks[0], *notebooks]:
        started = time.process_time()
        for cell in json.loads(notebook.read_bytes())["cells"]:
            source, before = "".join(cell["source"]), time.perf_counter()
            if cell["cell_type"] == "code":
                shell.run(Run(source, "cell", 60))
            if source.startswith("selfcheck.check"):
                checks.append(time.perf_counter() - before)
        totals.append(time.process_time() - started)
    # The first run pays for the imports.
    print(sum(totals[1:]) / len(notebooks), max(checks), file=sys.__stdout__)


if __name__ == "__main__":
    main()
