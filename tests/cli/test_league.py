"""The league on the command line, and from the line modes."""

import json
import stat

from tests.league.friends import Friend
from tests.league.server.running import league  # noqa: F401
from tests.processes import WINDOWS, command_line

GIVING_UP = "reveal\nnext\n" * 9


def test_two_friends_found_join_play_and_leave(league, tmp_path):  # noqa: F811
    league.warm()
    said = []

    def run(who, *arguments, status=0, **more):
        done = command_line(*arguments, UNDERCROFT_HOME=str(tmp_path / who), **more)
        assert done.returncode == status, done.stderr
        said.append(done.stdout + done.stderr)
        return done

    founded = run("ada", "league", "create", league.url, "Fellows", "--name", "Ada", "--json")
    old = json.loads(founded.stdout)["invite"]
    invite = json.loads(run("ada", "league", "renew", "--json").stdout)["invite"]
    assert "too old" in run("bob", "league", "join", old, status=1).stderr
    joined = run("bob", "league", "join", f"Come! <{invite}>")
    assert "Fellows: 2 members" in joined.stdout
    assert "no name" in joined.stderr
    assert "no name" not in founded.stderr
    token = Friend(tmp_path / "bob").league.membership.token

    played = run("bob", "play", "tactics", "--daily", "--json", stdin=GIVING_UP)
    assert played.stderr == "Sent 1 result to your league.\n"
    (row,) = json.loads(run("ada", "league", "table", "tactics", "--json").stdout)["rows"]
    assert (row["name"], row["score"], row["aids"]) == ("Adventurer", 0, ["a program"])
    assert "1st of 1 on this server" in run("bob", "league", "table", "tactics").stdout
    assert "is no day" in run("bob", "league", "table", "coins", "--day", "May", status=2).stderr
    assert (
        "yet to" in run("bob", "league", "table", "coins", "--day", "2999-01-01", status=2).stderr
    )

    assert "keep it to yourself" in run("bob", "export", tmp_path / "bob.zip").stdout
    assert WINDOWS or stat.S_IMODE((tmp_path / "bob.zip").stat().st_mode) == 0o600
    assert "Only the group's founder" in run("bob", "league", "remove", "ada", status=1).stderr
    assert "Fellows: 1 member" in run("ada", "league", "remove", "adventurer").stdout
    assert "deleted" in run("bob", "league", "leave").stdout

    league.stop()
    assert "still a member" in run("ada", "league", "leave", status=1).stderr
    assert "cannot be reached" in run("ada", "league", "table", "coins", status=1).stderr
    assert "stay on the server" in run("ada", "league", "leave", "--force").stdout
    assert "in no group" in run("ada", "league", "table", "coins", status=1).stderr
    assert token not in "".join(said)
