"""Moving all that a player has stored to another machine or browser, as one file."""
