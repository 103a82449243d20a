"""Where a class stands: the rules, the facts and the grades that every other action starts from."""
