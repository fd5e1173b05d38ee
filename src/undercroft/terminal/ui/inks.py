"""An ink is a named colour and style. A game's view may add inks of its own to these.

Columns: dark, light, 16 colours, no colour. The first two paint their own background, from the
256-colour table so that they look the same everywhere. The last two leave the background alone,
and so use neither black nor white by themselves.
"""

Inks = dict[str, tuple[str, str, str, str]]

INKS: Inks = {
    "page": ("252 on 233", "235 on 231", "default on default", ""),
    "strong": ("bold 231", "bold 16", "bold", "bold"),
    "soft": ("246", "241", "default", ""),
    "faint": ("240", "248", "dim", "dim"),
    "accent": ("bold 215", "bold 130", "bold", "bold"),
    "good": ("114", "28", "green", ""),
    "bad": ("203", "160", "red", "bold"),
    "gold": ("bold 220", "bold 136", "bold yellow", "bold"),
    "tip": ("116", "25", "cyan", ""),
    "bar": ("on 235", "on 254", "", ""),
    "chosen": ("bold 16 on 215", "bold 231 on 130", "bold reverse", "bold reverse"),
    "prominent": ("bold 231 on 24", "bold 231 on 25", "bold underline cyan", "bold underline"),
    "cheer": ("bold 231 on 28", "bold 231 on 28", "black on green", "bold reverse"),
    "alarm": ("bold 231 on 124", "bold 231 on 160", "bold red reverse", "bold reverse"),
    "flash": ("bold 16 on 229", "bold 16 on 221", "reverse", "reverse"),
    # Maps
    "wall": ("180", "94", "default", ""),
    "floor": ("137", "137", "default", ""),
    "light": ("on 235", "on 230", "", ""),
    "remembered": ("243", "245", "dim", "dim"),
    "red": ("bold 203", "bold 160", "bold red", "bold"),
    "blue": ("bold 75", "bold 26", "bold blue", "bold"),
    "green": ("bold 77", "bold 28", "bold green", "bold"),
    "yellow": ("bold 226", "bold 136", "bold yellow", "bold"),
    "magic": ("bold 177", "bold 91", "bold magenta", "bold"),
    "steel": ("bold 117", "bold 31", "bold cyan", "bold"),
    "dim": ("not bold dim", "not bold", "not bold dim", "not bold dim"),
}
