"""Rogue's chores take one key each."""

from collections import Counter

from tests.bot_play import save_before, saved
from tests.terminal.pseudo_terminal import ARROWS
from tests.terminal.test_confirmations import save
from undercroft.runs.start_options import StartOptions


def test_the_most_useful_keys_fit_80_columns_and_the_fight_key_strikes(terminal):
    turn = save("rogue", StartOptions("1"), "explore").frame.turn
    screen = terminal("play", "rogue").sees("x explore  f fight  c eat  i pack  > exit  l look")
    screen.press("f").until(lambda: saved("rogue").turn == turn + 1)


def test_a_better_weapon_is_pointed_out_even_without_tips_and_one_key_wields_it(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text("tips = false")
    step = save_before("rogue", lambda _, now: "use weapon 1" in now.legal)
    screen = terminal("play", "rogue").sees("bare hands").press(ARROWS[step])
    screen.sees("Wield it with r").press("r").sees("You wield")


def test_like_items_share_a_row_and_a_digit_picks_the_row_shown(terminal):
    def foods(frame):
        return [(slot.name, slot.amount) for slot in frame.inventory if slot.kind == "food"]

    def twins_first(was, _):
        carried, hurt = foods(was), was.status["hp"] < was.status["max_hp"]
        return hurt and len(set(carried)) > 1 and carried[0] == carried[1]

    save_before("rogue", twins_first)
    carried = Counter(foods(saved("rogue")))
    first, second, *_ = carried
    screen = terminal("play", "rogue").sees("Depth").press("j")
    screen.sees(f"1  {first[0]} ×{carried[first]}", f"2  {second[0]}").press("2").sees("You eat")
    assert carried - Counter(foods(saved("rogue"))) == {second: 1}
