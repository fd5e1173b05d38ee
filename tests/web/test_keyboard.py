"""Any keyboard gives the same commands, and the settings decide which."""

from playwright.sync_api import expect

from tests.web.tabs import ALT, CTRL, SHIFT

# One key of each sort. tests/page/characters.test.js has more layouts.
_TYPED = [
    ("left", "A", "KeyA", {}),  # Caps Lock
    ("left", "A", "KeyA", {"modifiers": SHIFT}),
    ("up", "w", "KeyZ", {}),  # AZERTY: the character counts, not the place
    ("right", "в", "KeyD", {}),
    ("wait", ".", "Slash", {}),
    ("wait", ".", "KeyE", {}),  # Dvorak
    ("down", "s", "Semicolon", {}),
    (None, ",", "KeyW", {}),
    (None, "@", "KeyQ", {"modifiers": CTRL | ALT}),
    ("exit", "Ю", "Period", {"modifiers": SHIFT}),
    ("exit", ">", "KeyY", {"modifiers": CTRL | ALT}),  # AltGr
    ("up", "8", "Numpad8", {}),
    ("down", "ArrowDown", "Numpad2", {}),
    ("wait", "Clear", "Numpad5", {}),
    (None, "s", "KeyS", {"modifiers": CTRL}),
    (None, "d", "KeyD", {"modifiers": ALT}),
    (None, "d", "KeyD", {"modifiers": CTRL | ALT}),
    (None, "é", "KeyW", {}),
]


def test_any_layout_plays_alike_and_shortcuts_stay_the_browsers(visit):
    tab = visit("/rogue?seed=1")
    tab.page.evaluate(
        "taken = []; addEventListener('keydown', e => taken.push(e.defaultPrevented))"
    )
    for _, key, code, details in _TYPED:
        tab.key_down(key, code, **details)
    assert tab.page.evaluate("taken") == [command is not None for command, *_ in _TYPED]
    tab.settle()
    assert tab.commands == [command for command, *_ in _TYPED if command]


def test_repeats_do_not_pile_up_behind_a_slow_server(visit):
    tab = visit("/rogue?seed=1")
    gate = tab.gate("move")
    tab.hold(".", repeats=10)
    gate.let_one_through()
    tab.settle()
    assert tab.commands == ["wait"]


def test_the_settings_file_is_obeyed_and_its_mistakes_are_shown(home, visit):
    (home / "settings.toml").write_text(
        'theme = "dark"\nascii = true\nanimation = false\npreset = "vi"\ntpis = false\n'
        '[keys]\nexplore = "z"\n'
    )
    tab = visit("/rogue?seed=1", color_scheme="light", reduced_motion="no-preference")
    expect(tab.notices).to_contain_text("Did you mean 'tips'?")
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(tab.page.locator(".tip-line")).to_contain_text("hjkl")
    expect(tab.button("Explore").locator("kbd")).to_have_text("z")
    expect(tab.page.locator(".tip-line kbd", has_text="z")).to_be_visible()
    tab.press("h", "x", "a", "z")
    tab.settle()
    assert tab.commands == ["left", "explore"]

    tab.go("/coins?seed=1")
    expect(tab.page.get_by_role("gridcell").first).to_have_text("P")
    tab.page.evaluate("moving = 0; Element.prototype.animate = () => moving++; null")
    tab.press("t", "Enter")
    expect(tab.figure("Walls left")).to_have_text("2")
    assert tab.page.evaluate("moving") == 0
