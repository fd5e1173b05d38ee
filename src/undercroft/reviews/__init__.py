"""Reviews of recorded runs: the moment that decided one, and what would have been better.

A game may have a module here, named after it, whose `REVIEWER` is a subclass of `Reviewer`. Any
other game gets that class's plain review.
"""
