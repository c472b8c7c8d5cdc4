"""The Fight screen on each size of device, with four players against three opponents."""

import json

import pytest

from jteam import janus
from jteam.play import encounters, foes, party
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader
from tests.browser.fixed_dice import SAME_DICE
from tests.browser.test_glance import Thumb, in_sight

FONT_SIZE = "(element) => Number.parseFloat(getComputedStyle(element).fontSize)"
FREEZE_ANIMATIONS = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) { animate.apply(this, given).pause() };
}"""


def fight_on(device, width, height):
    campaign = EMPTY
    for name in ("Dana", "Thrudd", "Okonkwo", "Pee-Wee"):
        campaign = party.add(
            campaign, name, janus.Stats.parse("3 Physical, 1 Broad, 2 Social")
        ).campaign
    campaign = encounters.bring_in(
        campaign, [*campaign["characters"]], foes.parse("Raptor x3")
    ).campaign
    reader = device(viewport={"width": width, "height": height})
    reader.page.add_init_script(SAME_DICE)
    reader.store(json.dumps(campaign_json_reader.HEADER | campaign)).open("play/fight/")
    return Thumb(reader.page, reader.url, reader.faults)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)], ids=["upright", "sideways"])
def test_a_phone_shows_the_dice_the_pairing_and_the_list_without_scrolling(device, size):
    thumb = fight_on(device, *size)
    page = thumb.page
    thumb.tap("Roll the round", "Real dice")
    thumb.press(thumb.field("Site rolls for opponents"))
    place = thumb.button("7").bounding_box()
    thumb.field("Other pairing").select_option(label="Okonkwo v Raptor 3")
    for _ in range(3):
        thumb.tap(7)
        assert thumb.button("7").bounding_box() == pytest.approx(place, abs=1)
        assert in_sight(page.locator(".roller, .totals button"))
    assert in_sight(page.locator(".side:first-child li:nth-child(-n+3) .cells"))
    assert page.locator(".cells .progress-boxes").first.bounding_box()["width"] >= 130
    assert (thumb.inspect("smallTargets"), thumb.inspect("tooWide")) == ([], [])


def test_a_tumbling_die_takes_no_tap_from_the_key_that_it_passes_over(device):
    thumb = fight_on(device, 844, 390)
    thumb.page.evaluate(FREEZE_ANIMATIONS)
    thumb.tap("Roll the round", "Real dice")
    thumb.press(thumb.field("Site rolls for opponents"))
    thumb.tap(7)
    key = thumb.button("8").bounding_box()
    tumbling = thumb.page.locator(".round-pad svg.die").first.bounding_box()
    assert tumbling["y"] < key["y"] + key["height"] - 2
    assert in_sight(thumb.page.locator(".totals button"))


@pytest.mark.parametrize("size", [(768, 1024), (1440, 900)], ids=["tablet", "desktop"])
def test_a_large_screen_is_filled_with_large_text(device, size):
    thumb = fight_on(device, *size)
    page = thumb.page
    thumb.tap("Roll the round")
    assert in_sight(page.locator(".cells, .blows li, .dock .primary"))
    assert page.locator(".who > b").first.evaluate(FONT_SIZE) >= 27
    assert page.locator(".blows .fold").first.evaluate(FONT_SIZE) >= 18
    assert page.locator(".cells .progress-boxes").first.bounding_box()["width"] >= 220
    tools, dock = [page.locator(part).bounding_box() for part in (".fight-tools", ".dock")]
    assert dock["y"] - (tools["y"] + tools["height"]) < 20
