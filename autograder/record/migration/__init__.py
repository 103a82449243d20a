"""Bringing a course of format 1 into the record."""

from autograder.record.migration.facts import Migration

__all__ = ["Migration"]
