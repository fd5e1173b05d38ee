"""Delve's pictures can be told apart by their shapes alone."""

from itertools import combinations

import pytest

from undercroft import games
from undercroft.games.delve.versions.second import DIFFICULTIES, HEROES
from undercroft.games.fight.signatures import SIGNATURES

DELVE = games.entry("delve")
SETUPS = [DELVE.setup("1", {"rules": rules}) for rules in DELVE.versions]
SETUPS += [DELVE.setup("1", {"hero": hero}) for hero in HEROES]
TOPICS = {(t.group, t.kind): t for each in SETUPS for t in DELVE.under(each).guide.topics}.values()
DRAWN = [
    *((topic.group, topic.kind) for topic in TOPICS if topic.group != "terrain"),
    *(("signature", move.name) for move in SIGNATURES.values()),
    *(("difficulty", name) for name in DIFFICULTIES),
    *((None, kind) for kind in ("grave", "gold", "key", "door", "exit")),
]
# Each gets the stand-in of its group.
UNDRAWN = [(group, "constructor") for group in (None, "boon", "signature")]
GROUPS = [("enemy", "boss"), ("weapon",), ("item",), ("boon",)]
GROUPS += [("hero",), ("signature",), ("oath",), ("stairs",)]
# The share of their joint area that only one of two silhouettes covers.
LEAST_DIFFERENCE = 0.15

_SILHOUETTES = """async kinds => {
    const { spriteOf } = await import("/static/js/games/fight/art/index.js");
    return kinds.map(([group, kind]) => {
        const { data } = spriteOf(kind, { group }).getContext("2d").getImageData(0, 0, 18, 18);
        return [...Array(18 * 18).keys()].filter(pixel => data[4 * pixel + 3]);
    });
}"""

_GREYS = """async ([act, dark, glyphs]) => {
    const { paintGround } = await import("/static/js/games/fight/art/ground.js");
    return glyphs.map(glyph => {
        const pen = new OffscreenCanvas(16, 16).getContext("2d");
        pen.filter = "grayscale(1)";
        paintGround(pen, act, dark, (x, y) => (x || y ? "." : glyph), 0, 0);
        return [...pen.getImageData(0, 0, 16, 16).data.filter((_, index) => index % 4 === 0)];
    });
}"""


@pytest.fixture
def page(modules, visit):
    return visit("/").page


def test_every_row_of_every_version_has_a_silhouette_of_its_own(page):
    kinds = DRAWN + UNDRAWN
    shapes = dict(zip(kinds, map(frozenset, page.evaluate(_SILHOUETTES, kinds)), strict=True))
    assert [(a, b) for a, b in combinations(kinds, 2) if shapes[a] == shapes[b]] == []

    def difference(a, b):
        return len(shapes[a] ^ shapes[b]) / len(shapes[a] | shapes[b])

    groups = [[each for each in DRAWN if each[0] in names] for names in GROUPS]
    pairs = [pair for group in groups for pair in combinations(group, 2)]
    assert {pair: difference(*pair) for pair in pairs if difference(*pair) < LEAST_DIFFERENCE} == {}


def test_each_terrain_differs_from_every_other_without_colour(page):
    glyphs = [".", "-", "%", *(topic.glyph for topic in TOPICS if topic.group == "terrain")]
    for look in [(act, dark) for act in ("crypt", "cistern", "furnace") for dark in (True, False)]:
        greys = dict(zip(glyphs, page.evaluate(_GREYS, [*look, glyphs]), strict=True))
        for a, b in combinations(glyphs, 2):
            unlike = sum(abs(x - y) > 32 for x, y in zip(greys[a], greys[b], strict=True))
            assert unlike > 16 * 16 / 4, (look, a, b)
