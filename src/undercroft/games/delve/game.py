"""Delve behind the Game protocol: hands each command to its rule."""

from contextlib import suppress

from msgspec.structs import asdict

from undercroft.engine.commands import Refused, point
from undercroft.engine.events import Began, Event
from undercroft.engine.frame import Frame, Outcome
from undercroft.engine.game import Answer, Game, Steps, Summary
from undercroft.engine.setup import Setup
from undercroft.games.delve import commands, saves
from undercroft.games.delve.assists import cautions, hints, journeys
from undercroft.games.delve.making.dealing import deal
from undercroft.games.delve.roaming import descent, fights, loot, steps
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.seeing import look, view
from undercroft.games.delve.state.world import FightRecord, World
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.dungeon.journeys import take_all
from undercroft.games.fight.commands import read
from undercroft.games.fight.review import Attempt, compared, review
from undercroft.games.fight.seeing.look import preview
from undercroft.games.fight.terrain import GRID, POINTS


class Delve(Game):
    def __init__(self, setup: Setup, world: World | None = None) -> None:
        self.setup = setup
        self.world = world or new_world(ruleset_of(setup), setup.seed)
        self._compared: tuple[int, str | None] = -1, None

    @classmethod
    def restore(cls, setup: Setup, snapshot: bytes) -> "Delve":
        return cls(setup, saves.load(setup, snapshot))

    @property
    def outcome(self) -> Outcome | None:
        return self.world.outcome

    def legal_commands(self) -> list[str]:
        return commands.legal(self.world)

    def apply(self, command: str) -> list[Event]:
        world, said = self.world, self._read(command)
        if said[0] in commands.JOURNEYS:
            return take_all(self.expand(command), self.apply, world)
        if said[0] in commands.QUESTIONS and not world.outcome:
            world.messages, world.events = [self.ask(command).text], []
            return []
        commands.check(world, said)
        world.messages, world.events = [], []
        self._carry_out(said)
        return world.events.copy()

    def expand(self, command: str) -> Steps:
        world, said = self.world, self._read(command)
        if said[0] not in commands.JOURNEYS:
            yield " ".join(said)
            return None
        commands.check(world, said)
        if said[0] == "travel":
            return (yield from journeys.travel(world, _tile(*said[1:])))
        return (yield from (journeys.explore if said[0] == "explore" else journeys.leave)(world))

    def ask(self, question: str) -> Answer:
        world = self.world
        match self._read(question):
            case ["look", x, y]:
                tile = _tile(x, y)
                return Answer(look.look(world, self.frame(), tile), (POINTS[tile],))
            case ["preview", *move]:
                return self._preview(self._read(" ".join(move)))
            case ["hint"]:
                commands.check_going_on(world)
                return hints.hint(world)
            case ["review"]:
                if world.phase == "fight":
                    raise Refused("The review comes after the fight.")
                return _review(world.record)
        raise Refused(f"The questions here are: {', '.join(commands.QUESTIONS)}.")

    def frame(self) -> Frame:
        return view.frame(self.setup, self.world, self.legal_commands())

    def summary(self) -> Summary:
        world = self.world
        return Summary(world.score, {"depth": world.depth, **asdict(world.totals)}, world.cause)

    def snapshot(self) -> bytes:
        return saves.save(self.world)

    def warning_before(self, command: str) -> str | None:
        return cautions.warning_before(self.world, " ".join(self._read(command)))

    def reason_to_stop(self, before: Frame, now: Frame, command: str) -> str | None:
        return cautions.reason_to_stop(self.world, before, now, command)

    def advice(self) -> str | None:
        """As the gates lift, your wounds beside those of the best line that a search finds."""
        world = self.world
        if not (world.rules.compares_wounds and world.record and Began("roam") in world.events):
            return None
        if self._compared[0] != world.turn:
            with suppress(Refused):  # as for the review
                fought = Attempt(world.record.opening, world.record.commands)
                self._compared = world.turn, compared(fought)
        return self._compared[1] if self._compared[0] == world.turn else None

    def _read(self, command: str) -> list[str]:
        return read(command, commands.forms(self.world.rules))

    def _preview(self, said: list[str]) -> Answer:
        if said[0] in commands.QUESTIONS:
            raise Refused("A question has no preview.")
        commands.check(self.world, said)
        if self.world.fight is None:
            return Answer("Nothing hurts you outside a fight.")
        return preview(self.world.fight, " ".join(said))

    def _carry_out(self, said: list[str]) -> None:
        world, verb = self.world, said[0]
        if world.fight:
            fights.play(world, world.fight, " ".join(said))
        elif verb in GRID.steps:
            steps.step(world, world.hero.tile + GRID.steps[verb])
        elif verb == "use":
            loot.eat(world, int(said[1]) - 1)
        elif verb == "take":
            loot.take(world, commands.slot_in(said))
        elif verb in ("choose", "skip"):
            descent.choose(world, world.offers[int(said[1]) - 1] if said[1:] else None)
        world.turn += 1


def new_world(rules: Ruleset, seed: str) -> World:
    level, start = deal(rules, seed, 1, "")
    level.see_from(start)
    world = World(seed, rules.difficulty.name, level, rules.new_hero(start), rules=rules)
    descent.name_the_boss(world)
    return world


def _review(record: FightRecord | None) -> Answer:
    if record is None:
        return Answer("There has been no fight to review.")
    try:
        fought = Attempt(record.opening, record.commands)
    except Refused:
        return Answer("The last fight was played under other rules, and cannot be reviewed.")
    return review(fought, record.turn)


def _tile(x: str, y: str) -> int:
    return GRID.tile(*point(x, y, GRID))
