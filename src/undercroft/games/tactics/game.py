"""Tactics behind the Game protocol: hands each command to its rule."""

from typing import Self

from undercroft.engine.commands import Refused
from undercroft.engine.events import YOU, Event, Hurt
from undercroft.engine.frame import Frame, Outcome
from undercroft.engine.game import Answer, Game, Steps, Summary
from undercroft.engine.setup import Setup
from undercroft.engine.text import counted
from undercroft.games.fight.commands import read
from undercroft.games.fight.seeing.look import preview
from undercroft.games.fight.seeing.narration import with_article
from undercroft.games.fight.turns import turn
from undercroft.games.tactics import commands, questions, saves, tries, view
from undercroft.games.tactics.dealing.runs import rooms_for
from undercroft.games.tactics.rooms.story import played
from undercroft.games.tactics.state import REVEALED, Progress, State

_CARRY_OUT = {"retry": tries.retry, "reveal": tries.reveal, "next": tries.go_on}


class Tactics(Game):
    def __init__(self, setup: Setup, state: State) -> None:
        self.setup, self.state = setup, state

    @classmethod
    def start(cls, setup: Setup) -> Self:
        rooms = rooms_for(setup)
        return cls(setup, State(rooms, Progress(messages=[tries.goal(rooms[0])])))

    @classmethod
    def restore(cls, setup: Setup, snapshot: bytes) -> Self:
        return cls(setup, saves.load(rooms_for(setup), snapshot))

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def legal_commands(self) -> list[str]:
        return self.state.legal()

    def apply(self, command: str) -> list[Event]:
        state, said = self.state, _read(command)
        if said[0] in commands.QUESTIONS:
            state.progress.messages, state.progress.events = [self.ask(command).text], []
            return []
        commands.check(state, said)
        if commands.is_move(said):
            tries.move(state, " ".join(said))
        else:
            _CARRY_OUT[said[0]](state)
        state.progress.turn += 1
        return state.progress.events.copy()

    def expand(self, command: str) -> Steps:
        yield " ".join(_read(command))
        return None

    def ask(self, question: str) -> Answer:
        match _read(question):
            case ["look", x, y]:
                return questions.look(self.state, self.frame(), x, y)
            case ["preview", *move]:
                return self._preview(_read(" ".join(move)))
            case ["hint"]:
                return questions.hint(self.state)
            case ["answer"]:
                return self._answer()
        raise Refused(f"The questions here are: {', '.join(commands.QUESTIONS)}.")

    def frame(self) -> Frame:
        return view.frame(self.setup, self.state)

    def summary(self) -> Summary:
        progress = self.state.progress
        revealed = progress.points.count(REVEALED)
        figures = {"solved": len(progress.points) - revealed, "retries": progress.retries}
        figures |= {f"room_{room}": points for room, points in enumerate(progress.points, 1)}
        if revealed:
            cause = f"{counted(revealed, 'answer')} revealed"
        else:
            cause = "solved at the first try" if not progress.retries else "solved"
        return Summary(sum(progress.points), figures, cause if self.outcome else "")

    def snapshot(self) -> bytes:
        return saves.save(self.state)

    def command_for(self, intent: str) -> str:
        """A person's move that would hurt is declined, at no cost."""
        state = self.state
        if state.phase == "fight" and turn.is_legal(state.fight, intent):
            for wound in played(state.fight, intent).all(Hurt):
                if wound.who == YOU:
                    raise Refused(f"Not that: {with_article(wound.by)} would hurt you.")
        return intent

    def warning_before(self, command: str) -> str | None:
        if command == "reveal" and command in self.state.legal():
            return "Reveal the answer? This room then scores nothing."
        return None

    def reason_to_stop(self, before: Frame, now: Frame, command: str) -> str | None:
        return ""

    def _preview(self, said: list[str]) -> Answer:
        if not commands.is_move(said):
            raise Refused("Only a move has a preview.")
        commands.check(self.state, said)
        return preview(self.state.fight, " ".join(said))

    def _answer(self) -> Answer:
        states = questions.answer_states(self.state)
        frames = [view.frame(self.setup, each) for each in states]
        line = tries.in_words(self.state.room, tries.answer_of(self.state))
        return Answer(f"{line.capitalize()}. {frames[-1].status['moral']}", frames=frames)


def _read(command: str) -> list[str]:
    return read(command, commands.FORMS)
