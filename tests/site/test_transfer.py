"""Files travel to the worker and back, and what an import writes is stored."""

from playwright.sync_api import expect


def test_an_export_is_imported_in_another_browser_and_outlasts_a_reload(open_site, tmp_path):
    tab = open_site("/#/rogue?seed=7")
    assert tab.play(".", ".") == 2
    tab.button("Settings").click()
    with tab.page.expect_download() as download:
        tab.answer("Export")
    download.value.save_as(tmp_path / "export.zip")

    other = open_site("/")
    other.button("Settings").click()
    other.dialog.locator("input[type=file]").set_input_files(tmp_path / "export.zip")
    expect(other.page.locator("a", has_text="Continue").first).to_be_attached()
    other.page.goto("about:blank")
    other.go("/#/rogue")
    assert other.frame == tab.frame
    expect(other.notices).to_be_empty()
