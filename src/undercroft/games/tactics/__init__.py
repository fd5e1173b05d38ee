"""Tactics: clear one room in a few turns, without a scratch."""
