import pytest
from msgspec.structs import replace

from tests.games.delve.scenes import effects, hp, hps, intents, picture, play, scene, wounds
from undercroft.games.delve.versions.first import RULESET
from undercroft.games.fight.enemies import ENEMIES, Attack, Breed
from undercroft.games.fight.seeing.view import rebuilt


def with_enemy(kind, breed):
    return replace(RULESET, enemies=RULESET.enemies | {kind: breed})


def marks_of(drawing, **options):
    return picture(play(scene(drawing, **options), "wait"), marks=True)


def test_a_zombie_shows_its_reach_and_strikes_for_2():
    game = scene("@z. ...")
    [reach] = game.frame().others[0].threats
    assert (reach.kind, reach.damage, reach.tiles) == ("reach", 2, ((1, 1), (3, 1), (2, 2)))
    assert hp(play(game, "wait")) == 18


def test_an_archer_marks_six_tiles_over_pits_and_not_through_pillars():
    assert marks_of("a._@....") == "aXXXXXX."
    assert marks_of("a.@.&.") == "aXXX&."
    assert marks_of("a&@") == "a&@"


def test_an_ogre_marks_your_tile_and_three_around_it():
    assert marks_of("... O@. ...") == "... OXX .XX"


def test_a_bloat_bursts_all_round_and_dies_of_it():
    assert marks_of(".... .b@. ....") == "XXX. XbX. XXX."
    game = play(scene("zb@. &&&&"), "wait", "right")
    assert (hp(game), hps(game)) == (20, [1])


def test_a_boar_charges_along_its_marks_and_can_be_led_into_a_pit():
    assert picture(play(scene("B.@.. ....."), "wait", "down")) == "....B ..@.."
    game = play(scene("B.@_. ....."), "wait", "down")
    assert (hps(game), effects(game)) == ([], [("boar", "fell")])


def test_a_boar_does_not_charge_at_you_across_a_pit():
    assert marks_of("B_@") == "B_@"


def test_a_snake_mage_moves_and_shoots_diagonally():
    assert marks_of("s... .... ..@. ....") == "s... .X.. ..X. ...X"
    assert picture(play(scene("s...@ ....."), "wait")) == "....@ .s..."


def test_a_ghost_flies_over_pits():
    assert picture(play(scene("@_g"), "wait")) == "@g."


def test_a_ghost_blinks_behind_you_every_fourth_turn():
    game = play(scene(".@.......g"), "wait", "wait", "wait")
    assert intents(game) == ["blink"]
    assert picture(play(game, "wait")) == "g@........"


def test_a_knights_shield_stops_blows_from_the_front_but_not_from_the_side():
    game = play(scene("@K .."), "right")
    assert (hps(game), effects(game)) == ([6], [("knight", "blocked")])
    game = play(scene("... @K. ..."), "wait", "down", "right", "up")
    assert (hps(game), hp(game)) == ([3], 20)


def test_an_angler_drags_you_to_it_but_never_into_a_pit():
    game = play(scene("n...@"), "wait")
    assert (picture(game), hp(game)) == ("n@...", 17)
    assert picture(play(scene("n._.@"), "wait")) == "n._@."


def test_a_healer_mends_the_most_wounded_other():
    game = play(scene("@&zzh", hps=[5, 1, 1]), "wait")
    assert hps(game) == [5, 3, 1]


def test_a_mimic_is_quick_and_does_not_stagger():
    assert hp(play(scene("@m"), "right")) == 17


def test_a_vampire_heals_by_what_it_deals():
    game = play(scene("@v", hps=[2]), "wait")
    assert 20 - hp(game) == hps(game)[0] - 2 > 0


def test_a_bomber_lobs_over_pillars_and_leaves_only_the_way_toward_it():
    assert marks_of("..... o&.@. &&... z&...") == "...X. o&.XX &&.X. z&..."


@pytest.mark.parametrize("between", "_^")
def test_the_last_shooter_comes_round_what_lies_between_you(between):
    assert intents(scene(f"a{between}..@ ..... z....")) == ["wind", "move"]
    assert intents(scene(f"a{between}..@ .....")) == ["move"]
    assert intents(scene(f"a...@ .{between}...")) == ["wind"]


