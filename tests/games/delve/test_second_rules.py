"""A run under rules 2: options, oaths, offers, stairs, the score, and what follows a fight."""

from datetime import date, timedelta

import pytest

import undercroft
from tests.delve_staging import at_depth, at_exit, setup_of
from tests.games.delve.scenes import figure, hp, play, scene
from undercroft import Refused
from undercroft.engine.dice import Dice
from undercroft.games.delve.entry import ENTRY
from undercroft.games.delve.game import Delve
from undercroft.games.delve.making import offers
from undercroft.games.delve.roaming.loot import gain_boon
from undercroft.games.delve.state.level import Loot
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.delve.versions.second import DIFFICULTIES, HEROES, RULESET, STAIRS
from undercroft.games.fight.signatures import SIGNATURES
from undercroft.runs.start_options import StartOptions

each_hero = pytest.mark.parametrize("hero", HEROES)


def rules_of(**chosen):
    return ruleset_of(setup_of(rules=2, **chosen))


def down(stairs, depth=1, **options):
    """One HP of 99 as you take them."""
    game = at_exit(at_depth(depth, rules=2, hp=99, **options))
    game.world.offers, game.world.hero.hp = [stairs], 1
    return play(game, "choose 1")


@each_hero
def test_a_hero_has_a_move_a_weapon_and_hp_of_their_own(hero):
    row, status = HEROES[hero].changes, undercroft.new_game("delve", "1", hero=hero).frame().status
    told = [status[name] for name in ("rules", "hero", "signature", "weapon", "hp")]
    assert told == [2, hero, SIGNATURES[hero].name, row["first_weapon"], row["start_hp"]]


def test_a_new_run_is_the_guards_with_no_oath_and_oaths_have_one_spelling():
    assert ENTRY.setup("1").options == {"hero": "guard", "oaths": ()}
    assert ENTRY.setup("1", {"oaths": "Hasty, frail,hasty"}).options["oaths"] == ("frail", "hasty")


@pytest.mark.parametrize(
    ("chosen", "error"),
    [
        ({"hero": "wizard"}, "no hero 'wizard'. Choose from guard, dancer, trickster, sapper"),
        ({"hero": ["guard", "dancer"]}, "no hero 'guard,dancer'"),
        ({"oaths": ["frail", "lazy"]}, "no oath 'lazy'. Choose from frail, "),
        ({"rules": 3}, "no rules '3'. Choose from 1, 2"),
        ({"rules": 1, "hero": "guard"}, "under rules 1 has no hero"),
        ({"rules": 1, "oaths": ["frail"]}, "under rules 1 has no oaths"),
    ],
)
def test_a_bad_option_is_named(chosen, error):
    with pytest.raises(ValueError, match=error):
        undercroft.new_game("delve", "1", **chosen)


def test_a_difficulty_adds_to_the_heros_hp():
    normal = HEROES["guard"].changes["start_hp"]
    for name, row in DIFFICULTIES.items():
        assert rules_of(difficulty=name).new_hero(0).max_hp == normal + row.hp


def test_the_daily_run_has_a_hero_and_one_oath_and_each_gets_its_day():
    days = [(date(2027, 1, 1) + timedelta(n)).isoformat() for n in range(100)]
    chosen = [StartOptions(day=day).setup(ENTRY).options for day in days]
    assert {each["hero"] for each in chosen} == set(HEROES)
    assert {each["oaths"] for each in chosen} == {(oath,) for oath in OATHS}
    assert StartOptions(day=days[0], chosen={"rules": 1}).setup(ENTRY).options == {}


def fight(drawing, *commands):
    return lambda oaths: play(scene(drawing, rules=2, oaths=oaths, hp=20), *commands)


def landing(oaths):
    return at_depth(1, rules=2, oaths=oaths)


def sleepers(game):
    return sum(len(room.pack) for room in game.world.level.rooms)


# A game under some oaths, and a figure of it that this oath lowers.
HARDSHIPS = {
    "frail": (landing, hp),
    "outnumbered": (
        lambda oaths: [at_depth(1, seed, "easy", rules=2, oaths=oaths) for seed in "abcd"],
        lambda games: -sum(map(sleepers, games)),
    ),
    "restless": (fight("@O", "wait", "wait"), lambda game: game.frame().others[0].rest),
    "merciless": (fight("@.z", "wait"), lambda game: game.world.totals.fights),
    "hasty": (fight("@O"), lambda game: figure(game, "collapse_turn")),
    "rusty": (fight("@O"), lambda game: game.legal_commands().count("shove right")),
    "fasting": (lambda oaths: down("rest", oaths=oaths), hp),
    "blinkered": (lambda oaths: at_exit(landing(oaths)), lambda game: len(game.frame().offers)),
    "barbed": (fight("@a&O", "wait"), hp),
}


@pytest.mark.parametrize("oath", OATHS)
def test_an_oath_is_a_hardship_that_adds_to_the_score(oath):
    staged, measure = HARDSHIPS[oath]
    assert measure(staged([oath])) < measure(staged([]))
    bonus = OATHS[oath].adds["score_percent"]
    assert figure(at_depth(1, oaths=[oath], gold=100), "score") == 100 + bonus > 100


def test_what_you_spend_still_counts_and_the_bonuses_of_oaths_add_up():
    game = at_depth(1, oaths=list(OATHS), gold=100)
    game.world.level.loot[game.world.hero.tile] = Loot("item", "bomb", price=60)
    score = 100 + sum(oath.adds["score_percent"] for oath in OATHS.values())
    play(game, "take")
    assert (figure(game, "gold"), figure(game, "score"), game.summary().score) == (40, score, score)


