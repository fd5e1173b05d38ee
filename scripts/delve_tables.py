"""Prints the tables of docs/delve.md from the newest rules: python -m scripts.delve_tables"""

from undercroft.engine.entry import Topic
from undercroft.games.delve.commands import forms
from undercroft.games.delve.entry import ENTRY
from undercroft.games.delve.versions import VERSIONS, newest_ruleset, ruleset_of
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.delve.versions.second import DIFFICULTIES, HEROES
from undercroft.games.fight.seeing.descriptions import enemy_text
from undercroft.games.fight.seeing.guide import topics_of

Row = tuple[object, ...]

RULES = newest_ruleset()
BY_HERO = {hero: ruleset_of(ENTRY.setup("any", {"hero": hero})) for hero in HEROES}

_FIRST_MET = {kind: depth for depth, floor in enumerate(RULES.floors, 1) for kind in floor.new}
_FIRST_MET |= {
    throne.boss: number * RULES.levels_per_act
    for number, act in enumerate(RULES.acts, 1)
    for throne in act.thrones
}


def _topics(group: str) -> list[Topic]:
    """The sapper's have the mine among them."""
    return [topic for topic in topics_of(BY_HERO["sapper"]).values() if topic.group == group]


def _enemies(group: str) -> list[Row]:
    return [
        (f"`{t.glyph}` {t.name}", _FIRST_MET.get(t.kind, "-"), b.hp, b.gold, enemy_text(RULES, b))
        for t in _topics(group)
        for b in [RULES.enemies[t.kind]]
    ]


def _boons() -> list[Row]:
    """Every hero's, in the order of Delve-v1's codes."""
    return [
        (
            kind + " (rare)" * (kind in RULES.rare_boons),
            RULES.families[kind],
            boon.words.format(boon.amount, move="hero's move"),
        )
        for kind, boon in VERSIONS[max(VERSIONS)].ruleset.boons.items()
    ]


def _commands() -> list[Row]:
    """The guard's, with the other heroes' moves after the shove."""
    rows = list(forms(RULES).items())
    moves = [(f"{r.signature.name} DIRECTION", r.signature.does) for r in BY_HERO.values()]
    at = rows.index(moves[0])
    rows[at : at + 1] = moves
    return [(f"`{form}`", does[0].upper() + does[1:]) for form, does in rows]


ROWS: dict[str, list[Row]] = {
    "Hero | HP | Weapon | Move | Rule": [
        (
            hero,
            r.start_hp,
            r.first_weapon,
            f"`{r.signature.name}`",
            r.signature.help.format(rules=r),
        )
        for hero, r in BY_HERO.items()
    ],
    "Stairs | Below": [(kind, RULES.offer_text(kind)) for kind in RULES.stairs],
    "Terrain | Rule": [(f"`{t.glyph}` {t.name}", t.text) for t in _topics("terrain")],
    "Enemy | Level | HP | Gold | Rule": _enemies("enemy"),
    "Boss | Level | HP | Gold | Rule": _enemies("boss"),
    "Weapon | Blow": [(t.name, t.text) for t in _topics("weapon")],
    "Item | Price | Does": [(t.name, RULES.items[t.kind].price, t.text) for t in _topics("item")],
    "Boon | Family | Does": _boons(),
    "Oath | Rule": [(name, oath.words) for name, oath in OATHS.items()],
    "Difficulty | HP | More enemies | Hoard food | Breath | Stairs heal | After a boss": [
        (name, f"{d.hp:+}", f"{d.enemies / 4:+g}", d.vault_food, d.breath, d.rest, d.meal)
        for name, d in DIFFICULTIES.items()
    ],
    "Command | Does": _commands(),
}


def table(heading: str) -> str:
    rows = [f"| {' | '.join(map(str, row))} |" for row in ROWS[heading]]
    return "\n".join([f"| {heading} |", "|---" * (heading.count("|") + 1) + "|", *rows])


if __name__ == "__main__":
    print("\n\n".join(map(table, ROWS)))
