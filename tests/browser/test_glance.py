"""How many taps play takes on a phone, and what fits its screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from jteam import janus
from jteam.play import crew, party
from jteam.play.records import EMPTY
from jteam.screens import rule_links
from jteam.spacecrew import MOVES
from jteam.spacecrew.describe_results import rule_of
from jteam.storage import campaign_json_reader
from site_plugins import load_games
from tests.browser.fixed_dice import SAME_DICE
from tests.browser.reader import Reader
from tests.browser.test_pages import AXE

WHAT_IS_HIT = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const x = (left + right) / 2;
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x, y)));
}"""


def in_sight(things):
    """Whether each is wholly in the window, with nothing over it."""
    return things.count() > 0 and all(each.evaluate(WHAT_IS_HIT) for each in things.all())


class Thumb(Reader):
    """Counts its taps, and never scrolls: what it taps must be in sight."""

    taps = 0

    def press(self, control):
        control.wait_for()
        assert in_sight(control.locator("xpath=ancestor-or-self::*[1]")), control.inner_text()
        super().press(control)
        self.taps += 1


def saved():
    campaign, stats = EMPTY, janus.Stats.parse("3 Ranged, 2 Technical, 1 Broad")
    for name in ("Ann", "Bartholomew", "Cyrus Vale"):
        campaign = party.add(campaign, name, stats).campaign
    for name in ("Mara", "Okoro", "Vesna Ilic", "Tam", "Cook"):
        added = crew.add(campaign, name, {"space": 1}, 6)
        campaign = crew.set_track(added.campaign, added.key, "harm", 3).campaign
    return campaign


def thumb_on(device, screen, collection, **options):
    reader = device(viewport={"width": 390, "height": 844}, **options)
    reader.page.add_init_script(SAME_DICE)
    campaign = EMPTY | {collection: saved()[collection]}
    reader.store(json.dumps(campaign_json_reader.HEADER | campaign)).open(f"play/{screen}/")
    return Thumb(reader.page, reader.url, reader.faults)


def starting(words):
    return re.compile("^" + words)


def test_a_fight_takes_four_taps_to_its_first_round_and_fits_one_screen(device):
    thumb = thumb_on(device, "party", "characters")
    thumb.go_to_screen("Fight")
    thumb.press(thumb.field("Opponents"))
    thumb.page.keyboard.type("Guard x2")
    thumb.tap("Start the fight", "Roll the round")
    assert thumb.taps == 4
    assert len([title for title in thumb.log if re.search(" (attacks|counters) ", title)]) == 6
    everything = thumb.page.locator(".cells, .blows li, .dock .primary")
    assert (everything.count(), in_sight(everything)) == (9, True)

    thumb.use_real_dice()
    place = thumb.button("7").bounding_box()
    for _ in range(12):
        thumb.tap(7)
        assert thumb.button("7").bounding_box() == pytest.approx(place, abs=1)
    expect(thumb.page.locator(".dock")).to_contain_text("Round 3")
    assert in_sight(everything)


def test_a_foes_name_keeps_its_number_on_a_narrow_phone(device):
    thumb = thumb_on(device, "fight", "characters")
    thumb.page.set_viewport_size({"width": 360, "height": 844})
    thumb.field("Opponents").fill("Ruffian x3")
    thumb.tap("Start the fight")
    foes = thumb.page.locator(".who small bdi", has_text="Ruffian")
    expect(foes).to_have_count(3)
    lines = """(name) => {
      const text = document.createRange();
      text.selectNodeContents(name);
      return text.getClientRects().length;
    }"""
    assert [foe.evaluate(lines) for foe in foes.all()] == [1, 1, 1]


def test_a_call_takes_three_taps_a_recent_one_two_and_real_dice_two(device):
    thumb = thumb_on(device, "party", "characters")
    thumb.tap("Physical", "In Close", "Roll for all")
    thumb.tap("Technical", "Mental", "Roll for all")
    assert (thumb.taps, in_sight(thumb.page.locator(".rolled, .called"))) == (6, True)
    assert {last["outcome"] for last in thumb.save["checks"].values()} == {"success", "failure"}
    assert {last["call"] for last in thumb.save["checks"].values()} == {"Technical, Mental"}
    thumb.tap(starting("Again: Physical"), "Roll for all")
    assert {last["call"] for last in thumb.save["checks"].values()} == {"Physical, In Close"}
    thumb.tap("Real dice for Bartholomew", 9)
    assert (thumb.taps, thumb.log[-1]) == (10, "Bartholomew: Success, 8")


