"""One game being played: applied, saved, recorded and scored, the same for every front end."""
