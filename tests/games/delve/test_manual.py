"""The manual's tables are those of the data. `python -m scripts.delve_tables` prints them."""

from pathlib import Path

import pytest

from scripts.delve_tables import ROWS, RULES, table

MANUAL = Path(__file__).parents[3] / "docs" / "delve.md"


@pytest.mark.parametrize("heading", ROWS)
def test_the_manual_has_each_table(heading):
    assert f"\n{table(heading)}\n\n" in MANUAL.read_text(), table(heading)


def test_the_manual_has_the_numbers_of_the_rules():
    text = " ".join(MANUAL.read_text().split())
    for phrase in (
        f"it deals {RULES.collision_damage}",
        f"after you land {RULES.signature.blows} blows",
        f"From turn {RULES.collapse_turn} ({RULES.boss_collapse_turn} with a boss)",
        f"pays {RULES.flawless_gold} more for each such fight in a row, up to "
        f"{RULES.flawless_gold * RULES.longest_streak}",
    ):
        assert phrase in text
