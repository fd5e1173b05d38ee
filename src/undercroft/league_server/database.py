"""Opening SQLite or PostgreSQL, bringing its schema up to date, and running transactions."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from undercroft.engine.text import printable, quoted

P = ParamSpec("P")
T = TypeVar("T")

# What a database raises when it is down, full, damaged or too busy.
FAILURES = (exc.DBAPIError, exc.TimeoutError)
_WAIT_SECONDS = 5
_EITHER = {
    "pool_size": 10,
    "max_overflow": 0,
    "pool_timeout": _WAIT_SECONDS,
    "hide_parameters": True,
    "json_deserializer": msgspec.json.decode,
}
_MIGRATION_LOCK = int.from_bytes(b"league")
_FORMS = "Give --database as sqlite:///FILE or postgresql://USER@HOST/NAME."


class Unusable(Exception):
    """The message tells the server's keeper why the database cannot be used."""


class Database:
    def __init__(self, address: str | URL) -> None:
        """Raises ValueError for an address that names neither kind. This does not connect."""
        try:
            url = make_url(address)
        except (exc.ArgumentError, ValueError):
            raise ValueError(f"That is no database's address. {_FORMS}") from None
        self.file: Path | None = None
        if url.get_backend_name() in ("postgresql", "postgres"):
            self._reader, self._writer = _postgresql(url)
        elif url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            self.file = Path(str(url.database)).expanduser().resolve()
            self._reader, self._writer = _sqlite(self.file)
        else:
            raise ValueError(f"The league cannot be kept there. {_FORMS}")

    def read(self, work: Callable[Concatenate[Connection, P], T], *a: P.args, **k: P.kwargs) -> T:
        """The work sees the database as it was at one moment."""
        with self._reader.connect() as db:
            return work(db, *a, **k)

    def write(self, work: Callable[Concatenate[Connection, P], T], *a: P.args, **k: P.kwargs) -> T:
        """When this returns, all of the work is on the disk."""
        try:
            with self._writer.begin() as db:
                return work(db, *a, **k)
        except exc.IntegrityError:  # the same request has just come by another way
            with self._writer.begin() as db:
                return work(db, *a, **k)

    def migrate(self) -> None:
        """Wholly or not at all, and one process at a time."""
        # SQLite does not wait for another process that is turning a new file's log on.
        alone: AbstractContextManager[object] = nullcontext()
        if self.file:
            alone = FileLock(f"{self.file}.lock")
        try:
            with alone:
                self.write(_migrate)
        except (*FAILURES, OSError) as error:
            raise Unusable(f"The database cannot be opened: {cause_of(error)}") from error

    def close(self) -> None:
        self._reader.dispose()


def cause_of(error: Exception) -> str:
    """Only the driver's first line, since the others may quote what was to be stored."""
    return printable(str(getattr(error, "orig", error)).partition("\n")[0])


def _migrate(db: Connection) -> None:
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", f"{__package__}:migrations")
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(db).get_current_revision()
    if found and found not in known:
        raise Unusable(
            f"The database has schema {quoted(found)}, from a newer Undercroft or another program. "
            "It was left as it is. Upgrade Undercroft to open it."
        )
    command.upgrade(config, "head")


def _postgresql(url: URL) -> tuple[Engine, Engine]:
    """Writers run side by side, and lock the rows that they depend on."""
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={"connect_timeout": _WAIT_SECONDS, "client_encoding": "utf8"},
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        **_EITHER,
    )
    return engine.execution_options(isolation_level="REPEATABLE READ"), engine


def _sqlite(file: Path) -> tuple[Engine, Engine]:
    """Writers take turns, and no reader waits for them."""
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": _WAIT_SECONDS, "isolation_level": None},
        **_EITHER,
    )

    @event.listens_for(engine, "connect")
    def connect(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )

    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        db.exec_driver_sql(db.get_execution_options().get("begin", "BEGIN"))

    return engine, engine.execution_options(begin="BEGIN IMMEDIATE")
