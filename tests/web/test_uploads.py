"""Recordings that arrive together are read and unpacked one after another."""

import asyncio

import pytest

from tests.event_loop import run_in_own_loop
from undercroft.api.endpoints import Api
from undercroft.storage.home import home_store
from undercroft.web.routes import application

pytestmark = pytest.mark.usefixtures("home")


def test_an_upload_is_not_read_until_the_one_before_it_is_done_with():
    held, most, statuses = set(), [], []

    async def upload(app, number):
        async def receive():
            held.add(number)
            most.append(len(held))
            return {"type": "http.request", "body": b"no recording"}

        async def send(message):
            held.discard(number)
            statuses.append(message.get("status"))

        scope = {"type": "http", "method": "POST", "path": "/api/recordings/upload", "headers": []}
        await app(scope, receive, send)

    async def twenty(app):
        await asyncio.gather(*(upload(app, number) for number in range(20)))

    run_in_own_loop(twenty(application(Api(home_store()))))
    assert (max(most), statuses.count(400)) == (1, 20)
