"""On a phone, every refusal is in sight, and no message moves a control or comes over one."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.python_events import add_to_events, watch_events
from tests.browser.test_glance import in_sight
from tests.browser.test_thumbs import table

SCREENS = ["party", "fight", "crew", "character", "crewmate", "log", "campaigns", "backup"]
SCREENS += ["janus-house", "spacecrew-house"]
FOUR_DAYS = 4 * 86_400_000

PLACES = """() => [...document.querySelectorAll(
  ":is(.screen, .history) :is(a, button, input, select, textarea)"
)].filter((control) => control.checkVisibility()).map((control) => {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const hit = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
  const name = control.matches(".history *") ? control.className : control.textContent;
  return [name, Math.round(left), Math.round(top), hit(top + 2), hit(bottom - 2)];
})"""

# As near to the foot of the window as a finger can still reach it.
LOWEST_PLACE = """(control) => {
  if (control.closest(".dock")) return;
  control.scrollIntoView({ block: "center" });
  const edges = [...document.querySelectorAll(".dock, .bar, .bar .notices")];
  const floor = Math.min(...edges.map((edge) => edge.getBoundingClientRect().top));
  scrollBy(0, control.getBoundingClientRect().bottom - floor + 1);
}"""


def with_an_evenings_changes(reader):
    """There are enough changes for a backup prompt, but they are too recent for one."""
    backup = {"changes": 30, "since": round(time.time() * 1000)}
    return reader.store(table()).store(json.dumps(backup), "backup")


def open_screen(reader, screen):
    """With real dice, whose pad is the tallest, and somebody chosen on a player's own page."""
    reader.open(f"play/{screen}/")
    if screen in ("character", "crewmate"):
        reader.tap("Pee-Wee" if screen == "character" else "Mara")
    if screen == "crew":
        reader.tap("Waive Cook’s Dying roll")
        reader.press(reader.button("Waive", exact=False))
    if screen in ("fight", "crew") and reader.button("Real dice").is_visible():
        reader.use_real_dice()
    return reader


def places(reader):
    """Where each control is, and whether a tap at its top and at its foot would reach it."""
    reader.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
    )
    return reader.page.evaluate(PLACES)


def redraw(reader, **news):
    """Have Python draw the bar again, having been told this by the browser."""
    add_to_events(reader, **news)
    reader.page.evaluate("""() => {
      const button = document.querySelector(".bar").appendChild(document.createElement("button"));
      button.dataset.do = "dismiss";
      button.click();
      button.remove();
    }""")


@pytest.mark.parametrize("width", [320, 360, 1440])
def test_no_notice_moves_a_control_or_covers_one(device, width):
    reader = with_an_evenings_changes(device(viewport={"width": width, "height": 740}))
    page, bar = reader.page, reader.widget("bar")
    watch_events(reader)
    open_screen(reader, "party").add_character("Ann")
    later = page.evaluate("() => Date.now()") + FOUR_DAYS
    notices = [
        ("Play is not backed up", {"now": later}),
        ("Safari erases this", {"safari": "tab"}),
        ("Play is not saved", {"unsaved": True}),
        ("The log is not saved", {"log_unsaved": True}),
    ]
    for screen in SCREENS:
        before = places(open_screen(reader, screen))
        for words, news in notices[2:] if screen in ("backup", "campaigns") else notices:
            redraw(reader, **news)
            expect(bar).to_contain_text(words)
            assert places(reader) == before, (screen, words)
            assert in_sight(bar.get_by_text(words)), (screen, words)
        redraw(reader)
        page.locator("#jteam-update").evaluate("(offer) => { offer.hidden = false }")
        assert places(reader) == before, (screen, "A new version is ready")
        assert in_sight(page.locator("#jteam-update button, .search-opener:visible")), screen


def test_the_keypad_stays_put_as_the_backup_prompt_comes_is_answered_and_goes(reader):
    watch_events(reader)
    key = open_screen(with_an_evenings_changes(reader), "fight").button("3")
    place = key.bounding_box()
    expect(reader.button("Back up now")).to_have_count(0)
    reader.tap(7, 7)
    add_to_events(reader, now=reader.page.evaluate("() => Date.now()") + FOUR_DAYS)
    for _ in range(2):
        reader.tap(7)
        assert key.bounding_box() == pytest.approx(place, abs=1)
    assert in_sight(reader.button("Back up now")) and in_sight(reader.page.locator(".dock"))
    reader.download("Back up now")
    assert in_sight(reader.button("Yes, I have the file"))
    assert key.bounding_box() == pytest.approx(place, abs=1)
    reader.tap("Yes, I have the file")
    assert (key.bounding_box(), in_sight(key)) == (pytest.approx(place, abs=1), True)


