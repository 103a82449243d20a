"""The code that runs in the student's process. It imports nothing else of ours."""
