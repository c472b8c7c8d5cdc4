"""What Party and a player's page show as chosen is what they roll."""

import random
import re

import pytest

from jteam import janus
from jteam.janus.stats import POLES
from tests import monkey
from tests.screens.chosen import checks_logged, pressed, ticked
from tests.screens.house import offered

SITUATION = "Bonus or penalty"
OPPOSITION = ("Easy 6+", "Medium 8+", "Hard 10+", "Head to head")
NAMED = {"Darkness −2": "Darkness (house rule) −2", "Rain −1": "Rain (house rule) −1"}
SKILLS = {"Rifle": 3, "Stealth": 6}
SKILL_BONUSES = {"None": 0, "Rifle": 1, "Stealth": 2}


def table(screen):
    """A screen where everyone has the same skills, and two house modifiers are on offer."""
    tab = monkey.furnished("party")
    for key, sheet in tab.save["characters"].items():
        for skill in [name for name in SKILLS if name != "Rifle" or not sheet["skills"]]:
            tab.fill("party", new_skill=skill)
            tab.act("party", f"sheet:{key}/add_skill")
        for skill_key, skill in tab.save["characters"][key]["skills"].items():
            tab.act("party", f"sheet:{key}/skill:{skill_key}/set", "xp", SKILLS[skill["name"]])
    offered(tab, "janus", "Darkness -2", "Rain -1")
    tab.open(screen)
    if screen == "character":
        tab.tap("Pee-Wee")
    return tab


def test_the_difficulty_stays_until_it_is_changed():
    tab = table("party")
    tab.choose("Easy 6+")
    tab.tap("Social", "Roll for all", "Physical", "Ranged", "Real dice for Thrudd", 5)
    assert checks_logged(tab)[-1] == "Thrudd: Success, 6"
    assert tab.log[-1]["lines"][0] == "Physical, Ranged, against Easy 6+"


def test_three_poles_stay_allowed_after_a_roll():
    tab = table("party")
    tab.tap("More")
    tab.choose("Three or four poles")
    tab.tap("Social", "Roll for all", "Technical", "Physical", "Ranged", "Roll for Thrudd")
    assert tab.log[-1]["lines"][0] == "Technical, Physical, Ranged, against Medium 8+"


def test_a_new_party_has_no_recent_call():
    assert table("party").view().buttons("Again…") == []


def test_again_brings_back_the_whole_call():
    tab = table("party")
    tab.choose("Head to head")
    tab.choose("Opponent", "Pee-Wee")
    tab.choose("Opponent’s call", "Social")
    tab.choose("Skill", "Rifle")
    tab.tap("Physical", SITUATION + ": more", "Darkness −2", "Real dice for Thrudd", 7, 7)
    first = tab.log[-1]
    tab.choose("Easy 6+")
    tab.tap("Mental", "Rain −1", "Roll for all")
    tab.tap("Again: Physical …Against Pee-Wee (Social) · Rifle · bonus +1 · Darkness −2")
    tab.tap("Real dice for Thrudd", 7, 7)
    assert (tab.log[-1]["title"], tab.log[-1]["lines"]) == ("Thrudd: Wins, 11", first["lines"])


def test_a_call_against_someone_who_has_fallen_is_not_offered_again():
    tab = table("party")
    tab.choose("Head to head")
    tab.choose("Opponent", "Pee-Wee")
    tab.tap("Physical", "Roll for Thrudd", "Pee-Wee Unhurt")
    assert "Tap one to roll it" not in tab.view().text
    tab.tap("Wound box 15…")
    assert tab.view().buttons("Again…") == []


def test_recent_calls_in_an_older_draft_still_work():
    tab = table("party")
    tab.open("party", states={"party": {"recent": "Ranged;hard;Rifle\nSocial;easy;"}})
    tab.tap("Again: Ranged…", "Real dice for Thrudd", 7)
    assert tab.log[-1]["title"] == "Thrudd: Failure, 6"
    assert len(tab.view().buttons("Again…")) == 2


def test_a_players_page_stays_head_to_head_and_its_modifiers_end_with_the_roll():
    tab = table("character")
    tab.browser["real_dice"] = True
    tab.choose("Head to head")
    tab.type("Opponent’s modifier", "+2")
    tab.tap("Darkness −2", "+0 Social ", 7, 7, "+2 Social ", 7, 7)
    assert checks_logged(tab) == ["Pee-Wee: Loses, 7", "Pee-Wee: Ties, 9"]


def test_a_sheets_tiles_use_the_skill_on_show_and_a_tapped_modifier_once():
    tab = table("party")
    tab.browser["real_dice"] = True
    tab.choose("Skill", "Stealth")
    tab.tap("Social", "Roll for all", "Pee-Wee Unhurt", "Rain −1")
    tab.tap("+4 Mental ", 7, "+5 Mental ", 7)
    assert checks_logged(tab)[-2:] == ["Pee-Wee: Success, 11", "Pee-Wee: Success, 12"]


def test_a_refused_rivals_modifier_does_not_stop_a_check():
    tab = table("party")
    tab.choose("Head to head")
    tab.type("Opponent’s modifier", "x")
    tab.choose("Easy 6+")
    tab.tap("Social", "Real dice for Pee-Wee", 4)
    assert checks_logged(tab) == ["Pee-Wee: Success, 6"]


