"""Scores that are made up, for a record of any length."""

import random
from datetime import UTC, datetime, timedelta
from itertools import count as numbers

import msgspec

from undercroft import games
from undercroft.engine.ladder import puzzle_name
from undercroft.games.tactics.dealing.bands import bank
from undercroft.storage.scores import Score

_ids = numbers()
_KILLERS = ("ogre", "boar", "archer", "zombie", "ghost", "vampire", "mimic", "snake-mage")


def score(outcome="won", points=0, when=None, **fields):
    when = when or datetime.now(UTC)
    usual = {"name": "Ada", "cause": "", "turns": 9, "seed": "any", "difficulty": "normal"}
    return Score(
        id=f"run-{when:%Y%m%d-%H%M%S}-{next(_ids):08x}",
        date=when.date().isoformat(),
        ended=when.timestamp(),
        score=points,
        outcome=outcome,
        **{**usual, "ranked": not fields.get("reasons"), "figures": {}, **fields},
    )


def write_scores(store, game, scores):
    path = store.scores_path(game)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode({"format": 1, "scores": scores}))


def write_history(store, count, names=games.NAMES):
    """So many scores in all, over 120 days. In a game with a ladder, half are rated puzzles."""
    dice, now, each = random.Random(1), datetime.now(UTC), count // len(names)
    for name in names:
        times = (now - timedelta(days=120) * back / each for back in reversed(range(each)))
        write_scores(store, name, [_made_up(dice, games.entry(name), when) for when in times])


def _made_up(dice, entry, when):
    won = dice.random() < 0.5
    chosen = {option.name: dice.choice([*option.choices]) for option in entry.options}
    setup = entry.setup(f"seed-{dice.random()}", chosen | {"rules": None})
    fields = {
        "seed": setup.seed,
        "difficulty": setup.difficulty,
        "rules": setup.rules,
        "options": setup.options,
        "cause": "escaped" if won else f"killed by the {dice.choice(_KILLERS)}",
        "figures": dict.fromkeys(entry.scoring.figures, 7),
        "feats": (dice.choice(entry.feats[1:]).name,) * won,
    }
    points = dice.randrange(10 if entry.ladder else 2400)
    if entry.scoring.stage == "room":
        fields["figures"] |= {f"room_{n}": dice.choice((2, 3, 3)) for n in (1, 2, 3)}
    if entry.ladder and dice.random() < 0.5:
        number = dice.randint(1, len(bank()))
        seed = puzzle_name(number, bank()[number].rating)
        fields |= {"seed": seed, "difficulty": None, "reasons": ("puzzle",)}
    return score("won" if won else "lost", points, when, **fields)
