"""A boss's way through its cycle of attacks, and the enemies that come into a fight late."""

from undercroft.games.fight.enemies import SUMMONS
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import gap


def next_beat(fight: Fight, enemy: Enemy) -> None:
    """Go on to the next attack of the cycle, or from half its HP to the second phase."""
    breed = enemy.breed
    first, second = len(breed.attacks), len(breed.second_phase)
    if enemy.beat >= first:
        enemy.beat = first + (enemy.beat + 1 - first) % second
    elif second and 2 * enemy.hp <= breed.hp:
        enemy.beat = first
        fight.note_effect(enemy, "enraged")
        for kind in breed.calls:
            _call(fight, kind)
    else:
        enemy.beat = (enemy.beat + 1) % first


def _call(fight: Fight, kind: str) -> None:
    """To the free tile that is nearest to you without being beside you."""
    you = fight.hero.tile
    free = [tile for tile in fight.arena.safe_floor if fight.is_empty(tile) and gap(tile, you) > 1]
    if free:
        summon(fight, min(free, key=lambda tile: (gap(tile, you), tile)), kind)


def summon(fight: Fight, tile: int, kind: str = SUMMONS) -> None:
    count = len(fight.enemies)
    if count < fight.rules.most_enemies and tile in fight.arena.floor and fight.is_empty(tile):
        # An id that no enemy has had before, and which can be worked out from a frame.
        new_id = max(10 * (fight.turn + 1), *(enemy.id + 1 for enemy in fight.enemies))
        breed = fight.rules.enemies[kind]
        risen = Enemy(new_id, kind, tile, breed.hp, rest=1, breed=breed)
        fight.enemies = [*fight.enemies, risen]
        fight.note_effect(risen, "appeared")