class Shown:
    """The call as a reader sees it in the controls."""

    def __init__(self, view):
        labels = [label["text"] for label in view.having("for")]
        self.poles = {chip for chip in pressed(view) if chip in POLES}
        stated = [each["text"] for each in view.having("class") if each["class"] == "called"]
        if stated and not self.poles:  # a player's page names the call above its pad
            self.poles = {pole for pole in POLES if pole in stated[0]}
        self.named = {NAMED[chip] for chip in pressed(view) if chip in NAMED}
        (self.against,) = [label for label in ticked(view) if label in OPPOSITION]
        self.skill_bonus = SKILL_BONUSES[view.value("Skill")]
        self.situation = number(view.value(SITUATION))
        self.rival = self.their_call = self.their_modifier = None
        if "Opponent’s modifier" in labels:
            self.rival, self.their_modifier = "Rival", number(view.value("Opponent’s modifier"))
        elif "Opponent’s call" in labels:
            self.rival, self.their_call = view.value("Opponent"), view.value("Opponent’s call")


def number(text):
    return int(text.replace("−", "-") or 0)


def term(working, label):
    found = re.search(label + r"[^,+−]* ([+−]\d+)", working)
    return number(found[1]) if found else 0


def assert_rolled_as_shown(tab, entry, shown):
    poles, _, against = entry["lines"][0].partition(", against ")
    workings = [line for line in entry["lines"] if "Dice " in line]
    assert set(poles.split(", ")) == shown.poles
    assert term(workings[0], "Experience") == shown.skill_bonus
    assert term(workings[0], "(?:Bonus|Penalty)") == shown.situation
    assert {text for text in NAMED.values() if text in workings[0]} == shown.named
    if shown.against != "Head to head":
        assert (against, len(workings)) == (shown.against, 1)
        return
    assert against.startswith(shown.rival + "’s ")
    if shown.their_call is None:
        assert term(workings[1], "Modifier") == shown.their_modifier
    else:
        theirs = poles if shown.their_call == "The same" else shown.their_call
        expected = janus.modifier(janus.Stats.parse(tab.sheet(shown.rival)["stats"]), theirs).total
        assert term(workings[1], "Stats") == expected


def _button_kind(button):
    """Sort a button by what a reader would take it for, or return None if it is not for rolling."""
    text, group = button.get("aria-label", button["text"]), button["parent"].get("aria-label", "")
    if text in POLES or text in NAMED:
        return "pole" if text in POLES else "house modifier"
    if group == "Roll a call":
        return "tile"
    if "dice total" in group or "extra die" in group:
        return "key"
    for start in (
        "Again",
        "Roll",
        "Real dice",
        "Bonus or penalty",
        "Opponent’s modifier",
        "Cancel",
    ):
        if text.startswith(start):
            return start
    return "fold" if re.match("More|Another call|.* Unhurt$", text) else None


def taps_on_offer(view):
    """Return what can be tapped, by kind. As in a browser, what is chosen already sends nothing."""
    taps = {}
    for button in view.having("data-do"):
        taps.setdefault(_button_kind(button), []).append(button["data-do"].split("|"))
    taps.pop(None)
    for each in view.elements:
        field = each["parent"] if each["tag"] == "option" else each
        is_one_of_several = each["tag"] == "option" or each.get("type") == "radio"
        if is_one_of_several and "selected" not in each and "checked" not in each:
            text = each["value"]
        elif each.get("type") == "checkbox" and "poles" in each["parent"]["text"]:
            text = "no" if "checked" in each else "yes"
        else:
            continue
        words = [field["data-route"] + "set", field["data-field"], text]
        taps.setdefault(field["data-field"].partition(".")[0], []).append(words)
    return taps


def tap_at_random(tab, view, chooser):
    """Make one tap, reload or undo. Return its kind, and the words of its action."""
    taps = taps_on_offer(view)
    kinds = [*sorted(taps), "reload"]
    if "key" in taps:
        kinds += ["key"] * 4
    if tab.history.next("undo")["place"][0].endswith(f"/{tab.current}/") and checks_logged(tab):
        kinds.append("undo")
    kind, words = chooser.choice(kinds), []
    tab.browser["real_dice"] = chooser.random() < 0.3
    if kind == "reload":
        tab.reload()
    elif kind == "undo":
        tab.undo()
    else:
        words = chooser.choice(taps[kind])
        tab.act(tab.current, *words)
    return kind, words


@pytest.mark.parametrize("screen", ["party", "character"])
def test_every_roll_is_logged_as_the_screen_showed_it(screen):
    tab, chooser = table(screen), random.Random(screen)
    view, known, rolls = tab.view(), {entry["id"] for entry in tab.log}, 0
    for _ in range(400):
        shown = Shown(view)
        kind, words = tap_at_random(tab, view, chooser)
        view = tab.view()
        if kind == "tile":
            shown.poles = set(words[-1].split(", "))
        for entry in tab.log:
            if entry["id"] not in known and kind != "undo":
                assert_rolled_as_shown(tab, entry, shown)
                rolls += 1
            known.add(entry["id"])
        if kind not in ("difficulty", "Again", "undo"):
            assert Shown(view).against == shown.against
    assert rolls >= 25
