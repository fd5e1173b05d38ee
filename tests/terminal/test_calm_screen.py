"""A fight at 80x24 can be read from its tiles alone, and the legend shows only while it is new."""

import re
from itertools import islice

import pytest

from tests.delve_staging import at_depth, in_phase, play_until, save
from tests.games.delve.scenes import play, scene
from tests.terminal.test_views import drawn, rows_of
from undercroft import games
from undercroft.bots import new_bot
from undercroft.engine.grid import DIRECTIONS, ahead
from undercroft.games.fight.seeing.steps import steps_if_you_stay
from undercroft.settings.values import Settings
from undercroft.terminal.games import view_of
from undercroft.terminal.games.delve.state import DelveState
from undercroft.terminal.play.legend import Legend
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.theme import Theme

ARROWS = dict(zip("↖↑↗←·→↙↓↘", ((x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)), strict=True))
# A creature, or a cost, or an arrow, or a word, or a thing. Only an arrow may join a cost.
ONE_MARK = re.compile(
    r"×?\D([♥▴▾◂▸]?\d\d?)?|([-+]\d\d?♥?|ok|DIE)[↖↑↗←→↙↓↘]?|[a-z]{3,4}|BLOW|%%|◂●▸|"
)


def crowded_turns(depth, seed):
    """The first turns of a level's first fight, or of its boss's."""
    game = at_depth(depth, seed, "expert", hp=99, oaths=("outnumbered",))
    game, bot = play_until(game, in_phase("fight"), "simple"), new_bot("delve", "reckless", seed)
    while game.frame().forecast:
        yield game
        game.apply(bot(game.frame()))


def tiles_of(game, preview=None, *, emoji=False):
    """The lines of lettering on each tile, found by where a click would land."""
    frame, theme, clicked, tiles = game.frame(), Theme(Settings(), "256"), [], {}
    theme.ascii, theme.emoji = False, emoji
    state = DelveState(frame, rules=game.world.rules, click=clicked.append)
    state.steps = steps_if_you_stay(state.rules, frame)
    state.preview = preview and game.ask(f"preview {preview}").preview
    view_of(games.entry("delve")).paint(canvas := Canvas(80, 23, theme), state)
    board = canvas.links[0]
    for y in range(1, board.height - 1):
        cells, inks = (rows[board.y + y][board.x :] for rows in (canvas.cells, canvas.inks))
        for x in range(1, board.width - 1):
            board.click(x, y)
            if "lettering" in inks[x]:
                assert "lettering" not in inks[x - 1] or clicked[-2] == clicked[-1], "they touch"
                lines = tiles.setdefault(clicked[-1], {})
                lines[y] = lines.get(y, "") + cells[x]
    return {tile: [line.strip() for line in lines.values()] for tile, lines in tiles.items()}


@pytest.mark.parametrize("depth", [3, 5, 6, 7, 9])
def test_marks_never_run_together_and_tell_each_cost_and_hp(depth):
    for game in (game for seed in "12" for game in islice(crowded_turns(depth, seed), 8)):
        frame, tiles = game.frame(), tiles_of(game, emoji=game.frame().turn % 2)
        for lines in (*tiles.values(), *tiles_of(game, frame.legal[0]).values()):
            assert all(ONE_MARK.fullmatch(line) for line in lines), lines
        for other in frame.others:
            assert tiles[other.x, other.y][0].endswith(str(other.hp))
        for move in frame.forecast.keys() & {"wait", *DIRECTIONS}:
            change = frame.forecast[move] - frame.status["hp"]
            cost = "DIE" if not frame.forecast[move] else f"{change:+}" if change else "ok"
            tile = frame.you if move == "wait" else ahead(frame.you, move)
            assert tiles[tile][-1].rstrip("".join(ARROWS)) == cost


def test_an_arrow_is_the_step_that_the_enemy_then_takes():
    game = scene("z........ ......... ....@...z ......... ........s")
    tiles, before = tiles_of(game), game.frame().others
    for was, now in zip(before, play(game, "wait").frame().others, strict=True):
        assert ARROWS[tiles[was.x, was.y][-1]] == (now.x - was.x, now.y - was.y)


def test_an_enemy_shows_its_step_though_staying_would_kill_you():
    assert tiles_of(scene("z@..... ....... .z.....", hp=1))[2, 3][-1] == "↑"


def test_a_look_lights_whoever_marks_a_tile():
    frame = play(scene("@....a. ....... ......z"), "wait").frame()
    rows = rows_of(canvas := drawn(frame, cursor=(3, 1)))
    lit = {
        mark: "reach" in canvas.inks[y][row.index(mark)]
        for y, row in enumerate(rows)
        for mark in ("a♥4", "z♥6")
        if mark in row
    }
    assert lit == {"a♥4": True, "z♥6": False}


def test_an_entry_of_the_legend_lasts_for_one_fight_or_level():
    legend = Legend("delve", None)
    assert legend.showing(["hp"], 1) == ["hp"]
    assert legend.showing(["boar"], 1) == ["hp", "boar"]
    assert legend.showing([], 1) == []
    assert legend.showing(["hp", "ogre"], 1) == ["ogre"]
    assert legend.showing(["hp", "ogre"], 2) == []


def test_the_legend_is_remembered_and_the_help_has_it_all(terminal):
    save(scene("@...... ....... ......z"))
    terminal("play", "delve").sees("a safe move", "it steps there", "It strikes at once").press("q")
    save(scene("@...... ......a ......z"))
    screen = terminal("play", "delve").sees("It winds up a blow of 3", "q leave")
    assert "a safe move" not in screen.text
    assert "It strikes at once" not in screen.text
    screen.press("?").sees("a safe move", "it steps there")
