"""The grading engine. It knows no statistics: instructors start at `autograder.exercises`."""
