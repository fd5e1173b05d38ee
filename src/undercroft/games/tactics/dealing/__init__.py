"""Finding rooms that are worth solving, and dealing a run of them."""
