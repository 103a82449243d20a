"""Running attempts, and putting the runs on record."""
