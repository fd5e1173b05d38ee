"""The `league serve` command."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from undercroft.cli.exits import BAD_INPUT, FAILED, Stop, bad_input
from undercroft.storage import files
from undercroft.storage.home import home_store


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8422,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="sqlite:///FILE or postgresql://...")
    ] = None,
    site: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A built site to serve as well.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Replays at once. One a core by default.")
    ] = None,
    rates: Annotated[
        int, typer.Option(min=1, help="Multiplies the limits on requests and new players.")
    ] = 1,
) -> None:
    """Run a league's server."""
    try:
        import psycopg  # noqa: F401 (SQLAlchemy would miss it only later)

        from undercroft.league_server import serving
        from undercroft.league_server.application import application
        from undercroft.league_server.database import Database, Unusable
        from undercroft.league_server.limits import Limits
    except ModuleNotFoundError as error:
        cure = 'In the clone, run: pip install ".[league]"'
        raise Stop(FAILED, f"The league's server needs {error.name}. {cure}") from error
    from undercroft.web.server import listen

    limits = Limits(workers=workers) if workers else Limits()
    limits.multiply_rates(rates)
    with bad_input():
        store = Database(_default_database() if database is None else database)
    if site:
        _check_site(site, store.file)
    os.umask(0o077)  # the database holds invitations
    try:
        with listen(host, port) as listener, closing(store):
            store.migrate()
            serving.serve(application(store, limits, site), listener)
    except (OSError, Unusable) as error:
        raise Stop(FAILED, str(error)) from error


def _default_database() -> str:
    return f"sqlite:///{quote(str(home_store().data_folder / 'league.sqlite'))}"


def _check_site(site: Path, database: Path | None) -> None:
    if not files.exists(site / "index.html"):
        raise Stop(BAD_INPUT, f"{files.named(site)} holds no site. scripts/build-site makes one.")
    if database and database.is_relative_to(site.resolve()):
        raise Stop(BAD_INPUT, "The database is inside the site, where anyone could download it.")
