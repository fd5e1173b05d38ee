"""The ideas that an answer may turn on. Each is a question about its story."""

from collections.abc import Callable, Iterator

from undercroft.engine.events import YOU, Affected, Carried, Hurt, Landed, Used
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.terrain import POINTS, WATER
from undercroft.games.fight.turns import enemy_moves
from undercroft.games.tactics.rooms.room import RULES, WEAPON, ground_of, on_ground
from undercroft.games.tactics.rooms.story import Story, Turn, clears

Idea = Callable[[Story], bool]


def stagger(story: Story) -> bool:
    """Your blow stops an enemy that lives, and would have attacked."""
    return any(
        enemy_moves.attack_on(each.after, enemy, each.after.hero.tile)
        for each in story
        for hit in each.all(Affected)
        for enemy in each.after.enemies
        if (hit.how, hit.at) == ("staggered", POINTS[enemy.tile]) and _wounds(each, YOU)
    )


def dodge(story: Story) -> bool:
    """You step off a tile on which an enemy's blow then lands."""
    return any(
        POINTS[each.before.hero.tile] in blow.tiles and blow.who in RULES.enemies
        for each in story
        for blow in each.all(Landed)
    )


def wall(story: Story) -> bool:
    return any(_wounds(each, "collision") == 1 for each in story)


def collision(story: Story) -> bool:
    return any(_wounds(each, "collision") > 1 for each in story)


def pit(story: Story) -> bool:
    """An enemy falls, and not at the end of its own charge."""
    return any(way.how != "charge" for way in _falls(story))


def friendly_fire(story: Story) -> bool:
    return any(_blows_on_enemies(each) for each in story)


def bait(story: Story) -> bool:
    """You draw a blow that was not yet aimed, and it lands on another enemy."""
    return any(_blows_on_enemies(each) for each in story[1:])


def line_of_fire(story: Story) -> bool:
    """You move an enemy from a safe tile onto one where a blow then lands on it."""
    return any(
        way.end in blow.tiles and way.start not in blow.tiles
        for each in story
        for blow in _blows_on_enemies(each)
        for way in each.all(Carried)
        if way.who != YOU and way.how != "charge"
    )


def charge(story: Story) -> bool:
    """You draw a charge that runs into another enemy, or into a pit."""
    blows = [blow for each in story[1:] for blow in _blows_on_enemies(each)]
    into_enemy = any(RULES.enemies[blow.who].attacks[0].effect == "charge" for blow in blows)
    return into_enemy or any(way.how == "charge" for way in _falls(story[1:]))


def shield(story: Story) -> bool:
    """You strike past a shield."""
    wounds = (wound for each in story for wound in each.all(Hurt) if wound.by == YOU)
    return any(RULES.enemies[wound.who].shield for wound in wounds)


def waiting(story: Story) -> bool:
    return any(each.move == "wait" for each in story)


def water(story: Story) -> bool:
    """On dry ground, the same moves would fail."""
    start = story[0].before
    dry = [row.replace(chr(WATER), chr(FLOOR)) for row in ground_of(start)]
    return not clears(on_ground(start, dry), _moves(story))


def fire(story: Story) -> bool:
    return any(_wounds(each, "fire") for each in story)


def spikes(story: Story) -> bool:
    return any(_wounds(each, "spikes") for each in story)


def weapon(kind: str) -> Idea:
    """With a sword, the same moves would fail."""

    def needs_it(story: Story) -> bool:
        plain = story[0].before.copy()
        held, plain.hero.weapon = plain.hero.weapon, WEAPON
        return held == kind and not clears(plain, _moves(story))

    return needs_it


def signature(name: str) -> Idea:
    """The answer has that hero's own move."""
    return lambda story: any(each.move.split()[0] == name for each in story)


def item(kind: str) -> Idea:
    return lambda story: any(
        used.what == kind for each in story if "use" in each.move for used in each.all(Used)
    )


def _moves(story: Story) -> tuple[str, ...]:
    return tuple(each.move for each in story)


def _wounds(each: Turn, by: str) -> int:
    return sum(wound.by == by for wound in each.all(Hurt))


def _blows_on_enemies(each: Turn) -> list[Landed]:
    return [
        blow
        for blow in each.all(Landed)
        if blow.who in RULES.enemies
        and any(wound.by == blow.who and wound.at in blow.tiles for wound in each.all(Hurt))
    ]


def _falls(story: Story) -> Iterator[Carried]:
    for each in story:
        pits = [fall.at for fall in each.all(Affected) if fall.how == "fell"]
        yield from (way for way in each.all(Carried) if way.end in pits)
