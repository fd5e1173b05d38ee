"""Coin Race's ladder of boards, and its rated puzzles."""
