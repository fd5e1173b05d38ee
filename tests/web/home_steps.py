"""Finding one's way on the home page."""


def offered(tab):
    """The one bright button."""
    return tab.page.get_by_role("region", name="Next").locator(".button")


def daily(tab, name):
    return tab.page.get_by_role("region", name="Today").get_by_role("button", name=name)


def listed(tab):
    return tab.page.get_by_role("region", name="Runs in progress").get_by_role("link")


def menu_of(tab, title):
    tab.pause()
    tab.button(f"More of {title}").click()
    menu = tab.page.get_by_role("dialog", name=title, exact=True)
    menu.wait_for()
    tab.pause()
    return menu
