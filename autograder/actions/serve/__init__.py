"""What runs behind the site: its graders, and the jobs that its buttons start."""
