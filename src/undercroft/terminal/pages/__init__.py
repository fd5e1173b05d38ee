"""The pages around a run: menu, settings, end screen, leaderboard and viewer."""
