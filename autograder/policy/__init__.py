"""Pure rules: from the record's facts and the course's settings to a grade."""
