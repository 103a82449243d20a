"""nbgrader's gradebook, read and written in bulk. Its tables are used directly: importing nbgrader takes seconds."""
