import pytest

from jteam import janus
from tests import monkey
from tests.screens.house import answer, geared, offered, with_every_kind
from tests.tab import Tab


def test_an_answer_is_saved_as_it_is_typed_and_is_one_step():
    tab = Tab("check")
    answer(tab, "janus", "tie", "Roll again")
    assert [rule["text"] for rule in tab.save["house"].values()] == ["Roll again"]
    assert [(entry["title"], entry["lines"]) for entry in tab.log] == [
        ("Our table says: tie", ["Roll again"])
    ]
    tab.undo()
    assert tab.save["house"] == {}


def test_typing_past_a_limit_keeps_the_last_text_that_fitted():
    tab = monkey.furnished("party")
    tab.tap("Thrudd …")
    tab.type("Notes", "Short", "Short" * 4001, "Short" * 4002)
    assert tab.sheet("Thrudd")["notes"] == "Short"
    answer(tab, "janus", "tie", "Short")
    tab.type("Our table says", "Short" * 201, "Short" * 202)
    assert [rule["text"] for rule in tab.save["house"].values()] == ["Short"]
    assert "An answer can hold 1,000 letters" in tab.view().text


def test_a_modifier_can_be_for_the_tables_own_move_or_a_moves_first_word():
    tab = with_every_kind()
    offered(tab, "spacecrew", "Bribe +2 to haggle", "Beacon +1 to docking")
    tab.open("crew")
    for move, modifier in (("Haggle (house rule)", "Bribe"), ("Docking Issues", "Beacon")):
        tab.choose(move)
        on_offer = [name for name in ("Bribe", "Beacon") if tab.view().buttons(name + "…")]
        assert on_offer == [modifier]


def test_a_tables_moves_are_listed_with_the_games():
    tab = with_every_kind()
    tab.open("ours", states={"ours": {"game": "spacecrew", "page": "moves", "show": "page"}})
    assert ("Haggle" in tab.view().text, "Fined" in tab.view().text) == (True, False)


@pytest.mark.parametrize(
    ("game", "about", "query"),
    [
        ("janus", "tie", "contest.dice_a=7&contest.dice_b=7"),
        ("janus", "past_six", "sleep.long=5&sleep.hours=0"),
        ("janus", "full_row", "wounds.boxes=4"),
        ("spacecrew", "stress_miss", "stress.dice=2"),
        ("spacecrew", "jaded_miss", "jaded.dice=2"),
        ("spacecrew", "payout", "job.dice=11"),
        ("spacecrew", "lifestyle_levels", "lifestyle.level=2"),
        ("spacecrew", "badly_wounded", "complication.picks=wounded"),
    ],
)
def test_a_calculator_shows_the_answer_that_bears_on_it(game, about, query):
    tab = Tab("check")
    answer(tab, game, about, "<b>So")
    tab.open(query.partition(".")[0], query=query)
    assert f"Our table says {about}: <b>So" in tab.view().text
    assert "up to the MC" not in tab.view().text


def test_a_result_keeps_the_answer_that_it_was_rolled_under():
    tab = monkey.furnished("crew")
    answer(tab, "spacecrew", "stress_miss", "Panic")
    tab.open("crew")
    tab.choose("Stressed out")
    assert "Our table says stress_miss: Panic" in tab.view().text
    tab.tap(2)
    assert tab.log[-1]["lines"][-1] == "Our table says. stress_miss: Panic"
    tab.open("spacecrew-house")
    tab.tap("Change…", "Delete…")
    tab.open("crew")
    assert tab.view().text.count("Panic") == 1


def test_an_offered_modifier_is_for_one_call():
    tab = geared("Boots +1 Physical")
    offered(tab, "janus", "Darkness -2", "Cover +1 defence")
    tab.open("party")
    assert not tab.view().buttons("Cover…")
    tab.tap("Physical", "Darkness −2", "Real dice for Thrudd", 7)
    assert tab.log[-1]["lines"][-1].endswith("Boots (house rule) +1, Darkness (house rule) −2 = 10")
    tab.tap("Social")
    assert tab.view().buttons("+5 Physical ") and tab.view().buttons("+3 In Close ")


