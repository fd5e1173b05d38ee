"""What the views must show, without a terminal."""

import pytest
from msgspec.structs import replace

import undercroft
from tests.games.delve.scenes import play, scene
from tests.terminal.delve_scenes import crowded_fight
from tests.terminal.test_confirmations import BEFORE_THE_TRAP
from undercroft import games
from undercroft.bots import new_bot
from undercroft.engine.frame import Other
from undercroft.games.fight.enemies import ENEMIES
from undercroft.games.fight.seeing.descriptions import enemy_in_brief
from undercroft.settings.values import Settings
from undercroft.terminal.games import view_of
from undercroft.terminal.play.view import View, ViewState
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.theme import Theme

# The rows of an 80x24 window that hold Rogue's map.
MAP_ROWS = slice(2, 19)


def drawn(frame, view=None, *, in_ascii=False, **state):
    """At 80x24, and without colour."""
    theme = Theme(Settings(), None)
    theme.ascii = in_ascii
    canvas = Canvas(80, 23, theme)
    (view or view_of(games.entry(frame.game))).paint(canvas, ViewState(frame, **state))
    return canvas


def rows_of(canvas):
    return ["".join(row) for row in canvas.cells]


def stands_out(canvas, text):
    """Whether a text is on screen in reverse video, at its first place."""
    y, row = next((y, row) for y, row in enumerate(rows_of(canvas)) if text in row)
    return canvas.theme.style(canvas.inks[y][row.index(text)]).reverse


@pytest.mark.parametrize(("in_ascii", "cross"), [(False, "×"), (True, "x")])
def test_neither_prey_nor_the_potion_hides_a_danger_tile(in_ascii, cross):
    game = undercroft.new_game("crawler", "352")
    opening = game.frame()
    guarded = replace(opening, marks={"danger": ((opening.things[0].x, opening.things[0].y),)})
    assert stands_out(drawn(guarded, in_ascii=in_ascii), f"{cross}+5{cross}")
    for step in BEFORE_THE_TRAP:
        game.apply(step)
    assert stands_out(drawn(game.frame(), in_ascii=in_ascii), f"{cross}15{cross}")


def test_in_the_crawler_every_sign_means_one_thing_and_is_in_both_legends():
    frame = undercroft.new_game("crawler", "352").frame()
    canvas = drawn(frame, legend=view_of(games.entry("crawler")).met(frame))
    arena = "".join(row[:62] for row in rows_of(canvas))
    assert arena.count("!") == sum("deadly" in other.tags for other in frame.others)
    signs = [sign for (sign, _), _ in view_of(games.entry("crawler")).legend(canvas.theme)]
    assert len(signs) == len(set(signs))
    assert set("%CLGP") <= set(signs)
    sidebar = " ".join(row[62:] for row in rows_of(canvas))
    for line in ("% potion", "! deadly", *(f"{o.kind[0].upper()} {o.kind}" for o in frame.others)):
        assert line in sidebar
    assert "potion" not in "".join(rows_of(drawn(frame)))


@pytest.mark.parametrize(("hp", "full"), [(40, False), (41, True)])
def test_the_crawlers_bar_is_full_only_at_the_goal(hp, full):
    frame = undercroft.new_game("crawler", "1").frame()
    rows = rows_of(drawn(replace(frame, status=frame.status | {"hp": hp})))
    assert ("░" not in "".join(rows)) == full


@pytest.mark.parametrize(("low_hp", "ink"), [(29, "gold"), (30, "bad")])
def test_the_game_says_which_hp_are_low(low_hp, ink):
    frame = undercroft.new_game("rogue", "1").frame()
    entry = games.entry("rogue")
    view = view_of(replace(entry, scoring=replace(entry.scoring, low_hp=low_hp)))
    canvas = drawn(replace(frame, status=frame.status | {"hp": 30, "max_hp": 100}), view)
    assert canvas.inks[0][rows_of(canvas)[0].index("30/100")] == ink


