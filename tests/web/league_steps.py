"""Founding, joining and playing for a league, as a player does it in the page."""

from playwright.sync_api import expect

from tests.bot_play import play, start_run
from tests.web.sharing_steps import copied_by
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import today
from undercroft.storage.home import home_store


def daily_steps(game, style):
    unstored = RunManager(home_store(), stored=False)
    run = play(start_run(game, None, unstored, day=today()), style=style)
    return list(run.recording().commands())


def found(tab, server, name):
    """On the league's page. Gives the invitation."""
    tab.page.get_by_label("The group's name").fill("Fellows")
    tab.page.get_by_label("Your name").fill(name)
    tab.page.get_by_label("A league's server").fill(server.url)
    tab.button("Found a group").click()
    return copied_by(tab, tab.button("Invite"))


def join(tab, name):
    tab.page.get_by_label("Your name").fill(name)
    tab.pause()
    tab.button("Join").click()
    expect(tab.page.get_by_role("banner")).to_contain_text("Fellows")


def names_in(tab, region):
    return tab.page.get_by_role("region", name=region, exact=True).locator("ol bdi")
