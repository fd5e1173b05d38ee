"""What a player types to found a group: its server's address, and its name."""

import re

from undercroft.engine.text import printable, quoted
from undercroft.league.wire import MAX_GROUP_NAME
from undercroft.storage.membership import host_of

_ADDRESS = re.compile(
    r"(?:(https?)://)?((?:[a-z0-9.-]{1,200}|\[[0-9a-f:]{2,39}\])(?::([0-9]{1,5}))?)"
    r"(/[a-z0-9._~%/-]{0,50})?(?:#.*)?",
    re.IGNORECASE | re.ASCII,
)
_THIS_MACHINE = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?")


def server_address(typed: str) -> str:
    """Without a scheme it is https, except on this machine."""
    found = _ADDRESS.fullmatch(typed.strip())
    if not found or int(found[3] or 0) > 65535:
        raise ValueError(f"{quoted(typed, 60)} is no address such as https://league.example.org.")
    host = found[2].lower()
    scheme = found[1] or ("http" if _THIS_MACHINE.fullmatch(host) else "https")
    return f"{scheme.lower()}://{host}{(found[4] or '').rstrip('/')}"


def group_name(typed: str) -> str:
    if not 0 < len(name := printable(typed).strip()) <= MAX_GROUP_NAME:
        raise ValueError(f"Give the group a name of 1 to {MAX_GROUP_NAME} characters.")
    return name


def is_exposed(server: str) -> bool:
    """Whether what is sent there crosses a network unencrypted."""
    return server.startswith("http:") and not _THIS_MACHINE.fullmatch(host_of(server))
