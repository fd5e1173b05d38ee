"""Files travel to the worker and back, and what an import writes is stored."""

from playwright.sync_api import expect

from tests.site.tabs import LOADING_MS


def test_an_app_on_an_iphone_starts_empty_and_takes_the_browsers_export_for_good(open_site):
    tab = open_site("/#/rogue?seed=7")
    assert tab.play(".", ".") == 2
    tab.choose("Settings")
    with tab.page.expect_download() as download:
        tab.answer("Export")

    installed = "navigator.standalone = true"
    app = open_site("/", phone=True, prepare=lambda context: context.add_init_script(installed))
    expect(app.notices).to_contain_text("This app starts empty")
    app.button("Bring them here").click()
    app.dialog.locator("input[type=file]").set_input_files(download.value.path())
    expect(app.page.locator("a", has_text="Continue").first).to_be_attached(timeout=LOADING_MS)
    expect(app.notices).to_be_empty()
    app.reload()
    expect(app.page.get_by_role("link", name="Continue")).to_be_visible()
    expect(app.notices).to_be_empty()
    app.page.get_by_role("link", name="Continue").tap()
    app.wait_for("() => window.lastView")
    assert app.frame == tab.frame
    expect(app.notices).to_be_empty()
