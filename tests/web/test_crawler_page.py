"""Dungeon Crawler in a real browser."""

from playwright.sync_api import expect

from tests.bot_play import choosing, dueled, frame_after, lost, script, won
from tests.web.tabs import STEPS

_CENTRE = """([x, y]) => {
    const toPage = document.querySelector(".arena").getScreenCTM();
    const point = new DOMPoint(100 * x + 50, 100 * y + 50).matrixTransform(toPage);
    return [point.x, point.y];
}"""


def tile_ahead(tab, seed, commands, number):
    (x, y), (dx, dy) = frame_after("crawler", seed, commands[:number]).you, STEPS[commands[number]]
    return tab.page.evaluate(_CENTRE, [x + dx, y + dy])


def confirm_the_fatal_step(tab):
    expect(tab.dialog).to_contain_text("That step kills you")
    tab.answer("Yes")


def keys_for(command):
    match command.split():
        case ["use", slot]:
            return ["i", slot]
        case ["choose", *numbers]:
            return numbers
        case ["skip"]:
            return ["0"]
    return [command]


def test_a_whole_run_can_be_won_by_keys_typed_as_fast_as_they_come(visit):
    seed, commands = script("crawler", won)
    tab = visit(f"/crawler?seed={seed}")  # rolling dice would drop the keys that wait
    tab.stop_the_clock()  # and so would a slow answer
    offers = tab.page.locator(".offers")
    for command in commands:
        if not command.startswith(("choose", "skip")):
            tab.press(*keys_for(command))
            continue
        # A choice takes no key until it has been seen, and nor does what follows it.
        for screen, key in zip((offers, tab.dialog), keys_for(command), strict=False):
            expect(screen).to_be_visible(timeout=120_000)
            tab.page.clock.run_for(400)
            tab.press(key)
        expect(offers).to_have_count(0)
        tab.page.clock.run_for(400)
    expect(tab.result).to_contain_text("Cleared every level", timeout=120_000)
    assert tab.commands == list(commands)


def test_it_can_be_played_to_the_end_by_mouse(visit):
    seed, commands = script("crawler", lost, "reckless")
    tab = visit(f"/crawler?seed={seed}")
    for number in range(len(commands)):
        tab.page.mouse.click(*tile_ahead(tab, seed, commands, number))
    confirm_the_fatal_step(tab)
    expect(tab.result).to_contain_text("Eaten!")
    assert tab.commands == [*commands, commands[-1]]


def test_it_can_be_played_to_the_end_by_tap_swipe_and_pad(pad, visit):
    seed, commands = script("crawler", lost, "reckless")
    tab = visit(f"/crawler?seed={seed}", phone=True, viewport={"width": 844, "height": 390})
    for number, command in enumerate(commands):
        if number % 3 == 0:
            tab.page.touchscreen.tap(*tile_ahead(tab, seed, commands, number))
        elif number % 3 == 1:
            tab.swipe(command)
        else:
            tab.button(f"Move {command}").tap()
    confirm_the_fatal_step(tab)
    expect(tab.result).to_contain_text("Eaten!")
    assert tab.commands == [*commands, commands[-1]]


def test_an_item_is_chosen_with_the_finished_arena_in_view(server, visit):
    seed, commands = script("crawler", choosing)
    view = server.move("crawler", server.deal("crawler", seed=seed), *commands)
    name = view["frame"]["offers"][1]["name"]
    tab = visit("/crawler")
    expect(tab.page.locator(".arena")).to_be_in_viewport(ratio=1)
    tab.page.get_by_role("button", name=name).click()
    expect(tab.figure("Level")).to_have_text("2 / 5")
    expect(tab.page.locator(".side")).to_contain_text(name)


def test_threats_are_told_by_marks_and_a_duel_by_its_dice(server, visit):
    seed, commands = script("crawler", dueled, "reckless")
    frame = server.move("crawler", server.deal("crawler", seed=seed), *commands[:-1])["frame"]
    tab = visit("/crawler", reduced_motion="no-preference")
    marks = {"prey": "▼", "duel": "=", "deadly": "▲"}
    badges = [f"{marks[other['tags'][0]]}{other['hp']}" for other in frame["others"]]
    expect(tab.page.locator(".arena .badge")).to_have_text([*badges, str(frame["status"]["hp"])])
    expect(tab.page.locator(".arena .danger")).to_have_count(len(frame["marks"]["danger"]))

    tab.stop_the_clock()
    tab.press(commands[-1])
    expect(tab.page.locator(".duel")).to_contain_text("Rolling")
    expect(tab.status).not_to_contain_text("You roll")
    tab.page.clock.run_for(700)
    duel = next(e for e in frame_after("crawler", seed, commands).events if hasattr(e, "rolls"))
    assert tuple(tab.pips()) == duel.rolls[0]
    tab.press("Space")
    expect(tab.page.locator(".duel")).to_be_hidden()
    expect(tab.status).to_contain_text("You roll")
    assert len(tab.commands) == 1


def test_a_held_key_stops_short_of_a_marked_tile(server, visit):
    seed, commands = script("crawler", lost, "reckless")
    server.move("crawler", server.deal("crawler", seed=seed), *commands[:-2])
    tab = visit("/crawler")
    tab.press(commands[-2])
    tab.settle()
    fatal = f"Arrow{commands[-1].title()}"
    for _ in range(500):
        if len(tab.commands) < 2:  # a repeat is dropped while the page waits for anything
            tab.key_down(fatal, fatal, autoRepeat=True)
    expect(tab.status).to_contain_text("You stop")
    expect(tab.result).to_have_count(0)
