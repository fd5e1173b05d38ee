"""Each idea's name, and the sentence that tells it after a room."""

from typing import NamedTuple

from undercroft.games.tactics.rooms import ideas
from undercroft.games.tactics.rooms.story import Story


class Theme(NamedTuple):
    shows: ideas.Idea
    moral: str


# From the most striking down: a room is named for the first that it shows.
THEMES = {
    "dancer": Theme(ideas.signature("vault"), "The vault: one leap wounds, and gets behind."),
    "trickster": Theme(ideas.signature("swap"), "The swap: your danger becomes theirs."),
    "sapper": Theme(ideas.signature("mine"), "The mine: leave it where they must follow you."),
    "water": Theme(ideas.water, "Water: the pool carries a blow to an enemy that it would miss."),
    "fire": Theme(ideas.fire, "Fire: the oil catches, and burns an enemy for you."),
    "swap": Theme(ideas.item("swap"), "The swap: an enemy takes your place, and its dangers."),
    "hook": Theme(ideas.item("hook"), "The hook: an enemy is dragged to where you want it."),
    "horn": Theme(ideas.item("horn"), "The horn: everyone in line with you is thrown at once."),
    "bomb": Theme(ideas.item("bomb"), "The bomb: it waits until they stand together."),
    "blink": Theme(ideas.item("blink"), "The blink: one leap puts you where no step could."),
    "charge": Theme(ideas.charge, "Leading a charge: you choose the line, and then leave it."),
    "line of fire": Theme(ideas.line_of_fire, "The line of fire: one is put under another's blow."),
    "bait": Theme(ideas.bait, "Bait: you stand where a blow at you will also hit another."),
    "pit": Theme(ideas.pit, "The pit: get on the far side, and one push does all the work."),
    "collision": Theme(ideas.collision, "Two at once: a push into another enemy hurts both."),
    "axe": Theme(ideas.weapon("axe"), "The axe: one swing takes those beside your target too."),
    "spear": Theme(ideas.weapon("spear"), "The spear: line them up, and one thrust hits two."),
    "rapier": Theme(ideas.weapon("rapier"), "The rapier: a step toward an enemy is also a blow."),
    "hammer": Theme(ideas.weapon("hammer"), "The hammer: every blow is also a push."),
    "spikes": Theme(ideas.spikes, "Spikes: they hurt whoever is brought onto them."),
    "shield": Theme(ideas.shield, "The shield: it covers one side, and is slow to turn."),
    "friendly fire": Theme(ideas.friendly_fire, "Friendly fire: their blows hit whoever is there."),
    "wall": Theme(ideas.wall, "The wall: a push with nowhere to go hurts, and costs a turn."),
    "waiting": Theme(ideas.waiting, "Waiting: let them take the step that you would pay for."),
    "stagger": Theme(ideas.stagger, "Stagger: a light enemy that you strike loses its turn."),
    "dodge": Theme(ideas.dodge, "Off the mark: a blow that misses leaves its maker open."),
    "timing": Theme(lambda story: True, "Timing: each enemy falls before it can hurt you."),
}  # fmt: skip


def theme_of(story: Story, first: tuple[str, ...] = ()) -> str:
    """On the ladder, the chapter's themes come `first`."""
    return next(name for name in (*first, *THEMES) if THEMES[name].shows(story))
