"""Marking the answers that a person reads."""
