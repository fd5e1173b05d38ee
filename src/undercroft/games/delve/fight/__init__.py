"""The rules of a fight. The game, the forecast, hints and bots all play by these."""
