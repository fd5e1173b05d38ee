"""The rules and a search of every move, written plainly and sharing no code with the game."""

from functools import cache
from itertools import combinations

START, LAIR = (0, 0), (9, 9)


def cells(rows, characters):
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in characters
    )


def around(floor, at):
    x, y = at
    return [near for near in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)) if near in floor]


def distances(floor, start):
    found = {start: 0}
    queue = [start]
    for at in queue:
        for near in around(floor, at):
            if near not in found:
                found[near] = found[at] + 1
                queue.append(near)
    return found


def connected(floor, coins):
    return {LAIR, *coins} <= distances(floor, START).keys()


def wall_sets(floor, coins, count):
    vacant = sorted(floor - coins - {START, LAIR})
    return (walls for walls in combinations(vacant, count) if connected(floor - {*walls}, coins))


class Race:
    def __init__(self, floor, coins):
        self.around = {at: around(floor, at) for at in floor}
        self.steps_to = {coin: distances(floor, coin) for coin in coins}
        self.chase, self.best = cache(self._chase), cache(self._best)

    def _chase(self, at, coins):
        coin = min(coins, key=lambda coin: (self.steps_to[coin][at], coin[1], coin[0]))
        steps = self.steps_to[coin]
        return next(near for near in self.around[at] if steps[near] < steps[at])

    def _best(self, player, monster, coins):
        """The most coins still to be had, and minus the fewest steps that end the game so."""
        if not coins:
            return 0, 0
        results = []
        for step in self.around[player]:
            left = coins - {step} if step in coins else coins
            answer = self.chase(monster, left) if left else monster
            score, haste = self.best(step, answer, left - {answer} if answer in left else left)
            results.append((score + (step in coins), haste - 1))
        return max(results)


def race_score(floor, coins):
    return Race(floor, coins).best(START, LAIR, coins)[0]


def best_score(frame):
    """The best final score from a frame, by trying every set of walls and every step."""
    floor, coins = cells(frame.map, ".$PM"), cells(frame.map, "$")
    if left := frame.status["walls"]:
        return max(race_score(floor - {*walls}, coins) for walls in wall_sets(floor, coins, left))
    monster = frame.others[0].x, frame.others[0].y
    return frame.status["player"] + Race(floor, coins).best(frame.you, monster, coins)[0]


def walls_needed(rows):
    floor, coins = cells(rows, ".$PM"), cells(rows, "$")
    for count in range(4):
        for walls in wall_sets(floor, coins, count):
            walled = floor - {*walls}
            has_room = next(wall_sets(walled, coins, 3 - count), None) is not None
            if has_room and race_score(walled, coins) >= 3:
                return count
    return None
