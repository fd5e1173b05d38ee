"""Delve: the known level, or in a fight the room with its marks, the pack and the forecast."""

from undercroft.engine.frame import Frame, Other, figure, listed
from undercroft.envs.pictures import picture as inks
from undercroft.envs.pictures.dungeon import draw_ground, draw_things
from undercroft.envs.pictures.fight import HEIGHT, LINE, PANEL, WIDTH, draw_pack, draw_room
from undercroft.envs.pictures.picture import HEADER, MARGIN, Board, Picture, cells
from undercroft.games.delve.versions import ruleset_in


def draw(frame: Frame) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    depth, hp, most, gold = (figure(frame, name) for name in ("depth", "hp", "max_hp", "gold"))
    figures = [f"Level {depth}", f"HP {hp} of {most}", f"Gold {gold}"]
    if might := figure(frame, "might"):
        figures.append(f"Might {might}")
    if frame.status["collapse_in"] is not None:
        figures.append(f"Collapse in {figure(frame, 'collapse_in')}")
    picture.status(frame, *figures)
    picture.text((MARGIN, HEIGHT - HEADER // 2), _gear(frame), 16)
    if room := next((room for room in frame.rooms if room.fighting), None):
        draw_room(picture, frame, room, ruleset_in(frame))
        _forecast(picture, frame, draw_pack(picture, frame, ruleset_in(frame)))
    else:
        _level(picture, frame)
    return picture


def _gear(frame: Frame) -> str:
    if frame.offers:
        choice = "Stairs" if frame.status["choosing"] == "stairs" else "Boons"
        return f"{choice} on offer: {', '.join(slot.name for slot in frame.offers)}"
    belt = ", ".join(slot.name for slot in frame.inventory) or "empty"
    boons = len(listed(frame, "boons"))
    return f"Weapon: {frame.status['weapon']}     Belt: {belt}     Boons: {boons}"


def _level(picture: Picture, frame: Frame) -> None:
    board, ground = Board(picture, 21, (18, HEADER + 20)), cells(frame)
    draw_ground(board, ground)
    draw_things(board, frame, ground)
    for sleeper in frame.others:
        board.creature((sleeper.x, sleeper.y), _letter(frame, sleeper), inks.RED)
    board.creature(frame.you, "@", inks.BLUE)


def _forecast(picture: Picture, frame: Frame, y: int) -> None:
    if not frame.forecast:
        return
    y += 3 * LINE // 2
    picture.text((PANEL, y), "Your HP after", 15, inks.MUTED)
    for move, hp in frame.forecast.items():
        if not move.startswith("use"):
            y += LINE - 6
            colour = inks.RED if hp < figure(frame, "hp") else inks.GREEN
            picture.text((PANEL, y), move, 15)
            picture.text((PANEL + 130, y), str(hp), 15, colour, "rm")


def _letter(frame: Frame, enemy: Other) -> str:
    return ruleset_in(frame).enemies[enemy.kind].glyph
