"""What must hold at every turn of seeded play, at all depths and with all kinds of gear."""

import pytest

from tests.games.delve.scenes import equipped, wander
from undercroft import Refused
from undercroft.engine.dice import Dice
from undercroft.engine.events import (
    Affected,
    Attacked,
    Began,
    Carried,
    Died,
    Healed,
    Hurt,
    Marked,
    Moved,
)
from undercroft.games.delve.game import Delve
from undercroft.games.delve.versions import ruleset_in
from undercroft.games.fight.enemies import ENEMIES
from undercroft.games.fight.seeing.view import rebuilt
from undercroft.games.fight.seeing.words import SPARED, dies_first, strike_damage
from undercroft.games.fight.terrain import GRID
from undercroft.games.fight.turns import turn


def each_seed(count):
    """Under each version. A quick run takes every fifth."""
    cases = [(1, seed) for seed in range(count)] + [(2, seed) for seed in range(min(count, 20))]
    marks = [(), *[pytest.mark.slow] * 4]
    seeds = [pytest.param(v, seed, marks=marks[seed % 5]) for v, seed in cases]
    return pytest.mark.parametrize(("version", "seed"), seeds)


ODD = [
    "wait",
    *(
        f"{verb} {way}".strip()
        for verb in ("", "shove", "vault", "swap", "mine")
        for way in GRID.steps
    ),
    *(f"use {slot} {way}".strip() for slot in range(1, 5) for way in ("", *GRID.steps)),
    *("take", "take 1", "take 9", "choose 1", "choose 4", "skip", "use 0", "use 5 up", "use -1"),
    *("shove", "shove far", "up 2", "dance", "travel 0 0", "travel 99 1", "use one", "preview"),
]


def restored(game):
    return Delve.restore(game.setup, game.snapshot())


def breath_in(events):
    """It is caught after the fight, so no forecast counts it."""
    return sum(e.amount for e in events if isinstance(e, Healed) and e.by == "breath")


def comparable(fight):
    powers = fight.hero.powers.boons
    fight = fight.copy()
    fight.hero.powers, fight.hurt_by, fight.arena = powers, "", fight.arena.cells
    return fight


@each_seed(12)
def test_every_forecast_and_preview_is_what_then_happens(version, seed):
    game, checked = equipped(seed, version), 0
    for command in wander(game, seed, 30):
        frame = game.frame()
        assert list(frame.forecast) == (frame.legal if frame.status["phase"] == "fight" else [])
        for move, forecast in frame.forecast.items():
            twin, preview = restored(game), game.ask(f"preview {move}").preview
            events, then = twin.apply(move), twin.frame()
            assert then.status["hp"] - breath_in(events) == forecast == preview.hp
            assert (then.you, events[: len(preview.events)]) == (preview.you, preview.events)
            if then.forecast:
                assert then.others == preview.others
            checked += 1
        game.apply(command)
    assert checked > 20


@each_seed(24)
def test_every_intent_is_what_the_enemy_does_if_you_wait(version, seed):
    game, checked = equipped(seed, version), 0
    for command in wander(game, seed):
        frame = game.frame()
        if frame.forecast.get("wait"):
            events = game.ask("preview wait").preview.events
            for other in frame.others:
                check_intent(other, frame, events)
                checked += 1
        game.apply(command)
    assert checked > 5


def check_intent(other, frame, events):
    def is_its(event):
        at = getattr(event, "at", None) or getattr(event, "start", None)
        return (getattr(event, "who", None), at) == (other.kind, (other.x, other.y))

    if any(threat.kind == "blow" for threat in other.threats):
        assert other.intent == "land"
        return
    last_part = events[events.index(Began("others")) :] if Began("others") in events else []
    deeds = (e for e in events if isinstance(e, Attacked | Marked | Carried | Moved | Died))
    match next(filter(is_its, deeds), None):
        case Attacked(damage=damage):
            assert other.intent == "strike"
            assert strike_damage(other, frame.others, frame.you) in (damage, None)
        case Marked():
            assert other.intent == "wind"
        case Carried(how="push"):  # by a boon, so that its deed is told of another tile
            pass
        case Carried():
            assert other.intent == "blink"
        case Moved():
            assert other.intent == "move"
        case Died() as death if death not in last_part:
            assert other.intent == "recover"
            assert other.rest or dies_first(other)
        case Died():
            assert other.intent in ("recover", "heal", "move")
        case None if other.doing in SPARED.values():
            assert any(isinstance(e, Affected) and e.who == other.kind for e in events)
        case None:
            heals = any(isinstance(e, Healed) and e.by == other.kind for e in last_part)
            assert other.intent in (["recover"] if other.rest else ["move", *["heal"] * heals])
            assert not dies_first(other)


