"""The site's Python is whole, and plays as CPython does."""

import inspect

from undercroft import games, new_game
from undercroft.api.endpoints import Api
from undercroft.bots import new_bot

# Imports every module but the standard ones, and all that ours name, in functions too.
_IMPORT_ALL = """
import dis, importlib, json, sys, types, zipfile

def imports(code):
    steps = list(dis.get_instructions(code))
    for level, step in zip(steps, steps[2:]):
        if step.opname == "IMPORT_NAME" and level.argval == 0:
            yield step.argval
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from imports(inner)

shipped, named = [], set()
archives = [zipfile.ZipFile(each) for each in sys.path if each.endswith(".zip")]
for path in (path for archive in archives for path in archive.namelist()):
    name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
    top = name.partition(".")[0]
    if path.endswith(".pyc") and top not in sys.stdlib_module_names:
        module = importlib.import_module(name)
        shipped.append(name)
        if top == "undercroft":
            named.update(imports(module.__loader__.get_code(name)))
for name in named - {"fcntl"}:  # only for macOS
    importlib.import_module(name)
json.dumps([shipped, sorted(named)])
"""


def replay(api, game, seed, commands):
    """This and the next two run in both Pythons."""
    import json

    def ask(name, **request):
        return json.loads(api.answer(name, json.dumps(request).encode()).body)

    views = [ask(f"{game}/start", id=seed, seed=seed)]
    for number, command in enumerate(commands):
        move = {"position": views[-1]["position"], "command": command, "confirmed": True}
        views.append(ask(f"{game}/move", id=str(number), **move))
    score = ask(f"{game}/ending", id=views[-1]["finished"])["score"]["score"]
    assert ask("recordings/verify", key=views[-1]["finished"])["confirmed"]
    return [*(view["frame"] for view in views), score]


def frames(api, game, seed, commands):
    """With nothing stored, which is several times as quick."""
    import undercroft

    game = undercroft.new_game(game, seed)
    yield game.frame()
    for command in commands:
        game.apply(command)
        yield game.frame()


def digests(things):
    import hashlib

    import msgspec

    return [hashlib.md5(msgspec.json.encode(thing)).hexdigest() for thing in things]


def bots_commands(name, seed, style):
    game, bot = new_game(name, seed), new_bot(name, style, seed)
    while not game.outcome:
        game.apply(command := bot(game.frame()))
        yield command


def test_whole_games_give_the_same_frames_as_in_cpython_and_every_module_loads(open_site, store):
    tab, api = open_site("/"), Api(store)
    sources = "".join(map(inspect.getsource, (replay, frames, digests)))
    tab.python(f"{sources}import json, undercroft.web.worker as worker\n'0'")
    for game in games.NAMES:
        for play, seed, style in (
            (frames, "7", "simple"),
            (replay, "Straße 🗝", "reckless" if game != "coins" else "careful"),
        ):
            run = game, seed, list(bots_commands(game, seed, style))
            played = f"{play.__name__}(worker.WorkerApi('/apart'), *{run!r})"
            assert tab.python(f"json.dumps(digests({played}))") == digests(play(api, *run)), run[:2]

    shipped, named = tab.python(_IMPORT_ALL)
    assert {f"undercroft.games.{name}.entry" for name in games.NAMES} <= set(shipped)
    assert {"tomlkit", "charset_normalizer"} <= set(named)  # which are imported only when needed
    parts = {name.split(".")[1] for name in shipped if name.startswith("undercroft.")}
    assert not parts & {"cli", "envs", "league_server", "lines", "terminal"}
    assert "asyncio" not in named  # the site has an empty one
