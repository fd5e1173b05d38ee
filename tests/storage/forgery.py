"""Stored files, changed on purpose."""

import copy
import json
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st

from undercroft.storage.playback import Recording

FUZZ = settings(max_examples=120)

_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 200)
    | st.sampled_from([10**12, 10**30, 0.5, 1e308, "\x1b[2J", "\ud800", "won", "../x"])
    | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


def read(data):
    return Recording(data, Path("sent"))


def lines_of(data):
    return [json.loads(line) for line in data.splitlines()]


def joined(lines):
    """Unchanged lines of ASCII come out byte for byte as Undercroft wrote them."""
    return b"".join(json.dumps(line, separators=(",", ":")).encode() + b"\n" for line in lines)


def paths(part):
    keys = part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ()
    for key in keys:
        yield (key,)
        yield from ((key, *rest) for rest in paths(part[key]))


def changed(snapshot, path, value):
    state = part = json.loads(snapshot)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(state).encode()


def with_one_value_changed(draw, document):
    document = part = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        inner = part[key]
        if not (inner and isinstance(inner, dict | list) and draw(st.integers(0, 7))):
            break
        part = inner
    if draw(st.integers(0, 5)):
        part[key] = draw(_VALUES)
    else:
        del part[key]
    return document


def with_bytes_changed(draw, data):
    start = draw(st.integers(0, len(data)))
    end = start + draw(st.sampled_from([0, 1, 5, len(data)]))
    return data[:start] + draw(st.binary(max_size=4)) + data[end:]
