"""A course's settings and sources, and the plain records that every other layer shares."""
