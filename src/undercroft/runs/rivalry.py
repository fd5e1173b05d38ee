"""Playing against a friend's run: how they stood at this stage, and who did better."""

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame
from undercroft.runs.ending import with_aids
from undercroft.runs.leaderboard import merit
from undercroft.runs.sharing import claim_in, result_of
from undercroft.storage.saves import Rival
from undercroft.storage.scores import Score


class Comparison(Struct, frozen=True):
    """Each row is a label, yours and theirs. `lead` is 1, 0 or -1, from your side."""

    name: str
    code: str
    verified: bool
    lead: int
    verdict: str
    rows: list[tuple[str, str, str]]
    run_id: str  # yours


def standing(entry: Entry, rival: Rival | None, frame: Frame) -> str | None:
    """One line on the friend, to show beside a frame."""
    if rival and (here := rival.standings.get(str(frame.status[entry.scoring.stage]))):
        return here
    if rival and (claim := claim_in(rival)):
        if rival.standings:
            return f"You are past where {claim.name} ended: {result_of(entry, claim)}"
        return f"{claim.name} {result_of(entry, claim)}{'' if rival.verified else ' (unverified)'}"
    return None


def comparison(entry: Entry, rival: Rival | None, mine: Score) -> Comparison | None:
    """The order is the leaderboard's."""
    if not (rival and (claim := claim_in(rival))):
        return None
    theirs = Score(
        id="rival",
        name=claim.name,
        date=mine.date,
        score=claim.score,
        outcome=claim.outcome,
        cause="",
        turns=claim.turns,
        seed=claim.seed,
        difficulty=claim.difficulty,
        rules=claim.rules,
        ranked=False,
        figures=rival.figures or mine.figures,  # unknown ones decide nothing
    )
    yours, others = merit(entry, mine), merit(entry, theirs)
    lead = (yours > others) - (yours < others)
    verdict = [f"You and {claim.name} tie", f"You beat {claim.name}", f"{claim.name} beats you"]
    helped = ", with help" * mine.aided
    rows = [
        ("Result", mine.outcome + helped, claim.outcome + with_aids(claim.aids)),
        (entry.scoring.label, str(mine.score), str(claim.score)),
        *(
            (entry.scoring.figures[name], str(mine.figures.get(name, 0)), str(rival.figures[name]))
            for name in entry.scoring.columns
            if name in rival.figures
        ),
        ("Turns", str(mine.turns), str(claim.turns)),
    ]
    return Comparison(claim.name, rival.code, rival.verified, lead, verdict[lead], rows, mine.id)
