"""A game's entry in the catalogue: what shared code needs to offer it, without knowing it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct, field, structs

from undercroft.engine.charts import Chart, Played
from undercroft.engine.feats import Feat
from undercroft.engine.frame import Frame, Slot
from undercroft.engine.game import Game
from undercroft.engine.ladder import Ladder, is_ladder_name
from undercroft.engine.seeds import clean_seed
from undercroft.engine.setup import Chosen, Option, Setup, Value, spelled
from undercroft.engine.text import printable


class Action(Struct, frozen=True):
    """Something a key does. `name` is the word for it in the settings file.

    An action that is added to a released game `gives_way`: players may have bound its key to
    something else by then, in which case it takes a free one.
    """

    name: str
    key: str
    label: str
    gives_way: bool = False


class Tip(Struct, frozen=True):
    """One line, shown the first time it applies. `{action}` stands for that action's key."""

    name: str
    text: str
    applies: Callable[[Frame], bool]


class Topic(Struct, frozen=True):
    """A page of help on one kind of enemy or thing. `kind` is its name in frames."""

    kind: str
    group: str
    name: str
    glyph: str
    text: str


class Printout(Struct, frozen=True):
    """One piece of `show`: text for people, and the same as data."""

    text: str
    data: dict[str, object]


class Controls(Struct, frozen=True, kw_only=True):
    """What can be sent to a game, and by which keys."""

    # Commands by their form (`wall X Y`), each with a line of help. Those whose first word is in
    # `questions` go to `Game.ask`; asking one of the `spoilers` makes a run unranked.
    commands: dict[str, str]
    questions: tuple[str, ...] = ()
    spoilers: tuple[str, ...] = ()
    # What a person may send in place of a command, for `Game.command_for` to work out.
    shortcuts: dict[str, str] = {}
    actions: tuple[Action, ...] = ()
    # The command that uses an item, and the kind of item that each of some actions lists.
    use_command: Callable[[Slot], str] = lambda slot: f"use {slot.number}"
    pockets: dict[str, str] = {}


class Guide(Struct, frozen=True, kw_only=True):
    """`help` has paragraphs by heading, and `legend` what each map character means."""

    help: dict[str, str]
    legend: dict[str, str]
    topics: tuple[Topic, ...] = ()
    tips: tuple[Tip, ...] = ()


class Speech(Struct, frozen=True, kw_only=True):
    """For plain mode, which is heard and not seen."""

    # Of the names in the status that are worth hearing.
    labels: dict[str, str] = {}
    # Sentences on what a glance at the map would tell, either in full or as after each turn.
    narrate: Callable[[Frame, bool], list[str]] = lambda frame, in_full: []
    # What to say beside a direction that can be taken, such as "danger".
    step_note: Callable[[Frame, str], str] = lambda frame, direction: ""


class Scoring(Struct, frozen=True, kw_only=True):
    """How a run is measured, ranked and told."""

    # Labels of the score and of `Summary.figures`, and the figures that a leaderboard shows.
    label: str
    figures: dict[str, str]
    columns: tuple[str, ...] = ()
    # Best first by these: a measure in runs/leaderboard.py, or a figure. "-" prefers the lower.
    order: tuple[str, ...]
    # Names in the status: the one that marks a run's stages, and those charted after it.
    stage: str
    charted: tuple[str, ...] = ()
    # HP count as low at or under this percent of max HP.
    low_hp: int = 33
    # A line of emoji for the result card, from the last frame. Without it, the stages are drawn.
    card: Callable[[Frame], str] | None = None
    # A score in words, for a game whose turns are not worth telling beside it.
    in_words: Callable[[int], str] | None = None
    # Whether a friend's route would give the answer away, and so is shown only after your run.
    secret_route: bool = False


class Kit(Struct, frozen=True, kw_only=True):
    """What can be drawn: a board to begin on, the most of each thing, and each kind's details."""

    first: str
    limits: dict[str, int]
    choices: dict[str, dict[str, list[str]]]


class Sketch(NamedTuple):
    """A board as clean text, and as it looks before the first move."""

    board: str
    frame: Frame


class Editor(Struct, frozen=True, kw_only=True):
    """For drawing boards in the page, and for links that hold one.

    The data of the game's `solve` must give the number of `answers`.
    """

    kit: Kit
    # Of a board that need not be playable. Raises a ValueError that names the fault.
    sketch: Callable[[str], Sketch]
    # Text that boards often hold, which makes their links short. It must never change.
    usual_words: bytes


