"""Watching recordings, a stranger's too."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.bot_play import dueled, finish, frame_after, lost, script, won
from undercroft import new_game

MARKUP = "<img src=x onerror=alert(1)>\x1b[2J"


def at(tab, index):
    expect(tab.page.locator("footer").get_by_text(f"{index} / ")).to_be_visible()
    expect(tab.page.get_by_role("slider")).to_have_value(str(index))


def test_a_run_is_downloaded_chosen_stepped_sought_and_verified(server, visit, tmp_path):
    seed, commands = script("coins", won)
    server.move("coins", server.deal("coins", seed=seed), *commands[:-1])
    tab = visit("/coins")
    tab.press(commands[-1])
    with tab.page.expect_download() as download:
        tab.button("Download").click()
    download.value.save_as(tmp_path / "run.gz")
    tab.result.get_by_role("link", name="Watch").click()
    expect(tab.page.get_by_role("heading", name="Coin Race replay")).to_be_visible()

    tab.go("/")
    tab.stop_the_clock()
    tab.page.locator("input[type=file]").set_input_files(tmp_path / "run.gz")
    expect(tab.button("Pause")).to_be_visible()
    tab.press("Space", "Home", "right", "right", "left")
    at(tab, 1)
    expect(tab.figure("Walls left")).to_have_text("2")
    tab.press("Enter")
    at(tab, 3)
    tab.page.get_by_role("slider").fill("9")
    x, y = frame_after("coins", seed, commands[:9]).you
    expect(tab.page.get_by_role("gridcell", name=f"({x}, {y}): you")).to_be_visible()
    tab.page.clock.resume()
    tab.press("up", "up", "up", "up", "Space")
    at(tab, len(commands))
    tab.button("Verify").click()
    expect(tab.status).to_contain_text("Verified")


def choose_run_of(home, server, tab, game, seed, commands):
    """Watch a run's recording as a chosen file, paused at its start."""
    server.move(game, server.deal(game, seed=seed), *commands)
    server.deal(game)
    (path,) = (home / "recordings").iterdir()
    tab.page.locator("input[type=file]").set_input_files(path)
    expect(tab.button("Pause")).to_be_visible()
    tab.press("left", "Home")
    at(tab, 0)


def test_a_seek_keeps_the_messages_through_new_settings_and_a_new_server(home, server, visit):
    seed, commands = script("rogue", lost, "reckless")
    game = new_game("rogue", seed)
    for command in commands[:-1]:
        game.apply(command)
    tab = visit("/")
    choose_run_of(home, server, tab, "rogue", seed, commands)
    server.stop()
    server.start()
    tab.page.get_by_role("slider").fill(str(len(commands) - 1))
    level, place = tab.page.get_by_role("img", name="Map."), f"Map. You are at {game.frame().you}."
    expect(level).to_have_accessible_name(place)
    assert tab.page.locator(".sprite").count() > 0
    tab.button("Settings").click()
    tab.page.get_by_label("Letters in place").check()
    tab.press("Escape")
    expect(tab.page.locator(".side .sprite")).to_have_count(0)
    at(tab, len(commands) - 1)
    expect(level).to_have_accessible_name(place)
    tab.excuse_outage()
    tab.excuse(400)


def test_playing_tells_a_duel_once_its_dice_have_fallen(home, server, visit):
    seed, commands = script("crawler", dueled, "reckless")
    tab = visit("/", reduced_motion="no-preference")
    choose_run_of(home, server, tab, "crawler", seed, commands)
    tab.press("Space")
    expect(tab.status).to_contain_text("You roll")


def hostile(lines):
    """The opening of a real recording, and then frames that no game makes."""
    header, opening = map(json.loads, lines[:2])
    header["run"]["setup"]["seed"] = MARKUP[:-4]
    names = list(opening["frame"]["status"])
    far, kinds = [127, 127], (MARKUP, "__proto__", "constructor", "", "you", "door", "exit")
    odd = {
        "map": ["<b>#$", "-|+%'"],
        "you": [0, 0],
        "ground": "",
        "others": [{"kind": k, "x": 1, "y": 1, "tags": [k], "ground": k} for k in kinds],
        "things": [{"kind": k, "x": 2, "y": 0, "name": k, "colour": k or None} for k in kinds],
        "inventory": [{"kind": k, "number": -(10**12), "name": k, "effect": k} for k in kinds],
        "refusals": [{"x": 4, "y": 1, "reason": MARKUP}],
        "marks": {name: [[4, 1], [0, 0]] for name in ("lit", "route", "leg", "yours", "danger")},
        "messages": [MARKUP],
        "events": [
            {"event": "moved", "who": "you", "start": far, "end": [0, 0]},
            {"event": "attacked", "who": MARKUP, "start": far, "end": far, "damage": -5},
            {"event": "took", "who": "you", "what": MARKUP, "at": far},
            {"event": "died", "who": "constructor", "at": far},
            {"event": "built", "at": far},
            {"event": "dueled", "who": MARKUP, "at": far, "rolls": [[1, 2]]},
        ],
    }
    values = (None, MARKUP, [MARKUP], {MARKUP: 1}, 10**12, -1, 1e300, 0.5)
    frames = [odd | {"status": dict.fromkeys(names, value)} for value in values]
    bare = {name: [] for name in ("others", "things", "refusals", "events")}
    frames.append(odd | bare | {"status": {}, "marks": {}, "map": [" "]})
    steps = [opening | {"frame": opening["frame"] | frame} for frame in frames]
    return "".join(json.dumps(line) + "\n" for line in (header, opening, *steps)), len(steps)


_DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "run.jsonl"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.mark.parametrize("game", ["rogue", "crawler", "coins"])
def test_a_hostile_recording_that_is_dropped_stays_inert(home, server, visit, game):
    server.deal(game, seed="1")
    text, last = hostile((home / "saves" / f"{game}.recording.jsonl").read_text().splitlines())
    tab = visit("/", reduced_motion="no-preference")
    tab.stop_the_clock()
    tab.page.evaluate(_DROP, text)
    expect(tab.button("Pause")).to_be_visible()
    tab.press("Space", "Home")
    for index in range(1, last + 1):
        tab.press("right")
        at(tab, index)
        expect(tab.page.locator("img")).to_have_count(1)
    expect(tab.status).to_have_text(MARKUP.replace("\x1b", "?"))


DUELS = {"looter": [[pips, pips] for pips in range(1, 7)] + [[5, 2]], "guard": [[3, 3], [1, 4]]}
ROLLS = [(who, pair) for who, rolls in DUELS.items() for pair in rolls]


def watch_duels(home, server, tab):
    """Step to a turn with two long duels, which is too rare to look for among the seeds."""
    server.deal("crawler", seed="1")
    header, opening = (home / "saves" / "crawler.recording.jsonl").read_text().splitlines()[:2]
    step = json.loads(opening)
    step["frame"]["events"] = [
        {"event": "dueled", "who": who, "at": [1, 1], "rolls": rolls}
        for who, rolls in DUELS.items()
    ]
    tab.stop_the_clock()
    tab.page.evaluate(_DROP, f"{header}\n{opening}\n{json.dumps(step)}\n")
    expect(tab.button("Pause")).to_be_visible()
    tab.press("right")
    at(tab, 1)


def test_every_roll_of_every_duel_is_thrown(home, server, visit):
    tab = visit("/", reduced_motion="no-preference")
    watch_duels(home, server, tab)
    duel, seen = tab.page.locator(".duel"), []
    while duel.is_visible():
        text = duel.text_content()
        shown = next(who for who in DUELS if who in text), tab.pips()
        if "Rolling" not in text and shown not in seen:
            seen.append(shown)
        tab.page.clock.run_for(500)
    assert seen == ROLLS


def test_without_motion_every_roll_is_laid_out_on_a_phone(home, server, visit):
    tab = visit("/", phone=True)
    watch_duels(home, server, tab)
    assert tab.pips() == [face for _, pair in ROLLS for face in pair]
    expect(tab.page.locator(".duel p")).to_have_text(
        ["You against the looter", "You win!", "You against the guard", "You lose."]
    )
    expect(tab.page.locator(".duel")).to_be_in_viewport(ratio=1)


def test_a_damaged_recording_is_named_and_set_aside(home, server, visit):
    seed, commands = script("crawler", lost, "reckless")
    server.move("crawler", server.deal("crawler", seed=seed), *commands)
    (path,) = (home / "recordings").iterdir()
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()).replace(b'"you"', b"?")))
    tab = visit("/scores/crawler")
    tab.page.get_by_role("link", name="Watch").click()
    expect(tab.page.locator("main")).to_contain_text(f"kept as {path.name}.damaged-1")
    tab.excuse(422)


def test_a_verify_that_is_given_up_no_longer_says_that_it_is_at_work(visit):
    tab = visit(f"/watch/{finish('coins', '1').score.id}")
    gate = tab.gate("verify")
    tab.button("Verify").click()
    expect(tab.status).to_contain_text("Playing its commands again")
    gate.next().fulfill(status=400, body="You stopped it before it was done.")
    expect(tab.notices).to_contain_text("You stopped it")
    expect(tab.status).not_to_contain_text("Playing its commands again")
    tab.excuse(400)
