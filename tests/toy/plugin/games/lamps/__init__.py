"""Lamplighter: a toy game with no art and no bot, which no shared code has heard of."""
