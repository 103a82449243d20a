"""Grade one submission: from bytes and settings to a result, with no database."""
