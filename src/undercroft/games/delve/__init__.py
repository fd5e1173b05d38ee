"""Delve: a dungeon where every fight is a small puzzle with no dice."""
