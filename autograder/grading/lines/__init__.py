"""Find the line of a wrong function: try changes to it until one passes every case."""
