"""The games as Gymnasium environments. Importing this registers them; `gymnasium.make` builds them.

An id stands for its actions, observations and rewards for good: a change to those takes a new id.
"""

try:
    from gymnasium import register
except ModuleNotFoundError as missing:
    # Given a `name`, Python 3.15 would go on to suggest a module that is spelled alike.
    raise ModuleNotFoundError(
        f'The environments need {missing.name}. In the clone, run: pip install ".[gym]"'
    ) from None

__all__: list[str] = []


def _register(game: str, steps: int, version: int = 0) -> None:
    title = game.title()
    place = f"{__name__}.{game}:{title}Env{f'V{version}' * bool(version)}"
    register(f"undercroft/{title}-v{version}", place, max_episode_steps=steps)


_register("tactics", steps=100)
_register("delve", steps=10_000)
_register("delve", steps=10_000, version=1)
_register("rogue", steps=30_000)
_register("crawler", steps=1000)
_register("coins", steps=500)
