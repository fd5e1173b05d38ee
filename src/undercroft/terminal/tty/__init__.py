"""The terminal itself: bytes in, escape codes out, and signals."""
