"""The terminal: a module for each command, which calls an action and prints what came back."""
