"""Digests of play through the public interface alone, so that any release can work them out.

They cover the fields of release 1.0.0. Later fields are left out, and so is wording.
"""

import json
from hashlib import sha256

import gymnasium
import msgspec

import undercroft

_WHOLE = ("game", "seed", "turn", "outcome", "map", "you", "ground", "legal")
_PARTS = {
    "others": ("kind", "x", "y", "hp", "max_hp", "ground", "tags"),
    "things": ("kind", "x", "y", "colour"),
    "refusals": ("x", "y"),
    "inventory": ("kind", "number", "in_use"),
    "offers": ("kind", "number", "in_use"),
    "events": ("event", "who", "what", "start", "end", "at", "damage", "rolls", "level"),
}
_MARKS = ("lit", "danger", "yours", "route", "leg")
_STATUS = (
    *("depth", "hp", "max_hp", "strength", "dexterity", "gold", "level", "xp", "next_xp"),
    *("weapon", "effects", "keys", "difficulty", "levels", "goal", "score", "phase", "smoke"),
    *("tiers", "level_turn", "player", "monster", "coins", "walls", "par"),
)


def frames_digest(frames):
    digest = sha256()
    for frame in map(msgspec.to_builtins, frames):
        kept = [frame[name] for name in _WHOLE]
        kept += [[list(map(each.get, names)) for each in frame[n]] for n, names in _PARTS.items()]
        kept += [list(map(frame["marks"].get, _MARKS)), list(map(frame["status"].get, _STATUS))]
        digest.update(json.dumps(kept).encode())
    return digest.hexdigest()


def game_digest(game, seed, difficulty, commands):
    def frames():
        played = undercroft.new_game(game, seed, difficulty=difficulty)
        yield played.frame()
        for command in commands:
            played.apply(command)
            yield played.frame()

    return frames_digest(frames())


def episodes_digest(id, seed, actions):
    """When an episode ends, the next one starts on the environment's own choice of seed."""
    env, digest = gymnasium.make(f"undercroft.envs:undercroft/{id}"), sha256()

    def note(observation, *more):
        *numbers, info = more
        for name, array in sorted({**observation, "mask": info["action_mask"]}.items()):
            digest.update(f"{name} {array.dtype} {array.shape}".encode() + array.tobytes())
        digest.update(json.dumps([numbers, info.get("seed"), info.get("outcome")]).encode())

    note(*env.reset(seed=seed))
    for action in actions:
        note(*(step := env.step(action)))
        if step[2] or step[3]:
            note(*env.reset())
    return digest.hexdigest()
