"""The numbers that make Rogue what it is. Those that balance it are in `tables`."""

LAST_DEPTH = 21
SIGHT_RANGE = 8
COLOURS = ("red", "blue", "green", "yellow")

SECTION_WIDTH, SECTION_HEIGHT = 26, 8
ROOM_WIDTHS, ROOM_HEIGHTS = (6, 13), (4, 6)
FURTHER_LINKS = (1, 3)
FIRST_LOCKED_DEPTH = 2

ITEM_ODDS = {"treasure": 15, "food": 30, "elixir": 15, "scroll": 15, "weapon": 25}
TREASURE_BASE, TREASURE_PER_DEPTH, TREASURE_SPREAD = 10, 5, 25
PACK_KINDS = ("weapon", "food", "elixir", "scroll")
PACK_SIZE = 9

DAMAGE_SPREAD = 20
DRAIN_FLOOR = 5
SLEEP_CHANCE = 30
OGRE_STRIDE = 2
MIMIC_CHANCE, DEPTHS_PER_MIMIC, MOST_MIMICS = 20, 3, 4
DISGUISE_ODDS = {"treasure": 40, "weapon": 20, "scroll": 20, "elixir": 20}

# The difficulty modifier, in hundredths.
EASIEST, NORMAL, HARDEST = 50, 100, 150
