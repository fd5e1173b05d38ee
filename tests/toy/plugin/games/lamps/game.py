"""The rules: walk to each of three lamps and light it, before the oil runs out."""

import msgspec

from undercroft.engine.commands import Refused, point, words
from undercroft.engine.dice import Dice
from undercroft.engine.events import YOU, Moved
from undercroft.engine.frame import Frame, Other, Thing
from undercroft.engine.game import Answer, Game, Summary
from undercroft.engine.grid import DIRECTIONS, Grid, Point, ahead

GRID = Grid(7, 5)
FLOOR = [(x, y) for y in range(1, 4) for x in range(1, 6)]
OIL = 30
LEGEND = {"@": "you", "#": "wall", ".": "floor", "i": "dark lamp", "*": "lit lamp", "c": "cat"}


class State(msgspec.Struct):
    you: Point
    cat: Point
    dark: list[Point]
    lit: list[Point] = []
    turn: int = 0
    messages: list[str] = []
    events: list[Moved] = []


class Lamplighter(Game):
    def __init__(self, setup, state):
        self.seed, self.state = setup.seed, state

    @classmethod
    def start(cls, setup):
        dice, free = Dice.seeded(setup.seed, "lamps"), FLOOR.copy()
        cat = free.pop(dice.choice([0, 4, 10, 14]))  # in a corner, it bars no way
        dice.shuffle(free)
        return cls(setup, State(free[0], cat, free[1:4], messages=["The hall is dark."]))

    @classmethod
    def restore(cls, setup, snapshot):
        return cls(setup, msgspec.json.decode(snapshot, type=State))

    def snapshot(self):
        return msgspec.json.encode(self.state)

    @property
    def outcome(self):
        if not self.state.dark:
            return "won"
        return "lost" if self.state.turn >= OIL else None

    def legal_commands(self):
        if self.outcome:
            return []
        state = self.state
        ways = [way for way in DIRECTIONS if self._ground(ahead(state.you, way)) not in "#c"]
        return ways + ["light"] * (state.you in state.dark)

    def apply(self, command):
        command, state = " ".join(words(command)), self.state
        if command not in self.legal_commands():
            raise Refused("There is no dark lamp here." if command == "light" else "You cannot.")
        state.turn += 1
        if command == "light":
            state.dark.remove(state.you)
            state.lit.append(state.you)
            state.messages, state.events = ["The lamp flares up."], []
        else:
            start, state.you = state.you, ahead(state.you, command)
            state.messages, state.events = [], [Moved(YOU, start, state.you)]
        return list(state.events)

    def frame(self):
        state = self.state
        cells = "".join("@" if at == state.you else self._ground(at) for at in GRID.points)
        return Frame(
            game="lamps",
            seed=self.seed,
            turn=state.turn,
            outcome=self.outcome,
            map=GRID.rows(cells),
            you=state.you,
            ground=self._ground(state.you),
            others=[Other("cat", *state.cat)],
            things=[Thing("lamp", x, y, "dark lamp") for x, y in state.dark],
            status={"oil": OIL - state.turn, "lit": len(state.lit)},
            messages=list(state.messages),
            events=list(state.events),
            legal=self.legal_commands(),
        )

    def ask(self, question):
        match words(question):
            case ["look", x, y]:
                at = point(x, y, GRID)
                return Answer(f"You see: {LEGEND[self.frame().map[at[1]][at[0]]]}.", (at,))
        raise Refused("Say where to look: look X Y.")

    def summary(self):
        lit, oil = len(self.state.lit), OIL - self.state.turn
        cause = {"won": "Lit every lamp", "lost": "Ran out of oil", None: ""}[self.outcome]
        return Summary(10 * lit + oil * (self.outcome == "won"), {"lit": lit}, cause)

    def _ground(self, at):
        state = self.state
        kinds = {"c": [state.cat], "i": state.dark, "*": state.lit, ".": FLOOR}
        return next((glyph for glyph, points in kinds.items() if at in points), "#")
