"""Grading on Gradescope: making the zip, and what runs there."""
