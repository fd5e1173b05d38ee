"""Each Python knows another version of Unicode. These values must hold on all of them."""

import sys
import unicodedata
import zlib

import pytest

from tests.bot_play import finish, saved
from undercroft import games
from undercroft.engine.commands import words
from undercroft.engine.seeds import clean_seed
from undercroft.engine.text import printable
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions
from undercroft.runs.verify import verify

# The other planes hold no letter that has a case, and no mark.
CHARACTERS = [chr(code) for code in range(0x20000)]
# An emoji of Unicode 15, a mark of 15 out of its order, a capital of 16, and an unassigned place.
LATER = ["love\U0001fa77", "x\U0001e08f\u0316", "\ua7cb", "\U00050000"]


@pytest.mark.parametrize("seed", LATER)
def test_a_seed_of_later_characters_is_kept_saved_scored_and_verified(seed, store):
    RunManager(store).start(games.entry("rogue"), StartOptions(seed)).command("wait")
    assert saved("rogue").seed == seed
    run = finish("crawler", seed)
    assert RunManager(store).leaderboard(run.entry)[0].seed == seed
    assert verify(run.recording()).startswith("Verified")


def seeds_with_every_character():
    for start in range(0, len(CHARACTERS), 16):
        yield "".join(f"A{c}\u0323\u0301" for c in CHARACTERS[start : start + 16])


@pytest.mark.slow
def test_every_character_gives_the_same_seed_on_every_python():
    seeds = "".join(map(clean_seed, seeds_with_every_character()))
    assert zlib.crc32(seeds.encode()) == 3170782455


@pytest.mark.slow
@pytest.mark.skipif(unicodedata.unidata_version != "14.0.0", reason="needs Python 3.11's tables")
def test_seeds_fold_and_compose_as_unicode_14_does():
    for character in filter(str.isprintable, CHARACTERS):
        seed = f"A{character}\u0323\u0301{unicodedata.normalize('NFD', character)}."
        assert clean_seed(seed) == unicodedata.normalize("NFC", seed.casefold())


@pytest.mark.slow
def test_no_control_or_format_character_is_printed_and_all_text_is():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    shown = set(printable(everything))
    assert {unicodedata.category(c) for c in shown if not c.isprintable()} == {"Cn"}
    assert shown >= set(filter(str.isprintable, everything))


def test_the_same_characters_part_and_spell_a_commands_words_on_every_python():
    read = {c: words(f"a{c}b") for c in CHARACTERS[128:]}
    spaces = [0x85, 0xA0, 0x1680, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x205F, 0x3000]
    accepted = {ord(c): found for c, found in read.items() if "".join(found).isascii()}
    assert accepted == {code: ["a", "b"] for code in spaces} | {0x212A: ["akb"]}  # the kelvin sign
