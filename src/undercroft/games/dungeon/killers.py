"""What ends a player's runs, for any game whose causes of death name the killer."""

import re
from collections import Counter
from collections.abc import Sequence

from undercroft.engine.charts import Chart, Played, Point, listed
from undercroft.engine.text import counted

_KILLER = re.compile(r"(?:by|duel with) (?:an? |the )?([^,]+)")


def killers(runs: Sequence[Played]) -> list[Chart]:
    causes = (_KILLER.search(run.cause) for run in runs if run.outcome == "lost")
    deaths = Counter(cause[1] for cause in causes if cause)
    if not deaths:
        return []
    bars = [Point(*each) for each in deaths.most_common()]
    share = f"{bars[0].value} of {counted(deaths.total(), 'death')}"
    summary = f"Your nemesis: {bars[0].label}, with {share}."
    return [Chart("bars", "What kills you", summary, listed(bars), bars)]
