"""What staff and students can do. Actions return data and never print, so that every front end can call them."""
