"""The audit as tests: `pytest` in a course folder runs one for each exercise, and one for each assignment."""

from pathlib import Path

from autograder.bridge.testing import audit_tests

test_audit = audit_tests(Path(__file__).parent)
