"""Notebooks as data: the instructor's, the student's, and the repair that puts the two together."""
