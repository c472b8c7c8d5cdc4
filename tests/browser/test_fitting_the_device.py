"""What Party and Crew have in sight on an upright phone, a phone on its side and a desktop."""

import json

import pytest
from playwright.sync_api import expect

from jteam.play import crew
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader
from tests.browser.reader import Reader
from tests.browser.test_glance import in_sight, starting, thumb_on


def resize(reader, width, height):
    reader.page.set_viewport_size({"width": width, "height": height})


def box_of(reader, selector):
    return reader.page.locator(selector).first.bounding_box()


def test_a_crew_of_five_and_the_outcomes_are_in_sight_with_either_kind_of_dice(device):
    thumb = thumb_on(device, "crew", "crew")
    everything = thumb.page.locator(".tabs a, .cells, .outcomes, .dock button:visible")
    resize(thumb, 360, 740)
    assert in_sight(everything)
    assert box_of(thumb, ".panel")["y"] <= 56
    assert box_of(thumb, ".dock")["y"] >= 630
    resize(thumb, 844, 390)
    assert in_sight(everything)
    thumb.use_real_dice()
    assert in_sight(everything)
    assert thumb.inspect("smallTargets") == []
    resize(thumb, 360, 740)
    assert in_sight(everything)

    thumb.tap(11, "Vesna Ilic")
    thumb.press(thumb.field("Docking Issues"))
    assert in_sight(thumb.page.locator(".outcomes, .dock"))


def test_the_outcomes_are_back_in_sight_under_each_result(device):
    thumb = thumb_on(device, "crew", "crew")
    resize(thumb, 360, 740)
    result_and_next_roll = thumb.page.locator(".move-results, .outcomes, .dock")
    thumb.use_real_dice()
    thumb.tap(11)
    assert in_sight(result_and_next_roll)
    thumb.tap(7, "Ship damage", "Apply")
    assert in_sight(result_and_next_roll)
    resize(thumb, 844, 390)
    thumb.tap(11)
    assert in_sight(result_and_next_roll)


PHONES = pytest.mark.parametrize("size", [(360, 740), (844, 390)], ids=["upright", "sideways"])


def crew_with_real_dice(device, size):
    """Open Crew for a reader who may scroll to what they tap."""
    thumb = thumb_on(device, "crew", "crew")
    reader = Reader(thumb.page, thumb.url, thumb.faults)
    resize(reader, *size)
    reader.use_real_dice()
    return reader


def shows_next_roll(reader):
    return in_sight(reader.page.locator("[data-next-outcomes] .outcomes, .dock"))


@PHONES
def test_the_outcomes_are_in_sight_after_a_long_result_and_after_undo(device, size):
    reader = crew_with_real_dice(device, size)
    reader.press(reader.field("Docking Issues"))
    reader.tap(8, "Ship damage", "Stress", *[starting("Tam, Stress: more")] * 2, "Apply")
    assert shows_next_roll(reader)
    assert in_sight(reader.page.locator(".move-results .report-title"))

    reader.tap(8)
    reader.button("Apply").scroll_into_view_if_needed()
    reader.tap(starting("Undo"))
    assert shows_next_roll(reader)


@PHONES
def test_the_outcomes_are_in_sight_when_crew_is_opened_again(device, size):
    reader = crew_with_real_dice(device, size)
    reader.tap(11)
    reader.press(reader.field("Jaded"))  # This move has the longest text.
    reader.go_to_screen("Log")
    reader.go_to_screen("Crew")
    expect(reader.page.locator(".move-results")).to_contain_text("10+")
    reader.page.wait_for_function("scrollY > 0")
    assert shows_next_roll(reader)


@PHONES
def test_an_unpaid_job_comes_before_the_next_move_unless_the_referee_puts_it_off(device, size):
    reader = crew_with_real_dice(device, size)
    reader.press(reader.field("Lead a job"))
    reader.tap(12)
    assert in_sight(reader.button("Pay 1 credit"))
    expect(reader.page.locator(".dock")).to_have_count(0)

    reader.tap("Make another move first")
    assert shows_next_roll(reader)
    reader.press(reader.field("Take a risk"))
    reader.tap(11)
    assert shows_next_roll(reader)
    assert in_sight(reader.page.locator(".move-results .reports"))
    reader.tap("Pay 1 credit")
    assert shows_next_roll(reader)


