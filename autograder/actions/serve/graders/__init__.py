"""The graders that run with the site: what is left to do, whose turn it is, and the processes that do it."""
