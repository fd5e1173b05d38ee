"""One turn: you act, collisions resolve, each monster moves and resolves, the dead are replaced."""

from undercroft.engine.events import YOU, Died, Dueled, Moved, Took
from undercroft.games.crawler.arena import GRID
from undercroft.games.crawler.duel import duel
from undercroft.games.crawler.entities import AnyMonster, Player, move_all
from undercroft.games.crawler.items import swap_target, swapped
from undercroft.games.crawler.numbers import POTION_HP, SMOKE_TURNS
from undercroft.games.crawler.state import State


class Turn:
    """Plays one action that is known to be legal, and all that follows from it."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._level = state.level
        self._say = state.messages.append
        self._show = state.events.append
        self._eaten: list[AnyMonster] = []

    def step(self, tile: int) -> None:
        self._arrive(tile)
        self._finish()

    def smoke(self) -> None:
        self._level.smoke = SMOKE_TURNS
        self._say("Smoke fills the arena. The monsters stand still.")
        self._finish()

    def swap(self) -> None:
        level = self._level
        target = swap_target(level.monsters, level.paths_to_you, level.player.hp)
        assert target is not None
        level.monsters = swapped(level.monsters, target, level.player.position)
        self._say(f"You trade places with {_named(target)}.")
        self._show_move(target.kind, target.position, level.player.position)
        self.step(target.position)

    def _arrive(self, tile: int) -> None:
        level = self._level
        self._show_move(YOU, level.player.position, tile)
        level.player = Player(tile, level.player.hp)
        if monster := level.monster_at(tile):
            self._collide(monster)
        if tile == level.potion and not level.killer:
            level.potion = None
            self._grow(POTION_HP)
            self._show(Took(YOU, "potion", GRID.points[tile]))
            self._say(f"You drink the potion and grow to {level.player.hp} HP.")

    def _finish(self) -> None:
        level = self._level
        self._state.turn += 1
        level.turn += 1
        if level.smoke:
            level.smoke -= 1
            if not level.smoke and not self._decided():
                self._say("The smoke clears.")
        elif not self._decided():
            self._move_monsters()
        # Spawning last keeps a newcomer from moving before the player has seen it.
        for monster in self._eaten:
            newcomer = level.spawn(type(monster))
            if not self._decided():
                self._say(f"A new {newcomer.kind} ({newcomer.hp}) appears.")

    def _move_monsters(self) -> None:
        level = self._level
        waiting = list(level.monsters)
        for monster, moved in zip(
            waiting, move_all(waiting, level.paths_to_you, level.turn), strict=True
        ):
            if moved is monster:
                continue
            level.monsters[level.monsters.index(monster)] = moved
            if moved.position != monster.position:
                self._show_move(monster.kind, monster.position, moved.position)
            if moved.position == level.player.position:
                self._collide(moved)
                if self._decided():
                    return

    def _collide(self, monster: AnyMonster) -> None:
        hp = self._level.player.hp
        at = GRID.points[monster.position]
        if hp > monster.hp or (hp == monster.hp and self._win_duel(monster)):
            self._level.monsters.remove(monster)
            self._eaten.append(monster)
            self._state.kills += 1
            self._grow(monster.hp)
            self._show(Died(monster.kind, at))
            self._say(f"You eat {_named(monster)} and grow to {self._level.player.hp} HP.")
        else:
            self._show(Died(YOU, at))
            self._say(f"You are eaten by {_named(monster)}.")

    def _win_duel(self, monster: AnyMonster) -> bool:
        state = self._state
        self._say(f"You duel {_named(monster)}!")
        loaded = "die" in state.inventory
        if loaded:
            state.inventory.remove("die")
            state.items_used += 1
            self._say("You throw your loaded die.")
        rolls = duel(self._level.dice, loaded)
        self._show(Dueled(monster.kind, GRID.points[monster.position], rolls))
        for yours, theirs in rolls:
            verdict = "a tie" if yours == theirs else "you win" if yours > theirs else "you lose"
            self._say(f"You roll {yours}, it rolls {theirs}: {verdict}.")
        won = yours > theirs
        state.duels_won += won
        return won

    def _grow(self, gain: int) -> None:
        player = self._level.player
        self._level.player = Player(player.position, player.hp + gain)

    def _decided(self) -> bool:
        return self._level.complete or self._level.killer is not None

    def _show_move(self, who: str, start: int, end: int) -> None:
        self._show(Moved(who, GRID.points[start], GRID.points[end]))


def _named(monster: AnyMonster) -> str:
    return f"the {monster.kind} ({monster.hp})"
