"""Gradescope's formats: the zip that it builds an image from, what it says of a submission, and the results."""
