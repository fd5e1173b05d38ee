"""Pointing at the tiles and buttons of Tactics."""

_MIDDLE = """([x, y]) => {
    const sheet = document.querySelector("main .sheet");
    const { left, top } = sheet.getBoundingClientRect();
    const side = parseFloat(sheet.style.getPropertyValue("--tile"));
    return [left + (x + 0.5) * side, top + (y + 0.5) * side];
}"""


def tile(tab, x, y):
    return tab.page.evaluate(_MIDDLE, [x, y])


def tap(tab, x, y):
    tab.pause()
    tab.page.touchscreen.tap(*tile(tab, x, y))


def action(tab, name):
    return tab.page.get_by_role("group", name="Actions").get_by_role("button", name=name)


def press(tab, name):
    action(tab, name).wait_for()
    tab.pause()
    action(tab, name).click()
