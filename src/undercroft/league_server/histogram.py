"""How everyone on the server scored. Its cost goes by the different scores, not by the players."""

from datetime import date

from sqlalchemy import BigInteger, Connection, bindparam, delete, func, select, text, tuple_

from undercroft.engine.charts import round_width
from undercroft.league.wire import MAX_BARS, Bar, Histogram
from undercroft.league_server.schema import tallies

# Both databases take this, but SQLAlchemy has no one way to say it to both.
_ADD = text("""
    INSERT INTO tallies (day, game, tier, score, players) VALUES (:day, :game, :tier, :score, :more)
    ON CONFLICT (day, game, tier, score) DO UPDATE SET players = tallies.players + :more
""").bindparams(bindparam("day", type_=tallies.c.day.type))

_ON_THE_DAY = tallies.c.day == bindparam("day"), tallies.c.game == bindparam("game")
_RANGE = select(func.min(tallies.c.score), func.max(tallies.c.score)).where(*_ON_THE_DAY)
_BARS = (
    select(
        (tallies.c.score // bindparam("width", type_=BigInteger)).label("bar"),
        func.sum(tallies.c.players),
    )
    .where(*_ON_THE_DAY)
    .group_by("bar")
)
_AHEAD = select(func.coalesce(func.sum(tallies.c.players), 0)).where(
    *_ON_THE_DAY,
    tuple_(tallies.c.tier, tallies.c.score) > tuple_(bindparam("tier"), bindparam("score")),
)


def tally(db: Connection, day: date, game: str, tier: int, score: int, more: int) -> None:
    key = {"day": day, "game": game, "tier": tier, "score": score}
    db.execute(_ADD, key | {"more": more})
    if more < 0:
        db.execute(delete(tallies).filter_by(**key, players=0))


def histogram(db: Connection, day: date, game: str, yours: tuple[int, int] | None) -> Histogram:
    """`yours` is a tier and a score."""
    key = {"day": day, "game": game}
    lowest, highest = db.execute(_RANGE, key).one()
    if lowest is None:
        return Histogram([], 0, None)
    width = round_width(lowest, highest, MAX_BARS)
    counts = dict(db.execute(_BARS, key | {"width": width}).all())
    place = your_bar = None
    if yours:
        tier, score = yours
        place = 1 + db.execute(_AHEAD, key | {"tier": tier, "score": score}).scalar_one()
        your_bar = score // width
    bars = [
        Bar(bar * width, (bar + 1) * width - 1, counts.get(bar, 0), bar == your_bar)
        for bar in range(lowest // width, highest // width + 1)
    ]
    return Histogram(bars, sum(counts.values()), place)
