"""Every colour on screen, by meaning.

Columns: dark, light, 16 colours, no colour. The first two paint their own background, from the
256-colour table so that they look the same everywhere. The last two leave the background alone,
and so use neither black nor white by themselves.
"""

INKS: dict[str, tuple[str, str, str, str]] = {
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
    "cheer": ("bold 231 on 28", "bold 231 on 28", "black on green", "bold reverse"),
    "alarm": ("bold 231 on 124", "bold 231 on 160", "bold red reverse", "bold reverse"),
    "flash": ("bold 16 on 229", "bold 16 on 221", "reverse", "reverse"),
    # Rogue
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
    # Dungeon Crawler
    "stone": ("60", "103", "default", ""),
    "hero": ("bold 231 on 26", "bold 231 on 26", "bold bright_white on blue", "bold reverse"),
    "prey": ("bold 231 on 28", "bold 231 on 28", "black on green", ""),
    "duel": ("bold 16 on 220", "bold 16 on 220", "black on yellow", "bold underline"),
    "deadly": ("bold 231 on 160", "bold 231 on 160", "bold bright_white on red", "bold"),
    "danger": ("167 on 52", "160 on 224", "red", ""),
    # Coin Race: a board of its own, the same under both themes
    "tile": ("240 on 253", "240 on 254", "dim", "dim"),
    "other-tile": ("240 on 251", "240 on 252", "dim", "dim"),
    "rock": ("246 on 238", "246 on 238", "reverse", "reverse"),
    "runner": ("bold 17 on 75", "bold 17 on 75", "bold bright_white on blue", "bold"),
    "rival": ("bold 52 on 203", "bold 52 on 203", "bold bright_white on red", "bold"),
    "brick": ("bold 223 on 94", "bold 223 on 94", "bold magenta reverse", "bold reverse"),
    "coin": ("bold 16 on 178", "bold 16 on 178", "bold yellow", "bold"),
    "trail": ("bold 160", "bold 160", "not dim red", "not dim bold"),
    "lit-tile": ("bold 22 on 157", "bold 22 on 157", "not dim green reverse", "not dim bold"),
    "barred-tile": ("bold 88 on 217", "bold 88 on 217", "not dim red reverse", "not dim reverse"),
    "hinted-tile": ("bold 17 on 117", "bold 17 on 117", "not dim bold cyan", "not dim bold"),
}
