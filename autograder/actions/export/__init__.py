"""Final scores for a file, for the term and for an LMS."""
