"""The `review` command."""


def review() -> None:
    """Say what a run has to teach."""
