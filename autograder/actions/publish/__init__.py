"""What students see of their work, and when."""
