"""Finding Delve's moments. Each fight is judged by `games.fight.review`."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, cast

from undercroft.engine.frame import Frame
from undercroft.engine.game import Game
from undercroft.engine.grid import Point
from undercroft.engine.progress import Progress
from undercroft.engine.text import counted
from undercroft.games.delve.game import Delve
from undercroft.games.delve.versions import ruleset_in
from undercroft.games.fight.review import Attempt, escape_from
from undercroft.games.fight.seeing.view import rebuilt
from undercroft.games.fight.terrain import POINTS
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.view import NAME as TACTICS
from undercroft.reviews.delve.finishes import missed_finishes
from undercroft.reviews.findings import Findings, Moment, Puzzle
from undercroft.reviews.replay import Replay
from undercroft.reviews.reviewer import Reviewer, joined

_NAMED_FIGHTS = 3


class _Fight(NamedTuple):
    """It began after so many steps of the recording."""

    step: int
    depth: int
    yours: Attempt


class DelveReviewer(Reviewer):
    def __init__(self, replay: Replay, findings: Findings) -> None:
        super().__init__(replay, findings)
        # One that goes on is left out: its review would be a free hint.
        self._fights: list[_Fight] = []
        self._was_fighting = False

    def see(self, step: int, game: Game) -> None:
        world = cast(Delve, game).world
        fighting = world.phase == "fight"
        if self._was_fighting and not fighting and world.record:
            yours = Attempt(world.record.opening, world.record.commands)
            self._fights.append(_Fight(step - len(yours.commands), world.depth, yours))
        self._was_fighting = fighting

    def review(self, ended: Game) -> Iterator[Progress]:
        if not self._fights:
            self.say("No fight was fought to its end.")
            self.show_last_moves()
            return
        if ended.outcome == "lost":
            yield from self._find_escape()
        fights = sorted(self._fights, key=lambda fight: (-fight.yours.hp_lost, -fight.step))
        lost = sum(fight.yours.hp_lost for fight in fights)
        self.say(f"{counted(len(fights), 'fight')} cost you {lost} HP.")
        moments = list(map(_moment, fights))
        self.findings.moments += moments
        if ended.outcome != "lost" and lost:
            self.findings.lesson = moments[0]
        for done, (moment, fight) in enumerate(zip(moments, fights, strict=True)):
            bot = Attempt(fight.yours.positions[0])
            for _ in bot.finish_carefully():
                yield Progress("The careful bot plays your fights", done / len(fights))
            _compare(moment, fight.yours, bot)
        for done, (moment, fight) in enumerate(zip(moments, fights, strict=True)):
            for missed in missed_finishes(fight.yours):
                yield Progress("Looking for clean finishes", done / len(fights))
                if missed:
                    _offer(moment, *missed)
                    break

    def words(self, before: Frame, command: str, after: Frame) -> str:
        return before.moves.get(command) or super().words(before, command, after)

    def target(self, before: Frame, command: str, after: Frame) -> Point:
        if command in before.forecast:
            return POINTS[turn.aimed_at(rebuilt(ruleset_in(before), before), command)]
        return super().target(before, command, after)

    def _find_escape(self) -> Iterator[Progress]:
        *before, fatal = self._fights
        escape, result = yield from escape_from(fatal.yours)
        if escape.line:
            self.add_escape(escape, result)
            return
        self.say(result)
        costs = [f"{f.yours.hp_lost} at depth {f.depth}" for f in before if f.yours.hp_lost]
        if costs:
            self.say(
                f"The last fights to hurt you before it cost {joined(costs[-_NAMED_FIGHTS:])}."
            )


def _moment(fight: _Fight) -> Moment:
    yours, start = fight.yours, fight.yours.positions[0]
    kinds = Counter(enemy.kind for enemy in start.enemies)
    pack = ", ".join(kind + f" ×{n}" * (n > 1) for kind, n in kinds.items())
    end = "" if yours.hp_left else ", and died"
    return Moment(
        f"Depth {fight.depth}: {pack}",
        f"You went in with {start.hero.hp} HP. You lost {_cost(yours)}{end}.",
        fight.step,
        yours.commands,
        note=_note("you", yours),
        figures={"depth": fight.depth, "hp_lost": yours.hp_lost},
    )


def _compare(moment: Moment, yours: Attempt, bot: Attempt) -> None:
    result = f"loses {_cost(bot)}" if bot.hp_left else "dies"
    moment.text += f" From the same start, the careful bot {result}."
    moment.note += f", {_note('bot', bot)}"
    moment.figures |= {"bot_hp_lost": bot.hp_lost, "bot_hp_left": bot.hp_left}
    if bot.beats(yours):
        moment.better = bot.commands


def _offer(moment: Moment, made: int, room: Room) -> None:
    moment.text += f" On its turn {made + 1} you missed a clean finish in {room.turns}."
    moment.note += ", missed a finish"
    moment.puzzle = Puzzle(TACTICS, written(room))


def _cost(attempt: Attempt) -> str:
    items = f", using {counted(attempt.items_used, 'item')}" if attempt.items_used else ""
    return f"{attempt.hp_lost} HP in {counted(len(attempt.commands), 'turn')}{items}"


def _note(who: str, attempt: Attempt) -> str:
    return f"{who} lost {attempt.hp_lost} HP{'' if attempt.hp_left else ' and died'}"
