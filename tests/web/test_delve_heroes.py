"""What Delve's second rules bring to the page: heroes, oaths, stairs and a build."""

from playwright.sync_api import expect

from tests.delve_staging import at_depth, at_exit, save
from tests.games.delve.scenes import scene
from tests.web.home_steps import menu_of
from tests.web.phones import FAULTS
from tests.web.test_accessibility import audit

SMALL_PHONE = {"phone": True, "viewport": {"width": 375, "height": 600}}
_SCROLLS = "body => body.scrollHeight > body.clientHeight"


def check(tab):
    audit(tab)
    tab.errors += tab.page.evaluate(FAULTS)


def tap(tab, element):
    tab.pause()
    element.tap()


def test_a_hero_and_oaths_are_chosen_on_one_screen_and_kept(server, visit):
    tab = visit("/", **SMALL_PHONE)
    choices = tab.page.get_by_role("dialog", name="New game of Delve")
    tap(tab, menu_of(tab, "Delve").get_by_role("button", name="New game"))
    for name in ("Sapper", "Hard", "Rusty", "Frail"):
        tap(tab, tab.dialog.get_by_label(name))
    expect(choices).to_contain_text("Sapper. Falls back over mines")
    assert not choices.locator(".dialog-body").evaluate(_SCROLLS)
    check(tab)
    tap(tab, tab.button("Start"))
    expect(tab.page.locator("header")).to_contain_text("sapper")
    chosen = {"difficulty": "hard", "hero": "sapper", "oaths": ["frail", "rusty"]}
    assert server.api("delve/open")["chosen"] == chosen

    tab.turn_to("/")
    tap(tab, menu_of(tab, "Delve").get_by_role("button", name="New game"))
    expect(tab.dialog.locator("label:has(:checked)")).to_have_text(
        ["Sapper", "Hard", "Frail", "Rusty"]
    )
    tab.press("Escape")
    tab.turn_to("/delve?hero=dancer&oaths=hasty,barbed")
    expect(tab.page.locator("header")).to_contain_text("normal, dancer, hasty, barbed")
    tab.turn_to("/delve?rules=1")
    expect(tab.page.locator("header")).to_contain_text("normal, rules 1")
    expect(tab.page.locator(".afterword")).to_be_hidden()


def test_each_heros_move_is_shown_in_its_own_words_and_made_by_a_click(visit):
    tab, figures = visit("/scores/delve", reduced_motion="no-preference"), set()
    for hero, room, words, command in (
        ("dancer", ".@z.. ....O", "Vault right", "vault right"),
        ("trickster", "@..z. ....O", "Swap with the zombie on the right", "swap right"),
        ("sapper", "@..z. &...O", "Lay a mine and step right", "mine right"),
    ):
        save(scene(room, hero=hero, hp=50))
        tab.turn_to("/delve")
        figures.add(tab.page.locator(".piece.you .sprite").inner_html())
        tab.press("f")
        expect(tab.status).to_contain_text(words)
        expect(tab.page.locator(".ghost").first).to_be_visible()
        tab.page.locator(f".move[data-command='{command}']").click(force=True)
        expect(tab.page.locator(".level")).to_have_attribute("data-turn", "1")
        assert tab.commands[-1] == command
    assert len(figures) == 3


def test_a_digit_typed_twice_takes_a_boon_but_not_the_stairs(visit):
    game = at_exit(at_depth(1, rules=2))
    save(game)
    tab = visit("/delve", **SMALL_PHONE)
    expect(tab.page.locator(".family")).to_have_text([each.group for each in game.frame().offers])
    tab.pause()
    tab.stop_the_clock()
    tab.press("1", "2")
    stairs = tab.page.get_by_role("region", name="Stairs")
    expect(stairs.locator(".boon")).to_have_count(2)
    expect(tab.button("Go on without")).to_have_count(0)
    tab.page.clock.resume()
    check(tab)
    assert tab.commands == ["choose 1"]
    tap(tab, stairs.locator(".boon").last)
    expect(tab.figure("Depth")).to_have_text("2")
    expect(tab.page.locator(".afterword")).to_contain_text(game.frame().status["boss"])


def test_might_shows_and_the_word_on_a_fight_outlasts_a_key_too_many(visit):
    save(scene("@z. ... z..", rules=2, boons=("patience",), hp=50, hps=(1, 1)))
    tab = visit("/delve")
    tab.press(".")
    expect(tab.page.locator(".hud .might")).to_have_text(
        tab.page.locator(".piece .might").inner_text()
    )
    tab.press("right")
    expect(tab.status).to_contain_text("yields")
    tab.press("right")
    expect(tab.page.locator(".level")).to_have_attribute("data-turn", "3")
    expect(tab.page.locator(".afterword")).to_contain_text("That fight cost you")


def test_the_end_screen_shows_the_build_and_offers_another_hero(visit):
    save(scene("z@z", hero="trickster", oaths=("rusty",), boons=("feud",), hp=1))
    tab = visit("/delve")
    tab.press(".")
    expect(tab.result).to_contain_text("Your build scored 0")
    expect(tab.result.locator(".belongings li")).to_have_text(
        ["Trickster", "Rusty", "Sword", "Feud"]
    )
    tab.pause()
    tab.button("Change hero").click()
    tab.pause()
    tab.dialog.get_by_label("Trickster").press("ArrowLeft")
    tab.press("Enter")
    expect(tab.page.locator("header")).to_contain_text("normal, dancer, rusty")
