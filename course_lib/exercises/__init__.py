"""The hidden tests: a folder for each homework, and in it a declaration for each exercise."""
