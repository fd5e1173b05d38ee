"""What the page draws hides no danger, and states each figure truly."""

import msgspec
import pytest
from playwright.sync_api import expect

from tests.bot_play import frame_after, lost, script
from tests.web.tabs import STEPS
from undercroft import new_game
from undercroft.bots import new_bot

UPRIGHT, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}
BEFORE_THE_BAIT = ["down", "down", "left", "down", "left", "up", "down", "right", "right", "right"]

_HIDDEN_CROSSES = """() => [...document.querySelectorAll(".arena .danger")].filter(tile => {
    const place = tile.getAttribute("transform");
    const lines = document.querySelector(`.arena .cross[transform="${place}"] path`);
    const { x, y, width, height } = lines.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) !== lines;
}).length"""

# Draws frames in a scene of its own, in place of the page's, and watches where sprites land.
_HIDDEN_CREATURES = """async frames => {
    const { Scene } = await import("/static/js/games/rogue/scene.js");
    const { gameNamed } = await import("/static/js/catalogue.js");
    const scene = new Scene(gameNamed("rogue"));
    document.querySelector(".hud").replaceWith(scene.hud);
    document.querySelector(".stage").replaceWith(scene.stage);
    const canvas = scene.board.element, pen = canvas.getContext("2d"), drawn = [], hidden = [];
    pen.drawImage = (_, ...box) => drawn.push(box);
    for (const [index, frame] of frames.entries()) {
        scene.draw(frame, { isNext: index > 0 });
        await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        const { left, top } = canvas.getBoundingClientRect();
        for (const [x, y, width, height] of drawn.slice(-1 - frame.others.length)) {
            const covered = [...scene.stage.querySelectorAll("li, button")].some(overlay => {
                const box = overlay.getBoundingClientRect();
                return left + x < box.right && left + x + width > box.left
                    && top + y < box.bottom && top + y + height > box.top;
            });
            const outside = Math.min(x, y) < 0
                || x + width > canvas.width || y + height > canvas.height;
            if (covered || outside) hidden.push(`seed ${frame.seed}, turn ${frame.turn}`);
        }
    }
    return hidden;
}"""

_FILLED_SHARE = """bar => {
    const { width, scale } = getComputedStyle(bar, "::before");
    return parseFloat(width) * parseFloat(scale) / bar.clientWidth;
}"""


def open_at(server, visit, game, seed, commands, **options):
    server.move(game, server.deal(game, seed=seed), *commands)
    return visit(f"/{game}", **options)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def potion_is_bait(frame):
    return any((thing.x, thing.y) in frame.marks["danger"] for thing in frame.things)


@pytest.mark.parametrize("bait", ["prey", "potion"])
def test_no_danger_cross_is_covered(server, visit, bait):
    way = ("352", BEFORE_THE_BAIT) if bait == "prey" else script("crawler", potion_is_bait)
    tab = open_at(server, visit, "crawler", *way, phone=True)
    expect(tab.page.locator(".arena .sign:not(.cornered)")).not_to_have_count(0)
    for size in (UPRIGHT, SIDEWAYS):
        tab.resize(**size)
        assert tab.page.evaluate(_HIDDEN_CROSSES) == 0


def farthest_sightings(seed):
    """The frames of a run's start with the enemy that is farthest across, and farthest down."""
    game, bot = new_game("rogue", seed), new_bot("rogue", "careful", seed)
    frames = []
    while not game.outcome and len(frames) < 60:
        game.apply(bot(game.frame()))
        frames.append(game.frame())
    return [
        max(
            frames,
            key=lambda f: max((abs((o.x, o.y)[axis] - f.you[axis]) for o in f.others), default=0),
        )
        for axis in (0, 1)
    ]


def test_every_enemy_in_sight_is_on_screen_and_clear_of_the_overlays(modules, visit):
    frames = [frame_after("rogue", seed, ["explore"]) for seed in ("1", "30")]
    frames += [frame for seed in range(1, 13) for frame in farthest_sightings(str(seed))]
    tab = visit("/rogue?seed=1", phone=True)
    for size in ((320, 568), (390, 844), (667, 375), (844, 390), (1024, 600)):
        tab.resize(*size)
        assert (
            tab.page.evaluate(_HIDDEN_CREATURES, msgspec.json.decode(msgspec.json.encode(frames)))
            == []
        )


