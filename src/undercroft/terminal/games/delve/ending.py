"""The end screen: how far the run came, and the review beside the position that it speaks of."""

from msgspec.structs import replace

from undercroft.engine.entry import Entry
from undercroft.engine.frame import listed
from undercroft.runs.run import Lesson
from undercroft.terminal.games.delve.bars import paint_descent
from undercroft.terminal.games.delve.level import HINTED, MARKED, paint_level
from undercroft.terminal.games.delve.state import room_at
from undercroft.terminal.play import result as shared
from undercroft.terminal.play.result import RunResult
from undercroft.terminal.play.view import ViewState
from undercroft.terminal.ui.canvas import Canvas

_CROWN = """
▄       ▄▄       ▄
██▄    ▄██▄    ▄██
████▄▄██████▄▄████
██████████████████
███ ████  ████ ███
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
"""


def paint_ending(canvas: Canvas, entry: Entry, result: RunResult) -> Canvas:
    page = canvas.middle(80, 23)
    page = page.part(1, 0, page.width - 2)
    shared.paint_verdict(page, result)
    paint_descent(page, 2, result.frame)
    page.rule(3)
    shared.paint_figures(page.part(0, 4, 22, 10), entry, result.score)
    _paint_review(page.part(24, 3, height=11), result)
    gear = [str(result.frame.status.get("weapon")), *listed(result.frame, "boons")]
    build = page.part(0, 14, height=4)
    y = build.paragraph(0, _hero_and_score(result), "gold")
    y = 14 + max(2, build.paragraph(y, ", ".join(gear), "magic"))
    if result.timeline and (hp := result.timeline.charts.get("hp")) and y < page.height - 5:
        page.put(0, y, "HP", "soft")
        shared.paint_chart(page.part(3, y, height=page.height - 5 - y), hp, "good")
    shared.paint_share(page.part(0, page.height - 5, height=4), result)
    return page.part(0, page.height - 1)


def _hero_and_score(result: RunResult) -> str:
    """Nothing under rules that have no choice of hero."""
    score, oaths = result.score, ", ".join(listed(result.frame, "oaths"))
    if not (hero := score.setup.options.get("hero")):
        return ""
    sworn = f" Oaths: {oaths}." if oaths else ""
    return f"Score {score.score:,} with the {hero}, on {score.difficulty}.{sworn}"


def _paint_review(canvas: Canvas, result: RunResult) -> None:
    review = result.review or Lesson("")
    frame = review.moment or result.frame
    canvas.rule(0, "Review")
    x = 0
    if result.frame.outcome == "won" and not review.moment:
        x = 24
        for y, row in enumerate(_CROWN.splitlines(), 1):
            canvas.put(2, y, row, "gold")
    elif room := room_at(frame, frame.you):
        x = 2 * room.width + 6
        area = canvas.part(0, 1, x - 2, room.height + 2)
        state = ViewState(replace(frame, rooms=[]), hinted=review.tiles)
        paint_level(area, state, (room.x - 1, room.y - 1))
    text = canvas.part(x, 1)
    y = text.paragraph(0, review.text, "strong")
    if review.moment:
        text.put(0, y + 1, "Shown as it was then:", "soft")
        key = [HINTED, (" better  ", "soft"), MARKED, (" marked", "soft")]
        text.spans(0, y + 2, key)
