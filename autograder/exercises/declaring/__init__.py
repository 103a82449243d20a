"""The kinds of question that an instructor declares, and how a course's declarations are loaded."""
