"""Rogue's keys and mouse."""

from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.runs.hindsight import look_back
from undercroft.terminal.games.rogue.backpack import POCKETS, Backpack
from undercroft.terminal.keyboard import Key
from undercroft.terminal.pages.play import Play

LEAP = 8


class RoguePlay(Play):
    """While there is a cursor, the player is looking around."""

    def own_hints(self) -> list[tuple[str, str]]:
        keys, moves = self.keymap.keys, self.keymap.moves
        if self.cursor:
            return [(moves, "aim"), ("Tab", "next"), ("Enter", "travel"), (keys["look"], "done")]
        labels = {"explore": "explore", "backpack": "pack", "exit": "exit", "look": "look"}
        labels |= {"wait": "wait", "log": "log"}
        labels |= {name: name for name in POCKETS}
        return [(moves, "move"), *((keys[name], label) for name, label in labels.items())]

    def act(self, key: Key) -> None:
        running = key.name.removeprefix("shift+") if key.name.startswith("shift+") else None
        if self.cursor:
            self._look(key, self.cursor, running)
        elif running in DIRECTIONS:
            self.send(f"run {running}")
        elif key.action == "look":
            self._aim(self._sights()[0])
        elif key.action == "backpack" or key.action in POCKETS:
            self.shell.open(Backpack(self, POCKETS.get(key.action)))
        elif key.action == "log":
            self._open_log()
        else:
            super().act(key)

    def click(self, tile: Point) -> None:
        self.cursor = None
        if manhattan(tile, self.run.frame.you) == 1:
            super().click(tile)
        else:
            self.send(f"travel {tile[0]} {tile[1]}")

    def hover(self, tile: Point) -> None:
        if self.run.frame.map[tile[1]][tile[0]] != " ":
            super().hover(tile)
        elif not self.cursor:
            self.remark = None

    def startles(self, before: Frame, after: Frame) -> bool:
        hurt = figure(after, "hp") < figure(before, "hp")
        descended = figure(after, "depth") != figure(before, "depth")
        return hurt or descended or super().startles(before, after)

    def _look(self, key: Key, cursor: Point, running: str | None) -> None:
        if key.action in DIRECTIONS:
            self._aim(self.moved(cursor, key.action))
        elif running in DIRECTIONS:
            self._aim(self.moved(cursor, running, LEAP))
        elif key.name == "tab":
            sights = self._sights()
            self._aim(sights[(sights.index(cursor) + 1) % len(sights) if cursor in sights else 0])
        elif key.action == "choose":
            self.click(cursor)
        elif key.action in ("look", "back"):
            self.cursor = self.remark = None

    def _aim(self, tile: Point) -> None:
        self.cursor = tile
        self.describe(tile)

    def _sights(self) -> list[Point]:
        """Enemies, then things, each nearest first."""
        frame = self.run.frame
        groups = ([(each.x, each.y) for each in group] for group in (frame.others, frame.things))
        tiles = [
            t for group in groups for t in sorted(group, key=lambda t: manhattan(t, frame.you))
        ]
        return list(dict.fromkeys([*tiles, frame.you]))

    def _open_log(self) -> None:
        from undercroft.terminal.pages.reader import log_page

        shell, run = self.shell, self.run
        shell.work(
            "Reading",
            lambda: look_back(run.recording()).log,
            lambda log: shell.open(log_page(shell, run.entry, log)),
        )
