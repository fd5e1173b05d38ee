"""Play by typed commands and short sentences: for screen readers and dumb terminals."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from undercroft.engine.arrival_words import arrivals_in_words
from undercroft.engine.commands import Refused
from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame
from undercroft.engine.grid import DIRECTIONS
from undercroft.lines import sentences
from undercroft.lines.streams import NoticePrinter, typed_lines
from undercroft.reviews.lesson import lesson_of
from undercroft.runs.autosave import OutOfDate
from undercroft.runs.feats import new_feats
from undercroft.runs.ladder import ladder_result
from undercroft.runs.manager import RunManager
from undercroft.runs.naming import wants_name
from undercroft.runs.reasons import Reason
from undercroft.runs.rivalry import comparison, standing
from undercroft.runs.run import NeedsConfirmation, Reply, Run
from undercroft.runs.sharing import share_of
from undercroft.runs.timeline import timeline_of
from undercroft.settings.file import load_settings
from undercroft.settings.keys import Keymap
from undercroft.storage.errors import StorageError
from undercroft.storage.playback import Recording

_OWN_COMMANDS = {
    "look": "Describe all that you know of; an empty line does the same.",
    "map": "Print the map.",
    "status": "Give your figures.",
    "backpack": "List what you carry.",
    "log": "Repeat the last messages.",
    "help": "This list. 'rules' tells how to play.",
    "quit": "Leave. The run is saved.",
}
# Not a prompt: a command typed ahead would be taken for the name.
_NAMING = 'To sign your results, put the line name = "Your name" at the top of {}'
_SYNONYMS = {"": "look", "inventory": "backpack", "leave": "quit"}


def play_plain(manager: RunManager, run: Run) -> None:
    at_keyboard = bool(sys.stdin and sys.stdin.isatty())
    run.unranks = None if at_keyboard else Reason.PIPED
    settings = load_settings(manager.store)
    for mistake in settings.mistakes:
        print(mistake, file=sys.stderr)
    keymap = Keymap(settings.bindings, run.entry)
    printer = NoticePrinter(manager, run)

    printer.tell()
    _say([f"{run.entry.title}, seed {run.frame.seed}, turn {run.frame.turn}."])
    _say(sentences.chosen(run.entry, run.setup))
    _say(["Type a command and press Enter. 'help' lists them.", *run.frame.messages])
    _say(_everything(run))
    last = ""
    for line in typed_lines("> " if at_keyboard else ""):
        command = _spelled_out(line, keymap, run)
        if command == "quit":
            break
        # Whoever types may slip, and confirms by typing it again. A pipe means what it says.
        send: Callable[[str], Reply] = run.command
        if at_keyboard or command in run.entry.controls.shortcuts:
            send = partial(run.press, confirmed=command == last or not at_keyboard)
        advice, position = run.advice, run.position
        _say(_own_reply(command, run, keymap) or _played(partial(send, command), run))
        if run.advice and run.advice != advice:
            _say([keymap.fill(run.advice)])
        last = command if run.position == position else ""
        printer.tell()
        if run.score:
            _say([*_earned(manager, run), *_ending(run, settings.site)])
            if at_keyboard and wants_name(manager):
                _say([_NAMING.format(manager.store.settings_path)])
            return
    if manager.stored and not run.warning:
        _say(["The run is saved."])


def print_recording(entry: Entry, recording: Recording) -> None:
    """A recording as text: what was said, and the last map."""
    last = recording.frame(len(recording) - 1)
    _say([f"{entry.title}, seed {last.seed}."])
    _say(f"Turn {turn}: {message}" for turn, message in timeline_of(recording).log)
    _say([*sentences.drawn_map(entry, last), *sentences.status(entry, last)])


def _spelled_out(line: str, keymap: Keymap, run: Run) -> str:
    """A key stands for its command, also before a direction or a direction's key: `f w`."""
    key, *rest = line.split() or [""]
    if len(key) == 1 and (action := keymap.action(key)):
        ways = [keymap.action(word) if len(word) == 1 else word.lower() for word in rest]
        if all(way in DIRECTIONS for way in ways):
            line = " ".join([_word_for(action, run), *map(str, ways)])
    command = line.strip().lower()
    return _SYNONYMS.get(command, command)


def _word_for(action: str, run: Run) -> str:
    """An action keeps its name in the settings, while the command goes by the hero and the belt."""
    if action == "shove":
        return str(run.frame.status.get("signature", action))
    return action.replace("item", "use ")


