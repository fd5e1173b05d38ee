"""Tactics' layout: the room, the pack beside it, and one line on what to think about."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import asdict, replace

from undercroft.engine.entry import Topic
from undercroft.engine.frame import Frame
from undercroft.engine.setup import Setup
from undercroft.games.fight.rules import Rules
from undercroft.games.tactics.game import Tactics
from undercroft.games.tactics.rooms.room import HEROES, RULES, WEAPON, hero_of
from undercroft.games.tactics.rooms.sample import SAMPLE
from undercroft.terminal.games.fight import palette
from undercroft.terminal.games.fight.bars import paint_belt
from undercroft.terminal.games.fight.board import PANEL, board_size, paint_board, paint_room
from undercroft.terminal.games.fight.legend import fight_legend, met_in
from undercroft.terminal.games.fight.panel import paint_fight_panel
from undercroft.terminal.games.fight.state import FightState, signature_in
from undercroft.terminal.games.fight.tiles import GROUND_INKS
from undercroft.terminal.games.tactics.bars import POINT_INKS, paint_top, points_in, points_in_words
from undercroft.terminal.play.result import RunResult, paint_share, paint_verdict
from undercroft.terminal.play.view import View, ViewState, paint_messages
from undercroft.terminal.ui.canvas import Canvas, Span
from undercroft.terminal.ui.theme import Theme

_LARGEST = 120, 36
_ROOMY_PANEL = 32  # in which a rule can be read in full


class TacticsView(View):
    min_size = (80, 23)
    extra_help_keys: ClassVar = [
        ("Shift+arrow", "preview a step"),
        ("Enter", "make the previewed move"),
        ("click", "step, strike"),
    ]
    inks = palette.INKS
    verdicts: ClassVar = {"won": "SOLVED", "lost": "FINISHED"}
    replay_speed = 2
    draws_routes = False

    def paint(self, canvas: Canvas, state: ViewState) -> None:
        if not isinstance(state, FightState):
            state = FightState(**asdict(state), rules=rules_in(state.frame))
        frame, canvas = state.frame, canvas.middle(*_LARGEST)
        state = replace(state, old_messages=[], counts_hp=False, banner=_banner(frame))
        belt = canvas.height - 4
        paint_top(canvas, frame)
        for room in frame.rooms[:1]:
            middle = canvas.part(0, 1, height=belt - 1)
            fits = board_size(room, 0, 0)[0] + _ROOMY_PANEL < canvas.width
            panel = paint_room(middle, state, room, _ROOMY_PANEL if fits else PANEL)
            paint_fight_panel(panel, state, _lesson_and_gear(state))
        paint_belt(canvas.part(0, belt), state, hero_of(signature_in(frame)))
        paint_messages(canvas.part(1, belt + 1), state)

    def paint_result(self, canvas: Canvas, result: RunResult) -> Canvas:
        page = canvas.middle(78, 16)
        paint_verdict(page, result)
        rooms = points_in(result.frame)
        for y, points in enumerate(rooms, 3):
            label = f" Room {y - 2} " if len(rooms) > 1 else " The room "
            words = f"  {points_in_words(points)}"
            page.spans(0, y, [(label, POINT_INKS.get(points, "")), (words, "strong")])
        page.paragraph(4 + len(rooms), "Review steps through each answer.", "soft")
        paint_share(page.part(0, page.height - 7, height=5), result)
        return page.part(0, page.height - 1)

    def paint_menu_picture(self, canvas: Canvas) -> None:
        frame = Tactics.start(Setup("", board=SAMPLE)).frame()
        state = FightState(frame, rules=RULES, counts_hp=False)
        state.banner = f" Clear it in {frame.status['turns']} ", "strong"
        paint_board(canvas.middle(*board_size(frame.rooms[0], 0, 0)), state, frame.rooms[0])

    def sign(self, topic: Topic, theme: Theme) -> Span:
        if topic.group == "terrain":
            return topic.glyph, GROUND_INKS.get(topic.glyph, "crypt-wall")
        return palette.glyph_sign(topic.kind, topic.glyph, theme)

    def met(self, frame: Frame) -> Iterable[str]:
        """On the ladder, a room's own line teaches your move."""
        move = [signature_in(frame)] * (bool(frame.forecast) and "idea" not in frame.status)
        return [*move, *met_in(frame, counts_hp=False)]

    def legends(self, theme: Theme) -> dict[str, list[tuple[Span, str]]]:
        return fight_legend(counts_hp=False)


def rules_in(frame: Frame) -> Rules:
    """Each room has its own hero."""
    return HEROES[hero_of(signature_in(frame))]


def _banner(frame: Frame) -> Span | None:
    if frame.status.get("phase") == "failed":
        return " FAILED ", "alarm"
    return None if frame.others else (" SOLVED ", "cheer")


def _lesson_and_gear(state: FightState) -> tuple[Span, ...]:
    """A lesson or a moral, and the rule of whatever is new, or is not the plain guard's."""
    frame, move = state.frame, state.rules.signature
    line = frame.status.get("moral") or frame.status.get("idea")
    kinds = [str(frame.status.get("weapon")), *(slot.kind for slot in frame.inventory)]
    gear = {kind: palette.rule_of(RULES, kind) for kind in kinds if kind != WEAPON}
    if move.name in state.legend:
        gear[move.name] = move.help.format(rules=state.rules)
    elif move != RULES.signature:
        gear[move.name] = f"{move.does}."
    rules = [(f"{name.capitalize()}: {rule}", "steel") for name, rule in gear.items()]
    return (*[(str(line), "gold")] * bool(line), *rules * bool(frame.others))
