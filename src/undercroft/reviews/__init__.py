"""What a finished run has to teach."""
