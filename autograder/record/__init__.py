"""The course's database: facts that are added and never changed, and the views that nbgrader reads."""
