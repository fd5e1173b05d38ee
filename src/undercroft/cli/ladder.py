"""The `ladder` command."""


def ladder() -> None:
    """List the ladder's boards, or play one."""
