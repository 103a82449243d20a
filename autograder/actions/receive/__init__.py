"""Putting students' work on record, from an upload, the exchange or an LMS's download."""