@each_hero
def test_offers_are_new_to_you_and_for_your_hero_and_never_cost_all_your_hp(hero):
    for seed in map(str, range(20)):
        game = at_depth(1, "1", "expert", hero=hero, oaths=["frail"])
        world, rules = game.world, game.world.rules
        for depth in range(1, rules.last_depth):
            owned, rare = world.hero.powers.boons, depth % 3 > 0
            kinds = offers.boons(rules, seed, depth, owned, rare=rare)
            assert len(set(kinds) - {*owned, *offers.laid_out(rules, seed)}) == len(kinds) > 0
            assert {kind in rules.rare_boons for kind in kinds} == {rare}
            assert not {rules.families[kind] for kind in kinds} & (HEROES.keys() - {hero})
            gain_boon(world, max(kinds, key=lambda kind: bool(rules.boons[kind].price)))
            assert 0 < world.hero.hp <= world.hero.max_hp


@each_hero
def test_the_first_offer_is_your_heros_own_and_then_of_a_family_that_you_have_begun(hero):
    rules = rules_of(hero=hero)
    for seed in "abcde":
        firsts = [offers.boons(rules, seed, 1, owned, rare=False)[0] for owned in ((), ("brace",))]
        assert [rules.families[kind] for kind in firsts] == [hero, rules.families["brace"]]


@pytest.mark.parametrize(("command", "boons"), [("choose 1", 1), ("skip", 0)])
def test_after_the_boon_come_two_stairs_which_cannot_be_skipped(command, boons):
    game = at_exit(at_depth(RULESET.levels_per_act, rules=2))
    assert figure(game, "choosing") == "boon"
    play(game, command)
    assert (figure(game, "choosing"), len(figure(game, "boons"))) == ("stairs", boons)
    assert game.legal_commands() == ["choose 1", "choose 2"]
    for wrong, why in (("skip", "your stairs"), ("up", "your stairs"), ("choose 3", "1 to 2")):
        with pytest.raises(Refused, match=why):
            game.apply(wrong)
    second = game.frame().offers[1].kind
    game = play(Delve.restore(game.setup, game.snapshot()), "choose 2")
    assert (game.world.stairs, game.world.phase) == (second, "roam")


@pytest.mark.parametrize("stairs", STAIRS)
def test_stairs_lead_to_what_they_say(stairs):
    game, way = down(stairs), STAIRS[stairs]
    loot = game.world.level.loot.values()
    assert hp(game) == 1 + DIFFICULTIES["normal"].rest + way.heals
    assert any(each.price for each in loot) == way.shop
    if way.hoard:
        assert {each.group for each in loot} == {"gold", "item", "weapon"}
    offered = {offer.kind for offer in at_exit(game).frame().offers}
    assert (offered <= set(RULESET.rare_boons)) == way.rare_boon


def test_a_lair_holds_more_enemies():
    lairs, others = (
        sum(sleepers(at_depth(2, seed, "easy", rules=2, stairs=stairs)) for seed in "abcd")
        for stairs in ("lair", "rest")
    )
    assert lairs > others


def test_an_act_begins_with_a_meal_and_the_name_of_its_boss():
    game = down("shop", RULESET.levels_per_act)
    last, boss = 2 * RULESET.levels_per_act, figure(game, "boss")
    assert hp(game) == 1 + DIFFICULTIES["normal"].meal
    assert game.frame().messages[-1] == f"The {boss} waits on level {last}."
    assert at_depth(last, rules=2).world.level.rooms[-1].pack[0][1] == boss


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_after_a_fight_you_catch_your_breath_and_no_more(difficulty):
    breath = DIFFICULTIES[difficulty].breath
    games = [scene("@z", rules=2, difficulty=difficulty, hp=left) for left in (1, breath + 1)]
    assert [hp(play(game, "right", "wait")) for game in games] == [max(breath, 1), breath + 1]


def test_one_line_after_a_fight_sets_your_wounds_beside_those_of_a_search():
    game = play(scene("@O ..", rules=2, hp=20, hps=[3]), "wait", "wait")
    assert game.advice() is None
    assert play(game, "right").advice() == (
        "That fight cost you 6 HP. The best line that a search found loses none."
    )
    assert play(game, "wait").advice() is None


def test_there_is_no_such_line_without_a_wound_or_under_the_first_rules():
    assert play(scene("@O", rules=2, hps=[3]), "right").advice() is None
    assert play(scene("@O", hps=[3]), "wait", "wait", "right").advice() is None


@pytest.mark.slow
@each_hero
def test_hints_lead_through_every_phase_to_the_end_of_a_run(hero):
    """A hint in a fight is a long search, so each of those ends with one."""
    dice, seen = Dice.seeded(hero), set()
    game = at_depth(1, hero, hero=hero, hp=99, oaths=[oath for oath in OATHS if dice.chance(40)])
    while not game.outcome:
        assert game.world.turn < 2000
        if (now := game.world.fight) and len(now.enemies) > 1:
            now.enemies = now.enemies[:1]
            now.enemies[0].hp = 1
        seen.add(figure(game, "choosing") or game.world.phase)
        game.apply(game.ask("hint").command)
    assert (game.outcome, seen) == ("won", {"roam", "fight", "boon", "stairs"})
