"""What a fight cost whoever played it: you, or the careful bot."""

from collections import Counter
from collections.abc import Iterator

from undercroft.bots import new_bot
from undercroft.engine.text import counted
from undercroft.games.delve.game import Delve

_MOST_MOVES = 200  # the collapse ends every fight long before


class Fought:
    """One play of a fight, from the moment at which it is made until `end`."""

    def __init__(self, game: Delve) -> None:
        world = game.world
        assert world.fight
        self.depth, self.hp = world.depth, world.hero.hp
        self.pack = Counter(enemy.kind for enemy in world.fight.enemies)
        self.commands: list[str] = []
        self.hp_lost = self.items_used = self.hp_left = 0
        self._totals = world.totals.damage_taken, world.totals.items_used

    def end(self, game: Delve, commands: list[str]) -> None:
        totals = game.world.totals
        self.commands, self.hp_left = commands, game.world.hero.hp
        self.hp_lost = totals.damage_taken - self._totals[0]
        self.items_used = totals.items_used - self._totals[1]

    def by_the_bot(self, game: Delve, commands: list[str]) -> Iterator[None]:
        """Make some moves, and let the bot make the rest. It yields after each of those."""
        bot, commands = new_bot("delve", "careful", game.world.seed), commands.copy()
        for command in commands:
            game.apply(command)
        while game.world.phase == "fight" and len(commands) < _MOST_MOVES:
            commands.append(bot(game.frame()))
            game.apply(commands[-1])
            yield
        self.end(game, commands)

    def beats(self, other: "Fought") -> bool:
        return self.hp_left > 0 and (not other.hp_left or self.hp_lost < other.hp_lost)

    def title(self) -> str:
        pack = (kind + f" ×{n}" * (n > 1) for kind, n in self.pack.items())
        return f"Depth {self.depth}: {', '.join(pack)}"

    def cost(self) -> str:
        items = f", using {counted(self.items_used, 'item')}" if self.items_used else ""
        return f"{self.hp_lost} HP in {counted(len(self.commands), 'turn')}{items}"
