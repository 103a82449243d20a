"""A simulated class for the similarity benchmark: students who work alone, and some who copy."""
