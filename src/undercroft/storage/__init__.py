"""What is kept on disk: JSON files that are versioned, and written whole or not at all."""