def test_a_lancer_strikes_from_two_tiles_off_over_another():
    assert wounds(play(scene("lz@"), "left"))[-1] == ("you", 4, "lancer")


def test_a_summoner_raises_a_skeleton_where_you_stood_or_else_hurts_you():
    assert picture(play(scene("u.@.."), "wait", "right")) == "u.x@."
    game = play(scene("u.@.."), "wait", "wait")
    assert (picture(game), hp(game)) == ("u.@..", 17)


def test_a_skeleton_pays_nothing_and_falls_with_its_pack():
    game = play(scene("x..@u", hps=[4, 3]), "right")
    assert (hps(game), game.summary().figures["kills"]) == ([], 1)
    assert game.summary().score == play(scene("@u", hps=[3]), "right").summary().score


def test_no_summons_come_to_a_full_room():
    game = play(scene("zzzzzzz&u.@."), "wait", "right")
    assert len(hps(game)) == 8


def test_each_death_in_its_pack_hurts_a_boss():
    game = play(scene("z@....W", hps=[1]), "left")
    assert wounds(game)[-1] == ("warden", 2, "bond")
    assert "That costs the warden 2." in game.frame().messages
    assert play(scene("z@....W", hps=[1, 2]), "left").world.phase == "roam"


def test_a_boss_that_is_left_alone_raises_a_skeleton_with_each_blow():
    assert picture(play(scene(".... W@.. ...."), "wait", "up")) == ".@.. Wx.. ...."
    assert "x" not in picture(play(scene("...&z W@.&& ....."), "wait", "up"))


def beats_seen(game, turns):
    """The beats that a boss goes through, while you stand beside it."""
    beats = []
    for _ in range(turns):
        beats.append(game.world.fight.enemies[0].beat)
        game.world.fight.ward = 9
        game.apply("wait")
    return [beat for beat, before in zip(beats, [None, *beats], strict=False) if beat != before]


@pytest.mark.parametrize("kind", ["warden", "hydra", "lich"])
def test_a_boss_goes_round_its_cycle_and_from_half_its_hp_round_another(kind):
    breed = ENEMIES[kind]
    first, both = len(breed.attacks), len(breed.cycle)
    game = scene(f"..... .{breed.glyph}@.. .....")
    game.world.fight.collapse_turn = 99
    assert beats_seen(game, 16)[: first + 1] == [*range(first), 0]
    game.world.fight.enemies[0].hp = breed.hp // 2
    assert beats_seen(game, 20)[1 : both - first + 2] == [*range(first, both), first]
    assert "enraged" in game.frame().others[0].tags


@pytest.mark.parametrize(
    ("shape", "marks"),
    [
        ("rows", "..... XWXXX ..... XXXXX"),
        ("columns", "X.X.X XWX.X X.X.X X.X.X"),
        ("checker", ".X.X. XWX.X .X.X. X.X.X"),
        ("halo", "X.XX. .W@XX X.XX. XXX.."),
    ],
)
def test_the_patterns_of_bosses(shape, marks):
    rules = with_enemy("warden", Breed("W", 9, 0, (Attack(shape, 1, 3),), boss=True))
    assert marks_of("..... .W@.. ..... .....", ruleset=rules) == marks


def test_an_enemy_that_recombines_known_behaviours_is_one_row():
    row = Breed("w", 3, 4, (Attack("diagonal", 2, 3, effect="summon"),), moves="aim", flies=True)
    game = play(scene("w_.. .... ...@", ruleset=with_enemy("wisp", row)), "wait")
    assert picture(game) == ".w.. .... ...@"
    assert picture(play(game, "wait"), marks=True) == ".w.. ..X. ...X"
    assert rebuilt(game.world.rules, game.frame()).enemies == game.world.fight.enemies
    assert game.ask("look 2 1").text.count(
        "It winds up a blow of 2 on a diagonal line of up to 3 tiles, and a skeleton rises there "
        "if it is empty. It flies."
    )
    assert picture(play(game, "left")) == ".w.. ..x. ..@."
