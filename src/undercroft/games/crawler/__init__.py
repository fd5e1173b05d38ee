"""Dungeon Crawler: eat what is weaker, dodge what is stronger."""
