"""The game's numbers. Balance is tuned in ROSTERS; the rest are rules that players learn."""

# How many monsters of each kind live on each level, in the order in which they first move.
ROSTERS: tuple[dict[str, int], ...] = (
    {"looter": 2, "chaser": 2},
    {"looter": 2, "chaser": 3, "guard": 1, "patroller": 1},
    {"looter": 2, "chaser": 4, "guard": 1, "patroller": 2},
    {"looter": 2, "chaser": 4, "guard": 2, "patroller": 2},
    {"looter": 2, "chaser": 6, "guard": 3, "patroller": 1},
)
LEVELS = len(ROSTERS)

TIERS = (5, 10, 15, 20, 25, 30, 40)
GOAL = TIERS[-1] + 1
START_HP = 5
DIE_SIDES = 6

FLOOR_WIDTH = 15
FLOOR_HEIGHT = 9
PILLAR_PERCENT = 12

POTION_HP = 5
POTION_STEPS = range(3, 6)

# Every opening can be survived for this long by skill alone.
ESCAPE_TURNS = 16

SPAWN_STEPS = 6
SPAWN_WEAKEST_DIVISOR = 4
SPAWN_STRONGEST_FACTOR = 3

CHASER_REST = 4
LOOTER_REST = 3
LOOTER_FLEES_WITHIN = 5
GUARD_WAKES_WITHIN = 3

SLOTS = 3
OFFERS = 2
SMOKE_TURNS = 3
SWAP_STEPS = 3
