"""Views and the canvas, without a terminal."""

from itertools import pairwise

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import undercroft
from tests.bot_play import finish
from undercroft import games
from undercroft.bots import new_bot
from undercroft.engine.frame import Frame
from undercroft.engine.text import printable
from undercroft.settings.values import Settings
from undercroft.terminal.games import view_of
from undercroft.terminal.play.view import View, ViewState
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.inks import INKS
from undercroft.terminal.ui.theme import Theme

quick = settings(max_examples=150)


def painted(view, frame, size=(80, 23)):
    theme = Theme(Settings(), "256")
    theme.ascii, theme.emoji = False, True
    canvas = Canvas(*size, theme)
    view.paint(
        canvas,
        ViewState(frame, new_messages=[(text, "") for text in frame.messages], flashing=True),
    )
    for ink in {ink for row in canvas.inks for ink in row}:
        theme.style(ink)
    return ["".join(row) for row in canvas.cells]


@quick
@given(st.lists(st.tuples(st.integers(-3, 12), st.text("a界🪙\u0301\u200d\ufe0f", max_size=8))))
def test_no_text_changes_the_width_of_a_row(writes):
    theme = Theme(Settings(), "256")
    theme.ascii = False
    canvas = Canvas(12, 1, theme)
    for x, text in writes:
        canvas.part(1, 0, 10).put(x, 0, printable(text))
    row = "".join(canvas.cells[0])
    assert cell_len(row) == 12


def test_every_ink_is_a_style_in_every_theme(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    views = [view_of(entry) for entry in games.entries()]
    assert all(view.inks.items() <= INKS.items() for view in views), "two inks have one name"
    for name, system in (("dark", "256"), ("light", "256"), ("auto", "standard"), ("auto", None)):
        theme = Theme(Settings(theme=name), system)
        styles = [theme.style(ink) for ink in INKS]
        assert any(style.color for style in styles) == (system is not None)


def test_the_map_scrolls_seldom_and_always_shows_the_player():
    game, bot = undercroft.new_game("rogue", "2"), new_bot("rogue", "careful", "2")
    view, tops = view_of(games.entry("rogue")), []
    while len(tops) < 500:
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            rows = painted(view, frame := game.frame())
            tops.append(frame.you[1] - next(y for y, row in enumerate(rows) if "@" in row))
    assert 0 < sum(a != b for a, b in pairwise(tops)) < len(tops) / 15


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_without_a_look_of_its_own_is_still_drawn(game):
    frame = undercroft.new_game(game, "1").frame()
    rows = painted(View(games.entry(game)), frame, (100, 40))
    assert all(any(line in row for row in rows) for line in frame.map)


ODD = st.sampled_from([None, "", "[bold]x", "界" * 90, -5, 10**12, 1.5, ["red"], {"x": 3}, []])


@pytest.mark.parametrize("game", games.NAMES)
def test_odd_frames_from_a_stranger_are_drawn_without_a_fault(game):
    frames = [*finish(game, "3").recording().frames()]
    foreign = [undercroft.new_game(other, "1").frame() for other in games.NAMES]

    @quick
    @given(st.sampled_from(frames[::5] + foreign), st.data())
    def check(frame, data):
        plain = msgspec.to_builtins(frame)
        plain["status"] = {
            name: data.draw(ODD) for name in frame.status if data.draw(st.booleans())
        }
        plain["marks"] = {name: [(127, 127), (0, 0), (1, 127)] for name in frame.marks}
        for each in (*plain["others"], *plain["things"]):
            each |= {"kind": data.draw(st.sampled_from(["", "dragon", "door"])), "colour": "red"}
            each |= {"hp": None, "ground": "界界", "tags": ["odd"], "x": 0}
        size = data.draw(st.sampled_from([(80, 22), (72, 22), (200, 60)]))
        rows = painted(view_of(games.entry(game)), msgspec.convert(plain, Frame), size)
        assert {cell_len(row) for row in rows} == {size[0]}

    check()
