"""Text from outside (names, seeds, shared files), made safe to print."""

_REPLACEMENT = "?"


def printable(text: str) -> str:
    """Replace whatever a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else _REPLACEMENT for c in text)


def quoted(text: str, limit: int = 30) -> str:
    """A user's words as they appear in an error message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
