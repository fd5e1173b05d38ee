"""Founding, joining and leaving a group. A player is known by the hash of their token.

Whatever changes a group's members locks the group's row first, and then any member's.
"""

import secrets
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from undercroft.league.wire import MAX_MEMBERS, Done, Group, Member
from undercroft.league_server.histogram import tally
from undercroft.league_server.limits import HOUR
from undercroft.league_server.refusal import Refusal
from undercroft.league_server.schema import groups, members, results

_IS_YOU = members.c.token_hash == bindparam("hash")
_PLAYER = select(members.c.id, members.c.group_id).where(_IS_YOU)
_LOCKED_PLAYER = _PLAYER.with_for_update()
_YOUR_GROUP = select(members.c.group_id).where(_IS_YOU).correlate(None).scalar_subquery()
_GROUP = (
    select(members.c.id, members.c.name, _IS_YOU.label("you"))
    .add_columns(groups.c.name.label("group"), groups.c.secret)
    .join_from(members, groups)
    .where(groups.c.id == _YOUR_GROUP)
    .order_by(members.c.id)
)


class Player(NamedTuple):
    id: int
    group_id: int


class Newcomer(NamedTuple):
    """`most` is how many the server takes on that day."""

    token_hash: bytes
    name: str
    day: date
    most: int


def player_with(db: Connection, token_hash: bytes, *, lock: bool = False) -> Player:
    if player := _find(db, token_hash, lock=lock):
        return player
    raise _stranger()


def group_of(db: Connection, token_hash: bytes) -> Group:
    rows = db.execute(_GROUP, {"hash": token_hash}).all()
    if not rows:
        raise _stranger()
    listed = [Member(row.id, row.name, row is rows[0], row.you) for row in rows]
    return Group(rows[0].group, rows[0].secret, listed)


def found(db: Connection, newcomer: Newcomer, name: str) -> Group:
    if not _find(db, newcomer.token_hash):
        new = insert(groups).values(name=name, secret=_new_secret()).returning(groups.c.id)
        _add(db, newcomer, db.execute(new).scalar_one())
    group = group_of(db, newcomer.token_hash)
    if group.name != name or not group.members[0].you:
        raise _in_another_group()
    return group


def join(db: Connection, newcomer: Newcomer, secret: str) -> Group:
    group_id = db.scalar(select(groups.c.id).where(groups.c.secret == secret).with_for_update())
    player = _find(db, newcomer.token_hash)
    if group_id is None:
        raise Refusal(404, "invitation", "That invitation is wrong or too old. Ask for a new one.")
    if player is None:
        if _count(db, members.c.group_id == group_id) >= MAX_MEMBERS:
            raise Refusal(409, "full", f"That group is full: it has {MAX_MEMBERS} members.")
        _add(db, newcomer, group_id)
    elif player.group_id != group_id:
        raise _in_another_group()
    return group_of(db, newcomer.token_hash)


def rename(db: Connection, token_hash: bytes, name: str) -> Group:
    db.execute(update(members).where(members.c.token_hash == token_hash).values(name=name))
    return group_of(db, token_hash)


def leave(db: Connection, token_hash: bytes) -> Done:
    _lock_group(db, token_hash)
    if player := _find(db, token_hash):
        _delete(db, player.id)
        if not _count(db, members.c.group_id == player.group_id):
            db.execute(delete(groups).where(groups.c.id == player.group_id))
    return Done()


def remove(db: Connection, token_hash: bytes, member_id: int) -> Group:
    """The invitation is renewed, or they could come straight back."""
    group = _founders_group(db, token_hash)
    if member_id == group.members[0].id:
        raise Refusal(400, "malformed", "You cannot remove yourself. Leave the group instead.")
    if all(member.id != member_id for member in group.members):
        return group
    _delete(db, member_id)
    return renew(db, token_hash)


def renew(db: Connection, token_hash: bytes) -> Group:
    old = _founders_group(db, token_hash).secret
    db.execute(update(groups).where(groups.c.secret == old).values(secret=_new_secret()))
    return group_of(db, token_hash)


def _find(db: Connection, token_hash: bytes, *, lock: bool = False) -> Player | None:
    row = db.execute(_LOCKED_PLAYER if lock else _PLAYER, {"hash": token_hash}).first()
    return Player(*row) if row else None


def _count(db: Connection, which: ColumnElement[bool]) -> int:
    return db.execute(select(func.count()).select_from(members).where(which)).scalar_one()


def _add(db: Connection, newcomer: Newcomer, group_id: int) -> None:
    token_hash, name, day, most = newcomer
    if _count(db, members.c.joined == day) >= most:
        raise Refusal(429, "busy", "This server takes no more new players today.", HOUR)
    row = {"group_id": group_id, "token_hash": token_hash, "name": name, "joined": day}
    db.execute(insert(members), row)


def _delete(db: Connection, member_id: int) -> None:
    # The lock waits for a result of theirs that is being stored, and holds off any other.
    db.execute(select(members.c.id).where(members.c.id == member_id).with_for_update())
    theirs = delete(results).where(results.c.member_id == member_id)
    gone = theirs.returning(results.c.day, results.c.game, results.c.tier, results.c.score)
    for day, game, tier, score in sorted(db.execute(gone)):  # in one order, against deadlock
        tally(db, day, game, tier, score, -1)
    db.execute(delete(members).where(members.c.id == member_id))


def _lock_group(db: Connection, token_hash: bytes) -> None:
    theirs = select(groups.c.id).join(members).where(members.c.token_hash == token_hash)
    db.execute(theirs.with_for_update(of=groups))


def _founders_group(db: Connection, token_hash: bytes) -> Group:
    _lock_group(db, token_hash)
    group = group_of(db, token_hash)
    if not group.members[0].you:
        raise Refusal(403, "founder", "Only the group's founder can do that.")
    return group


def _new_secret() -> str:
    return secrets.token_hex(12)


def _stranger() -> Refusal:
    message = "You are not in this group, and may have been removed. Ask for a new invitation."
    return Refusal(403, "stranger", message)


def _in_another_group() -> Refusal:
    return Refusal(409, "member", "You are in another group here. Leave that one first.")
