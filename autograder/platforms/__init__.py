"""The systems that we call: nbgrader and the LMSs."""
