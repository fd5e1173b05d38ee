"""Sound is short and sparing, waits for the player, and gives nothing away."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import dueled, lost, script
from undercroft.games import NAMES

pytestmark = pytest.mark.usefixtures("modules")

# Notes the name of each effect that the page plays.
_LISTEN = """async () => {
    const { Mixer } = await import("/static/js/sound/mixer.js");
    const { play } = Mixer.prototype;
    window.heard = [];
    Mixer.prototype.play = function (names) {
        heard.push(...names);
        return play.call(this, names);
    };
}"""
_NOTE_CONTEXTS = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { contexts.push(super()); }
    };
"""

# Each burst is a time and the effects that are due then.
_RENDER = """async bursts => {
    const { Mixer } = await import("/static/js/sound/mixer.js");
    const context = new OfflineAudioContext(1, 3 * 44100, 44100), mixer = new Mixer(context);
    const played = bursts.flatMap(([time, names]) => mixer.play(names, time));
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const seconds = levels.findLastIndex(level => level > 0.001) / 44100;
    return { played, seconds, peak: levels.reduce((a, b) => Math.max(a, b)) };
}"""
_NAMES = 'async () => Object.keys((await import("/static/js/sound/effects.js")).EFFECTS)'


def open_listening(visit, path, **options):
    tab = visit(path, script=_NOTE_CONTEXTS, **options)
    tab.page.evaluate(_LISTEN)
    return tab


def wake(tab):
    """An input that does nothing else, after which audio runs."""
    tab.press("F2")
    tab.wait_for("() => contexts[0]?.state === 'running'")


def heard(tab):
    return tab.page.evaluate("heard")


def test_effects_are_short_and_audible_a_busy_turn_is_thinned_out_and_nothing_clips(visit):
    page = visit("/").page
    effects = {name: page.evaluate(_RENDER, [[0, [name]]]) for name in page.evaluate(_NAMES)}
    step = effects.pop("step")
    assert 0.01 < step["peak"] < 0.04
    for name, effect in effects.items():
        assert 0.05 < effect["seconds"] < (1.6 if name in ("won", "lost") else 0.7), name
        assert step["peak"] < effect["peak"] < 0.4, name
    for name in ("kill", "collision", "fall", "chain", "clean"):
        assert effects[name]["seconds"] < 1 / 3, name

    busy = ["step", "strike", "strike", "kill", "windUp", "slam", "wound", "wound"]
    assert page.evaluate(_RENDER, [[0, busy]])["played"] == ["strike", "kill", "wound"]
    walk = page.evaluate(_RENDER, [[step / 30, ["step"]] for step in range(30)])
    assert len(walk["played"]) < 8
    least_important_first = [[0, [name]] for name in reversed(page.evaluate(_NAMES))]
    assert page.evaluate(_RENDER, least_important_first)["peak"] < 1


def test_a_recording_is_silent_before_any_input_and_when_it_is_sped_up(server, visit):
    seed, commands = script("rogue", lost, "reckless")
    view = server.move("rogue", server.deal("rogue", seed=seed), *commands)
    tab = open_listening(visit, f"/watch/{view['finished']}")
    position = tab.page.get_by_role("slider")
    expect(position).not_to_have_value("0")
    assert tab.page.evaluate("contexts.length") == 0
    wake(tab)
    tab.wait_for("() => heard.length")
    tab.press("up", "up", "up", "up", "Home")
    tab.page.evaluate("heard.length = 0")
    tab.wait_for("() => document.querySelector('[type=range]').value > 20")
    assert heard(tab) == []


def test_a_move_sounds_in_every_game(server, visit):
    tab = open_listening(visit, "/")
    wake(tab)
    for game in NAMES:
        move = server.deal(game, seed="1")["frame"]["legal"][0]
        tab.page.evaluate("heard.length = 0")
        tab.turn_to(f"/{game}")
        assert heard(tab) == []
        tab.press(*(["Enter", "right", "Enter"] if game == "coins" else [move]))
        tab.wait_for(f"() => heard.includes('{'build' if game == 'coins' else 'step'}')")


def test_mute_keeps_the_focus_and_holds_over_a_reload(home, visit):
    tab = open_listening(visit, "/rogue?seed=1")
    tab.button("Menu").click()
    tab.pause()
    mute = tab.button("Mute")
    with tab.page.expect_response("**/settings/change"):
        mute.press("Enter")
    expect(mute).to_have_attribute("aria-pressed", "true")
    tab.page.wait_for_timeout(300)  # for the answer to be taken in
    expect(mute).to_be_focused()
    assert "sound = false" in (home / "settings.toml").read_text()
    tab.press("Escape")
    tab.pause()
    tab.press("left", "right")
    tab.settle()
    assert (len(tab.commands), heard(tab)) == (2, [])

    tab.go("/rogue")
    tab.press("left")
    tab.settle()
    assert tab.page.evaluate("contexts.length") == 0
    tab.choose("Settings")
    tab.dialog.get_by_label("Sound").check()
    tab.press("Escape")
    tab.pause()
    tab.button("Menu").click()
    expect(mute).to_have_attribute("aria-pressed", "false")


def test_a_duel_sounds_only_of_dice_until_they_have_landed(server, visit):
    seed, commands = script("crawler", dueled, "reckless")
    server.move("crawler", server.deal("crawler", seed=seed), *commands[:-1])
    tab = open_listening(visit, "/crawler", reduced_motion="no-preference")
    wake(tab)
    tab.stop_the_clock()
    tab.press(commands[-1].replace("wait", "."))
    expect(tab.page.locator(".duel")).to_be_visible()
    assert heard(tab) == ["dice"]
    tab.press(" ")
    tab.wait_for("() => heard.includes('kill') || heard.includes('lost')")
