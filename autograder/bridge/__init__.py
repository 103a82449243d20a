"""Where nbgrader and pytest call us. Courses name these modules in their own files, so the names are public."""
