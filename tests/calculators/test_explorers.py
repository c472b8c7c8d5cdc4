import csv
import io
from urllib.parse import unquote

import pytest

from jteam.book.charts import plots
from jteam.charts import Chart
from tests import monkey
from tests.calculators.cases import THRUDD, query
from tests.site.test_blocks import render
from tests.tab import Tab, View


def tables(view):
    downloads = [unquote(link["href"].partition(",")[2]) for link in view.having("download")]
    return [list(csv.reader(io.StringIO(text))) for text in downloads]


def explored(name, extra="", **fields):
    return tables(Tab(name, query=query(name, fields) + extra).view(name))


def column(table, index=1):
    return {row[0]: float(row[index]) for row in table[1:]}


def test_fixed_charts():
    extra_die, automatic = tables(View(render("/// chart | checks ///")))
    assert (column(extra_die, 3)["-6"], column(automatic, 3)["-6"]) == (1 / 72, 1 / 36)
    (crew,) = tables(View(render("/// chart | crew ///")))
    assert (column(crew, 3)["4"], column(crew, 3)["5"]) == (1 / 36, 0)


def test_is_this_fight_fair():
    wins, initiative, rounds, wounds = explored(
        "fair", stats=THRUDD, call="Physical,In Close", opponent="2"
    )
    assert column(wins)["2"] == pytest.approx(0.869100, abs=1e-6)
    assert column(wins)["3"] == pytest.approx(0.5)
    assert max(column(initiative), key=column(initiative).get) == "3"
    assert sum(column(rounds).values()) == pytest.approx(1)
    assert sum(int(n.rstrip("+")) * p for n, p in column(rounds).items()) == pytest.approx(
        11.4466, abs=0.002
    )
    assert [sum(column(wounds, side).values()) for side in (1, 2)] == pytest.approx([1, 1])


@pytest.mark.parametrize("opponent", ["-30", "30"])
def test_a_hopeless_fight_still_has_its_charts(opponent):
    assert len(explored("fair", stats=THRUDD, call="Mental", opponent=opponent)) == 4


def test_the_headline_of_a_fair_fight_comes_with_the_first_slice():
    tab = Tab("fair", play=False)
    tab.exchange({"widget": "fair", "action": "set", "arguments": ["opponent", "-7"]})
    assert "fair" in tab.act("fair", "work")["percent_done"]
    assert ("chance" in tab.view().results, tables(tab.view())) == (True, [])


def test_the_death_spiral():
    (table,) = explored("spiral", a="1")
    assert (len(table), len(table[0])) == (16, 16)
    assert column(table)["0"] == pytest.approx(0.869100, abs=1e-6)
    assert column(table, 15)["0"] < 0.5 < column(table)["14"]


def test_the_death_spirals_tables_and_picture_each_say_which_way_they_lie():
    view = Tab("spiral", query=query("spiral", {"a": "0"})).view()
    first_table = next(e for e in view.elements if e["tag"] == "table")["text"].split()
    assert " ".join(first_table).startswith(
        "Your chance to win, by wound boxes Their boxes You have 0 You have 1"
    )
    own, theirs = ([e["text"] for e in view.elements if e["tag"] == "td"][n] for n in (1, 4))
    assert float(own[:-1]) < 50 < float(theirs[:-1])
    assert "From left to right: Their boxes." in view.text
    assert "From top to bottom: Your boxes." in view.text


def test_the_ranking():
    tab = Tab("ranking")
    tab.act("ranking", "list/usual")
    ranks, aptitude = tables(tab.view("ranking"))
    assert len(column(ranks)) == 192
    assert [round(mean, 2) for mean in column(aptitude).values()] == [-0.22, 0.17, 0.44, 0.83]
    assert explored("ranking", calls="Physical")[0][1][1] == "5.0"


def test_the_ranking_follows_the_rounding_switch():
    worst = [
        explored("ranking", extra, calls="Mental,Social")[0][-1][1]
        for extra in ("", "&ruling.rounding=toward_zero")
    ]
    assert worst == ["-3.0", "-2.0"]


def test_a_run_of_nights():
    (table,) = explored("nights", nights="3", night_1="5,5", night_2="5", night_3="7")
    assert table[-1] == ["3", "5.0", "0.0", "1.0", "0.0"]


