"""Stored files, changed on purpose."""

import copy
import json
import random
from collections import Counter
from functools import reduce
from operator import getitem
from pathlib import Path

import msgspec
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
_WILD = [None, True, -1, 0, 250, 10**30, 0.5, [], {}, "", "won", "mimic", "\x1b[2J", "#" * 17]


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


def restored_after_tampering(restore, snapshots, count):
    """The games restored from snapshots with one value changed. Most changes must get that far.

    A wild value tests only the decoder, so nine in ten are near the old one, or of its kind.
    A field whose changes are refused time after time is chosen ever less often.
    """
    dice, restored, refused = random.Random(0), 0, Counter()
    for _ in range(count):
        snapshot = dice.choice(snapshots)
        document = json.loads(snapshot)
        values = {path: reduce(getitem, path, document) for path in paths(document)}
        fields = sorted({_field(path) for path in values})
        (field,) = dice.choices(fields, [0.2 ** refused[each] for each in fields])
        akin = [path for path in values if _field(path) == field]
        path = dice.choice(akin)
        near = _near(values[path], [values[other] for other in akin])
        tampered = changed(
            snapshot, path, dice.choice(near if near and dice.random() < 0.9 else _WILD)
        )
        try:
            game = restore(tampered)
        except (ValueError, msgspec.DecodeError):
            refused[field] += 1
            continue
        restored, refused[field] = restored + 1, 0
        yield game
    assert restored > 0.6 * count, f"only {restored} of {count} changed saves were played on"


def _field(path):
    """A path without its indexes, so that a long list is no likelier than one number."""
    return tuple(key for key in path if isinstance(key, str) and not key.isdigit())


def _near(value, akin):
    match value:
        case bool():
            near = [not value]
        case int():
            near = [value + 1, value - 1, value + 2, 2 * value]
        case str():
            near = [value[:-1], value.swapcase()]
        case list():
            near = [value[:-1], value[::-1]]
        case _:
            near = []
    return [each for each in near + akin[:3] if each != value and type(each) is type(value)]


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
