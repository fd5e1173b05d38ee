"""Every version of the rules, and the ruleset that a setup or a frame stands for."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from undercroft.engine.dice import Dice
from undercroft.engine.frame import Frame, figure
from undercroft.engine.setup import Chosen, Setup
from undercroft.games.delve.ruleset import Ruleset, Version
from undercroft.games.delve.versions import first, second

VERSIONS = {1: first.VERSION, 2: second.VERSION}


def daily(seed: str, weekday: int) -> Chosen:
    """A hero and one oath: one choice of each option but the difficulty."""
    dice, options = Dice.seeded(seed, "daily"), VERSIONS[max(VERSIONS)].options
    return {
        each.name: dice.choice([*each.choices]) for each in options if each.name != "difficulty"
    }


def ruleset_of(setup: Setup) -> Ruleset:
    return _ruleset(VERSIONS[setup.rules], setup.chosen)


def ruleset_in(frame: Frame) -> Ruleset:
    """An early recording names no version. One from a later release is drawn by the newest."""
    version = VERSIONS.get(figure(frame, "rules") or min(VERSIONS))
    return _ruleset(version or VERSIONS[max(VERSIONS)], frame.status)


def newest_ruleset() -> Ruleset:
    return _ruleset(VERSIONS[max(VERSIONS)], {})


def _ruleset(version: Version, chosen: Mapping[str, object]) -> Ruleset:
    picks = []
    for option in version.options:
        value = chosen.get(option.name, option.default)
        names = value if isinstance(value, list | tuple) else [value]
        picks.append(tuple(name for name in option.choices if name in names))
    return _changed(version, tuple(picks))


@lru_cache(maxsize=256)
def _changed(version: Version, picks: tuple[tuple[str, ...], ...]) -> Ruleset:
    ruleset = version.ruleset
    for option, names in zip(version.options, picks, strict=True):
        for name in names:
            variant = option.choices[name]
            sums = {field: getattr(ruleset, field) + more for field, more in variant.adds.items()}
            ruleset = replace(ruleset, **variant.changes, **sums)
    return ruleset
