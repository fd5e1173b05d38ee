"""Delve's review: the last escape, and each fight beside the careful bot's play of it."""

from undercroft.reviews.delve.reviewer import DelveReviewer

REVIEWER = DelveReviewer