def _own_reply(command: str, run: Run, keymap: Keymap) -> list[str] | None:
    entry, frame = run.entry, run.frame
    match command:
        case "look":
            return _everything(run)
        case "map":
            return sentences.drawn_map(entry, frame)
        case "status":
            return [f"Turn {frame.turn}, seed {frame.seed}.", *sentences.status(entry, frame)]
        case "backpack":
            return sentences.backpack(entry, frame)
        case "log":
            return run.recent
        case "rules":
            return [f"{heading}. {text}" for heading, text in entry.guide.help.items()]
        case "help":
            listed = entry.controls.commands | entry.controls.shortcuts | _OWN_COMMANDS
            if "backpack" not in keymap.keys:
                del listed["backpack"]
            keys = keymap.keys.items()
            short = [f"{key} {_word_for(name, run)}" for name, key in keys if name != "new"]
            return [*(f"{c}: {does}" for c, does in listed.items()), f"Short: {', '.join(short)}."]
        case "new":
            return [f"For a new game, quit and run: undercroft play {entry.name} --new"]
        case _ if command in entry.controls.pockets:
            return sentences.backpack(entry, frame, entry.controls.pockets[command])
    return None


def _played(send: Callable[[], Reply], run: Run) -> list[str]:
    before = run.frame
    try:
        reply = send()
    except NeedsConfirmation as question:
        return [f"{question} If so, type it again."]
    except OutOfDate as behind:
        return [str(behind), *_everything(run)]
    except Refused as refusal:
        return [str(refusal)]
    if reply.answer:
        return [*reply.messages, *arrivals_in_words(reply.answer.arrivals)]
    if run.score:
        return reply.messages
    frame = run.frame
    stirred = (frame.you, frame.others) != (before.you, before.others)
    stage = run.entry.scoring.stage
    is_new_stage = isinstance(now := frame.status[stage], int) and now != before.status[stage]
    return [
        *reply.messages,
        *sentences.status(run.entry, frame, None if is_new_stage else before),
        *sentences.things(frame, (thing for thing in frame.things if thing not in before.things)),
        *(sentences.creatures(frame, in_full=False) if stirred and not frame.offers else []),
        *run.entry.speech.narrate(frame, False),
        *(line for line in _friend(run, frame) if line not in _friend(run, before)),
        *sentences.choices(run.entry, frame),
    ]


def _everything(run: Run) -> list[str]:
    entry, frame = run.entry, run.frame
    return [
        *sentences.status(entry, frame),
        *sentences.things(frame, frame.things),
        *sentences.creatures(frame, in_full=True),
        *entry.speech.narrate(frame, True),
        *_friend(run, frame),
        *sentences.choices(run.entry, frame),
    ]


def _friend(run: Run, frame: Frame) -> list[str]:
    return [f"{line}."] if (line := standing(run.entry, run.rival, frame)) else []


def _earned(manager: RunManager, run: Run) -> list[str]:
    """The stars or the rating, after a run on the ladder, and any new feat."""
    assert run.score
    with suppress(StorageError):  # the result stands without them
        scores = manager.leaderboard(run.entry)
        if earned := ladder_result(run.entry, scores, run.score):
            return [f"{earned.title}: {earned.text}"]
        if news := new_feats(scores, run.score):
            return [f"{news}."]
    return []


def _ending(run: Run, site: str) -> list[str]:
    assert run.score
    labels = run.entry.scoring.figures
    figures = "; ".join(f"{labels.get(n, n)} {value}" for n, value in run.score.figures.items())
    verdict = f"You {run.score.outcome}." if run.frame.outcome else "The run was abandoned."
    review = [lesson.text] if (lesson := lesson_of(run)) else []
    said = [f"{verdict} {figures}.", *_build(run), *review]
    if both := comparison(run.entry, run.rival, run.score):
        said.append(f"{both.verdict}{'' if both.verified else ', by their unverified claim'}.")
        said += [f"{label}: you {mine}; {both.name} {theirs}." for label, mine, theirs in both.rows]
    with suppress(StorageError):  # the result stands without it
        share = share_of(run.recording(), site, emoji=False)  # a screen reader would spell each out
        said += ["Send this to a friend:", share.text]
        if share.short:
            said.append("If a chat finds that too long: undercroft challenge last --short")
    return [*said, "To learn from this run: undercroft review last"] if run.recording_path else said


def _build(run: Run) -> list[str]:
    """In a game where there was more to choose than a difficulty."""
    if not (run.score and run.setup.options):
        return []
    return [f"You scored {run.score.score}.", *sentences.status(run.entry, run.frame)]


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
    sys.stdout.flush()
