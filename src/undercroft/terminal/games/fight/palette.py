"""A fight's inks, and the sign of each creature and thing."""

from undercroft.engine.frame import Frame, Other, Thing
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.seeing.guide import topics_of
from undercroft.terminal.ui.canvas import Span
from undercroft.terminal.ui.inks import Inks
from undercroft.terminal.ui.theme import Theme

ACTS = ("crypt", "cistern", "furnace")
KEY_COLOURS = ("red", "blue", "yellow")

# Floors and marks come in two shades, which alternate so that tiles can be counted.
INKS: Inks = {
    "crypt": ("bold 147", "bold 61", "bold magenta", "bold"),
    "crypt-wall": ("60", "103", "magenta", ""),
    "crypt-0": ("on 235", "on 255", "", ""),
    "crypt-1": ("on 236", "on 189", "", ""),
    "cistern": ("bold 80", "bold 30", "bold cyan", "bold"),
    "cistern-wall": ("30", "66", "cyan", ""),
    "cistern-0": ("on 234", "on 255", "", ""),
    "cistern-1": ("on 236", "on 194", "", ""),
    "furnace": ("bold 209", "bold 166", "bold yellow", "bold"),
    "furnace-wall": ("130", "137", "yellow", ""),
    "furnace-0": ("on 234", "on 230", "", ""),
    "furnace-1": ("on 235", "on 254", "", ""),
    "lettering": ("", "", "not dim default", "not dim"),
    "pit": ("240 on 16", "238 on 248", "dim", "dim"),
    "spikes": ("250", "240", "default", ""),
    "water": ("39 on 17", "26 on 153", "blue", ""),
    "oil": ("143 on 58", "100 on 186", "magenta", ""),
    "fire": ("bold 226 on 166", "bold 160 on 214", "bold yellow", "bold"),
    "mine": ("bold 120 on 22", "bold 22 on 157", "bold green", "bold"),
    "marked-0": ("on 88", "on 217", "on red", "underline"),
    "marked-1": ("on 52", "on 224", "on red", "underline"),
    "blast": ("on 24", "on 153", "on blue", "underline"),
    "damage": ("217", "88", "bright_white", ""),
    "step": ("bold 220", "bold 130", "bold", "bold"),
    "reach": ("on 94", "on 222", "on magenta", "reverse"),
    "safe": ("bold 16 on 114", "bold 231 on 28", "black on green", "bold"),
    "costly": ("bold 16 on 210", "bold 231 on 160", "black on yellow", "bold underline"),
    "safe-here": ("28", "120", "", ""),
    "costly-here": ("160", "210", "red", ""),
    "aimed": ("bold 16 on 116", "bold 231 on 25", "black on cyan", "bold reverse"),
    "delver": ("bold 16 on 231", "bold 231 on 16", "black on white", "bold reverse"),
}

LOOT_INKS = {"*": "gold", "k": "yellow", ")": "steel", "!": "magic", ":": "good", "?": "magic"}
_EMOJI = {
    "zombie": "🧟", "archer": "🏹", "bloat": "🐡", "ogre": "👹", "boar": "🐗", "snake-mage": "🐍",
    "ghost": "👻", "knight": "💂", "angler": "🎣", "healer": "💊", "mimic": "🎁", "vampire": "🧛",
    "bomber": "💣", "lancer": "🔱", "summoner": "🔮", "skeleton": "💀",
    "warden": "🗿", "hydra": "🐉", "lich": "👑", "minotaur": "🐂", "siren": "🧜", "drake": "🐲",
}  # fmt: skip
_GLYPHS = {"gold": "*", "key": "k", "door": "+", "exit": "%"}


def act_of(frame: Frame) -> str:
    """The act's name, which is also its ink."""
    return act_ink(str(frame.status.get("act_name")))


def act_ink(name: str) -> str:
    return name if name in ACTS else ACTS[0]


def sign(rules: Rules, kind: str, theme: Theme) -> Span:
    """Two columns wide."""
    topic = topics_of(rules).get(kind)
    return glyph_sign(kind, topic.glyph if topic else _GLYPHS.get(kind, "?"), theme)


def glyph_sign(kind: str, glyph: str, theme: Theme) -> Span:
    emoji = _EMOJI.get(kind) if theme.emoji else None
    return emoji or f"{glyph} ", LOOT_INKS.get(glyph, "strong")


def thing_sign(rules: Rules, thing: Thing, theme: Theme) -> Span:
    """A key or a door has its colour's initial, since not every terminal has the colour."""
    if thing.colour in KEY_COLOURS:
        return thing.colour[0].upper() + sign(rules, thing.kind, theme)[0][0], thing.colour
    return ("%%", "cheer") if thing.kind == "exit" else sign(rules, thing.kind, theme)


def rule_of(rules: Rules, kind: str) -> str:
    topic = topics_of(rules).get(kind)
    return topic.text if topic else ""


def place_of(each: Other | Thing) -> tuple[int, int]:
    return each.x, each.y
