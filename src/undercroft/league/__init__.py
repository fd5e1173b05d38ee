"""The league: friends see each other's daily results, which a server has verified."""
