"""Testing an assignment's tests, and handing it out."""