@PHONES
def test_a_result_stays_in_sight_above_unpaid_jobs_and_owed_rolls(device, size):
    reader = crew_with_real_dice(device, size)
    reader.press(reader.field("Lead a job"))
    reader.tap(12, "Make another move first")
    reader.press(reader.field("Take a risk"))
    reader.tap(7, "Harm", *[starting(f"{name}, Harm: more") for name in ("Mara", "Tam", "Tam")])
    reader.tap("Apply")
    assert in_sight(reader.page.locator(".move-results .reports"))
    expect(reader.page.locator(".move-results .outcomes")).to_have_count(2)

    reader.tap(starting("Real dice for Tam"), 2)
    expect(reader.page.locator(".move-results .reports")).to_contain_text("You are gone")
    assert in_sight(reader.page.locator(".move-results .reports"))

    reader.tap(starting("Real dice for Mara"), "Make another move first")
    expect(reader.page.locator(".dock")).to_contain_text("Tap a name")
    assert in_sight(reader.page.locator(".who").first)


def test_an_owed_roll_lists_its_outcomes_before_it_is_rolled(device):
    thumb = thumb_on(device, "crew", "crew")
    thumb.use_real_dice()
    thumb.tap(7, "Harm", *[starting(f"{name}, Harm: more") for name in ("Okoro", "Okoro", "Tam")])
    thumb.tap("Apply")
    expect(thumb.page.locator(".outcomes")).to_contain_text("You are gone")
    assert in_sight(thumb.page.locator(".outcomes, .owed .btn"))


def test_a_long_name_stays_beside_its_tracks_on_a_small_phone(device):
    campaign = crew.add(EMPTY, "Marguerite Okonkwo", {}, 20).campaign
    reader = device(viewport={"width": 360, "height": 740})
    reader.store(json.dumps(campaign_json_reader.HEADER | campaign)).open("play/crew/")
    name, harm, credit = [
        box_of(reader, part) for part in (".who", ".tracks-and-credit > span", ".credit-balance")
    ]
    assert name["x"] + name["width"] <= harm["x"]
    assert credit["y"] == harm["y"]


def test_a_long_name_does_not_make_the_pad_cover_the_outcomes(device):
    campaign = EMPTY
    for name in ("Marguerite Okonkwo of the Outer Belt", "Okoro", "Vesna", "Tam", "Cook"):
        campaign = crew.add(campaign, name, {}, 20).campaign
    reader = device(viewport={"width": 360, "height": 740})
    reader.store(json.dumps(campaign_json_reader.HEADER | campaign)).open("play/crew/")
    reader.use_real_dice()
    assert shows_next_roll(reader)
    reader.press(reader.field("Docking Issues"))
    assert shows_next_roll(reader)


def test_the_tabs_keep_to_one_row_and_give_way_to_search(reader):
    tabs = reader.furnish().open("play/party/").page.locator(".tabs a")
    for width in (320, 360, 412):
        resize(reader, width, 740)
        assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1, width
        assert in_sight(tabs), width
    reader.tap("Search")
    assert in_sight(reader.page.get_by_role("textbox", name="Search"))


def test_party_fits_each_device(device):
    thumb = thumb_on(device, "party", "characters")
    page = thumb.page
    resize(thumb, 844, 390)
    thumb.tap("Physical", "Real dice for Bartholomew")
    assert in_sight(page.locator(".totals")) and in_sight(thumb.button("Roll for Bartholomew"))
    pad = box_of(thumb, ".totals")
    assert pad["x"] + pad["width"] < box_of(thumb, ".people")["x"]
    thumb.tap(7)

    resize(thumb, 1280, 800)
    summaries = page.locator(".sheet-summary")
    expect(summaries.first).to_contain_text("3 Ranged, 2 Technical, 1 Broad")
    assert (summaries.count(), in_sight(summaries.locator(".progress-boxes"))) == (3, True)

    resize(thumb, 360, 740)
    expect(summaries.first).to_be_hidden()
    thumb.open_sheet("Cyrus Vale")
    expect(page.locator(".sheet")).to_be_visible()
    assert 48 <= box_of(thumb, "li:has(> .sheet)")["y"] <= 64


def test_the_menu_leads_away_from_a_play_screen(reader):
    reader.open("play/party/").tap("Menu")
    expect(reader.page.locator(".md-sidebar--primary")).to_be_in_viewport(ratio=0.9)
