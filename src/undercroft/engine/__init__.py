"""What every game stands on: grids, paths, dice, commands, frames and the Game protocol."""
