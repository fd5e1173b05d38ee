"""A room, its answers, and the idea in an answer."""
