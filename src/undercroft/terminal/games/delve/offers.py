"""Between levels: boons, or a pair of stairs, as cards."""

from functools import partial

from undercroft.engine.frame import Frame, Slot, figure, listed
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.delve.bars import paint_descent
from undercroft.terminal.games.delve.portraits import portrait
from undercroft.terminal.games.delve.state import DelveState, is_choosing_stairs
from undercroft.terminal.games.fight.palette import act_of
from undercroft.terminal.games.fight.panel import paint_boons
from undercroft.terminal.ui.canvas import Canvas, Span, wrapped

_BOON_CARD, _STAIRS_CARD = (25, 9), (36, 10)


def paint_offers(canvas: Canvas, state: DelveState) -> None:
    frame, rules, stairs = state.frame, ruleset_in(state.frame), is_choosing_stairs(state.frame)
    width, height = _STAIRS_CARD if stairs else _BOON_CARD
    page = canvas.middle(78, 18)
    paint_descent(page, 1, frame)
    page.centre(3, _heading(frame, rules), act_of(frame))
    cards = page.part(0, 4, height=height).middle((width + 1) * len(frame.offers) - 1, height)
    for index, offer in enumerate(frame.offers):
        card, selected = cards.part(index * (width + 1), 0, width), index == state.selected
        inside = card.box(str(offer.number), "accent" if selected else "faint")
        rows, ink = portrait(offer.kind) if stairs else ([], "magic")
        for y, row in enumerate(rows):
            inside.centre(y, row.ljust(max(map(len, rows))), ink)
        inside.centre(len(rows) or 1, *_label(offer.name.upper(), ink, selected))
        for y, line in enumerate(wrapped(offer.effect, inside.width), max(3, len(rows) + 1)):
            inside.centre(y, line, "strong" if selected else "")
        card.centre(height - 1, *_family(frame, rules, offer))
        _link(card, state, index)
    if state.choose and not stairs:
        skip = page.part(0, 13, height=1).middle(23, 1)
        skip.centre(0, *_label("Go on without one", "soft", state.selected == len(frame.offers)))
        _link(skip, state, len(frame.offers))
    paint_boons(page.part(0, 14), frame)


def _heading(frame: Frame, rules: Ruleset) -> str:
    depth = figure(frame, "depth")
    if is_choosing_stairs(frame):
        return f"Choose your way down to level {depth + 1}."
    is_rare = all(offer.kind in rules.rare_boons for offer in frame.offers)
    return f"Level {depth} is behind you. Take a {'rare ' * is_rare}boon."


def _family(frame: Frame, rules: Ruleset, offer: Slot) -> Span:
    if not offer.group:
        return "", ""
    held = sum(rules.families.get(boon) == offer.group for boon in listed(frame, "boons"))
    return (f" {offer.group}: you have {held} ", "magic") if held else (f" {offer.group} ", "soft")


def _label(text: str, ink: str, selected: bool) -> Span:
    return (f"▸ {text} ◂", "chosen") if selected else (text, ink)


def _link(canvas: Canvas, state: DelveState, index: int) -> None:
    if state.choose and state.select:
        choose, select = partial(state.choose, index), partial(state.select, index)
        canvas.link(lambda *_: choose(), lambda *_: select())
