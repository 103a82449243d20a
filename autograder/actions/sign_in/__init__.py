"""Who a person is in the course, whichever way they come."""