def test_a_saved_character_can_be_picked():
    tab = monkey.furnished("fair")
    tab.choose("Saved character", "Pee-Wee")
    assert float(tab.view("fair").results["chance"]) == pytest.approx(0.000489649)


def test_csv_keeps_text_as_text():
    chart = Chart("T", "=1+1", ['a,"b"', "@x", -2], {"+n": [0, 0.5, 1]})
    rows = list(csv.reader(io.StringIO(chart.csv())))
    assert [row[0] for row in rows] + rows[0][1:] == ["'=1+1", 'a,"b"', "'@x", "-2", "'+n"]


@pytest.mark.parametrize(
    ("ys", "cause"), [([0.5], "1 numbers for 2"), ([0, 2], "chance"), ([0, float("nan")], "chance")]
)
def test_a_bad_chart_is_refused(ys, cause):
    with pytest.raises(ValueError, match=cause):
        Chart("T", "x", [1, 2], {"y": ys})


def test_a_night_that_is_no_longer_in_the_run_is_not_refused():
    tab = Tab("nights", query="nights.nights=3")
    tab.type("Night 3 hours", "")
    assert tab.view().errors == ["night_3"]
    assert "Night 3 hours is empty" in tab.view().text
    tab.tap("Nights: less")
    assert not tab.view().errors and "Night 3" not in tab.view().text
    assert "Long-term levels each morning" in tab.view().text


def test_fair_names_the_wounds_and_refuses_those_who_cannot_fight_by_cause():
    link = query("fair", {"stats": THRUDD, "call": "Physical,In Close", "opponent": "3"})
    hurt = Tab("fair", query=link + "&fair.wounds=3&fair.fatigue=3").view().text
    assert "+1 with 3 boxes (−2) against +3" in hurt
    assert "Fatigue 3 (−2) is already counted in the +1." in hurt
    for marks, why in (("wounds=15", "incapacitated"), ("fatigue=6", "unconscious")):
        assert (
            f"is {why}, and cannot fight." in Tab("fair", query=f"{link}&fair.{marks}").view().text
        )


def test_the_usual_calls_give_the_readers_list_back():
    tab = Tab("ranking", query="ranking.calls=Social;Ranged")
    own = tables(tab.view())
    tab.tap("The 18 usual calls")
    assert tables(tab.view()) != own
    tab.tap("The 18 usual calls")
    assert tables(tab.view()) == own


def drawn(*given, **named):
    return View(plots.plot(Chart("T", "x", *given, **named)).text)


def test_a_chart_shows_every_name_whole():
    names = [f"Build {letter} of ours" for letter in "ABCDEFGHIJKL"]
    assert all(name in drawn(names, {"y": [0.5] * 12}, "columns").text for name in names)
    rows = {"Light armour": [0.1], "Heavy armour": [0.2]}
    assert all(
        name in drawn([1], rows, "heat").text.partition("From left to right")[0] for name in rows
    )


def test_a_chart_shows_small_numbers_one_point_and_nothing():
    small = drawn([1, 2], {"y": [0.004, 0.0001]}, "ranking", False).text
    assert "0.0040" in small and "0.00010" in small
    assert "0.004" in drawn([1, 2], {"y": [0.004, 0]}, chances=False).text
    (line,) = drawn([1], {"y": [0.5]}).having("points")
    assert len(set(line["points"].split())) == 2
    assert "every value is 0" in drawn([1, 2], {"y": [0, 0]}).text


def test_a_ranking_is_in_order_whatever_order_it_is_given():
    ranked = drawn("abcdefghij", {"y": [1, 5, 5, 2, 0, 0, 0, 0, 0, 9]}, "ranking", False)
    assert [letter for letter in ranked.text if letter.isalpha()] == list("jbcdaefghi")


@pytest.mark.parametrize(
    ("top", "labels"),
    [(3e7, "0 10M 20M 30M"), (1e4, "0 2.5k 5k 7.5k 10k"), (1e-4, "0 2.5e−5 5e−5 7.5e−5 1e−4")],
)
def test_an_axis_has_short_labels(top, labels):
    chart = drawn([1], {"y": [top]}, chances=False)
    assert [e["text"] for e in chart.having("class") if e["class"] == "y"] == labels.split()
