"""The settings dialog writes the file, however late the server answers."""

import pytest
from playwright.sync_api import expect

CLASH = "'w' is already the key for up."


@pytest.fixture
def tab(visit):
    opened = visit("/rogue?seed=1")
    expect(opened.page.locator(".tip-line")).not_to_be_empty()
    opened.choose("Settings")
    opened.page.get_by_text("Change single keys").click()
    return opened


def field(tab, label):
    return tab.page.get_by_role("dialog").get_by_label(label).first


def test_it_writes_the_file_and_refuses_a_clash(home, tab):
    field(tab, "Name").fill("Wanda")
    field(tab, "Tips").uncheck()
    field(tab, "Explore").fill("w")
    tab.press("Tab")
    expect(tab.page.get_by_role("dialog")).to_contain_text(CLASH)
    expect(field(tab, "Explore")).to_have_value("x")
    field(tab, "Explore").fill("O")
    tab.button("Close").click()
    expect(tab.button("Explore").locator("kbd")).to_have_text("o")
    tab.wait_until_shown()
    expect(tab.page.locator(".tip-line")).to_have_text("")
    assert 'name = "Wanda"' in (home / "settings.toml").read_text()
    assert tab.commands == []
    tab.excuse(400)


def test_a_late_answer_undoes_nothing_that_was_changed_since(tab):
    gate = tab.gate("settings/change")
    field(tab, "Key preset").select_option("vi")
    field(tab, "Tips").uncheck()
    field(tab, "Theme").select_option("dark")
    field(tab, "Name").fill("Wanda")
    field(tab, "Explore").fill("o")
    gate.let_one_through()
    expect(field(tab, "Look")).to_have_value("v")
    assert not field(tab, "Tips").is_checked()
    values = [field(tab, label).input_value() for label in ("Theme", "Name", "Explore")]
    assert values == ["dark", "Wanda", "o"]


def test_a_late_refusal_spares_what_is_being_typed_and_outlasts_later_answers(tab):
    gate = tab.gate("settings/change")
    field(tab, "Explore").fill("w")
    field(tab, "Theme").focus()
    field(tab, "Theme").select_option("dark")
    field(tab, "Name").fill("Wan")
    gate.let_one_through()
    gate.let_one_through()
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(tab.page.get_by_role("dialog")).to_contain_text(CLASH)
    assert field(tab, "Name").input_value() == "Wan"
    tab.excuse(400)


def test_a_refusal_that_comes_after_closing_opens_it_again(tab):
    gate = tab.gate("settings/change")
    field(tab, "Explore").fill("w")
    tab.button("Close").click()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    gate.let_one_through()
    expect(tab.page.get_by_text(CLASH)).to_be_in_viewport()
    tab.pause()
    tab.button("Close").click()
    tab.press(".")
    tab.settle()
    assert tab.commands == ["wait"]
    tab.excuse(400)


def test_a_name_is_kept_when_escape_closes_the_dialog_over_it(home, tab):
    field(tab, "Name").fill("Wanda")
    with tab.page.expect_response("**/settings/change"):
        tab.press("Escape")
    assert 'name = "Wanda"' in (home / "settings.toml").read_text()


def test_a_change_applies_in_place_in_every_tab_and_keys_can_be_reset(home, tab, visit):
    other = visit("/rogue")
    for each in (tab, other):
        each.page.evaluate("window.sameLoad = true")
    field(tab, "Explore").fill("o")
    with tab.page.expect_response("**/settings/change"):
        field(tab, "Name").focus()
    other.poll()
    expect(other.button("Explore").locator("kbd")).to_have_text("o")
    other.press("x", "o")
    other.settle()
    assert other.commands == ["explore"]
    tab.button("Reset keys").click()
    expect(field(tab, "Explore")).to_have_value("x")
    tab.button("Close").click()
    other.poll()
    for each in (tab, other):
        expect(each.button("Explore").locator("kbd")).to_have_text("x")
        assert each.page.evaluate("window.sameLoad")
    assert "explore" not in (home / "settings.toml").read_text()
