"""The numbers of the rules. Those of enemies, weapons, items, boons and acts are in `content`."""

LEVELS_PER_ACT = 4
LAST_DEPTH = 12

START_HP = 20
BELT_SLOTS = 4
BOONS_OFFERED = 3

BLOWS_TO_SHOVE = 2
COLLISION_DAMAGE = 2
JAB_DAMAGE = 1
RECOVERY_TURNS = 2  # the turn on which the blow lands, and the next
BOND_DAMAGE = 2  # to a boss, for each of its pack that dies
MOST_ENEMIES = 8  # no summons come to a room that holds so many

SPIKE_DAMAGE = 2
FIRE_DAMAGE = 2

COLLAPSE_TURN = 30
BOSS_COLLAPSE_TURN = 60
COLLAPSE_WARNING = 10
COLLAPSE_DAMAGE = 2
TURNS_PER_RING = 2  # then the collapse takes one more ring of tiles, and deals 1 more

FLAWLESS_GOLD = 5  # times the fights in a row without a scratch
LONGEST_STREAK = 5
