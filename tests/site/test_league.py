"""The league on the static site, whose page makes the calls."""

from playwright.sync_api import expect

from tests.league.friends import TOKEN, drip, flood, http, unruly_server
from tests.league.server.running import league_server
from tests.site.tabs import LOADING_MS
from tests.web.home_steps import daily
from tests.web.league_steps import daily_steps, found, join, names_in
from tests.web.sharing_steps import make_last_move
from undercroft.runs.start_options import today

_PLAY = """
from pathlib import Path
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions, today
from undercroft.storage.store import Store
store = Store(Path("/browser-storage"), Path("/browser-storage"))
run = RunManager(store).start(games.entry("tactics"), StartOptions(day=today()))
for step in {steps!r}:
    run.command(step)
"null"
"""
_BELONG = """
from pathlib import Path
Path("/browser-storage/league.json").write_text({membership!r})
"null"
"""


def play_todays_tactics(tab, solved):
    """So many rooms are solved, and the others given up."""
    steps = daily_steps("tactics", "careful")
    ends = [0, *(n + 1 for n, step in enumerate(steps) if step == "next")]
    steps = steps[: ends[solved]] + ["reveal", "next"] * (len(ends) - solved - 1) + ["reveal"]
    tab.python(_PLAY.format(steps=steps[:-1]))
    tab.turn_to(f"/#/tactics?run=daily-{today()}")
    make_last_move(tab, steps)


def hosts_asked(tab):
    """Other than its own. They are no longer a fault."""
    asked = [error for error in tab.errors if "asked another host" in error]
    tab.errors[:] = [error for error in tab.errors if error not in asked]
    return {error.split("/")[2] for error in asked}


def test_friends_on_two_origins_see_each_other_and_one_who_played_offline(
    open_site, host, built_site, tmp_path
):
    with league_server(tmp_path, site=built_site) as league:
        league.address = league.url
        ada = open_site("/#/league")
        ada.page.get_by_label("The group's name").wait_for()
        assert hosts_asked(ada) == set()
        invite = found(ada, league, "Ada")
        assert invite.startswith(f"{host.address}/#/join/")

        secret = invite.split("/")[-2]
        bob = open_site(f"/#/join/{secret}", at=league, phone=True)
        join(bob, "Bob")
        play_todays_tactics(ada, solved=2)
        expect(names_in(ada, "League")).to_have_text(["Ada"], timeout=LOADING_MS)
        play_todays_tactics(bob, solved=1)
        expect(names_in(bob, "League")).to_have_text(["Ada", "Bob"])

        cy = open_site(invite.removeprefix(host.address))
        expect(cy.page.locator("main")).to_contain_text(f"a group at {league.url[7:]}")
        assert hosts_asked(cy) == set()
        join(cy, "Cy")
        cy.page.context.set_offline(True)
        play_todays_tactics(cy, solved=0)
        expect(cy.result).to_contain_text("(you are offline). 1 result waits")
        cy.turn_to("/#/")
        expect(daily(cy, "not sent yet")).to_be_visible()
        cy.page.context.set_offline(False)
        expect(daily(cy, "3rd of 3")).to_be_visible()

        ada.turn_to("/#/league")
        expect(names_in(ada, "The day")).to_have_text(["Ada", "Bob", "Cy"])
        expect(names_in(ada, "The week")).to_have_text(["Ada", "Bob", "Cy"])
        ada.page.get_by_role("button", name="2 Bob").click()
        expect(ada.page.locator("main")).to_contain_text("Tactics against Bob")
        for tab in (ada, cy):
            assert hosts_asked(tab) == {league.url[7:]}
        cy.excuse_outage()


def test_the_page_follows_no_redirect_and_survives_a_flood_and_a_drip(open_site):
    tab = open_site("/")
    with unruly_server(b"") as other, unruly_server(b"") as server:
        mine = f'"server": "{server.url}", "token": "{TOKEN}", "since": "{today()}"'
        membership = f'{{"format": 1, {mine}, "joined": true, "name": "Adventurer"}}'
        tab.python(_BELONG.format(membership=membership))
        for server.answer, words in [
            (http(307, b"", f"Location: {other.url}/"), "redirects"),
            (flood, "makes no sense"),
            (drip(b"HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: *\r\n\r\n"), "no answer in"),
        ]:
            if words == "no answer in":
                tab.page.evaluate("AbortSignal.timeout = AbortSignal.timeout.bind(null, 200); 0")
            tab.turn_to("/#/league")
            expect(tab.page.get_by_role("region", name="The day")).to_contain_text(words)
            expect(tab.page.get_by_role("region", name="The group")).to_contain_text(words)
    assert other.asked == []
    assert server.url[7:] in hosts_asked(tab)  # which also lists the redirect that was dropped
