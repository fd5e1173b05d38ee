"""The page that spells out your weapon, belt and boons."""

from undercroft.engine.frame import listed
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.fight.palette import rule_of
from undercroft.terminal.games.fight.state import signature_in
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.ui.canvas import Canvas, wrapped
from undercroft.terminal.ui.text_page import Line, TextPage

_NAME_WIDTH = 14


def gear_page(play: PlayPage) -> TextPage:
    frame, keys = play.run.frame, play.keymap.keys
    rules, weapon = ruleset_in(frame), str(frame.status["weapon"])
    sections = {
        **_chosen(play),
        "Weapon": [(weapon, rule_of(rules, weapon))],
        "Belt": [(f"{keys[f'item{s.number}']} {s.name}", s.effect) for s in frame.inventory],
        "Boons": [(boon, _boon_text(rules, boon)) for boon in listed(frame, "boons")],
    }

    def lines(canvas: Canvas) -> list[Line]:
        result: list[Line] = []
        for heading, rows in sections.items():
            result.append([(heading, "accent")])
            for name, text in rows or [("", "None yet.")]:
                for n, line in enumerate(wrapped(text, canvas.width - _NAME_WIDTH)):
                    result.append([(("" if n else name).ljust(_NAME_WIDTH), "strong"), (line, "")])
            result.append([])
        return result[:-1]

    return TextPage(play.app, play.run.entry, "Your gear", lines, "backpack")


def _boon_text(rules: Ruleset, boon: str) -> str:
    family = rules.families.get(boon)
    return rule_of(rules, boon) + (f" ({family})" if family else "")


def _chosen(play: PlayPage) -> dict[str, list[tuple[str, str]]]:
    """The hero and the oaths, under rules that have a choice of them."""
    frame, guide = play.run.frame, play.run.entry.guide
    if "hero" not in play.run.setup.options:
        return {}
    move, oaths = signature_in(frame), listed(frame, "oaths")
    sworn = [(t.name, t.text) for t in guide.topics if t.group == "oath" and t.kind in oaths]
    return {
        f"The {frame.status['hero']}": [
            (f"{play.keymap.keys['shove']} {move}", guide.help[move.capitalize()]),
            ("score", str(frame.status["score"])),
        ],
        **({"Oaths": sworn} if sworn else {}),
    }
