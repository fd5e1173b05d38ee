"""A player's record, worked out from the scores: figures, charts and feats."""
