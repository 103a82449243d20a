PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test test-all lint assignments

demo: .venv/installed
	$(BIN)/autograder demo

# Tests start many commands, each of which would compile the package anew where Python may not write bytecode.
test: .venv/installed
	$(BIN)/python -m compileall -q autograder
	$(BIN)/pytest -n auto --maxprocesses 8 --dist loadgroup -m "not slow"

test-all: test
	$(BIN)/pytest -n auto --maxprocesses 8 --dist loadgroup -m slow

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# assignments/ is generated from solutions/, and a test checks that it is current.
assignments: .venv/installed
	for hw in solutions/*/; do $(BIN)/nbgrader generate_assignment $$(basename $$hw) --force --no-db --log-level ERROR || exit 1; done

.venv/installed: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q autograder
	touch $@
