"""What the page may send. A `position` names a run and how far it has gone."""

from typing import Annotated

from msgspec import Meta, Struct


class _Request(Struct, forbid_unknown_fields=True):
    pass


class OpenRequest(_Request):
    """A game's page opens, with the options in its link."""

    seed: str | None = None
    difficulty: str | None = None


class StartRequest(_Request):
    """A new run. `id` marks a request, so that a repeat of it is known for one."""

    id: str
    seed: str | None = None
    difficulty: str | None = None
    daily: bool = False
    again: str | None = None  # the id of a finished run that is to be tried again
    abandon: str | None = None  # the position of the run that the player has agreed to give up


class MoveRequest(_Request):
    id: str
    position: str
    command: str
    held: bool = False
    confirmed: bool = False
    unsaved: bool = False


class CheckRequest(_Request):
    """Where a tab is, and whether it was told that this is not saved."""

    position: str
    unsaved: bool = False


class QuestionRequest(_Request):
    question: str


class RunRequest(_Request):
    """A finished run, or without `id` the one that is being played."""

    id: str | None = None


class SettingRequest(_Request):
    """A setting, or with `key` the binding of an action."""

    name: str
    value: str | bool
    key: bool = False


class PageRequest(_Request):
    """Some rows of a long list."""

    start: Annotated[int, Meta(ge=0, le=10**9)] = 0
    count: Annotated[int, Meta(ge=1, le=100)] = 50


class RecordingRequest(_Request):
    key: str


class FramesRequest(PageRequest, kw_only=True):
    key: str
