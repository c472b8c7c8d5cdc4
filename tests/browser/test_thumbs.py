"""Double taps, reloads and messages, as a clumsy thumb on a phone meets them."""

import json
import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.reader import DOUBLE_TAP_SECONDS, INSPECT
from tests.browser.test_glance import in_sight
from tests.calculators.cases import CASES
from tests.storage import frozen


def table(choice_open=False):
    """A campaign in which everything can be done: two rolls are owed, and Mara needs healing."""
    campaign = frozen.save(2)
    campaign["crew"]["11e90bc9dbf71"] |= {"harm": 3, "credit": 20}
    campaign["characters"]["5cbdf87ec2171"] |= {"short": 3}
    campaign["characters"]["5cbdf87ec2171"]["skills"]["s"] = {"order": 1, "name": "Talk", "xp": 2}
    campaign["characters"]["bystander"] = campaign["characters"]["5cbdf87ec2172"] | {"order": 9}
    return json.dumps(campaign if choice_open else campaign | {"choices": {}})


class Thumb:
    """Taps at one place, stamped as being in quick turn however busy the machine is."""

    def __init__(self, reader, control):
        self.place = dict(zip("xy", reader.centre(control), strict=True))
        self._protocol = reader.page.context.new_cdp_session(reader.page)
        self._when = math.inf

    def tap(self, times=1):
        for _ in range(times):
            self._when = min(time.time(), self._when + 0.1)
            for kind, points in (("touchStart", [self.place]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": self._when}
                self._protocol.send("Input.dispatchTouchEvent", touch)


def double_tap(reader, control):
    Thumb(reader, control).tap(2)


RULE_PAGES = sorted({path for _, path, _, _ in CASES} | {"janus/rulings/"})
SCENES = [(path, False) for path in (*RULE_PAGES, "play/party/", "play/fight/", "play/crew/")]
SCENES += [("play/crew/", True), ("spacecrew/moves/", True), ("play/backup/", False)]
SCENES += [(f"play/{name}/", False) for name in ("campaigns", "log", "character", "crewmate")]
SCENES += [("play/spacecrew-house/", False)]


@pytest.mark.parametrize(("path", "choice_open"), SCENES)
def test_a_double_tap_on_any_control_writes_at_most_once(device, path, choice_open):
    """Controls are found from the page, with every seat filled and every fold open."""
    reader = device(reduced_motion="reduce")
    reader.page.add_init_script(f"{{ {INSPECT}; window.print = () => {{}}; inspect.noteWrites() }}")
    page = reader.store(table(choice_open)).open(path).page
    if path == "play/backup/":
        reader.paste(json.dumps(frozen.save(2) | {"id": "another"}))
        expect(reader.button("Import")).to_be_visible()
    page.evaluate("() => inspect.makeReady()")
    ready, writers = reader.stored(), 0
    for selector in page.evaluate("() => inspect.oneOfEachControl()"):
        control = page.locator(selector).first
        if not control.count():
            continue
        thumb = Thumb(reader, control)
        thumb.tap()
        if path in ("play/backup/", "play/campaigns/"):
            page.wait_for_timeout(200)  # these read storage before they write
        wrote, actions = page.evaluate("() => inspect.sinceLastAsked()")
        thumb.tap()
        wrote_again, again = page.evaluate("() => inspect.sinceLastAsked()")
        repeats = "[data-repeat]" in selector
        assert again in ([], actions if repeats else []), selector
        assert repeats or not wrote_again, selector
        writers += wrote
        page.evaluate("(given) => inspect.putBack(...given)", [reader.prefix, ready])
        page.evaluate("() => inspect.makeReady()")
        page.mouse.click(2, 300)
    assert writers or path in ("janus/modifier/", "janus/example/", "play/log/")


def start_a_fight(reader):
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd")
    reader.go_to_screen("Fight")
    reader.tap("Thrudd", "Start the fight", "Real dice", 7, 6)
    time.sleep(DOUBLE_TAP_SECONDS)


def test_the_same_total_twice_and_a_stepper_work_at_speed(reader):
    start_a_fight(reader)
    double_tap(reader, reader.button("9"))
    assert reader.sheets()["Pee-Wee"]["wounds"] == 2

    reader.start_over().store(table()).open("play/crew/").open_sheet("Mara")
    more = reader.button("Harm: more")
    place = reader.centre(more)
    Thumb(reader, more).tap(4)
    assert reader.sheets("crew")["Mara"]["harm"] == 7
    assert reader.centre(more) == pytest.approx(place, abs=1), "though a roll is now owed above it"


def test_the_key_that_ends_a_roll_does_not_start_another(reader):
    start_a_fight(reader)
    reader.tap(8)
    double_tap(reader, reader.button("5"))
    expect(reader.widget("fight")).to_contain_text("Tap Pee-Wee’s dice total")

    reader.open("janus/combat/").tap(9, within="attack")
    double_tap(reader, reader.button("4", "attack"))
    assert "boxes" in reader.results("attack")

    reader.start_over().store(table()).open("play/crew/").open_sheet("Cook")
    reader.field("Stress").fill("3")
    reader.tap("Make another move first", re.compile("^Cook NPC"))
    reader.press(reader.field("Stressed out"))
    double_tap(reader, reader.button("11"))
    assert reader.sheets("crew")["Cook"]["stress"] == 2


def test_the_result_of_real_dice_comes_into_view(reader):
    def tap_at(edge, total):
        key = reader.button(total)
        key.evaluate("(key, block) => key.parentElement.scrollIntoView({ block })", edge)
        key.dispatch_event("click")

    start_a_fight(reader)
    reader.tap(9)
    tap_at("end", "4")
    assert clear_of_the_bar(reader, reader.page.locator(".blows li"))
    reader.go_to_screen("Party")
    reader.call().tap("Real dice for Thrudd")
    tap_at("start", "9")
    assert clear_of_the_bar(reader, reader.page.locator(".rolled"))


def test_boxcars_and_their_extra_die_each_count_once(reader):
    reader.open("janus/checks/").use_real_dice()
    double_tap(reader, reader.button("12", "check"))
    expect(reader.widget("check")).to_contain_text("Boxcars! Now the extra die")
    time.sleep(DOUBLE_TAP_SECONDS)
    double_tap(reader, reader.button("3", "check"))
    assert (reader.results("check")["total"], len(reader.log)) == ("16", 1)


def test_a_wrong_die_is_undone_even_after_a_reload(reader):
    start_a_fight(reader)
    reader.tap(9, 9, 2)
    reader.reload().undo()
    reader.tap(9, 5)
    assert [reader.sheets()[name]["wounds"] for name in ("Thrudd", "Pee-Wee")] == [0, 2]


def test_a_typed_change_adds_and_survives_a_reload_without_leaving_the_field(reader):
    reader.store(table()).open("play/crew/").open_sheet("Cook")
    credit = reader.field("Credit")
    credit.tap()
    reader.page.keyboard.type("+15")
    expect(credit).to_have_value("+15")
    expect(reader.reload().field("Credit")).to_have_value("21")
    assert reader.log == ["Cook: credit 6 → 21"]


def test_a_typed_change_gives_way_to_the_new_number_once_it_is_finished(reader):
    reader.store(table()).open("play/crew/").open_sheet("Cook")
    credit, keyboard = reader.field("Credit"), reader.page.keyboard
    for finish, shown in (("Enter", "11"), ("Enter", "16"), ("Tab", "21")):
        reader.press(credit)
        keyboard.type("+5")
        keyboard.press(finish)
        expect(credit).to_have_value(shown)
    assert reader.sheets("crew")["Cook"]["credit"] == 21


def test_a_name_backspaced_away_comes_back_with_undo(reader):
    reader.store(table()).open("play/party/").open_sheet("Pee-Wee")
    reader.tap("Edit")
    name = reader.field("Name").first
    name.press("End")
    for _ in "Pee-Wee":
        name.press("Backspace")
    assert "Pee-Wee" in reader.sheets()
    reader.undo()
    expect(name).to_have_value("Pee-Wee")


def test_a_reload_keeps_what_was_entered_and_declined_on_a_linked_page(reader):
    reader.open("janus/checks/?check.modifier=2&ruling.rounding=toward_zero")
    reader.tap("Modifier: more", "Use my rulings")
    expect(reader.reload().field("Modifier", "check")).to_have_value("+3")
    expect(reader.button("Save these rulings")).to_have_count(0)


def clear_of_the_bar(reader, element):
    box, bar = element.bounding_box(), reader.widget("bar").bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= bar["y"]


def test_a_refusal_and_a_preview_are_seen_above_the_backup_prompt(reader):
    reader.store(table()).store('{"changes": 50}', "backup").open("play/crew/")
    expect(reader.button("Back up now")).to_be_visible()
    reader.tap("Downtime")
    reader.field("Heal harm").fill("9")
    reader.press(reader.button("Pay and heal", exact=False))
    assert in_sight(reader.page.locator("[data-error]"))
    reader.go_to_screen("Campaigns")
    reader.paste(json.dumps(frozen.save(2) | {"id": "another"}))
    assert clear_of_the_bar(reader, reader.button("Import"))
    reader.go_to_screen("Party")
    reader.tap("Rest or sleep")
    assert clear_of_the_bar(reader, reader.page.locator(".fatigue-changes"))


def test_a_field_can_be_drawn_away_while_it_has_the_focus(reader):
    reader.open("janus/odds/").field("Night 3 hours").fill("")
    # As on Safari, where a tapped button does not take the focus.
    reader.button("Nights: less").dispatch_event("click")
    expect(reader.widget("nights").locator("figure")).to_be_visible()
    expect(reader.field("Night 3 hours")).to_have_count(0)
