"""Space Crew's table aids, and the rulings that its rule boxes must carry into the booklet."""

import itertools
import math
from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.tab import Tab, View

THROWS = [a + b for a, b in itertools.product(range(1, 7), repeat=2)]


def page(site, name):
    return View((site / "spacecrew" / name / "index.html").read_text(encoding="utf-8"))


def average_healing(modifier, complications):
    """Count every throw and every pick of 4 harm or 3 stress, at 1 credit a point."""
    picks = list(itertools.product((4, 3), repeat=complications))
    bills = [sum(pick) for throw in THROWS for pick in picks if 7 <= throw + modifier <= 9]
    return Fraction(sum(bills), len(THROWS) * len(picks))


def pay_row(players):
    """A row of the pay table, from the page's stated assumptions and without the package."""
    healing = players * average_healing(1, 1) + average_healing(players, 1) + average_healing(1, 2)
    lifestyle = 2 * players + 1
    paid = Fraction(len([throw for throw in THROWS if throw + players >= 7]), len(THROWS))
    total = healing + lifestyle
    row = (players, f"{float(healing):.1f}", lifestyle, f"{float(total):.1f}")
    return [str(cell) for cell in (*row, math.ceil(total / paid))]


def test_the_pay_table_agrees_with_a_count_of_every_throw(site):
    cells = [each["text"].strip() for each in page(site, "jobs").elements if each["tag"] == "td"]
    cells = cells[cells.index("2") :]  # The table of jobs comes first.
    assert cells == [cell for players in (2, 3, 4, 5) for cell in pay_row(players)]
    assert cells[-5:] == ["5", "11.5", "11", "22.5", "23"]


def test_the_first_jobs_moves_open_with_a_modifier_and_no_dice(site):
    links = [urlsplit(link["href"]) for link in page(site, "first-job").having("data-try")]
    assert [dict(parse_qsl(link.query)) for link in links] == [
        {"lifestyle.level": "1", "lifestyle.npcs": "yes"},
        {"risky.modifier": "+2"},
        {"risky.modifier": "+1"},
        {"risky.modifier": "−1"},
        {"job.modifier": "+3"},
        {"docking.modifier": "+2"},
        {"docking.modifier": "+1"},  # for a table that docks with Cool
        {"dying.modifier": "+2"},
        {"stress.modifier": "+2"},
        {"jaded.modifier": "+2"},
    ]


def test_one_tap_seats_five_player_characters_and_an_npc():
    tab = Tab("sample")
    tab.tap("Play with this crew")
    crew = {member["name"]: member["npc"] for member in tab.save["crew"].values()}
    players = dict.fromkeys(["Vesper", "Juno", "Bram", "Odile", "Tam"], False)
    assert crew == players | {"Pocket": True}


@pytest.mark.parametrize(
    "words",
    [
        "takes no share of harm or stress",
        "The MC may waive an NPC",
        "Share out the whole of a complication before anyone rolls",
        "not counting yourself",
        "the next time that the ship docks",
        "however many NPCs there are",
    ],
)
def test_a_ruling_that_play_needs_is_in_a_rule_box_of_the_booklet(site, words):
    boxes = [
        each for each in page(site, "booklet").having("class") if each["class"] == "boxed rule"
    ]
    assert any(words in " ".join(box["text"].split()) for box in boxes)
