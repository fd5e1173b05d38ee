"""A frame as text or as a picture."""

from importlib import import_module

from undercroft.engine.frame import Frame
from undercroft.envs.arrays import Array

MODES = ("ansi", "rgb_array")


def rendered(frame: Frame, mode: str) -> str | Array:
    if mode == "rgb_array":
        # Loaded only now, since most training draws nothing.
        pixels: Array = import_module(f"undercroft.envs.pictures.{frame.game}").draw(frame).pixels()
        return pixels
    figures = [
        f"{name} {value}"
        for name, value in frame.status.items()
        if isinstance(value, int | float | str)
    ]
    return "\n".join([*frame.map, ", ".join(figures), *frame.messages, ""])
