"""Help with playing: journeys, hints, the review, and guards against slips."""
