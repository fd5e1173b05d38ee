"""What the page may ask about a game's ladder and rated puzzles."""

from undercroft.api.game_session import GameSession
from undercroft.api.requests import Endpoint


def endpoints(session: GameSession) -> dict[str, Endpoint]:
    return {}
