"""Keeping a player's one result for a game and a day, and handing it to a friend to watch."""

from datetime import date

from msgspec import structs
from sqlalchemy import Connection, bindparam, insert, select

from undercroft.league.wire import Receipt, SharedRun
from undercroft.league_server.histogram import tally
from undercroft.league_server.judging import Result
from undercroft.league_server.membership import player_with
from undercroft.league_server.refusal import Refusal
from undercroft.league_server.schema import members, results
from undercroft.storage.codes import code_for, read_code

_MOST_AIDS = 8  # in a code
_DIGEST = select(results.c.digest).filter_by(
    member_id=bindparam("member"), day=bindparam("day"), game=bindparam("game")
)
_INSERT = insert(results)


def keep(db: Connection, token_hash: bytes, result: Result) -> Receipt:
    player = player_with(db, token_hash, lock=True)
    earlier = _digest(db, player.id, result.game, result.day)
    if earlier is None:
        db.execute(_INSERT, {"member_id": player.id, **structs.asdict(result)})
        tally(db, result.day, result.game, result.tier, result.score, 1)
    elif earlier != result.digest:
        message = "The league has your first try at that run already, and only that one counts."
        raise Refusal(409, "second-try", message)
    return Receipt(result.game, result.day.isoformat(), new=earlier is None)


def shared_run(
    db: Connection, token_hash: bytes, game: str, day: date, member_id: int, today: date
) -> SharedRun:
    """The code has the member's present name, and all the help that their row names."""
    player = player_with(db, token_hash)
    if not may_watch(day, today, tried=bool(_digest(db, player.id, game, day))):
        message = "Play that run yourself first, or wait until its day is over."
        raise Refusal(403, "spoiler", message)
    row = db.execute(
        select(results.c.code, results.c.aids, members.c.name)
        .filter_by(member_id=member_id, day=day, game=game)
        .join(members)
        .filter_by(group_id=player.group_id)
    ).first()
    if row is None:
        raise Refusal(404, "missing", "Your group has no such run.")
    if row.code is None:
        raise Refusal(404, "missing", "That run is too long for a code, and cannot be watched.")
    claim = structs.replace(read_code(row.code)[1], name=row.name, aids=row.aids[:_MOST_AIDS])
    return SharedRun(code_for(claim, claim.steps()))


def may_watch(day: date, today: date, *, tried: bool) -> bool:
    return tried or day < today


def _digest(db: Connection, member_id: int, game: str, day: date) -> bytes | None:
    digest: bytes | None = db.scalar(_DIGEST, {"member": member_id, "day": day, "game": game})
    return digest
