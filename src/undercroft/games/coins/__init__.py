"""Coin Race: place three walls, then race a monster for five coins."""
