"""On a phone: what must be whole, readable and explained, beyond what every screen is held to."""

import pytest
from playwright.sync_api import expect

from tests.delve_staging import save
from tests.games.delve.scenes import play, scene
from tests.web.phones import SIZES, faults
from tests.web.sharing_steps import lost_code
from undercroft.games import NAMES
from undercroft.runs.challenges import open_challenge

_NOTE_CANVAS_TEXT = """
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.canvasTexts = [];
    CanvasRenderingContext2D.prototype.fillText = function (...parts) {
        const scale = this.canvas.clientWidth / this.canvas.width;
        if (scale) canvasTexts.push(scale * /([\\d.]+)px/.exec(this.font)[1]);
        fillText.apply(this, parts);
    };
"""


@pytest.mark.parametrize("friend", [None, "Wanda Maximiliana Wyndom"])
def test_delves_largest_room_is_whole_on_a_phone_with_the_belt_and_the_shove(visit, friend):
    rows = ["L.........a", *["..........."] * 3, "....O@z....", *["..........."] * 2, "v...l.....o"]
    game = play(scene(" ".join(rows), belt=("bomb", "frost", "blink", "stone"), turn=50), "wait")
    run = save(game)
    if friend:
        run.take_on(open_challenge(lost_code("delve", name=friend)).rival)
    tab = visit("/delve", phone=True)
    expect(tab.page.locator(".rival-line")).to_be_visible(visible=bool(friend))
    tab.page.get_by_role("button", name="Bomb").tap()
    expect(tab.status).to_contain_text("Use the bomb")
    for size in SIZES:
        tab.resize(*size)
        assert tab.page.locator(".piece.you").bounding_box()["width"] >= 26
        for each in tab.page.locator(".piece:not(.dead), .life, .button-row, .countdown").all():
            expect(each).to_be_in_viewport(ratio=0.99)
        assert tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert faults(tab) == []


def test_all_that_look_says_and_the_signs_on_the_map_can_be_read(server, visit):
    server.reach("rogue", lambda frame: any("hunting" in other.tags for other in frame.others))
    tab = visit("/rogue", phone=True)
    tab.page.evaluate(f"() => {{ {_NOTE_CANVAS_TEXT} }}")
    tab.choose("Look")
    expect(tab.status).to_contain_text("You hit")
    assert faults(tab) == []
    tab.button("Whole map").tap()
    assert faults(tab) == []
    assert min(tab.page.evaluate("canvasTexts")) >= 12


@pytest.mark.parametrize("game", NAMES)
def test_help_on_a_phone_explains_each_button_and_no_key(visit, game):
    tab = visit(f"/{game}?seed=1", phone=True)
    buttons = tab.page.locator(".button-row .button:not(:has(small)) b").all_text_contents()
    tab.button("How to play").tap()
    dialog = tab.page.get_by_role("dialog")
    for touch in ["Swipe", *buttons]:
        expect(dialog).to_contain_text(f"{touch}: ")
    expect(dialog.locator("kbd:visible")).to_have_count(0)
