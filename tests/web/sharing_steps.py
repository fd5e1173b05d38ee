"""Steps of sharing: a friend's codes, a run's last move, copying, and export and import."""

from functools import cache

from msgspec import structs
from playwright.sync_api import expect

from tests.bot_play import follow, lost, script, start_run
from undercroft.runs.manager import RunManager
from undercroft.runs.sharing import claim_of
from undercroft.storage.codes import code_for
from undercroft.storage.home import home_store

# Stands in for the clipboard, and keeps what it is given.
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text; }; null"


@cache
def code_of(game, seed, commands, *, moves=True, **changes):
    """Wanda's. Without its `moves`, or with `changes` to what it claims, it does not hold up."""
    run = follow(start_run(game, seed, RunManager(home_store(), stored=False)), commands)
    claim = structs.replace(claim_of(run.recording()), **{"name": "Wanda", **changes})
    return code_for(claim, list(commands) if moves else None)


def losing(game):
    """A seed, and the steps that lose it."""
    return script(game, lost, "reckless")


def lost_code(game, **options):
    return code_of(game, *losing(game), **options)


def all_but_the_last(server, game, commands, **options):
    server.move(game, server.deal(game, **options), *commands[:-1])


def make_last_move(tab, commands):
    tab.press({"wait": ".", "reveal": "x"}.get(commands[-1], commands[-1]))
    expect(tab.result.or_(tab.dialog)).to_be_visible()
    if tab.dialog.count():  # another move may not be fatal
        tab.answer("Yes")
    if commands[-1] == "reveal":  # the answer comes before the end screen
        tab.button("Step").wait_for()
        tab.pause()
        tab.button("Finish").click()
    expect(tab.result).to_be_visible()
    tab.pause()


def at_the_end(server, visit, game, commands, options, **device):
    """A tab on the end screen of the run that `options` start."""
    all_but_the_last(server, game, commands, **options)
    tab = visit(f"/{game}", **device)
    size = tab.page.viewport_size
    if is_upright := size["height"] > size["width"]:
        tab.resize(844, 390)  # upright, a phone may turn the map, and the arrows with it
    make_last_move(tab, commands)
    if is_upright:
        tab.resize(**size)
    return tab


def after_a_loss(server, visit, game, **device):
    seed, commands = losing(game)
    return at_the_end(server, visit, game, commands, {"seed": seed}, **device)


def copied_by(tab, button):
    tab.page.evaluate(CLIPBOARD)
    button.click()
    expect(tab.page.get_by_text("Copied.")).to_be_visible()
    return tab.page.evaluate("copied")


def export_from(tab, folder):
    tab.choose("Settings")
    with tab.page.expect_download() as download:
        tab.answer("Export")
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def import_into(tab, file):
    tab.choose("Settings")
    with tab.page.expect_file_chooser() as chooser:
        tab.answer("Import")
    chooser.value.set_files(file)
