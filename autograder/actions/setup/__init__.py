"""Making a course and its homework, checking the machine, and keeping both up to date."""
