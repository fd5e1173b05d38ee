"""The words for each move and each intent. Frames carry them, so every front end says the same."""

from msgspec.structs import replace

from undercroft.engine.frame import Other
from undercroft.engine.grid import Point
from undercroft.engine.text import counted
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.seeing.twins import Twins
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import GRID
from undercroft.games.fight.turns import turn

ASLEEP = "is asleep"
_INTENTS = {
    "wind": "will wind up",
    "heal": "will heal another",
    "blink": "will blink to you",
    "move": "will move",
}
# By its fate, for one that is not resting, will not act, and is not killed.
SPARED = {"lives": "loses its turn", "yields": "will yield"}
_SIDES = {"up": "above", "down": "below", "left": "on the left", "right": "on the right"}
_AIMED = {"up": "upward", "down": "downward", "left": "to the left", "right": "to the right"}


def move_words(fight: Fight, move: str) -> str:
    """A legal move, to follow "you": "strike the zombie above", "use the bomb upward"."""
    verb, slot, step = turn.meaning(move)
    way = GRID.ways.get(step, "")
    if verb == "use":
        kind = fight.hero.belt[slot]
        return "eat the food" if kind == FOOD else f"use the {kind} {_AIMED.get(way, '')}".strip()
    enemy = fight.enemy_at(turn.aimed_at(fight, move))
    if verb == "step":
        lunges = not enemy and fight.rules.weapons[fight.hero.weapon].lunges
        if lunges and (far := fight.enemy_at(fight.hero.tile + 2 * step)):
            return f"lunge at the {far.kind} {_SIDES[way]}"
        return f"strike the {enemy.kind} {_SIDES[way]}" if enemy else f"step {way}"
    if verb == "wait":
        return move
    signature, kind = fight.rules.signature, enemy.kind if enemy else ""
    return signature.words.format(name=signature.name, enemy=kind, way=way, side=_SIDES[way])


def intent_words(other: Other, pack: list[Other], you: Point) -> str:
    """What it does if you stay, to follow its name. It fits the 20 letters of a list's row."""
    if dies_first(other):
        return "dies before it acts"
    if other.intent == "recover":
        return f"rests for {counted(other.rest, 'turn')}" if other.rest else str(other.doing)
    if other.intent == "strike":
        damage = strike_damage(other, pack, you)
        return f"strikes you for {damage}" if damage else "strikes you"
    if other.intent == "land":
        damage = sum(blow.damage for blow in other.threats)
        on_you = any(you in blow.tiles for blow in other.threats)
        return f"marks you for {damage}" if on_you else f"aims a blow of {damage}"
    return _INTENTS.get(other.intent or "", "")


def worded(pack: list[Other], you: Point) -> list[Other]:
    """With what each is `doing`, and the `name` of each twin."""
    twins, result = Twins([(each.kind, (each.x, each.y)) for each in pack]), []
    for each in pack:
        name, doing = twins.name(each.kind, (each.x, each.y)), intent_words(each, pack, you)
        result.append(replace(each, name=None if name == each.kind else name, doing=doing))
    return result


def dies_first(other: Other) -> bool:
    """Whether it is killed before it can act, if you stay."""
    return other.intent == "recover" and not other.rest and other.doing not in SPARED.values()


def strike_damage(striker: Other, pack: list[Other], you: Point) -> int | None:
    """None if it depends on where you stand, and one that strikes before it may drag you."""
    reach = striker.threats
    if len(reach) > 1 and striker == next(each for each in pack if each.intent == "strike"):
        reach = tuple(threat for threat in reach if you in threat.tiles)
    return reach[0].damage if len(reach) == 1 else None
