"""Playing line by line: sentences for people, JSON for programs."""
