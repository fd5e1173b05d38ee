"""The league in the full-screen program."""

from tests.league.friends import Friend, hang, unruly_server
from tests.league.server.running import league  # noqa: F401
from tests.terminal.friends import play_to_the_end
from tests.terminal.pseudo_terminal import DOWN, ENTER, LEFT, pasted
from undercroft.runs.start_options import daily_seed


def test_joining_asks_first_and_the_end_screen_leads_to_a_friends_run(
    terminal,
    league,  # noqa: F811
    home,
    tmp_path,
):
    ada = Friend(tmp_path / "ada")
    invite = ada.founds(league)
    ada.plays(style="careful")
    ada.league.send()
    menu = terminal().sees("Today").press(pasted(f"Join us: {invite}"))
    menu.sees(f"Join a group at {league.url[7:]}?")
    assert not (home / "league.json").exists()
    menu.press(DOWN, ENTER).sees("Your name").press("B", ENTER).sees("[Tactics]", "Nobody has")

    end = play_to_the_end(terminal, "crawler", seed=daily_seed()).sees("Fellows", "2nd of 2")
    end.click(*end.find("League")).sees("The week so far").press(ENTER)
    end.sees("A challenge from Ada", "verified", "Watch")


def test_a_founder_removes_renews_and_leaves(terminal, league, home, tmp_path):  # noqa: F811
    screen = terminal().sees("Today")
    screen.click(*screen.find("League")).click(*screen.find("Found a group"))
    screen.sees("server").press(pasted(league.url), ENTER).sees("go to that", "called")
    screen.press(pasted("Fellows"), ENTER)
    screen.sees("Your name").press("A", ENTER)
    me = Friend(home)
    invite = screen.sees("/#/join/") and me.league.roster().invite
    screen.sees(invite).click(*screen.find("Renew it")).sees("stops working").press(DOWN, ENTER)
    screen.until(lambda: invite not in screen.text)
    Friend(tmp_path / "bob").joins(me.league.roster().invite)
    screen.press(LEFT).sees("[Coin Race]", "Nobody has").press("\t")
    screen.click(*screen.find("Remove Bob")).sees("deletes their results").press(DOWN, ENTER)
    screen.until(lambda: "Bob" not in screen.text)
    league.stop()
    screen.click(*screen.find("Leave the group")).sees("Leaving deletes").press(DOWN, ENTER)
    screen.sees("cannot be reached", "Yes, leave all the same").press(DOWN, ENTER).sees("Today")
    assert me.league.membership is None


def test_a_league_that_hangs_holds_up_no_screen(terminal, home):
    with unruly_server(hang) as server:
        Friend(home).belongs_to(server)
        end = play_to_the_end(terminal, "crawler", seed=daily_seed())
        end.sees("Asking the league").press("\t").until(lambda: "last turn" not in end.text)
        assert server.asked == ["POST /league/1/results HTTP/1.1"]
