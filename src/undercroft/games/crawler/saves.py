"""Reading a snapshot, and refusing one that could not be played on."""

from undercroft.engine.bounds import MOST, require
from undercroft.engine.snapshots import decode_snapshot
from undercroft.games.crawler.arena import FLOOR, GRID, WALL, Arena, is_sound
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import (
    LEVELS,
    OFFERS,
    POTION_HP,
    SLOTS,
    SMOKE_TURNS,
    START_HP,
    TIERS,
)
from undercroft.games.crawler.state import State

MAX_MESSAGE = 76
MAX_HP = 2 * TIERS[-1] + POTION_HP

# Wherever you stand, these two leave a free tile that is far enough away to spawn on.
MIN_FLOOR = 100
MAX_MONSTERS = 30


def load(snapshot: bytes) -> State:
    state = decode_snapshot(snapshot, State, GRID)
    _check_arena(state.level.arena)
    _check_level(state.level)
    _check_run(state)
    return state


def _check_arena(arena: Arena) -> None:
    rows = arena.rows
    require(
        len(rows) == GRID.height and all(len(row) == GRID.width for row in rows),
        f"the arena is not {GRID.width} by {GRID.height}",
    )
    require(set("".join(rows)) <= {WALL, FLOOR}, "the arena has an unknown kind of tile")
    require(sum(arena.walkable) == len(arena.floor), "the arena's wall has a gap")
    require(len(arena.floor) >= MIN_FLOOR, "the arena has too little floor")
    require(is_sound(arena.walkable), "the arena has a dead end or a part that is cut off")


def _check_level(level: Level) -> None:
    floor, player, monsters = level.arena.exits, level.player, level.monsters
    require(1 <= level.number <= LEVELS, f"the level is not one of 1 to {LEVELS}")
    require(0 <= level.smoke < SMOKE_TURNS, "the smoke lasts an impossible time")
    require(level.dice.state < 2**64, "the dice are impossible")
    require(player.position in floor, "the player is not on the floor")
    require(START_HP <= player.hp <= MAX_HP, "the player's HP is impossible")
    require(level.potion is None or level.potion in floor, "the potion is not on the floor")
    require(1 <= len(monsters) <= MAX_MONSTERS, "the number of monsters is impossible")
    require(all(m.position in floor for m in monsters), "a monster is not on the floor")
    require(all(m.hp in TIERS for m in monsters), "a monster's HP is not a tier")
    require(len({m.position for m in monsters}) == len(monsters), "two monsters share a tile")
    killer = level.killer
    require(killer is None or killer.hp >= player.hp, "prey shares the player's tile")


def _check_run(state: State) -> None:
    counts = (
        state.turn,
        state.level.turn,
        state.score,
        state.kills,
        state.duels_won,
        state.items_used,
    )
    require(all(0 <= count <= MOST for count in counts), "a count is impossible")
    require(len(state.inventory) <= SLOTS, "the backpack is overfull")
    offers = OFFERS if state.phase == "choose" else 0
    require(len(state.offers) == offers, "the items on offer do not fit the level")
    require(all(map(_is_message, state.messages)), "a message is not short, plain text")


def _is_message(text: str) -> bool:
    return len(text) <= MAX_MESSAGE and text.isascii() and text.isprintable()
