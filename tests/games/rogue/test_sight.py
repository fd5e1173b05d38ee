from tests.games.rogue.scenes import drawing, picture, play, scene

APPROACH = """
    -          -------
               |.....|
               |..:..|
     @#########'.....|
               |.....|
               |....*|
               -------
"""


def walked(steps):
    game = scene(APPROACH)
    play(game, *["right"] * steps)
    return game


def known(game):
    return sum(cell != " " for row in game.frame().map for cell in row)


def test_in_a_corridor_you_see_eight_tiles():
    assert picture(walked(0)).strip() == "@########"


def test_a_rooms_fog_lifts_in_a_wedge_as_you_near_its_entrance():
    assert drawing(picture(walked(8))) == drawing("""
                  |..:..
        ########@#'.....|
                  |.....
    """)


def test_each_step_nearer_shows_more_and_entering_reveals_all():
    counts = [known(walked(steps)) for steps in (4, 8, 9, 10)]
    assert counts == sorted(set(counts))
    assert len(walked(11).frame().marks["lit"]) == 7 * 7
    assert known(walked(11)) == 7 * 7 + 10


def test_what_you_have_not_seen_is_not_in_the_frame():
    frame = scene(APPROACH.replace("..:..", "%.:.v")).frame()
    assert (frame.things, frame.others) == ([], [])
    assert set("".join(frame.map)) == set(" @#")


def test_terrain_and_items_stay_on_the_map_but_enemies_do_not():
    game = scene("""
        ------------
        |v.......:@'##
        |..........| #
        ------------ #
    """)
    assert len(game.frame().others) == 1
    play(game, "right", "right", "right", "down")
    frame = game.frame()
    assert (frame.map[1][:14], frame.others) == ("|........:.'##", [])
    assert (9, 1) not in frame.marks["lit"]
    assert [thing.name for thing in frame.things] == ["loaf"]


def test_a_locked_door_stops_sight_until_it_is_opened():
    game = scene("""
        -   -----
         #@#+.:.|
            -----
    """)
    game.world.hero.keys.append("red")
    game.apply("right")
    assert game.frame().map[1].rstrip() == " ##@+"
    game.apply("right")
    assert game.frame().map[1].rstrip() == " ##@'.:.|"


def test_enemies_out_of_sight_make_no_events():
    game = scene("""
        --- ------
        |@| |.s..|
        --- |....|
            ------
    """)
    assert play(game, *["wait"] * 10) == []
