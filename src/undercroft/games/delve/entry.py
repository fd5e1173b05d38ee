"""Delve's entry in the catalogue."""

from functools import lru_cache

from undercroft.engine.entry import Action, Controls, Entry, Guide, Scoring, Speech
from undercroft.engine.setup import Setup
from undercroft.games.delve.charts import charts
from undercroft.games.delve.commands import QUESTIONS, forms
from undercroft.games.delve.feats import FEATS
from undercroft.games.delve.game import Delve
from undercroft.games.delve.guide import guide
from undercroft.games.delve.ruleset import Ruleset, Version
from undercroft.games.delve.seeing.look import narrate
from undercroft.games.delve.show import show
from undercroft.games.delve.versions import VERSIONS, daily, newest_ruleset, ruleset_of
from undercroft.games.fight.seeing.speech import step_note

_SPEECH = Speech(
    labels={
        "depth": "depth",
        "hero": "hero",
        "oaths": "oaths",
        "hp": "HP",
        "max_hp": "max HP",
        "gold": "gold",
        "score": "score",
        "boss": "boss",
        "weapon": "weapon",
        "boons": "boons",
        "keys": "keys",
    },
    narrate=narrate,
    step_note=step_note,
)
_SCORING = Scoring(
    label="Gold",
    figures={
        "depth": "Depth",
        "kills": "Kills",
        "fights": "Fights won",
        "flawless": "Without a scratch",
        "damage_taken": "Damage taken",
        "items_used": "Items used",
        "gold_spent": "Gold spent",
    },
    columns=("depth", "kills"),
    order=("outcome", "difficulty", "score", "depth", "-turns"),
    stage="depth",
    charted=("hp", "gold"),
)


def catalogue_entry() -> Entry:
    controls, help_pages = _manual(VERSIONS[max(VERSIONS)], newest_ruleset())
    return Entry(
        name="delve",
        title="Delve",
        blurb="Every fight is a small puzzle: no dice, and every blow announced.",
        versions={n: tuple(each.option for each in v.options) for n, v in VERSIONS.items()},
        daily=daily,
        start=Delve,
        restore=Delve.restore,
        show=show,
        feats=FEATS,
        charts=charts,
        controls=controls,
        guide=help_pages,
        manual=_manual_of,
        speech=_SPEECH,
        scoring=_SCORING,
    )


def _manual_of(setup: Setup) -> tuple[Controls, Guide]:
    return _manual(VERSIONS[setup.rules], ruleset_of(setup))


@lru_cache(maxsize=32)
def _manual(version: Version, rules: Ruleset) -> tuple[Controls, Guide]:
    return _controls(rules), guide(version, rules)


def _controls(rules: Ruleset) -> Controls:
    return Controls(
        commands=forms(rules),
        questions=QUESTIONS,
        spoilers=("hint",),
        # A player may have bound these keys to a shared action before Delve existed.
        actions=(
            Action("explore", "x", "explore", gives_way=True),
            # Settings files name it so, whatever the signature move is.
            Action("shove", "f", rules.signature.name, gives_way=True),
            # Not digits: a terminal cannot tell those from the keypad's steps.
            *(
                Action(f"item{n}", key, f"item {n}", gives_way=True)
                for n, key in enumerate("cvbn", 1)
            ),
            Action("take", "g", "take", gives_way=True),
            Action("wait", ".", "wait", gives_way=True),
            Action("exit", ">", "go to exit", gives_way=True),
            Action("look", "l", "look", gives_way=True),
            Action("backpack", "i", "your gear", gives_way=True),
            Action("hint", "h", "hint", gives_way=True),
            Action("log", "m", "messages", gives_way=True),
        ),
    )


ENTRY = catalogue_entry()