class Boards(Struct, frozen=True, kw_only=True):
    """For a game that can be played on a board of the player's choice."""

    # Cleans a typed board, or raises a ValueError that names the fault.
    read: Callable[[str], str]
    max_bytes: int
    # The best play on a typed board, for the `solve` command.
    solve: Callable[[str], Printout] | None = None
    editor: Editor | None = None


class Entry(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    blurb: str

    # Each version of the rules, with its options. New runs get the highest. Add one whenever the
    # same setup and commands could give another game, words aside.
    versions: dict[int, tuple[Option, ...]]
    # What is chosen for the daily run, from its seed and its weekday, which is 0 for Monday.
    daily: Callable[[str, int], Chosen] = lambda seed, weekday: {}

    start: Callable[[Setup], Game]
    # Raises ValueError for a snapshot that no game could have made.
    restore: Callable[[Setup, bytes], Game]
    # What a setup generates, at one level or the game's default choice of them.
    show: Callable[[Setup, int | None], Iterable[Printout]]

    controls: Controls
    guide: Guide
    # Those two for one setup, if they depend on it. The two above are then a new run's by default.
    manual: Callable[[Setup], tuple[Controls, Guide]] | None = None
    scoring: Scoring
    speech: Speech = field(default_factory=Speech)
    boards: Boards | None = None
    # Loads the boards to climb and the rated puzzles, in a game that has `boards`.
    ladder: Callable[[], Ladder] | None = None
    feats: tuple[Feat, ...] = ()
    # Its own charts of a player's runs, which come in the order of finishing.
    charts: Callable[[Sequence[Played]], list[Chart]] = lambda runs: []

    @property
    def rules_option(self) -> Option:
        versions = dict.fromkeys(map(str, self.versions), "")
        return Option("rules", "rules", versions, str(max(self.versions)))

    @property
    def options(self) -> tuple[Option, ...]:
        """What a menu offers for a new run."""
        newest = self.versions[max(self.versions)]
        return (*newest, self.rules_option) if len(self.versions) > 1 else newest

    def setup(self, seed: str, chosen: Chosen | None = None, board: str | None = None) -> Setup:
        """A checked setup with the defaults filled in, or a ValueError that names the fault."""
        given = {name: value for name, value in (chosen or {}).items() if value is not None}
        seed = clean_seed(seed)
        rules = int(spelled(self.rules_option.checked(given.pop("rules", max(self.versions)))))
        options = {option.name: option for option in self.versions[rules]}
        if unknown := [name for name in given if name not in options]:
            game = f"{self.title} under rules {rules}" if len(self.versions) > 1 else self.title
            raise ValueError(f"{game} has no {printable(unknown[0][:30])} to choose.")
        values = {
            name: each.checked(given.get(name, each.default)) for name, each in options.items()
        }
        difficulty = spelled(values.pop("difficulty", "")) or None
        if board is not None:
            if self.boards is None:
                raise ValueError(f"{self.title} takes no board file.")
            if "difficulty" in given:
                raise ValueError("A chosen board has its own difficulty: give one or the other.")
            board = self.boards.read(board)
        elif "difficulty" not in given:
            board = self.board_named(seed)
        return Setup(seed, None if board else difficulty, board, rules, values)

    def checked(self, setup: Setup) -> Setup:
        """A setup from a file or a code, or a ValueError if this game cannot have it."""
        return self.setup(setup.seed, setup.chosen, setup.board)

    def under(self, setup: Setup) -> "Entry":
        """With the commands and the help of a run, if its rules are known here."""
        if self.manual is None or setup.rules not in self.versions:
            return self
        controls, guide = self.manual(setup)
        return structs.replace(self, controls=controls, guide=guide)

    def terms(self, setup: Setup) -> str:
        """What was chosen, in words. The rules are named only if they are not the newest."""
        older = f"rules {setup.rules}" * (setup.rules != max(self.versions))
        words = setup.difficulty, *map(spelled, setup.options.values()), older
        return ", ".join(filter(None, words))

    def chosen_like(self, setup: Setup) -> dict[str, Value]:
        """For the next new run: as much of this one's choice as the newest rules offer."""
        chosen = {}
        for option in self.versions[max(self.versions)]:
            with suppress(KeyError, ValueError):
                chosen[option.name] = option.checked(setup.chosen[option.name])
        return chosen

    def board_named(self, seed: str) -> str | None:
        """The ladder's board or rated puzzle that has this name, if any."""
        if not (self.ladder and is_ladder_name(seed)):
            return None
        found = self.ladder().boards.get(seed) or self.ladder().puzzle_named(seed)
        return found.board if found else None
