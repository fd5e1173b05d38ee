"""The runs in progress: which one a request names or would replace, and how each is listed."""

from datetime import date, timedelta

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.ladder import puzzle_rating
from undercroft.engine.setup import Value
from undercroft.runs.manager import RunManager
from undercroft.runs.run import Run
from undercroft.runs.slots import CHALLENGE, LADDER, PRACTICE, crowded_out
from undercroft.runs.start_options import StartOptions, day_of, today
from undercroft.storage.scores import Score
from undercroft.storage.store import ORDINARY


class Listing(Struct, frozen=True):
    """`title` tells it from the game's other runs, and `note` says why it is worth finishing."""

    slot: str
    title: str
    where: str
    note: str | None
    seed: str
    day: str | None


def named_run(
    manager: RunManager, entry: Entry, options: StartOptions, runs: list[Run]
) -> Run | None:
    """The run that these options continue. With none at all, that is the latest."""
    if options == StartOptions():
        return next(iter(runs), None)
    if options.practice is not None:
        return None
    slot = manager.slot_for(entry, options)
    # A seed names its run wherever that lies, but practice never stands in for the real thing.
    others = [run for run in runs if run.slot != PRACTICE] if options.chosen_seed else []
    for run in [*(run for run in runs if run.slot == slot), *others]:
        if not options.contradiction(entry, run.setup):
            return run
    return None


def replaced_run(
    manager: RunManager, entry: Entry, options: StartOptions, runs: list[Run]
) -> Run | None:
    """The run that a new one would take the place of."""
    slot = manager.slot_for(entry, options)
    slots = slot, crowded_out(slot, [run.slot for run in runs if run.begun])
    found = [run for each in slots for run in runs if run.slot == each]
    return max(found, key=lambda run: run.begun, default=None)


def last_choice(entry: Entry, runs: list[Run], scores: list[Score]) -> dict[str, Value]:
    """What you chose for your latest run that was neither a day's nor a friend's."""
    setups = [(run.played, run.setup) for run in runs if run.slot == ORDINARY]
    setups += [(s.finished_at, s.setup) for s in scores if s.ranked and not day_of(s.seed)]
    return entry.chosen_like(max(setups, key=lambda each: each[0])[1]) if setups else {}


def listing(run: Run) -> Listing:
    entry, frame, day = run.entry, run.frame, day_of(run.slot)
    stage = frame.status[entry.scoring.stage]
    where = f"{entry.scoring.stage} {stage}" if isinstance(stage, int) else stage
    note = None
    if day == _yesterday() == run.begun_on:
        note = "Still ranked. " * (not run.unranked) + "Finish it to keep your streak."
    title = _day_title(day) if day else _TITLES.get(run.slot, "Your run")
    if run.slot == LADDER and puzzle_rating(run.setup.seed) is not None:
        title = "Rated puzzle"
    return Listing(run.slot, title, f"{where}, turn {frame.turn}", note, run.setup.seed, day)


_TITLES = {CHALLENGE: "Challenge", LADDER: "Ladder board", PRACTICE: "Practice"}


def _day_title(day: str) -> str:
    its, near = date.fromisoformat(day), {today(): "Today's run", _yesterday(): "Yesterday's run"}
    return near.get(day, f"Run of {its.day} {its:%b}")


def _yesterday() -> str:
    return str(date.fromisoformat(today()) - timedelta(1))