def test_the_plain_view_follows_the_player_over_a_map_that_does_not_fit():
    frame = undercroft.new_game("rogue", "1").frame()
    rows = ["." * 120] * 59 + ["." * 119 + "@"]
    far = replace(frame, map=rows, you=(119, 59), others=[])
    assert "@" in "".join(rows_of(drawn(far, View(games.entry("rogue")))))


def test_coin_races_walls_stand_out_without_colour():
    assert stands_out(drawn(undercroft.new_game("coins", "5").frame()), "###")


def test_rogue_tells_the_depth_from_the_heros_level():
    figures = " ".join(rows_of(drawn(undercroft.new_game("rogue", "1").frame()))[:2])
    assert "Depth 1" in figures
    assert "Hero level 1" in figures
    assert "XP 0/" in figures


def test_rogues_camera_crops_no_known_row_while_another_is_blank():
    game, bot = undercroft.new_game("rogue", "102"), new_bot("rogue", "careful", "102")
    view, cropped = view_of(games.entry("rogue")), 0
    while game.frame().turn < 600:
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            frame = game.frame()
            known = sum(bool(row.strip()) for row in frame.map)
            shown = sum(bool(row.strip()) for row in rows_of(drawn(frame, view))[MAP_ROWS])
            assert shown == min(known, 17)
            cropped += known > 17
    assert cropped


def test_rogues_camera_keeps_the_enemies_in_sight_on_screen():
    frame, view = undercroft.new_game("rogue", "1").frame(), view_of(games.entry("rogue"))
    for you, enemy in ((12, 11), (15, 23), (12, 4)):
        rows = [{you: "@", enemy: "z"}.get(y, "#").ljust(80) for y in range(26)]
        others = [Other("zombie", 0, enemy, 5, 5)]
        canvas = drawn(replace(frame, map=rows, you=(0, you), others=others, things=[]), view)
        assert {"@", "z"} <= {row[0] for row in rows_of(canvas)[MAP_ROWS]}


@pytest.mark.parametrize("ink", ["", "tip"], ids=["played", "previewed"])
@pytest.mark.parametrize(
    ("game", "wound"),
    [("delve", "You take 5 from the bloat."), ("rogue", "The ogre hits you for 5.")],
)
def test_a_long_turn_keeps_your_wound_and_its_latest_message(game, wound, ink):
    said = ["You shove.", wound, *["The left zombie takes 5 from the bloat."] * 9, "It dies."]
    frame = undercroft.new_game(game, "1").frame()
    canvas = drawn(frame, new_messages=[(each, ink) for each in said], note=("Tip: run.", "tip"))
    text = " ".join(" ".join(rows_of(canvas)).split())
    assert wound in text
    assert "It dies." in text


def test_each_of_six_new_enemies_has_its_rule():
    frame = crowded_fight().frame()
    canvas = drawn(frame, legend=[other.kind for other in frame.others])
    assert [row[58:].strip() for row in rows_of(canvas)][3:14:2] == [
        *("line 3, range 6", "diagonal 5, range 6", "slam 6, heavy"),
        *("slam 5, shield", "drain 4, at once", "hit 2, at once"),
    ]
    assert max(len(enemy_in_brief(breed)) for breed in ENEMIES.values()) <= 20


def test_an_enemy_that_is_killed_before_it_acts_says_so():
    doomed = play(scene("@b.z ...K", hps=(2, 5)), "wait").frame()
    assert "dies" in "".join(rows_of(drawn(doomed)))


def test_boons_that_were_cut_short_are_whole_again_where_there_is_room():
    crowded = crowded_fight().frame()
    last = crowded.status["boons"][-1]
    assert "…" in "".join(rows_of(drawn(crowded, legend=[each.kind for each in crowded.others])))
    assert last in "".join(rows_of(drawn(crowded)))
