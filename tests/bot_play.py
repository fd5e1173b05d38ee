"""Games that a bot plays up to the moment that a test needs. `rules` are the newest by default."""

from functools import cache
from itertools import islice

from msgspec import structs

from undercroft import games
from undercroft.bots import new_bot, turn_limit
from undercroft.engine.grid import DIRECTIONS
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions
from undercroft.storage.home import home_store

_MOST_STEPS = 3000


@cache
def _opening(name, setup):
    return games.entry(name).start(setup).snapshot()


def _entry(name):
    """Dealing a board is slow, so this entry deals each setup once."""
    entry = games.entry(name)
    return structs.replace(entry, start=lambda setup: entry.restore(setup, _opening(name, setup)))


def _new_game(name, seed, rules):
    entry = _entry(name)
    return entry.start(entry.setup(str(seed), {"rules": rules}))


def _ask(bot, frame):
    return bot(frame)


def _bot_steps(name, seed, style, choose, rules):
    """Each single step of a bot's game, with the frames before and after it."""
    game, bot = _new_game(name, seed, rules), new_bot(name, style, seed)
    frame = game.frame()
    while not game.outcome:
        for step in game.expand(choose(bot, frame)):
            game.apply(step)
            before, frame = frame, game.frame()
            yield before, step, frame


def _search(name, seeds, style, found, choose, rules):
    """The first seed with a step that is `found`, and the steps up to and with that one."""
    for seed in map(str, seeds):
        steps = []
        played = _bot_steps(name, seed, style, choose, rules)
        for before, step, after in islice(played, _MOST_STEPS):
            steps.append(step)
            if found(before, step, after):
                return seed, tuple(steps)
    raise AssertionError("no seed gave that moment")


@cache
def script(name, goal, style="careful", first_seed=1, rules=None):
    """A seed, and the steps that lead from its start to a frame that meets `goal`."""
    seeds = range(first_seed, 200)
    return _search(name, seeds, style, lambda before, step, after: goal(after), _ask, rules)


def save_before(name, happens, style="careful", choose=_ask, rules=None):
    """Save a run one move short of the first frame where `happens`, and return that move."""

    def found(before, step, after):
        return step in DIRECTIONS and happens(before, after)

    seed, steps = _search(name, range(200), style, found, choose, rules)
    follow(start_run(name, seed, rules=rules), steps[:-1])
    return steps[-1]


def frame_after(name, seed, commands, rules=None):
    """The frame that the rules alone give."""
    game = _new_game(name, seed, rules)
    for command in commands:
        for step in game.expand(command):
            game.apply(step)
    return game.frame()


def start_run(name, seed, manager=None, difficulty=None, rules=None, **options):
    chosen = {"difficulty": difficulty, "rules": rules}
    options = {"chosen": {option: value for option, value in chosen.items() if value}, **options}
    return (manager or RunManager(home_store())).start(_entry(name), StartOptions(seed, **options))


def latest(manager, entry):
    """The run that `undercroft play` would continue. A damaged save is an error."""
    return next(iter(manager.in_progress(entry, strict=True)), None)


def follow(run, commands):
    for command in commands:
        run.command(command)
    return run


def bot_commands(run, style="reckless"):
    """A bot plays a run to its end. This gives each command once it is carried out."""
    bot = new_bot(run.entry.name, style, run.setup.seed)
    for _ in range(turn_limit(run.entry.name)):
        if run.score:
            return
        command = bot(run.frame)
        run.command(command)
        yield command
    raise AssertionError("the bot has stalled")


def play(run, count=None, style="reckless"):
    """Let a bot play so many commands of a run, or all."""
    for _ in islice(bot_commands(run, style), count):
        pass
    return run


def finish(name, seed, style="reckless", rules=None):
    return play(start_run(name, seed, rules=rules), style=style)


def saved(name):
    """The frame of the saved run."""
    return latest(RunManager(home_store()), games.entry(name)).frame


# Goals for `script`.


def won(frame):
    return frame.outcome == "won"


def lost(frame):
    return frame.outcome == "lost"


def choosing(frame):
    return frame.status["phase"] == "choose"


def dueled(frame):
    return any(hasattr(event, "rolls") for event in frame.events)