def test_both_kinds_count_in_a_moves_chances_and_its_roll():
    tab = monkey.furnished("crew")
    offered(tab, "spacecrew", "Hurry -1", "Beacon +2 docking issues")
    tab.open("crew")
    tab.tap("Mara’s sheet…", "Gear…")
    tab.type("New gear", "Shades +3 Cool")
    tab.tap("Add gear", "Hurry −1")
    assert not tab.view().buttons("Beacon…")
    assert tab.view().results["strong"] == str(21 / 36)
    tab.tap(7)
    assert (
        tab.log[-1]["lines"][-1]
        == "Dice 7, Cool +1, Shades (house rule) +3, Hurry (house rule) −1 = 10"
    )
    assert "Hurry (house rule) −1." not in tab.view().text


def test_gear_gives_the_same_odds_on_the_fight_screen_in_a_duel_and_in_fair():
    tab, chances = geared("Club -1 attack", "Flu -3 defence"), []
    tab.open("fight")
    tab.tap("Chance of winning")
    chances.append(1 - float(tab.view().results["chance"]))
    tab.open("duel")
    tab.choose("Side A", "Thrudd")
    tab.choose("Side B", "Pee-Wee")
    chances.append(float(tab.view().results["chance"]))
    tab.open("fair")
    tab.choose("Saved character", "Thrudd")
    tab.type("Opposing modifier", "-1")
    chances.append(float(tab.view().results["chance"]))
    expected = janus.fight_odds(janus.Fight(janus.Fighter(2, 0), janus.Fighter(-1))).chance
    assert chances == pytest.approx([expected] * 3)


def test_a_named_call_is_offered_wherever_a_call_is_made():
    tab = with_every_kind()
    tab.tap("Drive")
    assert "Drive: Technical, Physical" in tab.view().text
    tab.tap("Thrudd …", "Drive +2…")
    assert tab.log[-1]["lines"][0].startswith("Technical, Physical")
    assert tab.view().buttons("Again: Drive…")
    tab.choose("Head to head")
    tab.choose("Opponent", "Pee-Wee")
    assert "Drive (house rule)" in tab.view().options("Opponent’s call")
    tab.open("fight")
    tab.tap("Thrudd’s call…", "Drive")
    assert tab.sheet("Thrudd")["usual"]["attack"]["call"] == "Technical, Physical"
    for name in ("modifier", "fair", "ranking"):
        tab.open(name)
        assert tab.view().buttons("Drive"), name


def test_a_call_is_named_and_its_poles_picked_by_pair():
    tab = Tab("janus-house")
    tab.tap("Name a call")
    tab.type("Name", "Sneak")
    for option in ("Physical", "Neither"):
        tab.choose(option)
    assert [(r["name"], r["poles"]) for r in tab.save["house"].values()] == [("Sneak", "Physical")]


def test_a_calls_only_pole_can_be_cleared_before_the_next_is_chosen():
    tab = Tab("janus-house")
    tab.tap("Name a call")
    tab.type("Name", "Sneak")
    tab.choose("Neither")
    assert "Call for at least one pole" in tab.view().text
    tab.choose("Physical")
    assert [rule["poles"] for rule in tab.save["house"].values()] == ["Physical"]
    assert tab.view().errors == []


@pytest.mark.parametrize("screen", ["crew", "crewmate"])
def test_deleting_what_is_picked_or_chosen_leaves_the_screen_usable_and_the_log_true(screen):
    tab = with_every_kind()
    tab.browser["real_dice"] = True
    tab.open(screen, query="who=" + tab.key("crew", "Mara"))
    tab.choose("Haggle (house rule)") if screen == "crew" else tab.tap("Haggle…")
    tab.tap(8, "Fined (house rule)")
    rolled, other = tab.log[-1], Tab("spacecrew-house", storage=tab.storage)
    other.tap("Change Haggle", "Delete Haggle", "Change Fined", "Delete Fined")
    tab.send()
    tab.tap("Ship damage", "Apply")
    assert tab.log[-1]["title"] == "Mara’s Haggle (house rule) roll: complications"
    assert rolled in tab.log and "Take a risk" in tab.view().text
