"""Players who speak to a server over HTTP, and the runs that they send."""

import secrets
from functools import cache
from http.client import HTTPConnection

import msgspec
import pytest
from msgspec import structs

from undercroft import games
from undercroft.bots import new_bot, turn_limit
from undercroft.league import wire
from undercroft.runs.start_options import StartOptions, today
from undercroft.storage.codes import Challenge, code_for


class Refused(Exception):
    """Its arguments are the status and the Problem."""


def exchange(url, method, path, body=None, headers=None):
    connection = HTTPConnection(url.removeprefix("http://"), timeout=60)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


class Player:
    def __init__(self, url, name="Ada", token=None):
        self.url, self.name, self.token = url, name, token or secrets.token_urlsafe(32)
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def ask(self, route, body=None, **parts):
        data = msgspec.json.encode(body) if isinstance(body, msgspec.Struct) else body
        path = route.path.format(**parts)
        status, headers, reply = exchange(self.url, route.method, path, data, self.headers)
        if status == 200:
            return msgspec.json.decode(reply, type=route.reply)
        problem = msgspec.json.decode(reply, type=wire.Problem)
        assert headers["Retry-After"] == (problem.retry_after and str(problem.retry_after))
        raise Refused(status, problem)

    def found(self, group="Moles"):
        return self.ask(wire.FOUND, wire.Founding(group, self.name))

    def join(self, group):
        return self.ask(wire.JOIN, wire.Joining(group.secret, self.name))

    def send(self, code, **more):
        return self.ask(wire.SUBMIT, wire.Submission(code, **more))

    def table(self, game="crawler", day=None):
        return self.ask(wire.TABLE, game=game, day=day or today())

    def watch(self, member, game="crawler", day=None):
        return self.ask(wire.RUN, game=game, day=day or today(), member=member).code

    @property
    def id(self):
        return next(member.id for member in self.ask(wire.GROUP).members if member.you)


def friends(url, *names):
    """A group, whose founder is the first."""
    players = [Player(url, name) for name in names]
    group = players[0].found()
    for player in players[1:]:
        player.join(group)
    return players


def refusal(call, *arguments, **options):
    """Its status, its reason, and whether it invites another try."""
    with pytest.raises(Refused) as caught:
        call(*arguments, **options)
    status, problem = caught.value.args
    assert problem.message.endswith(".")
    return status, problem.reason, *["again"] * bool(problem.retry_after)


@cache
def played(name, setup, most=None, style="careful", dice="1"):
    """A bot's run, which it gives up after the `most` steps: the claim, and the steps."""
    game, bot, steps = games.entry(name).start(setup), new_bot(name, style, dice), []
    while not game.outcome and len(steps) < (most or turn_limit(name)):
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            steps.append(step)
    claim = Challenge(
        game=name,
        **structs.asdict(setup),
        name="Adventurer",
        outcome=game.outcome or "abandoned",
        score=game.summary().score,
        turns=game.frame().turn,
        aids=[],
    )
    return claim, steps


def daily_run(game="crawler", day=None, most=None, style="careful", chosen=None):
    setup = StartOptions(day=day or today(), chosen=chosen or {}).setup(games.entry(game))
    return played(game, setup, most, style)


def daily_code(game="crawler", day=None, most=None, style="careful", chosen=None, **claimed):
    claim, steps = daily_run(game, day, most, style, chosen)
    return code_for(structs.replace(claim, **claimed), steps)
