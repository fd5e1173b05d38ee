"""Whatever uses a database here runs on SQLite and on PostgreSQL."""

import os

import pytest
from sqlalchemy import delete

from tests.league.server.postgres import cluster, programs
from tests.league.server.running import league_server
from undercroft.league_server.schema import metadata


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("PostgreSQL is not installed. scripts/test installs it.")
    with cluster() as running:
        yield running


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def new_database(request, tmp_path_factory):
    """Gives the address of an empty one at each call."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('league') / 'league.sqlite'}"


@pytest.fixture(scope="session")
def shared_server(new_database):
    with league_server(None, database=new_database()) as server:
        yield server


@pytest.fixture
def server(shared_server, clock):
    """With no one on it. Its day is Monday, 2031-05-05."""
    tables = reversed(metadata.sorted_tables)
    shared_server.database.write(lambda db: [db.execute(delete(table)) for table in tables])
    return shared_server
