"""Compare one value or figure with the right one, and say how it differs."""
