"""Looking at a class or at one student. Nothing here changes a grade."""
