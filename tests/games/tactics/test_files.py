"""Room files, as they are written, typed and pasted."""

from contextlib import suppress
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.tactics.scenes import room
from undercroft.engine.dice import Dice
from undercroft.games.fight.terrain import POINTS, gap
from undercroft.games.tactics.dealing.drafts import drafted
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import TooOpen, answers, key, safe_moves
from undercroft.games.tactics.rooms.turning import TURNINGS

CLEAN = """\
Clear it in 3
.....
.B.K.
z._&.
.@...
you: axe, bomb
boar: hp 2, aims down
knight: hp 6, faces left
zombie: hp 4, rests 1"""
MAP = ".....\n.B.K.\nz._&.\n.@..."


def same(one, other):
    """But for the order of a blow's tiles, and a boar's last charge."""

    def facts(each):
        fight = each.fight.copy()
        for number, enemy in enumerate(fight.enemies):
            enemy.id, enemy.marks = (
                number,
                (*enemy.marks[: enemy.kind == "summoner"], *sorted(enemy.marks)),
            )
            enemy.facing *= bool(enemy.breed.shield or enemy.marks)
        hero, kinds = fight.hero, [enemy.kind for enemy in fight.enemies]
        fight.oil, fight.fire = sorted(fight.oil), sorted(fight.fire)
        return each.turns, key(fight), kinds, hero.weapon, hero.powers.boons

    return facts(one) == facts(other)


def test_a_file_says_who_stands_where_and_in_what_state():
    fight = read_room(CLEAN).fight
    pack = [(e.kind, POINTS[e.tile], e.hp, e.rest, len(e.marks)) for e in fight.enemies]
    assert pack == [
        ("boar", (2, 2), 2, 0, 2),
        ("knight", (4, 2), 6, 0, 0),
        ("zombie", (1, 3), 4, 1, 0),
    ]
    assert (fight.hero.weapon, fight.hero.belt, POINTS[fight.hero.tile]) == (
        "axe",
        ("bomb",),
        (2, 4),
    )


def test_enemies_act_in_the_order_of_their_lines_and_then_as_they_are_read():
    fight = room("2 turns/zaz@/zombie at 3 1: hp 1").fight
    assert [(e.id, POINTS[e.tile][0], e.hp) for e in fight.enemies] == [
        (1, 3, 1),
        (2, 1, 6),
        (3, 2, 4),
    ]


def test_a_room_survives_being_written_and_read_back_at_any_turn_and_in_any_turning():
    dice = Dice.seeded("round trip")
    for _ in range(300):
        fight = drafted(dice).fight()
        for _ in range(dice.below(3)):
            onward = [then for then in safe_moves(fight).values() if then.enemies]
            fight = dice.choice(onward or [fight])
        turned = dice.choice(TURNINGS).room(Room(fight, dice.between(1, 6)))
        assert same(read_room(written(turned)), turned), written(turned)


@pytest.mark.parametrize(
    "text",
    [
        "2 turns/. , . , ./. , . , z/@ , . , .",
        "2 turns/~~.u/.@../summoner: marks 2 1, 1 1",
        "2 turns/@z./you: dancer, vault in 3",
        "2 turns/zaz/.@./bbb",
        '2 turns/"~_/.@g/ghost: over a pit/you: on fire, shove in 1, thorns, buckler',
        "2 turns/W..@/warden: hp 9, attack 3, aims at you",
    ],
)
def test_so_does_an_odd_one(text):
    assert same(read_room(written(room(text))), room(text))


def walled(top, side):
    return "\n".join([top * 7, *(side + row + side for row in MAP.split()), top * 7])


TYPED = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n\x1a",
    "indented and spaced": lambda text: text.replace("\n", " \n\n\t"),
    "quoted in a chat": lambda text: f"Try this!\n> ```\n{indent(text, '> ')}\n> ```",
    "title and sign-off": lambda text: f"Boar and knight\n=====\n{text}\nGood luck, a boss\n# hp 9",
    "a phone's": lambda text: text.replace("...", "…").replace("z._", "Z._").replace("boa", "Boa"),
    "a mention": lambda text: f"@sam\n{text}\n@bob".replace("in 3\n", "in 3\n@anna\n"),
    "rests for turns": lambda text: text.replace("rests 1", "rests 1 turn"),
    "spaced tiles": lambda text: text.replace(MAP, " ".join(MAP).replace(" \n ", "\n")),
    "hashes": lambda text: text.replace("&", "#"),
    "walls": lambda text: text.replace(MAP, walled("-", "|")),
    "hash walls": lambda text: text.replace(MAP, walled("#", "#")),
    "a spreadsheet": lambda text: text.replace(MAP, "\n".join(map(",".join, MAP.split()))),
    "tabs": lambda text: text.replace(MAP, "\n".join(map("\t".join, MAP.split()))),
    "turns last": lambda text: text.replace("Clear it in 3\n", "") + "\nTurns: 3",
    "letters for names": lambda text: text.replace("boar:", "B").replace("knight:", "K:"),
    "prose": lambda text: text.replace("boar: hp 2, aims", "- Boar has 2 HP and aims"),
    "gear apart": lambda text: text.replace("you: axe, bomb", "Weapon: axe\nBelt: a bomb"),
}  # fmt: skip