def test_on_a_tall_screen_each_way_of_stepping_goes_the_way_that_it_looks(pad, visit):
    tab = visit("/crawler?seed=352", phone=True, viewport=UPRIGHT)
    rim, you = tab.page.locator(".rim"), tab.page.locator(".arena [data-threat=you] .body")
    assert rim.bounding_box()["height"] > 500
    side = tab.page.locator(".arena").evaluate("arena => 100 * arena.getScreenCTM().a")
    ways = [
        ("right", tab.press),
        ("right", tab.swipe),
        ("up", lambda way: tab.button(f"Move {way}").tap()),
        ("right", lambda _: tab.page.touchscreen.tap(*there)),
    ]
    for way, step in ways:
        there = [at + side * by for at, by in zip(middle(you), STEPS[way], strict=True)]
        step(way)
        tab.settle()
        assert middle(you) == pytest.approx(there, abs=side / 4)
    assert tab.commands == BEFORE_THE_BAIT[:4]


def heads_right(frame):
    return frame.status["phase"] == "play" and any(
        "right" in other.tags and abs(other.x - frame.you[0]) > 1 for other in frame.others
    )


def test_a_heading_is_drawn_and_told_as_it_looks(server, visit):
    tab = open_at(server, visit, "crawler", *script("crawler", heads_right), phone=True)
    patroller = tab.page.locator(".creature:has(.heading)").first
    for size, way, axis in ((UPRIGHT, "down", 1), (SIDEWAYS, "right", 0)):
        tab.resize(**size)
        body = middle(patroller.locator(".body"))
        assert middle(patroller.locator(".heading"))[axis] > body[axis] + 10
        tab.page.touchscreen.tap(*body)
        expect(tab.status).to_contain_text(f"heading {way}")


def test_the_crawlers_bar_is_plainly_short_of_full_until_the_goal(server, visit):
    way = script("crawler", lambda frame: frame.status["hp"] == 40)
    tab = open_at(server, visit, "crawler", *way, phone=True)
    bar = tab.page.get_by_role("meter", name="HP")
    expect(bar).to_contain_text("1 to go")
    assert 0.5 < bar.evaluate(_FILLED_SHARE) < 0.8


def has_twins(frame):
    names = [slot.name for slot in frame.inventory]
    return len(set(names)) < len(names)


def test_rogue_labels_experience_and_groups_like_items(server, visit):
    seed, commands = script("rogue", has_twins)
    frame, tab = (
        frame_after("rogue", seed, commands),
        open_at(server, visit, "rogue", seed, commands),
    )
    bar = tab.page.get_by_role("meter", name="Experience")
    expect(bar).to_have_text("{xp} / {next_xp} XPHero level {level}".format(**frame.status))
    carried = tab.page.locator(".side .belongings li")
    expect(carried).to_have_count(len(frame.inventory) - 1)
    expect(carried.filter(has_text="×2")).to_have_count(1)


def test_a_chart_states_the_peak_that_its_samples_miss(server, visit):
    seed, commands = script("rogue", lost, "reckless")
    tab = open_at(server, visit, "rogue", seed, commands[:-1])

    def with_thin_samples(route):
        route.fulfill(json=route.fetch().json() | {"charts": {"hp": [1, 2, 0]}})

    tab.page.route("**/ending*", with_thin_samples)
    tab.press(commands[-1].replace("wait", "."))
    game = new_game("rogue", seed)
    healths = [game.frame().status["hp"]]
    for command in commands:
        game.apply(command)
        healths.append(game.frame().status["hp"])
    expect(tab.result.locator("figcaption")).to_have_text(f"HPpeak {max(healths)}")


def test_a_review_says_that_the_board_and_its_figures_are_of_an_earlier_moment(server, visit):
    seed, commands = script("coins", lost, "reckless")
    tab = open_at(server, visit, "coins", seed, commands[:-1])
    tab.press(commands[-1])
    expect(tab.figure("Showing")).to_have_text("First slip")
    expect(tab.page.locator(".board [data-kind=coin]")).to_have_count(5)
    expect(tab.figure("Walls left")).to_have_text("3")


def sees_the_exit_afar(frame):
    known = [x for row in frame.map for x, glyph in enumerate(row) if glyph != " "]
    exits = [thing for thing in frame.things if thing.kind == "exit"]
    return exits and not frame.others and max(known) - min(known) > 60


def test_the_whole_level_is_a_plan_on_which_a_rough_tap_finds_the_exit(server, visit):
    seed, commands = script("rogue", sees_the_exit_afar)
    tab = open_at(server, visit, "rogue", seed, commands, phone=True)
    canvas = tab.page.get_by_role("img", name="Map.")
    canvas.evaluate("""canvas => canvas.getContext("2d").fillText = function (text, x, y) {
        if (text === "▼") canvas.dataset.exit = [x, y, /[\\d.]+/.exec(this.font)];
    }""")
    tab.button("Whole map").tap()
    x, y, size = map(float, canvas.get_attribute("data-exit").split(","))
    assert size >= 20
    canvas.tap(position={"x": x - 6, "y": y - 6})
    tab.settle()
    [way_down] = [it for it in frame_after("rogue", seed, commands).things if it.kind == "exit"]
    assert tab.commands == [f"travel {way_down.x} {way_down.y}"]
