"""What a finished fight has to teach: the last escape from a loss, or a win's costliest move.

The question `review` and the review of a whole run both come from here.
"""

from collections.abc import Generator, Hashable, Iterable, Iterator

from msgspec.structs import astuple, replace

from undercroft.engine.commands import Refused
from undercroft.engine.escape import SURVIVES, Escape, Rules, last_escape
from undercroft.engine.events import YOU, Event, Hurt
from undercroft.engine.game import Answer
from undercroft.engine.progress import Progress, to_the_end
from undercroft.games.fight.search import careful_move, worth
from undercroft.games.fight.seeing.words import move_words
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import POINTS
from undercroft.games.fight.turns import turn

_MOST_MOVES = 200  # the collapse ends every fight long before
_MOVES_REVIEWED = 15


class Attempt:
    """One way in which a fight went. `positions` has its opening, and then one for each move."""

    def __init__(self, opening: Fight, commands: Iterable[str] = ()) -> None:
        self.positions = [opening]
        self.commands: list[str] = []
        self.hp_lost = self.items_used = 0
        for command in commands:
            self.play(command)

    @property
    def hp_left(self) -> int:
        return self.positions[-1].hero.hp

    def play(self, command: str) -> None:
        fight = self.positions[-1].copy()
        if fight.over or not turn.is_legal(fight, command):
            raise Refused("That is no move of this fight.")
        events: list[Event] = []
        fight.log = events
        turn.play(fight, command)
        fight.log = None
        self.positions.append(fight)
        self.commands.append(command)
        self.hp_lost += sum(e.damage for e in events if isinstance(e, Hurt) and e.who == YOU)
        self.items_used += turn.meaning(command)[0] == "use"

    def finish_carefully(self) -> Iterator[None]:
        """As the careful bot would. It yields after each move."""
        while not self.positions[-1].over and len(self.commands) < _MOST_MOVES:
            self.play(careful_move(self.positions[-1]))
            yield

    def beats(self, other: "Attempt") -> bool:
        return self.hp_left > 0 and (not other.hp_left or self.hp_lost < other.hp_lost)


def escape_from(lost: Attempt) -> Generator[Progress, None, tuple[Escape, str]]:
    """The last escape, and a sentence on what its line does or on why there is none."""
    escape = yield from last_escape(EscapeRules(), lost.positions[:-1], lost.commands)
    if not escape.line:
        hopeless = " The fight was lost when the gates fell." * (
            escape.proven == len(lost.commands)
        )
        went_in = f"You went in with {lost.positions[0].hero.hp} HP."
        return escape, f"{escape.none_found()}{hopeless} {went_in}"
    # Three more turns of life are little comfort, so careful play shows whether it can be won.
    onward = Attempt(lost.positions[-1 - escape.back], escape.line)
    for _ in onward.finish_carefully():
        yield Progress("Playing the escape on", 1)
    if onward.hp_left:
        return escape._replace(line=onward.commands, trap=""), _wins(onward)
    return escape, f"That line {SURVIVES}, though the careful bot does not go on to win from there."


def review(fought: Attempt, first_turn: int) -> Answer:
    """`first_turn` is the game's turn at the fight's opening."""
    if fought.hp_left:
        n, cost, better = _costliest_move(fought)
        if better is None:
            hp = fought.positions[0].hero.hp
            return Answer(f"You began the last fight with {hp} HP. No better move was found.")
        move, price, result = better.commands[0], f"cost {cost} HP", _wins(better)
    else:
        escape, result = to_the_end(escape_from(fought))
        if not escape.line:
            return Answer(result)
        n, move = len(fought.commands) - escape.back, escape.line[0]
        price, result = "lost it", result + escape.doubt()
    then = fought.positions[n]
    return Answer(
        f"On turn {n + 1} of the last fight, you chose to {move_words(then, fought.commands[n])}, "
        f"which {price}. Better: {move_words(then, move)}. {result}",
        (POINTS[turn.aimed_at(then, move)],),
        move,
        first_turn + n,
    )


def compared(won: Attempt) -> str | None:
    """For a fight that hurt you."""
    if not won.hp_lost:
        return None
    start = won.positions[0].copy()
    start.hero.belt = ()  # or it would spend what you chose to keep
    search = Attempt(start)
    for _ in search.finish_carefully():
        pass
    found = f"loses {search.hp_lost or 'none'}" if search.beats(won) else "does no better"
    return f"That fight cost you {won.hp_lost} HP. The best line that a search found {found}."


def _costliest_move(won: Attempt) -> tuple[int, int, Attempt | None]:
    """Its number, the HP that could be kept before it and not after it, and the line that does."""
    costliest: tuple[int, int, Attempt | None] = 0, 0, None
    kept = won.hp_left
    for n in reversed(range(len(won.commands))[-_MOVES_REVIEWED:]):
        if won.positions[n].hero.hp <= kept:
            continue
        other = Attempt(won.positions[n])
        for _ in other.finish_carefully():
            pass
        if other.hp_left - kept > costliest[1] and other.commands[0] != won.commands[n]:
            costliest = n, other.hp_left - kept, other
        kept = max(kept, other.hp_left)
    return costliest


def _wins(line: Attempt) -> str:
    return f"That line wins the fight with {line.hp_left} HP."


class EscapeRules(Rules[Fight]):
    def survivable(self, position: Fight) -> list[tuple[str, Fight]]:
        choices = [(move, turn.after(position, move)) for move in turn.legal(position)]
        alive = [choice for choice in choices if choice[1].hero.hp]
        return sorted(alive, key=lambda choice: worth(choice[1]), reverse=True)

    def won(self, position: Fight) -> bool:
        return not position.enemies

    def key(self, position: Fight) -> Hashable:
        rest = replace(position, arena=position.arena.rows, hero=None, enemies=None, hurt_by="")
        return astuple(rest), astuple(position.hero), *map(astuple, position.enemies)