@pytest.mark.parametrize("typed", TYPED)
def test_a_file_as_people_type_it_reads_like_a_clean_one(typed):
    assert written(read_room(TYPED[typed](CLEAN))) == written(read_room(CLEAN))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Clear it in 3\n", "", "line 1: the turns are not given"),
        ("in 3", "in 7", "line 1: turns must be from 1 to 6, not '7'"),
        ("in 3", "in 2.5", "line 1: turns must be"),
        ("rests 1", "rests 1\n4 turns", "line 10: an earlier line gives 3 turns"),
        (".B.K.", ".B.K", "line 3: this row has 4 tiles; others have 5"),
        (".....\n", "zab.\n", "line 2: this row has 4 tiles"),
        (".B.K.", ".B?K.", r"line 3: '\?' is no tile"),
        (".@...", ".....", "line 2: there is no map with you on it"),
        (".B.K.", ".B@K.", "line 5: there is a second @"),
        (".B.K.\n", ".B.K.\nand then\n", "line 2: this row is apart from the map"),
        (MAP, "@....", "line 2: there is no enemy"),
        (MAP, "@zzzzzzzzz", "line 2: a room holds at most 8 enemies"),
        (MAP, "@z..........", "line 2: a room is at most 11 tiles wide"),
        (MAP, "@z\n" + "..\n" * 11, "line 13: a room is at most 11"),
        ("axe", "flail", "line 6: 'flail' is not understood"),
        ("bomb", "bomb, " * 5, "line 6: the belt holds at most 4"),
        ("you:", "yuo:", "line 6: begin this line with 'you'"),
        ("boar:", "baor:", "line 7: begin this line with 'you', or with an enemy's name"),
        ("boar:", "ogre:", "line 7: there is no ogre on the map"),
        ("boar:", "boar at 1 1:", "line 7: there is no boar at 1 1; columns and rows count from 1"),
        ("hp 2", "hp 0", "line 7: the boar's hp must be from 1 to 7"),
        ("hp 2", "hp " + "9" * 5000, "line 7: 'hp 9999.*' is not understood"),
        ("aims down", "aims sideways", "line 7: 'aims sideways' is not understood"),
        ("aims down", "faces down", "line 7: the boar has no shield"),
        ("aims down", "marks 9 9", "line 7: a marked tile is off the room"),
        ("faces left", "aims down", "line 8: the knight's blow cannot reach the next tile down"),
        ("rests 1", "aims up", "line 9: the zombie strikes at once"),
        ("rests 1", "over a pit", "line 9: only what flies"),
        ("rests 1", "rests 1\nzombie: hp 1", "line 10: that zombie has a line already"),
        ("rests 1", "rests 1\n" + "x" * 9000, "line 10: a room's text is at most 8 kB"),
        ("axe", "\x1b[2J", r"line 6: '\?\[2j' is not understood"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(old, new, fault):
    with pytest.raises(ValueError, match=fault):
        read_room(CLEAN.replace(old, new, 1))


@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text(CLEAN + '#,"~^|WgOa7', max_size=9))
def test_any_change_to_a_file_gives_a_room_that_can_be_searched_or_a_line_and_cause(at, cut, put):
    try:
        found = read_room(CLEAN[:at] + put + CLEAN[at + cut :])
    except ValueError as fault:
        found = str(fault)
    if isinstance(found, str):
        assert found.startswith("line ")
    else:
        assert same(read_room(written(found)), found)
        with suppress(TooOpen):
            answers(found, 200)


def test_a_row_of_hashes_is_a_wall_at_the_edge_and_pillars_within():
    assert written(room("1 turn/###/.@./###/.z./###")) == written(room("1 turn/.@./&&&/.z."))


def test_a_room_that_is_too_open_is_refused_after_a_fixed_amount_of_work():
    wide = "6 turns/" + ".........../" * 4 + "O....@....O/" + ".........../" * 4
    with pytest.raises(TooOpen, match="stops at 500 moves"):
        answers(room(wide + "you: blink, stone, bomb, ward"), 500)


@pytest.mark.parametrize(
    "text",
    [
        "Clear it in 3\n@.z\nyou: dancer, rapier, vault in 1\nzombie: hp 6",
        "Clear it in 3\n@.z\nyou: trickster, swap, run-up, swap in 2, might 2\nzombie: hp 6",
        "Clear it in 3\n@$g\n$..\nyou: sapper, powder, on mine\nghost: hp 5, on mine",
    ],
)
def test_a_hero_with_their_might_and_mines_is_written_as_it_was_read(text):
    assert written(read_room(text)) == text


def test_mines_turn_with_their_room():
    mined = room("2 turns/@$./..z/you: sapper")
    for way in TURNINGS:
        fight = way.room(mined).fight
        assert gap(fight.hero.tile, *fight.mines) == 1
        assert gap(fight.enemies[0].tile, *fight.mines) == 2
