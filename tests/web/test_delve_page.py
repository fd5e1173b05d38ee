"""Delve in the browser: what a fight shows, and playing by keys, by mouse and by touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.delve_staging import at_depth, fighting, in_phase, play_until, save
from tests.games.delve.scenes import play, scene
from tests.web.tabs import STEPS, middle
from undercroft import games
from undercroft.bots import new_bot

# A shove to the right drops the zombie into the pit.
BRINK = "....... ..@z_.. ....... ......a"
CROSSFIRE = "....... a..@... ...O... z......"
KEYS = {action.name: action.key for action in games.entry("delve").controls.actions}


class Player:
    """Plays in a tab, and the same commands on a copy of the game that says what to expect."""

    def __init__(self, visit, game, **options):
        save(game)
        self.game, self.tab = game, visit("/delve", **options)
        self.page = self.tab.page

    def point_of(self, x, y):
        box = self.page.locator(".piece.you").bounding_box()
        side, (you_x, you_y) = box["width"], self.game.frame().you
        return box["x"] + (x - you_x + 0.5) * side, box["y"] + (y - you_y + 0.5) * side

    def beside(self, direction):
        (x, y), (dx, dy) = self.game.frame().you, STEPS[direction]
        return self.point_of(x + dx, y + dy)

    def sends(self, command, act):
        with self.page.expect_response("**/move") as reply:
            act()
        assert reply.value.request.post_data_json["command"] == command
        if reply.value.json()["question"]:
            self.sends(command, lambda: self.tab.answer("Yes"))
        else:
            self.game.apply(command)
            self.shows_the_frame()

    def shows_the_frame(self):
        """By its turn, since a shove or a blow may change neither your place nor your HP."""
        frame = self.game.frame()
        expect(self.page.locator(".level")).to_have_attribute("data-turn", str(frame.turn))
        expect(self.page.get_by_role("img", name="Map.")).to_have_accessible_name(
            "Map. You are at ({}, {}).".format(*frame.you)
        )
        expect(self.page.get_by_role("meter", name="HP")).to_contain_text(
            f"{frame.status['hp']} / "
        )

    def fights(self, act):
        """To the end of the fight, with steps and strikes."""
        bot = new_bot("delve", "reckless", "1")
        while self.game.frame().forecast:
            command = bot(self.game.frame())
            self.sends(command, lambda command=command: act(command))

    def press(self, command):
        self.tab.press(KEYS.get(command, command))


def tags(player, selector):
    """The text on each of some tiles."""
    found = player.page.locator(f".sheet {selector}").evaluate_all(
        "all => all.map(each => [...['left', 'top'].map(name => "
        "+each.closest('.tile').style[name].match(/[0-9]+/)[0]), each.textContent])"
    )
    return sorted(((x, y), text) for x, y, text in found)


def test_a_tile_shows_what_it_costs_and_whose_blow_it_is_when_it_is_asked(visit):
    player = Player(visit, play(scene(CROSSFIRE), "wait"))
    frame, mouse = player.game.frame(), player.page.mouse
    archer, ogre, zombie = frame.others
    blows = {at for other in (archer, ogre) for at in other.threats[0].tiles}
    assert {at for at, _ in tags(player, ".marked")} == blows
    assert tags(player, ".hp") == sorted(((o.x, o.y), str(o.hp)) for o in frame.others)
    expect(player.page.locator(".heading")).to_have_count(1)
    assert tags(player, ".heading") == [((zombie.x, zombie.y), "")]
    assert tags(player, ":is(.damage, .reach, .culprit)") == []
    for way in STEPS:
        cost = frame.status["hp"] - frame.forecast[way]
        tag = player.page.locator(f".move[data-command={way}]")
        whose = "you" * ("occupied" in tag.get_attribute("class"))
        expect(tag).to_have_text(f"{whose}\N{MINUS SIGN}{cost}" if cost else "")
        expect(tag).to_have_attribute("data-tone", "costly" if cost else "safe")

    mouse.move(*player.point_of(zombie.x, zombie.y))
    expect(player.tab.status).to_contain_text("The zombie")
    assert {at for at, _ in tags(player, ".reach")} == set(zombie.threats[0].tiles)
    (shot,) = archer.threats
    mouse.move(*player.point_of(*shot.tiles[0]))
    expect(player.tab.status).to_contain_text("Marked by the archer")
    assert tags(player, ".damage") == [(at, str(shot.damage)) for at in sorted(shot.tiles)]
    assert tags(player, ".culprit") == [((archer.x, archer.y), "")]


def test_a_tap_on_a_step_that_costs_shows_who_would_hit_you_and_a_second_takes_it(visit):
    player = Player(visit, scene("....... ..@.z.. ......."), phone=True)
    frame, point = player.game.frame(), player.beside("right")
    cost = frame.status["hp"] - frame.forecast["right"]
    player.page.touchscreen.tap(*point)
    expect(player.tab.status).to_contain_text(f"costs {cost} HP (zombie {cost})")
    assert tags(player, ".culprit") == [((5, 2), "")]
    assert player.tab.commands == []
    player.sends("right", lambda: player.page.touchscreen.tap(*point))


def test_the_wait_shows_its_cost_and_the_pack_tells_twins_apart(visit):
    page = Player(visit, scene("....... ..@z... ......z")).page
    expect(page.get_by_role("button", name="Wait")).to_have_accessible_name(re.compile("costs 2"))
    expect(page.locator(".side .roster .order")).to_have_text(["1st", "2nd"])
    expect(page.locator(".side .roster .name b")).to_have_text(["Left zombie", "Right zombie"])


def test_a_screen_reader_is_told_each_cost_and_each_enemy(visit):
    player = Player(visit, play(scene(CROSSFIRE), "wait"))
    frame, spoken = player.game.frame(), player.page.locator(".stage [aria-live]")
    cost = frame.status["hp"] - frame.forecast["wait"]
    expect(spoken).to_contain_text(f"Wait: costs {cost} HP.")
    expect(spoken).to_contain_text(re.compile(r"Archer, \d+ HP, 3 left, marks you for \d"))
    player.tab.press("Enter")
    expect(player.tab.dialog.locator(".item")).to_have_count(len(frame.legal))


def test_a_fight_by_keys_shows_a_shove_and_an_item_before_making_them(visit):
    player = Player(visit, scene(BRINK, belt=("blink",)))
    tab = player.tab
    for key, shown in (
        ("1", "Use the blink "),
        ("up", "blink upward"),
        (KEYS["shove"], "Zombie dies"),
    ):
        tab.press(key)
        expect(tab.status).to_contain_text(shown)
    assert [at for at, _ in tags(player, ".dies")] == [(5, 2)]
    tab.press("Escape")
    expect(player.page.locator(".dies")).to_have_count(0)
    tab.press(KEYS["shove"], KEYS["shove"], "Shift+ArrowDown")
    expect(tab.status).to_contain_text("Step down: safe")
    assert tab.commands == []
    player.sends("shove right", lambda: tab.press(KEYS["shove"], "right"))
    tab.press(KEYS["item1"])
    shown = player.page.locator(".move.shown").get_attribute("data-command")
    player.sends(shown, lambda: tab.press("Enter"))
    player.fights(player.press)
    expect(tab.status).to_contain_text("gates")


def test_a_fight_by_mouse_previews_what_is_hovered_over(visit):
    player = Player(visit, scene(BRINK))
    tab, mouse = player.tab, player.page.mouse
    mouse.move(*player.point_of(7, 4))
    expect(tab.status).to_contain_text("number 2 to act")
    mouse.move(*player.beside("right"))
    expect(tab.status).to_contain_text("Strike the zombie on the right: safe. Zombie takes")
    expect(player.page.locator(".harm")).to_be_visible()
    shove = player.page.locator("[data-action=shove]")
    shove.hover()
    expect(player.page.locator(".dies")).to_be_visible()
    shove.click()
    assert tab.commands == []
    player.sends("shove right", lambda: mouse.click(*player.beside("right")))

    def click(command):
        tab.pause()
        mouse.click(*player.beside(command))

    player.fights(click)
    expect(tab.status).to_contain_text("gates")


def test_a_fight_by_touch_takes_two_taps_for_a_shove_and_one_for_a_step(visit):
    player = Player(visit, scene(BRINK), phone=True)
    tab, shove = player.tab, player.page.locator("[data-action=shove]")
    x, y = player.beside("right")
    finger = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    tab.devices.send("Input.dispatchTouchEvent", finger)
    expect(tab.status).to_contain_text("number 1 to act")
    tab.devices.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.tap_quickly(middle(shove), touch=True)
    expect(player.page.locator(".dies")).to_be_visible()
    assert tab.commands == []
    tab.pause()
    player.sends("shove right", shove.tap)
    player.sends("left", lambda: player.page.touchscreen.tap(*player.beside("left")))
    player.sends("wait", player.page.get_by_role("button", name="Wait").tap)
    player.fights(tab.swipe)
    expect(tab.button("Explore")).to_be_visible()


def test_a_fatal_move_asks_first_and_the_ending_reviews_it(visit):
    player = Player(visit, play(scene("....... a..@... .......", hp=1), "wait"))
    tab = player.tab
    expect(player.page.locator(".move[data-tone=fatal]")).to_have_count(2)
    tab.press("left")
    tab.answer("No")
    tab.pause()
    player.sends("left", lambda: tab.press("left"))
    expect(tab.result).to_contain_text("step left, which lost it")
    tab.result.get_by_role("link", name="Watch").click()
    expect(player.page.get_by_text("1 / 1", exact=True)).to_be_visible()  # or it would play on
    expect(tab.button("Play")).to_be_visible()
    tab.button("To the start").click()
    expect(player.page.locator(".tile.marked").first).to_be_visible()


def test_a_turn_is_played_out_in_parts_and_a_key_finishes_it(visit):
    game = play(scene("....... a..@z.. ....... ......O"), "wait")
    player = Player(visit, game, reduced_motion="no-preference")
    player.tab.devices.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.press("right")
    expect(player.tab.status).to_contain_text("from the archer")
    step = "document.getAnimations().forEach((each) => (each.currentTime = 30))"
    player.page.evaluate(step)
    expect(player.page.locator(".slash")).to_be_attached()
    expect(player.page.locator(".move")).to_have_count(0)
    starts = """selector => document.querySelector(selector).getAnimations({ subtree: true })
        .map(each => each.effect.getTiming().delay)[0]"""
    your_blow, wound_up = (player.page.evaluate(starts, each) for each in (".slash", ".landing"))
    assert your_blow < wound_up < 333
    player.tab.press("Escape")
    player.page.wait_for_function(
        "() => !document.querySelector('.level').getAnimations({ subtree: true }).length"
    )
    expect(player.page.locator(".move")).to_have_count(4)


def test_with_reduced_motion_nothing_is_animated(visit):
    player = Player(visit, scene(BRINK))
    player.tab.devices.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.sends("right", lambda: player.press("right"))
    expect(player.tab.status).to_contain_text("You hit")
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_keys_typed_ahead_play_no_turn_of_a_fight_that_has_just_begun(visit):
    game = play_until(at_depth(1), lambda frame: frame.others)
    tab = Player(visit, game).tab
    tab.stop_the_clock()
    gate = tab.gate("move")
    tab.press(KEYS["explore"], KEYS["wait"], KEYS["wait"])
    gate.let_one_through()
    expect(tab.status).to_contain_text("The gates fall")
    tab.press(KEYS["wait"])
    expect(tab.status).to_contain_text("too soon")
    assert tab.commands == ["explore"]
    tab.page.clock.run_for(400)
    tab.press(KEYS["wait"])
    assert gate.next().request.post_data_json["command"] == "wait"


def test_a_tap_on_a_sleeper_describes_it_and_the_map_shows_its_room(visit):
    game = play_until(at_depth(1), lambda frame: frame.others)
    player, sleeper = Player(visit, game, phone=True), game.frame().others[0]
    player.page.touchscreen.tap(*player.point_of(sleeper.x, sleeper.y))
    expect(player.tab.status).to_contain_text("asleep")
    assert player.tab.commands == []
    player.tab.button("Map").tap()
    room = player.tab.dialog.get_by_role("button", name=f"Pack: {sleeper.kind}")
    expect(room).to_have_accessible_name(re.compile("Prize: "))


def test_a_shop_a_boss_and_a_boon_take_taps(visit):
    player = Player(visit, at_depth(4, hp=200, gold=900), phone=True)
    game, tab, page = player.game, player.tab, player.page
    bought = met = False
    while not game.frame().offers:
        tab.pause()
        frame = game.frame()
        if not bought and any(thing.price for thing in frame.things):
            ware = next(thing for thing in frame.things if thing.price)
            tab.dialog.locator(".ware").first.tap()
            bought = play(game, f"travel {ware.x} {ware.y}", "take")
            expect(tab.figure("Gold")).to_have_text(str(frame.status["gold"] - ware.price))
        elif frame.forecast:
            if fighting("warden")(frame):
                expect(page.get_by_role("heading", name="The Warden")).to_be_visible()
                tab.button("Fight").tap()
                tab.pause()
                met = True
            player.fights(player.press)
        else:
            command = "exit" if met and bought else "explore"
            player.sends(command, lambda command=command: player.press(command))
    assert in_phase("choose")(game.frame())
    tab.pause()
    player.sends("choose 2", page.locator(".boons button").nth(1).tap)
    expect(tab.figure("Depth")).to_have_text("5")
    tab.pause()
    tab.choose("Gear")
    expect(tab.dialog).to_contain_text(
        game.frame().status["boons"][-1].replace("-", " ").capitalize()
    )


def test_the_last_exit_wins(visit):
    game = play_until(at_depth(12, hp=500), fighting("lich"), "reckless")
    player = Player(visit, play_until(game, in_phase("roam"), "reckless"))
    player.sends("exit", lambda: player.press("exit"))
    expect(player.tab.result).to_contain_text("Back to the daylight")
    expect(player.tab.result.locator(".unbeaten")).to_have_count(0)


@pytest.mark.parametrize("ascii_only", [False, True])
def test_help_has_a_page_for_each_kind_in_pictures_or_in_letters(home, visit, ascii_only):
    (home / "settings.toml").write_text(f"ascii = {str(ascii_only).lower()}")
    player = Player(visit, scene(BRINK, rules=2))
    pieces = player.page.locator(".piece .sprite").all_text_contents()
    assert sorted(pieces) == (["@", "a", "z"] if ascii_only else [""] * 3)
    player.tab.press("?")
    expect(player.tab.dialog).to_be_visible()
    pages = player.tab.dialog.locator("details .item:has(.sprite) small")
    topics = games.entry("delve").under(player.game.setup).guide.topics
    assert sorted(pages.all_text_contents()) == sorted(topic.text for topic in topics)


def test_the_home_page_leads_with_a_room_and_has_a_picture_of_a_fight(visit):
    cards = visit("/").page.get_by_role("article")
    expect(cards.get_by_role("heading").first).to_have_text("Tactics")
    expect(cards.first.locator(".marked").first).to_be_in_viewport()
    expect(cards.nth(1).get_by_role("heading")).to_have_text("Delve")
    expect(cards.nth(1).locator(".tile.marked").first).to_be_visible()