def test_a_passing_message_and_a_refusal_keep_to_the_message_line(reader):
    open_screen(reader.store(table()), "crew").tap("Downtime")
    reader.field("Heal harm").fill("9")
    pay = reader.button("Pay and heal", exact=False)
    pay.evaluate(LOWEST_PLACE)
    before = places(reader)
    pay.dispatch_event("click")
    expect(reader.page.locator("[data-error]")).to_be_visible()
    assert places(reader) == before

    reader.undo()
    toast = reader.page.locator("#jteam-toast")
    expect(toast).to_contain_text("Undid: Waive")
    line, box = reader.page.locator(".message-line").bounding_box(), toast.bounding_box()
    assert (box["y"], box["height"]) == pytest.approx((line["y"], line["height"]), abs=1)


def test_a_message_on_the_bar_is_not_drawn_over_the_open_menu(reader):
    reader.open("play/party/").add_character("Ann")
    reader.undo()
    toast = reader.page.locator("#jteam-toast")
    expect(toast).to_be_visible()
    reader.page.get_by_role("button", name="Menu").click()
    expect(toast).to_have_css("visibility", "hidden")


def test_a_late_second_tap_after_a_fatal_roll_cannot_land_on_the_crew(reader):
    open_screen(reader.store(table()), "crew").press(reader.field("Dying"))
    _, y = reader.centre(reader.button("3"))
    reader.tap(3)
    expect(reader.page.locator(".dock")).to_have_text(
        "Tap a name to choose who makes the next move."
    )
    assert reader.page.locator(".dock").bounding_box()["y"] < y, "the sheets end above the finger"
    assert [name for name, sheet in reader.sheets("crew").items() if sheet["gone"]] == ["Mara"]


def too_much_healing(reader):
    reader.tap("Downtime")
    reader.field("Heal harm").fill("9")
    return reader.button("Pay and heal", exact=False)


def pay_for_nobody(reader):
    reader.press(reader.field("Lead a job"))
    reader.tap(11)
    reader.press(
        reader.page.get_by_role("group", name="Who gets the pay").get_by_text("Mara", exact=True)
    )
    return reader.button("Pay 1 credit")


def complications_not_picked(reader):
    reader.tap(7)
    return reader.button("Apply")


def move_with_a_bad_modifier(reader):
    reader.field("Cool").fill("x")
    return reader.button("7")


def field_on_a_sheet(name, label):
    def find(reader):
        reader.open_sheet(name)
        return reader.field(label)

    return find


def field(label):
    return lambda reader: reader.field(label).last


def button(*labels):
    def find(reader):
        for label in labels[:-1]:
            reader.press(reader.button(label, exact=False))
        return reader.button(labels[-1], exact=False)

    return find


def blank_name_of_a_move(reader):
    reader.tap("Change Haggle")
    reader.field("Name").fill("")
    return reader.button("Done")


# A screen, and how to reach a button that will be refused, or a field that will refuse "x".
REFUSALS = {
    "healing": ("crew", too_much_healing),
    "pay": ("crew", pay_for_nobody),
    "complications": ("crew", complications_not_picked),
    "modifier": ("crew", move_with_a_bad_modifier),
    "credit": ("crew", field_on_a_sheet("Cook", "Credit")),
    "crew member": ("crew", button("New crew member", "Add to the crew")),
    "character": ("party", button("New character", "Add character")),
    "call": ("party", button("Roll for all")),
    "encounter": ("fight", button("Bring in more", "Keep for later")),
    "own credit": ("crewmate", field("Credit")),
    "own gear": ("character", button("Gear", "Add gear")),
    "note": ("log", button("Add a note", "Add the note")),
    "campaign": ("campaigns", button("Create")),
    "import": ("backup", field("Or paste a link, or a backup’s text")),
    "house modifier": ("janus-house", button("Add the modifier")),
    "house move": ("spacecrew-house", blank_name_of_a_move),
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_every_refusal_is_in_sight(reader, refusal):
    """The backup prompt is up, and each control is used from the very foot of the window."""
    screen, reach = REFUSALS[refusal]
    reader.store(table()).store('{"changes": 50}', "backup")
    control = reach(open_screen(reader, screen))
    is_field = control.evaluate("(control) => control.matches('input, textarea')")
    if is_field:
        control.focus()
    control.evaluate(LOWEST_PLACE)
    if is_field:
        control.evaluate("""(field) => {
          field.value = "x";
          field.dispatchEvent(new Event("input", { bubbles: true }));
        }""")
    else:
        control.dispatch_event("click")
    shown = reader.page.locator("[data-error]").last
    expect(shown).to_be_visible()
    assert in_sight(shown), shown.inner_text()
