"""The end screen and the leaderboard: the name, sharing, the review and the ladder."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import finish
from tests.ladder_play import FIRST, begin, until_settled
from tests.web.home_steps import menu_of
from tests.web.sharing_steps import after_a_loss, copied_by
from undercroft.runs.challenges import open_challenge

REFUSE = "navigator.clipboard.writeText = () => Promise.reject(new Error('no')); null"


def test_the_first_run_asks_for_a_name_once_and_puts_it_on_the_card(home, server, visit):
    tab = after_a_loss(server, visit, "crawler", phone=True)
    tab.resize(360, 640)
    name = tab.result.get_by_label("Your name")
    for each in (tab.result.get_by_text("Eaten!"), tab.button("Share"), name):
        expect(each).to_be_in_viewport(ratio=1)
    name.fill("n" * 25)
    tab.button("Save").click()
    expect(tab.result).to_contain_text("1 to 24 characters")
    tab.excuse(400)
    name.fill("")
    tab.page.keyboard.type("quinn?\n")  # each of q, n and ? is a key of the game
    expect(tab.page.locator(".result-card")).to_contain_text("quinn? lost")
    assert 'name = "quinn?"' in (home / "settings.toml").read_text()
    tab.result.evaluate("screen => screen.dataset.same = ''")
    for _ in range(2):
        with tab.page.expect_response("**/catalogue") as reply:
            tab.poll()
        reply.value.finished()
    expect(tab.result).to_have_attribute("data-same", "")
    expect(after_a_loss(server, visit, "crawler").result.get_by_label("Your name")).to_have_count(0)


def test_a_name_that_was_skipped_is_not_asked_for_again(server, visit):
    tab = after_a_loss(server, visit, "crawler")
    tab.button("Skip").click()
    expect(tab.result.get_by_label("Your name")).to_have_count(0)
    tab.page.reload()
    expect(tab.page.locator(".result-card")).to_contain_text("Adventurer lost")
    expect(tab.result.get_by_label("Your name")).to_have_count(0)


def test_share_copies_a_link_once_a_site_is_named_and_shows_no_code_unless_refused(server, visit):
    tab = after_a_loss(server, visit, "crawler")
    text = copied_by(tab, tab.button("Share"))
    code = open_challenge(text).rival.code
    assert text.endswith(f"\nundercroft play crawler --challenge {code}")
    assert text.splitlines()[:-1] == tab.page.locator(".result-card p").all_text_contents()
    expect(tab.result).not_to_contain_text(code)

    tab.choose("Settings")
    tab.dialog.get_by_label("Site").fill("example.org/games")
    with tab.page.expect_response("**/ending"):
        tab.answer("Close")
    expect(tab.result).to_be_visible()
    tab.page.evaluate(REFUSE)
    tab.button("Share").click()
    whole = tab.result.get_by_label("Message")
    expect(whole).to_be_focused()
    assert whole.input_value().endswith(f"\nhttps://example.org/games/#/challenge/{code}")


@pytest.mark.parametrize(("error", "copies"), [("AbortError", False), ("NotAllowedError", True)])
def test_a_phone_opens_its_share_sheet_and_copies_only_if_that_fails(server, visit, error, copies):
    tab = after_a_loss(server, visit, "crawler", phone=True)
    tab.page.evaluate(
        """name => {
            navigator.clipboard.writeText = async (text) => { window.copied = text; };
            navigator.share = async ({ text }) => {
                setTimeout(() => (window.shared = text));
                throw new DOMException("", name);
            };
        }""",
        error,
    )
    tab.button("Share").tap()
    shared = tab.page.wait_for_function("() => window.shared").json_value()
    assert open_challenge(shared).doubt is None
    assert tab.page.evaluate("window.copied") == (shared if copies else None)


def test_after_a_loss_review_leads_and_says_what_the_end_screen_said(server, visit):
    tab = after_a_loss(server, visit, "delve")
    expect(tab.result.locator(".primary")).to_have_text(["Review"])
    brief = tab.result.locator("section", has=tab.page.get_by_role("heading", name="Review"))
    expect(brief).to_contain_text("The board shows that moment.")
    lesson = brief.locator("p").text_content().removesuffix(" The board shows that moment.")
    tab.result.get_by_role("link", name="Review").click()
    expect(tab.page.get_by_role("heading", name="Delve review")).to_be_visible()
    expect(tab.page.locator("main")).to_contain_text(lesson)


def test_a_ladder_board_ends_with_its_stars_and_leads_to_the_next(visit):
    begin(FIRST, *until_settled(FIRST))
    tab = visit("/coins")
    tab.button("Finish").click()
    expect(tab.result.get_by_role("region", name="Ladder")).to_contain_text("3 of 3 stars")
    expect(tab.result).not_to_contain_text("Unranked")
    expect(tab.button("Play again")).to_have_count(0)
    tab.button("Next board").click()
    expect(tab.page.locator(".lesson:visible")).to_contain_text("The detour 2")
    tab.press("q")
    menu_of(tab, "Coin Race").get_by_role("link", name="Ladder 3 of").click()
    expect(tab.page).to_have_url(f"{tab.address}/ladder/coins")


def test_a_leaderboards_row_is_shared_and_reviewed(visit):
    score = finish("crawler", "7").score
    tab = visit("/scores/crawler")
    tab.button("Share").click()
    claim = open_challenge(copied_by(tab, tab.dialog.get_by_role("button", name="Share"))).claim
    assert (claim.seed, claim.score) == ("7", score.score)
    tab.answer("Close")
    tab.page.get_by_role("link", name="Review").click()
    expect(tab.page).to_have_url(f"{tab.address}/review/{score.id}")
