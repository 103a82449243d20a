"""What people read: a student's feedback, the report on a class, and tables of scores."""
