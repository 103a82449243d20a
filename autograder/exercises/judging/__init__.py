"""Draw an exercise's cases, and turn an answer's replies into a verdict."""
