"""What each chapter after the lessons is about. Its every room shows one of its themes."""

from typing import NamedTuple


class Topic(NamedTuple):
    title: str
    idea: str
    themes: tuple[str, ...]


TOPICS = {
    "mark": Topic(
        "Off the mark",
        "After a blow that misses, its maker rests for a turn. Step off the right way.",
        ("dodge",),
    ),
    "pit": Topic(
        "The pit",
        "A pit kills whatever is shoved in, however much HP it has.",
        ("pit",),
    ),
    "wall": Topic(
        "The guard",
        "Shove an enemy into a wall or another enemy, and each takes 2 and loses its turn.",
        ("wall",),
    ),
    "friendly": Topic(
        "Friendly fire",
        "A blow lands on whoever is on its tiles. Draw it there, or put someone under it.",
        ("friendly fire",),
    ),
    "charge": Topic(
        "Leading a charge",
        "A boar charges along the line that you stood on, whatever else is in it.",
        ("charge",),
    ),
    "stagger": Topic(
        "Stagger",
        "A light enemy that you strike loses its turn. Strike the one that would hurt you.",
        ("stagger",),
    ),
    "shield": Topic(
        "The shield",
        "It stops blows from the front, and cannot turn while the knight winds up or rests.",
        ("shield",),
    ),
    "waiting": Topic(
        "Waiting",
        "Enemies come to you. A turn of standing still can put them just where you want them.",
        ("waiting",),
    ),
    "water": Topic(
        "Water",
        "A wound-up blow that touches a pool shocks everyone in it.",
        ("water",),
    ),
    "fire": Topic(
        "Fire",
        "A blow sets oil alight. A turn later the fire deals 2, and spreads to the oil beside it.",
        ("fire",),
    ),
    "spear": Topic(
        "The spear",
        "It also deals 2 to the tile beyond your target.",
        ("spear",),
    ),
    "axe": Topic(
        "The axe",
        "It also deals 2 to each side of your target.",
        ("axe",),
    ),
    "hammer": Topic(
        "The hammer",
        "It deals only 2, but every blow is a shove too.",
        ("hammer",),
    ),
    "rapier": Topic(
        "The rapier",
        "A step toward an enemy that is two tiles away also deals 2 to it.",
        ("rapier",),
    ),
    "items": Topic(
        "Items",
        "You have one item, and it takes a turn. The room is about when to use it.",
        ("bomb", "swap", "hook", "blink", "horn"),
    ),
    "dancer": Topic(
        "The dancer",
        "In place of a shove, you vault over an enemy or a pit. The enemy takes 2, and staggers.",
        ("dancer",),
    ),
    "trickster": Topic(
        "The trickster",
        "In place of a shove, you swap with an enemy in line. Blows still land as aimed.",
        ("trickster",),
    ),
    "sapper": Topic(
        "The sapper",
        "In place of a shove, you step and leave a mine. It deals 3 to who follows, and all round.",
        ("sapper",),
    ),
}
