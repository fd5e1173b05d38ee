"""Fills a league's database in bulk, in the way that costs a table most.

All have played one game on one Sunday, with scores up to 5,000 in every tier. Every group is full,
and those that ask for their table have played on each day of that week.
"""

from contextlib import closing
from datetime import date, timedelta
from hashlib import sha256

from sqlalchemy import (
    BigInteger,
    Connection,
    LargeBinary,
    Text,
    case,
    cast,
    func,
    insert,
    literal,
    select,
    update,
)

from undercroft.league.wire import MAX_MEMBERS
from undercroft.league_server.database import Database
from undercroft.league_server.schema import groups, members, results, tallies

SUNDAY = date(2026, 3, 8)
ASKING = 20  # groups
_TOKENS = [f"{number:032}" for number in range(ASKING)]
_ALIKE = {
    "game": "rogue",
    "outcome": "lost",
    "turns": 900,
    "figures": {"depth": 7, "kills": 31, "food": 4, "elixirs": 3, "hits_dealt": 80},
    "aids": [],
    "rules": 1,
    "terms": "",
    "digest": bytes(32),
    "code": "x" * 400,
}


def fill(address: str, count: int) -> list[str]:
    """With at least so many results. Gives a token in each of the groups that ask."""
    with closing(Database(address)) as database:
        database.migrate()
        database.write(_fill, count)
        if not database.file:  # as its autovacuum would soon have done
            database.write(lambda db: db.exec_driver_sql("ANALYZE"))
    return _TOKENS


def _fill(db: Connection, count: int) -> None:
    def add(table, where=True, **columns) -> None:
        values = [
            each if hasattr(each, "label") else literal(each, table.c[name].type)
            for name, each in columns.items()
        ]
        db.execute(insert(table).from_select(list(columns), select(*values).where(where)))

    def numbers(limit: int):
        first = select(literal(0).label("n")).cte(recursive=True)
        return first.union_all(select(first.c.n + 1).where(first.c.n + 1 < limit)).c.n

    n = numbers(count // MAX_MEMBERS)
    add(groups, id=n, name="Moles", secret=cast(n, Text))
    n = numbers(count)
    hashes = cast(cast(n, Text), LargeBinary)
    add(members, id=n, group_id=n // MAX_MEMBERS, token_hash=hashes, name="Ada", joined=SUNDAY)
    for group, token in enumerate(_TOKENS):
        founder = update(members).filter_by(id=group * MAX_MEMBERS)
        db.execute(founder.values(token_hash=sha256(token.encode()).digest()))

    n = cast(members.c.id, BigInteger)
    score = (n * 7919 % 1009) * (n * 104_729 % 1013) // 204  # low ones are the most common
    tier = case((n % 11 == 0, 1), (n % 47 == 0, 2), (n % 199 == 0, 0), else_=3)
    for back in range(7):
        who = members.c.group_id < (ASKING if back else count)
        day = SUNDAY - timedelta(back)
        add(results, who, member_id=members.c.id, day=day, tier=tier, score=score, **_ALIKE)
    key = [results.c[name] for name in ("day", "game", "tier", "score")]
    db.execute(insert(tallies).from_select(tallies.c, select(*key, func.count()).group_by(*key)))