@each_seed(48)
def test_a_fight_rebuilt_from_its_frame_plays_as_the_real_one_does(version, seed):
    game, checked = equipped(seed, version), 0
    for command in wander(game, seed):
        if not (real := game.world.fight):
            game.apply(command)
            continue
        copy = rebuilt(ruleset_in(game.frame()), game.frame())
        assert (comparable(copy), turn.legal(copy)) == (comparable(real), game.legal_commands())
        turn.play(copy, command)
        breath = breath_in(game.apply(command))
        assert (copy.enemies, copy.hero.hp + breath) == (real.enemies, real.hero.hp)
        checked += 1
    assert checked > 5


@each_seed(12)
def test_a_command_is_accepted_if_legal_and_otherwise_changes_nothing(version, seed):
    game, dice = equipped(seed, version), Dice.seeded(seed)
    for command in wander(game, seed, 40):
        before = game.snapshot()
        for odd in (dice.choice(ODD) for _ in range(5)):
            if odd not in game.legal_commands():
                with pytest.raises(Refused):
                    game.apply(odd)
        assert game.snapshot() == before
        game.apply(command)


@each_seed(12)
def test_a_save_at_any_turn_goes_on_identically(version, seed):
    game = equipped(seed, version)
    for command in wander(game, seed, 60):
        twin = restored(game)
        assert twin.frame() == game.frame()
        assert twin.apply(command) == game.apply(command)
        assert twin.snapshot() == game.snapshot()


@each_seed(36)
def test_events_account_for_all_hp_and_nothing_hurts_outside_a_fight(version, seed):
    game = equipped(seed, version)
    for command in wander(game, seed):
        hero, fighting = game.world.hero, game.world.fight
        before, most = hero.hp - hero.max_hp, hero.max_hp
        yours = [event for event in game.apply(command) if getattr(event, "who", "") == "you"]
        lost = sum(event.damage for event in yours if isinstance(event, Hurt))
        healed = sum(event.amount for event in yours if isinstance(event, Healed))
        paid_for_a_boon = hero.max_hp < most
        assert hero.hp - hero.max_hp == before - lost + healed or paid_for_a_boon
        assert fighting or not lost


@each_seed(36)
def test_no_shooter_ever_steps_farther_off(version, seed):
    game = equipped(seed, version)
    for command in wander(game, seed):
        fight, events = game.world.fight, game.apply(command)
        if fight and not any(getattr(event, "how", "") == "pull" for event in events):
            far = fight.arena.distances(fight.hero.tile, fight.arena.floor)
            for event in events:
                if isinstance(event, Moved) and event.who in ENEMIES and ENEMIES[event.who].jabs:
                    assert far[GRID.tile(*event.end)] <= far[GRID.tile(*event.start)]


@each_seed(24)
def test_every_fight_ends_even_if_you_only_wait_and_cannot_die(version, seed):
    game = equipped(seed, version)
    while not game.world.fight:
        game.apply("explore")
    fight = game.world.fight
    while game.world.fight:
        fight.hero.hp = fight.hero.max_hp = 999
        game.apply("wait")
        assert fight.turn < fight.collapse_turn + 25


def test_waiting_earns_nothing():
    game = equipped(5)
    game.world.hero.hp = 3
    game.apply("wait")
    before = game.frame()
    for _ in range(100):
        game.apply("wait")
    assert (game.frame().status, game.frame().map) == (before.status, before.map)
