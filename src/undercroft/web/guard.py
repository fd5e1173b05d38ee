"""Who is served: this server's own page, and beyond this machine only the token's holder."""

import secrets
import socket
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from msgspec import Struct
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_OWN_ADDRESSES = ("127.0.0.1", "::1")
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'self'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    # The browser asks again each time, so that an upgrade never meets an old script.
    "cache-control": "no-cache",
}


class Access(Struct, frozen=True):
    """The names that the server answers to, the first being the one to print."""

    names: tuple[str, ...]
    port: int
    token: str | None = None
    any_address: bool = False

    @classmethod
    def at(cls, host: str, address: str, port: int) -> Self:
        """For a server that was asked to listen on `host`, and does so on `address`."""
        host = host.strip("[]").lower()
        if address in _OWN_ADDRESSES:
            return cls((address, host, "localhost", *_OWN_ADDRESSES), port)
        token = secrets.token_urlsafe(16)
        if ip_address(address).is_unspecified:
            machine = socket.gethostname().lower()
            return cls((machine, f"{machine}.local", "localhost"), port, token, any_address=True)
        return cls((host, address), port, token)

    @property
    def link(self) -> str:
        name = f"[{self.names[0]}]" if ":" in self.names[0] else self.names[0]
        return f"http://{name}:{self.port}/" + (f"?token={self.token}" if self.token else "")

    @property
    def cookie(self) -> str:
        """Cookies ignore ports, so two servers on one machine need two names."""
        return f"undercroft-{self.port}"

    def answers_to(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.names or (self.any_address and bool(ip_address(name)))
        except ValueError:
            return False

    def is_token(self, given: str | None) -> bool:
        if self.token is None or given is None:
            return False
        return secrets.compare_digest(given.encode(errors="replace"), self.token.encode())


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request, access = HTTPConnection(scope), self._access
        invited = access.is_token(request.query_params.get("token"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if invited:
                    cookie = f"{access.cookie}={access.token}; Path=/; HttpOnly; SameSite=Lax"
                    headers.append("set-cookie", cookie)
            await send(message)

        objection = self._objection(request, invited)
        app = PlainTextResponse(objection, 403) if objection else self._app
        await app(scope, receive, send_with_headers)

    def _objection(self, request: HTTPConnection, invited: bool) -> str | None:
        headers, access = request.headers, self._access
        host = headers.get("host", "")
        if not access.answers_to(host):
            return "Undercroft does not answer to that Host. Open the address that it printed."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Undercroft refuses a foreign Origin."
        # Another site may link to the page, and do nothing else.
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign and request.scope["path"].startswith("/api/"):
            return "Undercroft refuses requests from other sites."
        if access.token and not (invited or access.is_token(request.cookies.get(access.cookie))):
            return "The token is missing or out of date. Open the whole link that was printed."
        return None
