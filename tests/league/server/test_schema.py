"""The schema as a stored format, and its migrations."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.league.server.players import Player, daily_code, refusal
from tests.league.server.running import league_server
from undercroft.league import wire
from undercroft.league_server.database import Database, Unusable
from undercroft.league_server.schema import metadata
from undercroft.runs.challenges import open_challenge

PINNED = Path(__file__).parents[2] / "fixtures" / "league-0001"


def differences_from_the_models(db):
    return compare_metadata(MigrationContext.configure(db), metadata)


def restore_pinned(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript((PINNED / "sqlite.sql").read_text("utf-8"))
    else:
        with psycopg.connect(url) as connection:
            connection.execute((PINNED / "postgresql.sql").read_text("utf-8"))
    return url


def test_the_migrations_give_the_models(server):
    assert server.database.read(differences_from_the_models) == []


def test_the_first_schema_opens_whole(new_database, clock):
    pinned = json.loads((PINNED / "answers.json").read_text("utf-8"))
    with league_server(None, database=restore_pinned(new_database())) as server:
        assert server.database.read(differences_from_the_models) == []
        ada = Player(server.url, token=pinned["token"])
        group = ada.ask(wire.GROUP)
        assert group == msgspec.convert(pinned["group"], wire.Group)
        for table in pinned["tables"]:
            assert ada.table(table["game"], table["day"]) == msgspec.convert(table, wire.Table)
            for row in (row for row in table["rows"] if row["watchable"]):
                opened = open_challenge(ada.watch(row["member"], table["game"], table["day"]))
                assert (opened.doubt, opened.claim.score) == (None, row["score"])
        assert not ada.send(pinned["code"]).new
        assert refusal(ada.send, daily_code(most=1)) == (409, "second-try")
        newcomer = Player(server.url, "Di")
        assert newcomer.join(group).members[-1].name == "Di"
        assert newcomer.send(daily_code(most=1)).new


def test_a_newer_schema_is_refused_and_left(new_database):
    with closing(Database(restore_pinned(new_database()))) as database:

        def run(statement):
            return database.write(lambda db: db.exec_driver_sql(statement).all())

        run("UPDATE alembic_version SET version_num = '9999' RETURNING 1")
        with pytest.raises(Unusable, match=r"'9999', from a newer Undercroft.*Upgrade"):
            database.migrate()
        assert run("SELECT * FROM alembic_version") == [("9999",)]
