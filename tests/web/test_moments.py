"""A good move has its own burst and sound, which are brief, and which any key finishes."""

import pytest

from tests.bot_play import start_run
from tests.delve_staging import save
from tests.games.delve.scenes import play, scene
from tests.web.test_sound import heard, open_listening, wake

pytestmark = pytest.mark.usefixtures("modules")

SHOVE = ("f", "Enter")
# The fight, the keys, and the moments that they bring.
SCENES = {
    "kill": (lambda: scene("....... .@z.... z.....z", hps=(1,)), ["right"], ["kill"]),
    "collision": (lambda: scene("....... .@zz... ......z"), SHOVE, ["collision"]),
    "fall": (lambda: scene("....... .@z_... z.....z"), SHOVE, ["fall"]),
    "chain": (
        lambda: scene("..z.... .@z.... ..z...z", hps=(1, 1, 1), weapon="axe"),
        ["right"],
        ["kill", "kill", "kill", "chain"],
    ),
    "clean": (lambda: scene("....... .@z.... .......", hps=(1,)), ["right"], ["kill", "clean"]),
    "scratched": (lambda: play(scene(".@z....", hps=(1,)), "wait"), ["right"], ["kill"]),
}
NAMES = {"kill", "collision", "fall", "chain", "clean"}
# The clock of animations stands still, and is moved on by hand.
SEEK = """time => document.getAnimations().forEach((each) => {
    if (time < each.effect.getComputedTiming().endTime) each.currentTime = time;
    else each.finish();
})"""
_BURSTS = """() => [...document.querySelectorAll(".flourish")].map((each) => {
    const { effect } = each.getAnimations()[0];
    const moved = Object.keys(effect.getKeyframes()[0]).filter((name) => name in each.style);
    return { name: each.classList[2], ms: effect.getTiming().duration, moved };
})"""


def turn_held_still(tab, game, keys):
    tab.turn_to(f"/{game}")
    tab.devices.send("Animation.setPlaybackRate", {"playbackRate": 0})
    tab.page.evaluate("heard.length = 0")
    turn = tab.page.locator(".level").get_attribute("data-turn")
    tab.press(*keys)
    tab.wait_for("turn => document.querySelector('.level').dataset.turn !== turn", turn)
    tab.page.evaluate(SEEK, 30)


def bursts(tab):
    tab.wait_for("() => document.querySelector('.flourish')")
    return tab.page.evaluate(_BURSTS)


def test_each_moment_is_seen_and_heard_briefly_and_a_key_finishes_it(visit):
    tab = open_listening(visit, "/", reduced_motion="no-preference")
    wake(tab)
    for fight, keys, moments in SCENES.values():
        save(fight())
        turn_held_still(tab, "delve", keys)
        shown = bursts(tab)
        assert [each["name"] for each in shown] == moments
        for each in shown:
            assert each["ms"] <= 333
            assert set(each["moved"]) <= {"scale", "rotate", "opacity", "offset"}
        tab.press("l")
        tab.wait_for("() => !document.querySelector('.level').getAnimations({subtree: true})[0]")
        assert NAMES & set(heard(tab)) == set(moments)
        tab.turn_to("/")

    start_run("tactics", "any", board="Clear it in 1\n@O_\n")
    turn_held_still(tab, "tactics", SHOVE)
    assert [each["name"] for each in bursts(tab)] == ["fall", "clean"]


def test_with_reduced_motion_a_moment_is_only_heard(visit):
    fight, keys, _ = SCENES["chain"]
    save(fight())
    tab = open_listening(visit, "/delve")
    wake(tab)
    tab.press(*keys)
    tab.wait_for("() => heard.includes('chain')")
    tab.settle()
    assert tab.page.locator(".flourish").count() == 0
    assert tab.page.evaluate("document.getAnimations().length") == 0
