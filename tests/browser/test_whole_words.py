"""No name or label breaks in mid-word on a narrow phone, in the states that play reaches."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(params=[320, 360])
def phone(request, device):
    return device(viewport={"width": request.param, "height": 740})


def test_sharing_out_two_complications_in_the_calculator(phone):
    phone.open("spacecrew/complications/?complication.count=2&complication.crew=2")
    phone.tap("Harm", "Stress", within="complication")
    expect(phone.widget("complication").locator(".shares.of-2")).to_contain_text("Crewmate 1")
    assert phone.inspect("brokenWords") == []
    assert phone.inspect("tooWide") == []


def test_sharing_out_two_complications_among_a_saved_crew(phone):
    phone.open("spacecrew/referee/").tap("Play with this crew")
    phone.page.wait_for_selector("[data-screen=crew]")
    phone.ready().press(phone.field("Docking Issues"))
    phone.tap(8, "Harm", "Stress")
    expect(phone.page.locator(".shares.of-2")).to_be_visible()
    assert phone.inspect("brokenWords") == []


def test_an_evening_of_the_j_team(phone):
    phone.open("play/party/").add_character("Bartholomew")
    phone.call().tap("Roll for all")
    phone.press(phone.field("Head to head"))
    expect(phone.field("Opponent’s modifier")).to_be_visible()
    assert phone.inspect("brokenWords") == []
    phone.tap("Rest or sleep")
    expect(phone.button("Apply the rest")).to_be_visible()
    assert phone.inspect("brokenWords") == []
    phone.go_to_screen("Fight")
    phone.field("Opponents").fill("Velociraptor x2 +1")
    phone.tap("Start the fight", "Roll the round")
    expect(phone.page.locator(".blows")).to_contain_text("Velociraptor")
    assert phone.inspect("brokenWords") == []


def test_the_tabs_of_both_games_at_any_width(reader):
    reader.furnish().open("play/campaigns/")
    for width in range(320, 400, 4):
        reader.page.set_viewport_size({"width": width, "height": 740})
        assert reader.inspect("brokenWords") == [], width
