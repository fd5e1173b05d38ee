"""The page "You" in a real browser."""

from playwright.sync_api import expect

from tests.bot_play import play, start_run
from tests.games.tactics.scenes import room
from tests.stats.history import write_history
from undercroft.games.tactics.rooms.solver import answers
from undercroft.runs.manager import RunManager
from undercroft.stats.record import record_of


def test_a_newcomer_is_invited_and_a_first_feat_leads_to_its_run(visit):
    tab = visit("/you", phone=True)
    expect(tab.page.get_by_role("link", name="Play Tactics")).to_be_visible()
    run = play(start_run("tactics", "puzzle-1-rated-1123"), style="careful")
    tab.go("/you")
    expect(tab.page.get_by_role("heading", name="Day 1")).to_be_visible()
    expect(tab.page.locator(".you-overall")).to_contain_text("1 of 25")
    expect(tab.page.get_by_role("img", name="swap: 1 of 1.")).to_be_visible()
    tab.page.get_by_role("link", name="Bystander").tap()
    tab.page.wait_for_url(f"**/watch/{run.score.id}")


def test_one_press_starts_the_weakest_theme_and_a_second_goes_on_with_it(server, visit):
    write_history(server.store, 300)
    exercise = record_of(RunManager(server.store)).games[0].charts[-1].exercise
    tab = visit("/you")
    tab.button("Tactics").click()
    expect(tab.page.locator(".plot-bars .name:visible")).to_have_count(6)
    tab.page.get_by_role("button", name="All ").click()
    expect(tab.page.locator(".plot-bars .name").last).to_be_visible()
    tab.button(exercise.label).dblclick()
    tab.page.wait_for_url("**/tactics")
    view = server.api("tactics/open", slot="ladder")
    assert view["frame"]["seed"] == exercise.seed
    server.move("tactics", view, answers(room(exercise.board))[0][0])
    tab.page.go_back()
    tab.pause()
    tab.button(exercise.label).click()
    tab.page.wait_for_url("**/tactics")
    assert server.api("tactics/open", slot="ladder")["frame"]["turn"] == 1
