"""What the page is told about Tactics: lessons first, the editor's verdicts, and rooms in links."""

import json
from itertools import count

import pytest

from tests.tactics_rooms import BOAR, ZOMBIE, answer_to
from undercroft import games
from undercroft.api.board_links import MAX_CODE, board_in, code_of
from undercroft.api.endpoints import Api
from undercroft.storage.store import Store

TACTICS = games.entry("tactics")
SENT = "pd42vrlqznbwmg4d4wv3regvhiaqsbzidpewqiy4vybaacvbctha"  # BOAR's first link
_ids = count()


class Page:
    def __init__(self, folder):
        self.api = Api(Store(folder, folder))

    def answer(self, name, **request):
        return self.api.answer(f"tactics/{name}", json.dumps(request).encode())

    def ask(self, name, **request):
        status, body = self.answer(name, **request)
        assert status == 200, body
        return json.loads(body)

    def start(self, **options):
        return self.ask("start", id=str(next(_ids)), **options)

    def move(self, view, *commands):
        for command in commands:
            place = {"slot": view["slot"], "position": view["position"], "confirmed": True}
            view = self.ask("move", id=str(next(_ids)), command=command, **place)
        return view


@pytest.fixture
def page(tmp_path):
    return Page(tmp_path)


def test_a_newcomer_opens_each_lesson_in_turn_and_after_a_dealt_run_no_more(page):
    first, second = TACTICS.ladder().chapters[0].boards[:2]
    assert page.ask("overview")["lesson"]["title"] == first.title
    view = page.ask("open")
    assert (view["frame"]["seed"], view["slot"]) == (first.name, "ladder")
    page.move(view, *answer_to(first.board))
    assert page.ask("open")["frame"]["seed"] == second.name

    page.move(page.start(seed="1"), "reveal", "next", "reveal", "next", "reveal")
    assert page.ask("overview")["lesson"] is None


def test_a_seed_in_the_address_is_played_even_by_a_newcomer(page):
    assert page.ask("open", seed="7")["frame"]["seed"] == "7"


def test_the_answer_outlives_the_server_that_ran_the_room(page, tmp_path):
    view = page.move(page.start(board=ZOMBIE), "wait", "right")
    told = Page(tmp_path).ask("ask", question="answer", id=view["finished"])
    assert [len(frame["others"]) for frame in told["frames"]] == [1, 1, 0]


@pytest.mark.parametrize(("turns", "answers"), [(1, 0), (2, 1), (4, 2)])
def test_the_editor_is_told_how_many_answers_there_are(page, turns, answers):
    text = ZOMBIE.replace("in 2", f"in {turns}")
    assert page.ask("solve", text=text)["answers"] == answers
    assert page.ask("sketch", text=text)["frame"]["status"]["turns"] == turns


def test_a_room_too_open_to_search_is_a_fault_but_is_still_drawn(page, monkeypatch):
    monkeypatch.setattr("undercroft.games.tactics.rooms.solver.answers.__defaults__", (3,))
    assert "too open" in page.ask("solve", text=BOAR)["fault"]
    assert page.ask("sketch", text=BOAR)["frame"]["others"][1]["intent"] == "land"


def test_all_that_the_editor_offers_can_be_read(page):
    offered = page.ask("kit")["choices"]
    for hero in offered.pop("you")["hero"]:
        sketch = page.ask("sketch", text=f"Clear it in 1\n@z\n..\nyou: {hero}")
        assert sketch["frame"]["status"]["hero"] == hero
    for kind, choices in offered.items():
        glyph = next(topic.glyph for topic in TACTICS.guide.topics if topic.kind == kind)
        room = f"Clear it in 1\n.....\n.....\n..{glyph}@.\n.....\n.....\n{kind}: "
        for name, values in choices.items():
            told = [page.ask("sketch", text=f"{room}{name} {value}") for value in values]
            # Whether a blow can be aimed some way depends on the room.
            assert all("cannot reach" in each.get("fault", "cannot reach") for each in told)


def test_a_links_code_is_short_and_plain_and_never_changes_its_meaning(page):
    sketch = page.ask("sketch", text=BOAR)
    code = sketch["code"]
    assert code.isalnum()
    assert len(code) < 80
    assert board_in(TACTICS, code.upper() + ").") == sketch["board"]
    assert board_in(TACTICS, SENT) == BOAR


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (code_of(TACTICS, BOAR)[:-8], "cut short"),
        ("", "cut short"),
        ("<é>", "cut short"),
        ("a" * (MAX_CODE + 1), "more than a board can"),
        (code_of(TACTICS, "." * 100_000), "more than a board can"),
        (code_of(TACTICS, ZOMBIE.replace("hp 3", "hp 30")), "line 5: the zombie's hp must be"),
        (code_of(TACTICS, ZOMBIE.replace("in 2", "in 1")), "no answer in 1 turn"),
    ],
    ids=["cut", "empty", "letters", "long", "large", "wrong", "unsolvable"],
)
def test_a_bad_link_is_refused_with_its_cause_and_starts_nothing(page, tmp_path, code, cause):
    status, body = page.answer("open", board_code=code)
    assert (status, cause in body.decode()) == (400, True), body
    assert not list(tmp_path.glob("saves/*.json*"))


def test_a_link_replaces_no_run_unasked_and_cannot_name_a_seed(page):
    code, mine = code_of(TACTICS, BOAR), page.move(page.start(seed="1"), "reveal")
    view = page.ask("open", board_code=code)
    assert (view["position"], view["contradiction"]) == (mine["position"], "is on another board")
    agreed = page.start(board_code=code)["agreed"]
    view = page.start(board_code=code, seed="puzzle-1-rated-900", **agreed)
    assert view["frame"]["seed"] != "puzzle-1-rated-900"
    assert page.ask("ladder")["tried"] == 0


def test_the_ladder_says_when_a_failed_puzzle_comes_back(page):
    served = []
    while not (puzzle := page.ask("ladder")["puzzle"])["again"]:
        assert puzzle["name"] not in served
        served.append(puzzle["name"])
        page.move(page.start(seed=puzzle["name"], board=puzzle["board"]), "reveal")
    assert puzzle["name"] in served
