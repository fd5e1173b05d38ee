"""A room as a text file."""
