"""The bosses of rules 2, and yielding."""

import pytest
from msgspec.structs import replace

from tests.games.delve.scenes import effects, hp, hps, intents, picture, play, scene, wounds
from undercroft.games.delve.versions.second import RULESET
from undercroft.games.fight.bosses import BOSSES
from undercroft.games.fight.enemies import Attack, Breed

each_boss = pytest.mark.parametrize("kind", BOSSES)


def beside(kind, beat=0, **options):
    drawing = f"..... ..... .{BOSSES[kind].glyph}@.. ..... ....."
    game = scene(drawing, rules=2, hp=99, **options)
    game.world.fight.enemies[0].beat = beat
    return game


def with_attack(attack, drawing, *commands):
    enemies = RULESET.enemies | {"ogre": Breed("O", 9, 0, (attack,), heavy=True)}
    return play(scene(drawing, rules=2, ruleset=replace(RULESET, enemies=enemies)), *commands)


@each_boss
def test_each_attack_of_a_boss_deals_what_its_row_says_and_leads_to_the_next(kind):
    breed = BOSSES[kind]
    first, last = len(breed.attacks), len(breed.cycle)
    for beat, attack in enumerate(breed.cycle):
        game = play(beside(kind, beat), *["wait"] * (1 if attack.quick else 2))
        assert hp(game) == 99 - attack.damage * (attack.shape != "halo")
        assert game.frame().others[0].beat == {first: 0, last: first}.get(beat + 1, beat + 1)


@each_boss
def test_from_half_its_hp_a_boss_calls_for_help_once_and_not_beside_you(kind):
    breed = BOSSES[kind]
    game = beside(kind, hps=[breed.hp // 2])
    while (kind, "enraged") not in effects(play(game, "wait")):
        assert game.world.turn < 3
    called = [other for other in game.frame().others[1:] if other.kind != "skeleton"]
    x, y = game.frame().you
    assert tuple(other.kind for other in called) == breed.calls
    assert all(abs(other.x - x) + abs(other.y - y) > 1 for other in called)
    for _ in range(8):
        game.world.hero.hp = 99
        play(game, "wait")
        assert {who for who, how in effects(game) if how == "appeared"} <= {"skeleton"}


def test_nobody_is_called_to_a_room_with_no_place_for_them():
    game = play(scene("W@", rules=2, hp=99, hps=[1]), "wait", "wait")
    assert (("warden", "enraged") in effects(game), hps(game)) == (True, [1])


def test_a_boss_rests_less_in_its_second_phase():
    calm, enraged = (beside("warden", beat) for beat in (0, len(BOSSES["warden"].attacks)))
    rests = [play(game, "wait", "wait").frame().others[0].rest for game in (calm, enraged)]
    assert rests == [RULESET.recovery_turns - 1, RULESET.enraged_recovery - 1]


def test_a_boss_whose_wind_up_is_broken_reels():
    game = play(beside("warden"), "wait", "shove left")
    assert (("warden", "interrupted") in effects(game), hp(game)) == (True, 99)
    assert game.frame().others[0].beat == 1  # or shoves could hold it at one attack for good
    for _ in range(RULESET.boss_reels - 1):
        assert intents(game)[0] == "recover"
        play(game, "wait")
    assert intents(game)[0] == "wind"


def test_a_push_that_comes_as_the_blows_land_breaks_no_wind_up():
    game = play(scene("@Wz ...", rules=2, hp=99, boons=("domino",), hps=[30, 1]), "wait")
    boss, zombie = game.world.fight.enemies
    boss.marks, zombie.tile = (*boss.marks, boss.tile + 1), boss.tile + 1
    assert ("warden", "interrupted") not in effects(play(game, "wait"))
    assert game.frame().others[0].beat == 1


def test_under_the_first_rules_it_winds_up_again_at_once():
    assert intents(play(scene("W@"), "wait", "shove left")) == ["land"]


@pytest.mark.parametrize(
    ("shape", "drawing", "marks"),
    [
        ("cross", "..... .O.@. ..... .&... .....", ".X... XOXX. .X... .&... ....."),
        ("cross", "..... .O... ...@.", "..... ..O.. ...@."),
        ("cone", "..... ..... O.@.. ..... .....", "..... .XX.. OXX.. .XX.. ....."),
        ("flood", "~.... O.@.. ...~~", "X.... O.X.. ...XX"),
    ],
)
def test_the_shapes_of_the_new_attacks(shape, drawing, marks):
    assert picture(with_attack(Attack(shape, 1, 2), drawing, "wait"), marks=True) == marks


def test_a_blaze_leaves_bare_floor_alight_for_one_turn():
    game = with_attack(Attack("cone", 1, 2, effect="burn"), ".~. O.@ ...", "wait", "wait")
    assert picture(game) == '.~" O"@ .""'
    play(game, "wait")
    assert (picture(game), wounds(game)) == (".~. O.@ ...", [("you", RULESET.fire_damage, "fire")])


def test_the_last_light_enemy_yields_before_its_blow_lands_and_pays_its_gold():
    game = play(scene("z.@.a", rules=2, hps=[1]), "wait", "left")
    assert (effects(game), game.world.phase) == ([("archer", "yielded")], "roam")
    pay = RULESET.enemies["zombie"].gold + RULESET.enemies["archer"].gold + RULESET.flawless_gold
    assert (game.world.gold, game.summary().figures["kills"]) == (pay, 1)


@pytest.mark.parametrize(
    ("last", "chosen"), [("O", {"rules": 2}), ("a", {"oaths": ["merciless"]}), ("a", {"rules": 1})]
)
def test_it_fights_on_if_it_is_heavy_or_under_the_merciless_oath_or_the_first_rules(last, chosen):
    assert play(scene(f"z@.{last}", hps=[1], **chosen), "left").world.phase == "fight"


def test_the_pack_of_a_dead_boss_yields():
    game = play(scene("W@.OO", rules=2, hps=[1]), "left")
    assert (effects(game), game.world.phase) == ([("ogre", "yielded")] * 2, "roam")


def test_one_that_is_about_to_yield_is_not_said_to_die():
    game = play(scene("b@....z", rules=2), "wait")
    assert game.frame().others[1].doing == "will yield"


def test_a_lone_boss_passes_over_an_attack_that_cannot_reach_you():
    games = [scene(f"W....@&{more}", rules=2) for more in ".O"]
    assert [play(game, "wait").frame().others[0].beat for game in games] == [1, 0]


def test_nobody_yields_to_the_dead():
    game = play(scene("b@.z", rules=2, hp=1), "wait", "wait")
    assert (game.outcome, ("zombie", "yielded") in effects(game)) == ("lost", False)
