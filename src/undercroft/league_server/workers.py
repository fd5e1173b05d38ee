"""The bounded pool of processes in which results are judged."""

import logging
import signal
from datetime import date

import anyio
from anyio import to_process

from undercroft.league.wire import Submission
from undercroft.league_server.judging import Result, judge
from undercroft.league_server.limits import HOUR, Limits
from undercroft.league_server.refusal import Refusal

log = logging.getLogger(__name__)


class Workers:
    """AnyIO starts a process when one is needed, and kills one whose call is cancelled."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._turn = anyio.Semaphore(limits.workers)  # waiting for it is outside the time limit
        self._processes = anyio.CapacityLimiter(limits.workers)
        self._taken = 0

    async def judge(self, sent: Submission, today: date) -> Result:
        if self._taken >= self._limits.workers + self._limits.waiting:
            raise Refusal(429, "busy", "The server is busy with other results.", 5)
        self._taken += 1
        try:
            async with self._turn:
                with anyio.fail_after(self._limits.replay_seconds):
                    return await to_process.run_sync(
                        _work, sent, today, cancellable=True, limiter=self._processes
                    )
        except TimeoutError:
            # The cause may be a crowded machine, so an honest run must get another chance.
            message = f"Playing that run again took over {self._limits.replay_seconds:g} seconds."
            raise Refusal(422, "slow", message, HOUR) from None
        except (anyio.BrokenWorkerProcess, OSError) as error:
            log.warning("A worker died, or could not start: %r", error)
            raise Refusal(503, "down", "The server could not play that run again.", 5) from None
        finally:
            self._taken -= 1


def _work(sent: Submission, today: date) -> Result:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its workers
    return judge(sent, today)