def test_a_docking_is_shared_out_on_one_screen_and_its_roll_made_where_it_is_owed(device):
    thumb = thumb_on(device, "crew", "crew")
    assert in_sight(thumb.page.locator(".cells, .ship, .outcomes, .dock"))
    thumb.press(thumb.field("Docking Issues"))
    thumb.tap(7, "Harm", "Stress")
    assert in_sight(thumb.page.locator(".picks, .shares, [data-do$=suffer]"))
    before = thumb.taps
    shares = ["Tam, Harm", "Tam, Harm", "Cook, Harm", "Okoro, Stress", "Okoro, Stress"]
    thumb.tap(*[starting(share + ": more") for share in shares])
    expect(thumb.button(starting("Tam, Harm: more"))).to_contain_text("3 → 5 Dying roll")
    thumb.tap("Apply", "Real dice for Tam’s Dying roll", 10)
    assert (thumb.taps - before, thumb.log[-1]) == (8, "Tam, Dying: 10+")


def test_the_rules_open_over_the_screen_and_follow_the_switches(device):
    reader = device().furnish().open("play/fight/")
    page, over = reader.page, reader.page.get_by_role("dialog")
    reader.press(page.get_by_role("link", name="Rules", exact=True))
    expect(over).to_contain_text("replace your old ones")
    over.get_by_role("link", name="More on attacks", exact=True).click()
    expect(over.get_by_role("heading").first).to_have_text("Attacks")
    page.evaluate(AXE)
    assert reader.inspect("axeFindings") == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Rules", exact=True)).to_be_focused()
    assert page.url == reader.url + "play/fight/"


def test_a_rule_that_cannot_load_says_so_and_can_be_tried_again(reader, server):
    reader.furnish().open("play/crew/")
    rule, server.refused = reader.page.get_by_role("link", name="Rules", exact=True), ["reference"]
    reader.press(rule)
    expect(reader.said).to_contain_text("could not load")
    server.refused = []
    reader.press(rule)
    expect(reader.page.get_by_role("dialog")).to_be_visible()


def test_every_rule_that_a_result_can_name_is_on_its_page(site):
    named = [*(kind for kind in load_games.calculators() if rule_links.path(kind)), "initiative"]
    for rule in named + [rule_of(name) for name in MOVES]:
        page, anchor = rule_links.path(rule).split("#")
        assert f'id="{anchor}"' in (site / page / "index.html").read_text(encoding="utf-8"), rule
    assert len(named) == 13


def test_the_screen_stays_awake_only_on_a_play_screen_and_only_if_asked(reader):
    reader.page.add_init_script("""window.held = 0;
      navigator.wakeLock.request = async () => (held++, { release: () => held-- });""")

    def held(count):
        reader.until(lambda: reader.page.evaluate("() => held") == count)

    reader.open("play/party/")
    held(0)
    reader.field("Keep the screen awake during play").check()
    held(1)
    reader.reload().go_to_screen("Fight")
    held(1)
    reader.page.set_viewport_size({"width": 800, "height": 740})  # a phone has tabs in its place
    reader.page.locator("a.topic").click()
    held(0)


def test_notes_grow_with_their_text_and_a_desktop_uses_its_width(device):
    reader = device(viewport={"width": 1440, "height": 900}).furnish().open("play/party/")
    reader.open_sheet("Thrudd")
    notes = reader.field("Notes")
    notes.fill("A line of notes.\n" * 12)
    assert notes.evaluate("(field) => field.scrollHeight <= field.clientHeight")
    poles = reader.page.locator(".poles").bounding_box()
    assert notes.bounding_box()["x"] > poles["x"] + poles["width"]


def test_the_button_that_rolls_stays_above_a_bar_that_grows(device):
    thumb = thumb_on(device, "crew", "crew")
    thumb.page.set_viewport_size({"width": 340, "height": 560})
    for height in (120, 60):  # on a phone this narrow, 49 px above it are kept for messages
        thumb.page.locator(".bar").evaluate(f"(bar) => {{ bar.style.height = '{height}px' }}")
        expect(thumb.page.locator(".dock")).to_have_css("bottom", f"{height + 49}px")
        assert in_sight(thumb.page.locator(".dock"))
