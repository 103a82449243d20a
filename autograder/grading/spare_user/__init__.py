"""Confinement for root without Landlock: each submission runs as a user of its own, to whom the course is closed."""
