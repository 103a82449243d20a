"""How work comes in: every attempt is kept, and one of them is placed in `submitted/`."""
