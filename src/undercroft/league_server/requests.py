"""Reading what a stranger has sent. Anything amiss is a Refusal."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from ipaddress import IPv6Address, ip_address
from typing import TypeVar

import anyio
import msgspec
from starlette.requests import ClientDisconnect, Request

from undercroft import games
from undercroft.engine.text import printable, quoted
from undercroft.league.wire import MAX_BODY, TOKEN
from undercroft.league_server.refusal import Refusal
from undercroft.runs.start_options import daily_seed, day_of

T = TypeVar("T")


@dataclass
class Asked:
    """A request, with its whole body."""

    request: Request
    body: bytes

    @property
    def token_hash(self) -> bytes:
        found = re.fullmatch(
            f"(?i:bearer) ({TOKEN})", self.request.headers.get("authorization", "")
        )
        if not found:
            raise Refusal(401, "stranger", "That needs the header Authorization: Bearer TOKEN.")
        return sha256(found[1].encode()).digest()

    @property
    def sender(self) -> str | bytes:
        """Its address, or for IPv6 its network, since one machine may have all of that."""
        host = self.request.client.host if self.request.client else ""
        with suppress(ValueError):
            if isinstance(address := ip_address(host), IPv6Address):
                return str(address.ipv4_mapped) if address.ipv4_mapped else address.packed[:8]
        return host

    @property
    def game(self) -> str:
        name: str = self.request.path_params["game"]
        if name not in games.NAMES:
            raise Refusal(404, "missing", f"This server has no game {quoted(name)}.")
        return name

    @property
    def day(self) -> date:
        typed = self.request.path_params["day"]
        if not day_of(daily_seed(typed)):
            raise _malformed(f"{quoted(typed)} is no day. Give one as YYYY-MM-DD.")
        return date.fromisoformat(typed)

    @property
    def member(self) -> int:
        typed = self.request.path_params["member"]
        if not re.fullmatch("[0-9]{1,9}", typed):
            raise _malformed(f"{quoted(typed)} is no member's number.")
        return int(typed)

    def holding(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            cause = printable(str(error))[:120].rstrip(".")
            raise _malformed(f"That request cannot be read: {cause}.") from None


async def read(request: Request, seconds: float) -> Asked:
    body, declared = bytearray(), int(request.headers.get("content-length", 0))
    # Whoever is still sending would miss a refusal, so too large a body gets a second to arrive.
    with anyio.move_on_after(1 if declared > MAX_BODY else seconds), suppress(ClientDisconnect):
        async for piece in request.stream():
            if len(body) <= MAX_BODY:
                body += piece
        if len(body) <= MAX_BODY:
            return Asked(request, bytes(body))
    if max(declared, len(body)) > MAX_BODY:
        raise Refusal(413, "too-large", f"That request is over the limit of {MAX_BODY // 1024} kB.")
    raise Refusal(408, "malformed", f"That request did not arrive within {seconds:g} seconds.", 5)


def clean_name(typed: str) -> str:
    """As the setting `name` is cleaned: markup stays, and what a terminal would obey becomes ?."""
    if name := printable(typed).strip():
        return name
    raise _malformed("A name cannot be blank.")


def _malformed(message: str) -> Refusal:
    return Refusal(400, "malformed", message)
