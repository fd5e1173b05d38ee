import numpy as np

from tests.envs.episodes import make, side_by_side, used
from undercroft.games.crawler.numbers import ROSTERS

ITEMS = (None, "smoke", "swap", "die")
SIGNS = {"chaser": "C", "looter": "L", "guard": "G", "patroller": "P"}
HEADINGS = {(0, -1): {"up"}, (0, 1): {"down"}, (-1, 0): {"left"}, (1, 0): {"right"}, (0, 0): set()}


def test_every_number_of_an_observation_is_in_the_frame():
    met = set()
    for seed in range(3):
        for observation, *_, frame in side_by_side("crawler", seed, 200, erring=0):
            danger = {(x, y) for y, x in np.argwhere(observation["danger"])}
            assert danger == set(frame.marks["danger"])

            (potion,) = [(thing.x, thing.y) for thing in frame.things] or [(-1, -1)]
            figures = [frame.status[n] for n in ("level", "level_turn", "hp", "score", "smoke")]
            assert observation["status"].tolist() == [*frame.you, *potion, *figures]

            for key, slots in (("inventory", frame.inventory), ("offers", frame.offers)):
                kinds = [ITEMS[code] for code in observation[key] if code]
                assert kinds == [slot.kind for slot in slots]
                met.update(kinds)

            for row, other in zip(used(observation["monsters"]), frame.others, strict=True):
                assert row[:4] == [ord(SIGNS[other.kind]), other.x, other.y, other.hp]
                tags = HEADINGS[row[5], row[6]] | ({"resting"} if row[4] else set())
                assert tags == set(other.tags) - {"prey", "duel", "deadly"}
                met |= tags
    assert met == {*ITEMS[1:], "resting", "up", "down", "left", "right"}


def test_the_table_has_room_for_every_monster_of_the_most_crowded_level():
    most = max(sum(roster.values()) for roster in ROSTERS)
    assert most <= make("crawler").observation_space["monsters"].shape[0]
