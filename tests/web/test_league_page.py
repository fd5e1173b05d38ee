"""The league on the local page, whose server makes the calls."""

from playwright.sync_api import expect

from tests.league.friends import Friend, hang, unruly_server
from tests.league.server.running import league  # noqa: F401
from tests.web.league_steps import daily_steps, found, join, names_in
from tests.web.sharing_steps import at_the_end

MARKUP = "<img src=x>"


def test_a_pasted_invitation_asks_first_and_a_row_opens_that_run(
    server,
    visit,
    league,  # noqa: F811
    tmp_path,
):
    ada = Friend(tmp_path / "ada")
    invite = ada.league.found(league.url, "Fellows", MARKUP).invite
    ada.plays(style="careful")
    ada.league.send()
    tab = visit("/")
    tab.button("Enter code").click()
    tab.page.get_by_role("textbox").fill(f"Come! {invite}")
    tab.answer("Open")
    expect(tab.dialog).to_contain_text(f"a group at {league.url[7:]}")
    assert not server.store.league_path.exists()
    join(tab, "Bob")

    tab = at_the_end(server, visit, "crawler", daily_steps("crawler", "reckless"), {"daily": True})
    expect(names_in(tab, "League")).to_have_text([MARKUP, "Bob"])
    tab.turn_to("/")
    tab.page.get_by_role("button", name="2nd of 2").click()
    row = tab.dialog.get_by_role("button", name=MARKUP)
    expect(row).to_be_visible()
    tab.pause()
    row.click()
    expect(tab.page.locator("main")).to_contain_text(f"Dungeon Crawler against {MARKUP}")


def test_a_founder_removes_renews_and_leaves(server, visit, league, tmp_path):  # noqa: F811
    def press(button, answer):
        tab.pause()
        tab.button(button).click()
        tab.answer(answer)

    tab = visit("/league")
    bob = Friend(tmp_path / "bob").joins(invite := found(tab, league, "Ada"))
    press("Renew the invitation", "Renew the invitation")
    expect(tab.page.get_by_label("Invitation", exact=True)).not_to_have_value(invite)
    press("Remove Bob", "Remove")
    expect(tab.page.locator("main")).not_to_contain_text("Bob")
    assert "removed" in bob.standing().notes[0]
    league.stop()
    press("Leave the group", "Leave the group")
    expect(tab.dialog).to_contain_text("cannot be reached")
    tab.answer("Leave all the same")
    expect(tab.button("Found a group")).to_be_visible()
    assert not server.store.league_path.exists()
    tab.excuse(400)


def test_a_league_that_hangs_holds_up_no_page_and_no_move(server, visit, home):
    with unruly_server(hang) as hanging:
        Friend(home).belongs_to(hanging)
        steps = daily_steps("crawler", "reckless")
        tab = at_the_end(server, visit, "crawler", steps, {"daily": True})
        expect(tab.result).to_contain_text("Asking the league")
        for path in ["/", "/league"] * 4:  # more often than a browser has connections
            tab.turn_to(path)
        tab.turn_to("/rogue")
        tab.press(".")
        tab.settle()
        assert tab.commands[-1] == "wait"
