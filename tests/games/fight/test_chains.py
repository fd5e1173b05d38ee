"""Random play in crowded rooms, with so many boons that each reaction sets off others."""

import pytest

from tests.games.delve.scenes import scene
from undercroft.engine.dice import Dice
from undercroft.games.delve.game import Delve
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.delve.versions.second import HEROES, RULESET
from undercroft.games.fight.turns import turn

ROOMS = 30
GLYPHS = [breed.glyph for breed in RULESET.enemies.values() if not breed.summoned]


def crowded(hero, seed):
    dice = Dice.seeded(hero, seed)
    cells = ["@", *(dice.choice(GLYPHS) for _ in range(7))]
    cells += [dice.choice("........&_^~,,") for _ in range(17)]
    dice.shuffle(cells)
    return scene(
        " ".join("".join(cells[start : start + 5]) for start in range(0, 25, 5)),
        hero=hero,
        oaths=[oath for oath in OATHS if dice.chance(30)],
        hp=dice.between(5, 60),
        hps=[dice.between(1, 9) for _ in range(7)],
        weapon=dice.choice(list(RULESET.weapons)),
        belt=tuple(dice.choice(list(RULESET.items)) for _ in range(4)),
        boons=tuple(kind for kind in HEROES[hero].changes["boons"] if dice.chance(40)),
    )


def check(fight):
    tiles = [fight.hero.tile, *(enemy.tile for enemy in fight.enemies)]
    laid = fight.oil + fight.fire + fight.mines
    assert (len(set(tiles)), len(set(laid))) == (len(tiles), len(laid))
    assert {fight.hero.tile, *laid} <= fight.arena.floor
    assert len({enemy.id for enemy in fight.enemies}) == len(fight.enemies)
    for enemy in fight.enemies:
        assert enemy.hp > 0
        assert enemy.tile in (fight.arena.air if enemy.breed.flies else fight.arena.floor)


@pytest.mark.parametrize("hero", HEROES)
def test_no_move_leaves_two_creatures_on_a_tile_or_a_game_that_cannot_be_loaded(hero):
    for seed in range(ROOMS):
        game, dice = crowded(hero, seed), Dice.seeded(seed)
        while game.world.phase == "fight":
            for move in game.legal_commands():
                check(turn.after(game.world.fight, move))
            game.apply(dice.choice(game.legal_commands()))
            assert Delve.restore(game.setup, game.snapshot()).snapshot() == game.snapshot()
