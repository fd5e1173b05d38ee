"""Digests of play through the public interface alone.

Each covers the fields of the release that it pins. Later fields are left out, and so is wording.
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

# What release 1.1.0 added for Delve. An enemy's `intent` is left out: that release had it wrong.
_DELVE_PARTS = {
    "others": ("id", "threats", "rest", "beat", "facing"),
    "things": ("amount", "group", "price"),
    "inventory": ("amount", "aimed"),
    "rooms": ("x", "y", "width", "height", "kind", "pack", "prize", "fighting"),
    "hazards": ("kind", "damage", "tiles"),
    "events": ("part", "how", "tiles", "by", "amount"),
}
_DELVE_STATUS = (
    *("act", "boons", "streak", "fight_turn", "collapse_turn"),
    *("shove_in", "ward", "guard", "scratched"),
)
_INTENT_COLUMN = 5  # of Delve-v0's `enemies`

# What release 2.0.0 added for Tactics, and for Delve's second rules.
_FIGHT_STATUS = (
    *("score", "hero", "oaths", "boss", "choosing", "signature", "signature_reach", "might"),
    *("collapse_in", "room", "rooms", "turns", "turns_left", "tries", "points"),
)


def _parts(frame, parts):
    return [[list(map(each.get, names)) for each in frame[n]] for n, names in parts.items()]


def frames_digest(frames):
    digest = sha256()
    for frame in map(msgspec.to_builtins, frames):
        is_first_delve = frame["game"] == "delve" and frame["status"]["rules"] == 1
        if is_first_delve:
            frame["status"].pop("score", None)  # a later field there, though not in other games
        kept = [frame[name] for name in _WHOLE] + _parts(frame, _PARTS)
        kept += [list(map(frame["marks"].get, _MARKS)), list(map(frame["status"].get, _STATUS))]
        if frame["game"] in ("delve", "tactics"):
            kept += [frame["forecast"], *_parts(frame, _DELVE_PARTS)]
            kept += map(frame["status"].get, _DELVE_STATUS)
            kept += [] if is_first_delve else map(frame["status"].get, _FIGHT_STATUS)
        digest.update(json.dumps(kept).encode())
    return digest.hexdigest()


def game_digest(game, seed, difficulty, commands, rules=1, **options):
    def frames():
        played = undercroft.new_game(game, seed, difficulty=difficulty, rules=rules, **options)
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
        if id == "Delve-v0":
            observation["enemies"][:, _INTENT_COLUMN] = 0
        for name, array in sorted({**observation, "mask": info["action_mask"]}.items()):
            digest.update(f"{name} {array.dtype} {array.shape}".encode() + array.tobytes())
        digest.update(json.dumps([numbers, info.get("seed"), info.get("outcome")]).encode())

    note(*env.reset(seed=seed))
    for action in actions:
        note(*(step := env.step(action)))
        if step[2] or step[3]:
            note(*env.reset())
    return digest.hexdigest()
