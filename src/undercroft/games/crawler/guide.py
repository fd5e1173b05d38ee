"""How the game explains itself: help, the legend, and tips for the first minute."""

from undercroft.engine.entry import Tip
from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import ahead, manhattan
from undercroft.engine.place_words import by_row, tiles_with
from undercroft.games.crawler.arena import FLOOR, GRID, WALL
from undercroft.games.crawler.entities import KINDS, Player
from undercroft.games.crawler.items import ITEMS
from undercroft.games.crawler.numbers import GOAL, LEVELS, POTION_HP, SLOTS, START_HP
from undercroft.games.crawler.view import POTION

HELP = {
    "Goal": (
        f"Each of the {LEVELS} levels starts you at {START_HP} HP and ends when you have over "
        f"{GOAL - 1}. That HP joins your score, so a big last meal pays."
    ),
    "Eat or be eaten": (
        "Meet a weaker monster and you gain its HP; another of its kind appears far away. Meet a "
        "stronger one and the run is over. An equal one duels you: the higher die wins. Monsters "
        "never grow, so old threats become prey."
    ),
    "Danger": (
        "You move, then the monsters do, and you cannot wait. Stepping onto a marked tile means "
        "death or a duel; any other step is safe this turn. A resting monster skips its next move."
    ),
    "Monsters": " ".join(f"{name.title()}: {kind.habit}" for name, kind in KINDS.items()),
    "Items": (
        f"Between levels you may take an item; you can carry {SLOTS}. Using one takes the turn. "
        + " ".join(f"{item.name}: {item.effect}." for item in ITEMS.values())
    ),
}

LEGEND = {
    Player.symbol: "you",
    **{kind.symbol: name for name, kind in KINDS.items()},
    POTION: f"potion, +{POTION_HP} HP",
    WALL: "wall or pillar",
    FLOOR: "floor",
}

_NEAR = 3


def _sees(frame: Frame, tag: str) -> bool:
    return any(tag in other.tags for other in frame.others)


def _is_near(frame: Frame, tag: str) -> bool:
    return any(
        tag in other.tags and manhattan(frame.you, (other.x, other.y)) <= _NEAR
        for other in frame.others
    )


def _danger_adjoins(frame: Frame) -> bool:
    return any(manhattan(frame.you, tile) == 1 for tile in frame.marks.get("danger", ()))


TIPS = (
    Tip(
        "potion",
        "Move with {move}. Drink the potion first: nothing is weaker yet.",
        lambda frame: figure(frame, "hp") == START_HP and bool(frame.things),
    ),
    Tip(
        "danger",
        "A step onto a marked tile means death or a duel. Others are safe.",
        _danger_adjoins,
    ),
    Tip(
        "prey",
        f"Eat monsters with less HP than you. Over {GOAL - 1} HP completes the level.",
        lambda frame: _sees(frame, "prey"),
    ),
    Tip(
        "duel",
        "Equal HP means a duel: even odds, and losing ends the run.",
        lambda frame: _is_near(frame, "duel"),
    ),
    Tip(
        "resting",
        "A resting monster skips its next move: slip past it, or catch it.",
        lambda frame: _is_near(frame, "resting"),
    ),
    Tip(
        "backpack",
        "Cornered? {backpack} opens your backpack. An item takes the turn.",
        lambda frame: any(command.startswith("use") for command in frame.legal),
    ),
)


def narrate(frame: Frame, in_full: bool) -> list[str]:
    if not in_full:
        return []
    right, bottom = GRID.width - 2, GRID.height - 2
    pillars = [(x, y) for x, y in tiles_with(frame, WALL) if 0 < x <= right and 0 < y <= bottom]
    return [f"The floor runs from 1 1 to {right} {bottom}. Pillars: {by_row(pillars)}."]


def step_note(frame: Frame, direction: str) -> str:
    return "danger" if ahead(frame.you, direction) in frame.marks["danger"] else ""
