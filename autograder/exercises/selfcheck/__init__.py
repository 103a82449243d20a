"""The self-check that students run in their notebooks, and what assembles it."""
