"""The games and the settings, as the page is told of them."""

from msgspec import Struct

from undercroft.engine.entry import Action, Entry, Topic
from undercroft.engine.setup import Option
from undercroft.settings.values import Settings


class GameFacts(Struct):
    name: str
    title: str
    blurb: str
    options: tuple[Option, ...]
    keys: dict[str, str]
    actions: tuple[Action, ...]
    pockets: dict[str, str]
    commands: dict[str, str]
    questions: tuple[str, ...]
    help: dict[str, str]
    legend: dict[str, str]
    topics: tuple[Topic, ...]
    spoken: dict[str, str]
    score_label: str
    figures: dict[str, str]
    stage: str
    low_hp: int
    secret_route: bool
    has_ladder: bool
    has_editor: bool


class Catalogue(Struct):
    games: list[GameFacts]
    daily: str
    settings: Settings
    settings_path: str
    themes: tuple[str, ...]
    presets: list[str]
    actions: tuple[Action, ...]
    keys: dict[str, str]
    moves: str
    keypad: dict[str, str]


def facts_of(entry: Entry, keys: dict[str, str]) -> GameFacts:
    controls, guide, scoring = entry.controls, entry.guide, entry.scoring
    return GameFacts(
        name=entry.name,
        title=entry.title,
        blurb=entry.blurb,
        options=entry.options,
        keys=keys,
        actions=controls.actions,
        pockets=controls.pockets,
        commands=controls.commands,
        questions=controls.questions,
        help=guide.help,
        legend=guide.legend,
        topics=guide.topics,
        spoken=entry.speech.labels,
        score_label=scoring.label,
        figures=scoring.figures,
        stage=scoring.stage,
        low_hp=scoring.low_hp,
        secret_route=scoring.secret_route,
        has_ladder=entry.ladder is not None,
        has_editor=bool(entry.boards and entry.boards.editor),
    )
