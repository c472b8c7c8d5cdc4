"""A tap that is repeated too slowly to be a double tap does not act on what has taken its place."""

import json

import pytest
from playwright.sync_api import expect

from jteam.play import crew
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader

CONTROL_AT = """([x, y]) => {
  const control = document.elementFromPoint(x, y).closest("a, button, input, label");
  return control && control.textContent;
}"""


def open_crew(reader, **tracks):
    """Open Crew with each of these people's track set to a number."""
    campaign = EMPTY
    for name, (track, number) in tracks.items():
        added = crew.add(campaign, name, {"space": 1}, 6)
        campaign = crew.set_track(added.campaign, added.key, track, number).campaign
    reader.page.clock.install()
    return reader.store(json.dumps(campaign_json_reader.HEADER | campaign)).open("play/crew/")


def scroll_to_the_middle(element):
    element.evaluate("(element) => element.scrollIntoView({ block: 'center' })")


def tap_and_repeat(reader, label):
    """Tap a button, and then the same spot 550 ms later. Return the log between the two taps."""
    page, spot = reader.page, reader.centre(reader.button(label))
    page.wait_for_timeout(500)
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 5"))
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(550)
    page.clock.run_for(550)
    between = reader.log
    for slip in (-20, 0, 20):  # a finger does not land twice on the very same pixel
        assert page.evaluate(CONTROL_AT, [spot[0], spot[1] + slip]) is None
    page.touchscreen.tap(*spot)
    page.clock.run_for(2000)
    page.clock.resume()
    expect(page.locator("[data-paused]")).to_have_count(0)
    return between


@pytest.mark.parametrize("verb", ["Waive", "Roll"])
@pytest.mark.parametrize(
    ("tracks", "first", "second"),
    [
        ({"Vesper": ("jaded", 3), "Pocket": ("stress", 4)}, "Jaded", "Stressed out"),
        ({"Vesper": ("harm", 5), "Pocket": ("harm", 5)}, "Dying", "Dying"),
    ],
)
def test_the_next_owed_roll_is_left_alone(reader, verb, tracks, first, second):
    open_crew(reader, Bram=("harm", 5), **tracks)
    reader.tap("Real dice for Bram’s Dying roll", 8)  # a result is on show, as it is during play
    label = f"{verb} Vesper’s {first} roll"
    scroll_to_the_middle(reader.button(label))
    between = tap_and_repeat(reader, label)
    assert (reader.log, len(between)) == (between, 2)
    reader.tap(f"Waive Pocket’s {second} roll")
    assert len(reader.log) == 3


def test_nothing_is_active_where_the_pad_of_an_owed_dying_roll_was(reader):
    open_crew(reader, Vesper=("harm", 5), Juno=("harm", 5))
    reader.tap("Real dice for Vesper’s Dying roll")
    assert tap_and_repeat(reader, "2") == reader.log == ["Vesper, Dying: 6−"]


def test_nothing_is_active_where_the_pad_of_a_fatal_move_was(reader):
    open_crew(reader, Juno=("harm", 0), Bram=("harm", 0)).use_real_dice()
    reader.press(reader.field("Dying"))
    scroll_to_the_middle(reader.page.locator(".outcomes"))
    assert tap_and_repeat(reader, "2") == reader.log == ["Juno, Dying: 6−"]


def test_nothing_is_active_where_a_pad_on_party_was(reader):
    reader.page.clock.install()
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd", "Physical", "Real dice for Pee-Wee")
    assert tap_and_repeat(reader, "7") == reader.log


def test_a_pad_that_stays_in_its_place_is_not_paused(reader):
    open_crew(reader, Juno=("harm", 0)).use_real_dice().tap(11)
    expect(reader.page.locator(".move-results")).to_contain_text("10+")
    assert reader.page.locator("[data-paused]").count() == 0
