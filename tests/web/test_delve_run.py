"""A whole run of Delve. Each new kind of command, and each that brings up a screen, is sent as
real keys. The server is given the rest."""

from pathlib import Path

from playwright.sync_api import expect

from tests.bot_play import follow, latest, start_run
from undercroft import games

KEYS = {action.name: action.key for action in games.entry("delve").controls.actions}
# The careful bot's, on seed 1 and easy, under rules 1.
WIN = Path(__file__).with_name("won_delve.txt").read_text().replace("\n", ",").split(",")[:-1]


class Typist:
    """Types commands in a tab, and notes the screens that they bring up."""

    def __init__(self, tab):
        self.tab, self.page, self.sent, self.screens = tab, tab.page, [], []

    def play(self, command, before, after):
        self._type(command, before)
        self.sent.append(command)
        self.page.wait_for_selector(f".level[data-turn='{after.turn}']", state="attached")
        if not before.forecast:
            self._read_what_came_up()

    def _type(self, command, frame):
        match command.split():
            case ["choose", number]:
                self.tab.press(number)
            case ["take", *slot]:
                self._take(slot)
            case ["shove", way]:
                self._aim(KEYS["shove"], way)
            case ["use", slot, way]:
                self._aim(slot, way)
            case ["use", slot]:
                self.tab.press(slot, *["Enter"] * bool(frame.forecast))
            case _:
                self.tab.press(KEYS.get(command, command))

    def _aim(self, key, way):
        """The key shows one way. That way again makes the move, and another shows that instead."""
        self.tab.press(key)
        shown = self.page.locator(".move.shown").get_attribute("data-way")
        self.tab.press(*[way] * (1 if shown == way else 2))

    def _take(self, slot):
        self.tab.press(KEYS["take"])
        if slot:
            expect(self.tab.dialog).to_contain_text("Your belt is full")
            self.tab.pause()
            self.tab.press(*slot)

    def _read_what_came_up(self):
        self.tab.pause()
        for title in self.page.locator(":is(dialog, .screen) :is(h1, h2)").all_text_contents():
            self.screens.append(title)
            if title != "Choose a boon":
                self.tab.press("Escape")
                expect(self.page.locator("dialog, .screen")).to_have_count(0)
                self.tab.pause()


def kind_of(command):
    verb, *rest = command.split()
    return verb, len(rest)


def landmarks(frame):
    shop = any(room.kind == "shop" for room in frame.rooms)
    boss = bool(frame.forecast) and any("boss" in other.tags for other in frame.others)
    return {"shop": shop, "boss": boss, "boons": bool(frame.offers), "end": bool(frame.outcome)}


def test_a_whole_run_is_won_through_its_shops_bosses_and_boons(manager, visit):
    entry = games.entry("delve")
    game = entry.start(start_run("delve", "1", difficulty="easy", rules=1).setup)
    tab, after, unsent = visit("/delve"), game.frame(), []
    typist = Typist(tab)
    for command in WIN:
        game.apply(command)
        before, after = after, game.frame()
        arrives = any(now > landmarks(before)[name] for name, now in landmarks(after).items())
        if arrives or before.offers or kind_of(command) not in map(kind_of, typist.sent):
            if unsent:
                follow(latest(manager, entry), unsent)
                unsent.clear()
                tab.turn_to("/delve")
            typist.play(command, before, after)
        else:
            unsent.append(command)

    assert tab.commands == typist.sent
    expect(tab.result).to_contain_text("Back to the daylight")
    expect(tab.figure("Gold")).to_have_text(str(after.status["gold"]))
    assert game.world.totals.gold_spent > 0
    assert typist.screens.count("Choose a boon") == 11
    assert typist.screens.count("The shop") == 3
    assert {"The Warden", "The Hydra", "The Lich"} <= set(typist.screens)
