"""The order of a table, the week, and the histogram."""

from datetime import date

from tests.league.server.players import daily_code, daily_run, friends
from undercroft.league_server.histogram import tally


def test_the_best_leads_and_other_terms_and_help_stand_below(server):
    ada, bob, cy, di, ed, flo, _ = friends(server.url, "Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")
    ada.send(daily_code("coins", aids=["a hint"]), aids=["a hint", "a program"])
    bob.send(daily_code("coins", chosen={"difficulty": "normal"}))
    cy.send(daily_code("coins", most=1))
    di.send(daily_code("coins", style="reckless"))
    ed.send(daily_code("coins"))
    flo.send(daily_code("coins"))
    table = ada.table("coins")
    assert [(row.place, row.name, row.terms, row.aids) for row in table.rows] == [
        (1, "Ed", "", []),
        (1, "Flo", "", []),
        (3, "Di", "", []),
        (4, "Cy", "", []),
        (5, "Bob", "normal", []),
        (6, "Ada", "", ["a hint", "a program"]),
    ]
    assert [row.name for row in table.rows if row.you] == ["Ada"]
    assert table.absent == ["Gus"]
    places = [each.table("coins").histogram.place for each in (ed, flo, di, cy, bob, ada)]
    assert places == [1, 1, 3, 4, 5, 6]


def test_the_order_is_the_games_own_and_not_the_scores(server):
    ada, bob = friends(server.url, "Ada", "Bob")
    ada.send(daily_code("delve", most=150))
    bob.send(daily_code("delve", style="reckless"))
    lost, given_up = ada.table("delve").rows
    assert (lost.outcome, given_up.outcome) == ("lost", "abandoned")
    assert lost.score < given_up.score


def test_another_hero_or_older_rules_are_named(server):
    ada, bob = friends(server.url, "Ada", "Bob")
    usual = daily_run("delve", most=3)[0].options["hero"]
    hero = "sapper" if usual != "sapper" else "dancer"
    ada.send(daily_code("delve", most=3, chosen={"rules": 1}))
    bob.send(daily_code("delve", most=3, chosen={"hero": hero}))
    first, second = ada.table("delve").rows
    assert hero in first.terms
    assert second.terms == "normal, rules 1"


def test_a_week_gives_a_point_for_playing_and_one_for_each_friend_below(server, clock):
    clock.moment = clock.moment.replace(day=7)
    ada, bob, cy, _ = friends(server.url, "Ada", "Bob", "Cy", "Di")
    for day, best, others in (
        ("2031-05-04", cy, [ada, bob]),  # the Sunday before
        ("2031-05-05", bob, [ada, cy]),
        ("2031-05-07", ada, [cy]),
    ):
        best.send(daily_code("coins", day, style="reckless"))
        for other in others:
            other.send(daily_code("coins", day, most=1))
    table = ada.table("coins")
    week = [(row.place, row.name, row.points, row.days) for row in table.week]
    assert week == [(1, "Ada", 3, 2), (1, "Bob", 3, 1), (3, "Cy", 2, 2)]
    assert table.monday == "2031-05-05"
    assert [row.points for row in ada.table("coins", "2031-05-06").week] == [3, 1, 1]


def test_the_histogram_has_a_few_round_bars_and_your_place(server):
    (ada,) = friends(server.url, "Ada")
    assert (ada.table().histogram.bars, ada.table().histogram.total) == ([], 0)
    for score, players in (0, 4), (19, 3), (20, 2), (239, 1):
        server.database.write(tally, date(2031, 5, 5), "crawler", 3, score, players)
    assert ada.table().histogram.place is None
    ada.send(daily_code(most=1))
    histogram = ada.table().histogram
    assert (histogram.total, histogram.place, len(histogram.bars)) == (11, 7, 12)
    filled = [(bar.low, bar.high, bar.count, bar.you) for bar in histogram.bars if bar.count]
    assert filled == [(0, 19, 8, True), (20, 39, 2, False), (220, 239, 1, False)]
