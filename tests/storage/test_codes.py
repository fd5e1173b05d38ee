"""Challenge codes as chats, mails and shells pass them on."""

import textwrap
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from undercroft.engine.dice import Dice
from undercroft.storage import codes
from undercroft.storage.codes import MAX_CODE, MAX_MOVES, Challenge, code_for, read_code

STEPS = ["wall 3 4", "up", "up", "left", "undo", "down"]


def claim():
    fields = {"game": "coins", "rules": 1, "seed": "7", "difficulty": "easy", "board": None}
    return Challenge(**fields, name="Ada", outcome="won", score=4, turns=21, aids=[])


CODE = code_for(claim(), STEPS)


@given(st.lists(st.text(max_size=12), max_size=60))
def test_any_steps_come_back_from_letters_and_digits(steps):
    code = code_for(claim(), steps)
    assert code.isascii()
    assert code.isalnum()
    assert read_code(code)[1].steps() == steps


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {CODE}\r\n",
        " ".join(CODE),
        "\r\n".join(textwrap.wrap(CODE, 20)),
        "> " + "\n> ".join(textwrap.wrap(CODE, 20)),
        f"{CODE[:30]}\u200b{CODE[30:50]}\xad{CODE[50:60]}\xa0{CODE[60:]}",
        f"`{CODE}`",
        f"<https://example.org/UC1/#/challenge/{CODE}>.",
        f"https://example.org/%23/challenge/{CODE[:40]}%20{CODE[40:]}",
        f"UC1 won 🏆\nundercroft play coins --challenge {CODE} good luck",
        f"https://filter.example/?url=https%253A%252F%252Fa.org%252F%2523%252F{CODE}&data=05",
        *(mark.join(textwrap.wrap(CODE, 20)) for mark in ("=\r\n", "-\n", "\\\n", "\n| ")),
    ],
    ids=range(14),
)
def test_what_a_chat_adds_does_no_harm(pasted):
    assert read_code(pasted)[0] == CODE


def test_every_cut_says_so():
    for length in range(3, len(CODE)):
        with pytest.raises(ValueError, match="cut short"):
            read_code(CODE[:length])


def test_every_changed_added_or_lost_character_says_so():
    for at in range(3, len(CODE)):
        other = "x" if CODE[at] != "x" else "y"
        for middle in (other, CODE[at] + other, ""):
            with pytest.raises(ValueError, match=r"changed|cut short"):
                read_code(CODE[:at] + middle + CODE[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no challenge code"), ("UC2" + CODE[3:], "Upgrade"), (CODE * 200, "12,000 characters")],
    ids=["empty", "newer", "long"],
)
def test_other_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_code(text)


def test_a_run_too_long_for_a_link_keeps_its_claim():
    dice = Dice.seeded("long")
    wandering = [dice.choice(["up", "down", "left", "right"]) for _ in range(14_000)]
    for steps in (wandering, ["up"] * (MAX_MOVES + 1)):
        assert read_code(code_for(claim(), steps))[1] == claim()
    assert MAX_CODE * 0.7 < len(code_for(claim(), wandering[:8000])) <= MAX_CODE


def test_a_small_code_cannot_unpack_to_a_large_one():
    packed = zlib.compress(b"\x9c\xdb\x00\x1f\x00\x00" + b"a" * 0x1F0000, 9, -zlib.MAX_WBITS)
    body = codes._written(int.from_bytes(b"\1" + zlib.crc32(packed).to_bytes(4) + packed))
    with pytest.raises(ValueError, match="truncated"):
        read_code(codes._headed(body))


def test_its_words_stay_text():
    hostile = claim()
    hostile.name, hostile.seed, hostile.aids = "\x1b[2J", "a\nb", ["\x07"]
    read = read_code(code_for(hostile, None))[1]
    assert (read.name, read.seed, read.aids) == ("?[2J", "a b", ["?"])
