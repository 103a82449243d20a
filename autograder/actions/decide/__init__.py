"""What awaits staff, and what they decide about it."""
