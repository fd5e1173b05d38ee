"""The frame: a run as the player sees it."""

from undercroft.engine.frame import Frame, Other, Slot, Thing
from undercroft.games.crawler.arena import FLOOR, GRID
from undercroft.games.crawler.danger import danger_tiles, swap_is_dangerous
from undercroft.games.crawler.entities import AnyMonster, PatrollerMonster
from undercroft.games.crawler.items import ITEMS, ItemKind, swap_target
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import GOAL, LEVELS, POTION_HP
from undercroft.games.crawler.state import State
from undercroft.games.crawler.tiers import threat, tiers_left

NAME = "crawler"
POTION = "!"


def frame(state: State, seed: str, legal: list[str]) -> Frame:
    level = state.level
    danger = danger_tiles(level) if state.phase == "play" else []
    potions = [] if level.potion is None else [GRID.points[level.potion]]
    return Frame(
        game=NAME,
        seed=seed,
        turn=state.turn,
        outcome=state.outcome,
        map=_map(level),
        you=GRID.points[level.player.position],
        ground=_ground(level, level.player.position),
        others=[_other(level, monster) for monster in level.monsters],
        things=[
            Thing("potion", *at, f"potion (+{POTION_HP} HP)", amount=POTION_HP) for at in potions
        ],
        marks={"danger": tuple(GRID.points[tile] for tile in danger)},
        status={
            "level": level.number,
            "levels": LEVELS,
            "hp": level.player.hp,
            "goal": GOAL,
            "score": state.score,
            "phase": state.phase,
            "smoke": level.smoke,
            "tiers": [str(tier) for tier in tiers_left(level.player.hp)],
            "level_turn": level.turn,
        },
        inventory=[
            Slot(kind, number, ITEMS[kind].name, _effect_now(state, kind))
            for number, kind in enumerate(state.inventory, 1)
        ],
        offers=[
            Slot(kind, number, ITEMS[kind].name, ITEMS[kind].effect)
            for number, kind in enumerate(state.offers, 1)
        ],
        messages=list(state.messages),
        events=list(state.events),
        legal=legal,
    )


def _map(level: Level) -> list[str]:
    cells = list("".join(level.arena.rows))
    if level.potion is not None:
        cells[level.potion] = POTION
    for entity in (*level.monsters, level.player):
        cells[entity.position] = entity.symbol
    return GRID.rows("".join(cells))


def _ground(level: Level, tile: int) -> str:
    return POTION if tile == level.potion else FLOOR


def _other(level: Level, monster: AnyMonster) -> Other:
    tags: list[str] = [threat(monster.hp, level.player.hp)]
    if level.still_next_turn(monster):
        tags.append("resting")
    if isinstance(monster, PatrollerMonster):
        tags.append(monster.heading)
    x, y = GRID.points[monster.position]
    ground = _ground(level, monster.position)
    return Other(monster.kind, x, y, monster.hp, ground=ground, tags=tuple(tags))


def _effect_now(state: State, kind: ItemKind) -> str:
    """A swap scroll names its target and warns, so that it never kills by surprise."""
    level = state.level
    if kind == "swap" and state.phase == "play":
        target = swap_target(level.monsters, level.paths_to_you, level.player.hp)
        if target is not None:
            verdict = "DANGER" if swap_is_dangerous(level, target) else "safe"
            return f"Swap with the {target.kind} ({target.hp}): {verdict} now"
    return ITEMS[kind].effect
