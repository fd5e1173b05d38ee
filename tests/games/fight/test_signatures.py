"""The heroes' own moves. The shove is in test_turn.py."""

import pytest

from tests.games.delve.scenes import effects, figure, hp, hps, picture, play, scene, wounds
from undercroft import Refused
from undercroft.games.delve.versions.second import RULESET
from undercroft.games.fight.signatures import SIGNATURES, SWAP

BLAST = RULESET.mine_damage


def fight(hero, drawing, *commands, **options):
    """Nobody yields, and enemies have 30 HP."""
    options = {"hp": 20, "hps": [30] * 8, **options}
    return play(scene(drawing, hero=hero, oaths=["merciless"], **options), *commands)


def own_moves(hero, drawing):
    return [move for move in fight(hero, drawing).legal_commands() if " " in move]


@pytest.mark.parametrize("hero", SIGNATURES)
def test_a_move_recharges_by_blows_and_no_other_hero_has_it(hero):
    move = SIGNATURES[hero]
    game = fight(hero, ".@v.", f"{move.name} {'left' if hero == 'sapper' else 'right'}")
    if hero == "guard":
        game.apply("wait")
    assert figure(game, "shove_in") == move.blows
    with pytest.raises(Refused, match=f"The {move.name} is ready after you land {move.blows}"):
        game.apply(f"{move.name} right")
    game.apply("left" if hero in ("dancer", "trickster") else "right")
    assert figure(game, "shove_in") == move.blows - 1
    for other in SIGNATURES.keys() - {hero}:
        with pytest.raises(Refused, match=f"no command '{move.name}'"):
            fight(other, ".@v.", f"{move.name} right")


def test_a_vault_wounds_and_staggers_the_enemy_under_it_whatever_its_shield():
    game = fight("dancer", "@K.", "vault right")
    assert (picture(game), effects(game), hp(game)) == (".K@", [("knight", "staggered")], 20)
    assert hps(game)[0] < 30


def test_a_vault_crosses_a_pit_and_spikes_hurt_where_it_lands():
    game = fight("dancer", "@_^&z", "vault right")
    assert (picture(game), hp(game)) == ("._@&z", 20 - RULESET.spike_damage)


@pytest.mark.parametrize("drawing", ["@..z", "@z", "@zz", "@z_", "@z&", "@&.z", "@__z"])
def test_a_vault_needs_something_to_leap_and_somewhere_to_land(drawing):
    assert own_moves("dancer", drawing) == []


def test_a_swap_puts_an_enemy_under_the_blow_that_was_meant_for_you():
    game = fight("trickster", "@.a ... ... v..", "wait", "swap down")
    assert (picture(game), wounds(game)) == ("v.a ... @.. ...", [("vampire", 3, "archer")])


def test_a_swap_reaches_over_pits_but_not_through_pillars_or_beyond_its_reach():
    assert own_moves("trickster", "@" + "_" * (SWAP.reach - 1) + "z") == ["swap right"]
    assert own_moves("trickster", "@" + "." * SWAP.reach + "z") == []
    assert own_moves("trickster", "@&z") == []


def test_there_is_no_swap_with_what_hovers_over_a_pit():
    game = fight("trickster", "@_g", "wait")
    assert (picture(game), game.legal_commands()) == ("@g.", ["right", "wait"])


def test_a_swap_moves_even_a_boss():
    assert fight("trickster", "@.W", "swap right").frame().you == (3, 1)


def test_a_mine_hurts_whoever_follows_you_onto_it_and_all_round_it_but_never_you():
    game = fight("sapper", ".@v &&O", "mine left")
    assert (hps(game), hp(game)) == ([30 - BLAST] * 2, 20)
    assert (hp(play(game, "wait")), game.frame().others[0].ground) == (20, ".")


def test_you_and_what_flies_pass_over_a_mine():
    game = fight("sapper", ".@&z", "mine left", "right", "left")
    assert (picture(game), hp(game)) == ("@$&z", 20)
    game = fight("sapper", ".@g", "mine left")
    assert (hps(game), game.frame().others[0].ground) == ([30], "$")


@pytest.mark.parametrize("drawing", ["@z", "@_z", "@&z"])
def test_a_mine_needs_a_free_tile_to_step_to(drawing):
    assert own_moves("sapper", drawing) == []


@pytest.mark.parametrize("ground", "~,")
def test_a_mine_needs_bare_floor_under_you(ground):
    assert "mine left" not in fight("sapper", f"@{ground}&z", "right").frame().legal


def test_an_enemy_that_is_pushed_or_charges_onto_a_mine_sets_it_off():
    pushed = fight("sapper", "@v.", weapon="hammer")
    pushed.world.fight.mines = (pushed.world.hero.tile + 2,)
    assert ("vampire", BLAST, "mine") in wounds(play(pushed, "right"))
    charged = fight("sapper", ".@.B ....", "mine left", "down")
    assert ("boar", BLAST, "mine") in wounds(charged)


def test_a_pillar_buries_a_mine_and_the_end_of_a_fight_clears_the_rest():
    game = fight("sapper", ".@&z", "mine left", "use 1 right", belt=("stone",))
    assert (picture(game), game.world.fight.mines) == ("@&&z", ())
    assert picture(fight("sapper", "@.z", "mine right", "right", hps=[1])) == ".@."
