"""Saying no to a request."""

from undercroft.league.wire import Reason


class Refusal(Exception):
    """With `retry_after`, the same request may succeed in so many seconds."""

    def __init__(
        self, status: int, reason: Reason, message: str, retry_after: int | None = None
    ) -> None:
        super().__init__(status, reason, message, retry_after)  # so that a worker can pickle it
        self.status, self.reason = status, reason
        self.message, self.retry_after = message, retry_after
