"""The ladder's chapters, and the rated rooms."""
