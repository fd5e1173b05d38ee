"""The frame. Nothing is hidden but the answer, and the rooms to come."""

from undercroft.engine.frame import Frame, SeenRoom, Status
from undercroft.engine.setup import Setup
from undercroft.games.dungeon.terrain import SIDE_WALL, WALL
from undercroft.games.fight.seeing import view as fight_view
from undercroft.games.fight.seeing.words import move_words
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import GRID, POINTS
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.ladder.loading import lesson_of
from undercroft.games.tactics.rooms.room import CORNER, ground_of, hero_of, map_of
from undercroft.games.tactics.rooms.story import story_of
from undercroft.games.tactics.rooms.themes import THEMES, theme_of
from undercroft.games.tactics.state import State
from undercroft.games.tactics.tries import answer_of

NAME = "tactics"


def frame(setup: Setup, state: State) -> Frame:
    fight, progress, lesson = state.fight, state.progress, lesson_of(setup)
    moves = turn.legal(fight) if state.phase == "fight" else []
    rows, pack = fight.arena.rows, tuple(enemy.kind for enemy in fight.enemies)
    return Frame(
        game=NAME,
        seed=setup.seed,
        turn=progress.turn,
        outcome=state.outcome,
        map=_walled(map_of(fight)),
        you=POINTS[fight.hero.tile],
        ground=chr(fight.ground_at(fight.hero.tile)),
        others=fight_view.others(fight),
        rooms=[SeenRoom(*POINTS[CORNER], len(rows[0]), len(rows), "room", pack, (), True)],
        hazards=fight_view.hazards(fight),
        forecast=fight_view.forecast(fight, moves),
        moves={move: move_words(fight, move) for move in moves},
        status=_status(setup, state) | lesson.status | _idea(state, lesson.themes),
        inventory=fight_view.belt(fight.rules, fight.hero),
        messages=progress.messages.copy(),
        events=progress.events.copy(),
        legal=state.legal(),
    )


def terrain_of(fight: Fight) -> bytearray:
    """With its walls, by tile."""
    return bytearray("".join(row.ljust(GRID.width) for row in _walled(ground_of(fight))), "ascii")


def _walled(rows: list[str]) -> list[str]:
    wall, side = chr(WALL) * (len(rows[0]) + 2), chr(SIDE_WALL)
    return [wall, *(side + row + side for row in rows), wall]


def _status(setup: Setup, state: State) -> Status:
    progress, hero = state.progress, state.fight.hero
    return {
        "phase": state.phase,
        "room": progress.room + 1,
        "rooms": len(state.rooms),
        "turns": state.room.turns,
        "turns_left": state.turns_left,
        "tries": progress.tries,
        "score": sum(progress.points),
        "points": {str(room): points for room, points in enumerate(progress.points, 1)},
        "failure": state.failure,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "hero": hero_of(state.fight.rules.signature.name),
        "weapon": hero.weapon,
        "boons": list(hero.powers.boons),
        "rules": setup.rules,
        "difficulty": setup.difficulty,
        **fight_view.status(state.fight.rules, state.fight),
    }


def _idea(state: State, themes: tuple[str, ...]) -> Status:
    if state.phase in ("fight", "failed"):
        return {"theme": None, "moral": None}
    theme = theme_of(story_of(state.room, answer_of(state)), themes)
    return {"theme": theme, "moral": THEMES[theme].moral}
