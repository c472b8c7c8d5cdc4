import re

import pytest
from playwright.sync_api import expect

from tests.browser.fixed_dice import always_rolling

FOCUSED = (
    "() => document.activeElement.closest('[data-widget]') && document.activeElement.textContent"
)


def press(reader, label):
    """Tab to the control with this label, as a keyboard user must, and press it."""
    keyboard = reader.page.keyboard
    for _ in range(150):
        if re.fullmatch(label, reader.inspect("focusedLabel") or ""):
            keyboard.press("Space")
            assert reader.page.evaluate(FOCUSED) is not None, f"focus was lost after {label}"
            return
        keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {label}")


def test_a_whole_fight_by_keyboard(reader):
    reader.open("play/party/")
    press(reader, "Try Pee-Wee and Thrudd")
    reader.open("play/fight/")
    for label in (
        "Thrudd",
        "Start the fight",
        "Pee-Wee’s call.*",
        "Ranged",
        "Pee-Wee will fight.*",
        "Thrudd will fight.*",
    ):
        press(reader, label)
    while reader.button("Roll the round").count():
        press(reader, "Roll the round")
    expect(reader.said).to_contain_text(re.compile("The (players|opponents) win"))
    press(reader, "End the fight")


def test_a_whole_docking_by_keyboard(reader):
    reader.open("play/crew/").field("Name").press_sequentially("Mara\n")
    reader.page.get_by_label("Take a risk").focus()
    reader.page.keyboard.press("ArrowRight")
    reader.page.keyboard.press("ArrowRight")
    for label in ("Real dice", "8", "Harm", "Let others suffer", "Apply"):
        press(reader, label)
    for label in ("7", "Let others suffer", "Stress", "Apply"):
        press(reader, label)
    press(reader, "Roll Mara’s Jaded roll")
    mara = reader.sheets("crew")["Mara"]
    assert (mara["harm"], mara["stress"], mara["jaded"] >= 3) == (4, 3, True)
    expect(reader.widget("crew")).not_to_contain_text("owed")


def test_the_themes_shortcuts_do_not_fire_from_a_widget(reader, url):
    reader.open("janus/checks/").button("Roll").focus()
    for key in "nps/f.,":
        reader.page.keyboard.press(key)
    expect(reader.button("Roll")).to_be_focused()
    assert reader.page.url == url + "janus/checks/"


def test_the_menu_opens_by_keyboard_on_a_narrow_screen(reader):
    reader.open("janus/checks/").button("Menu").press("Enter")
    expect(reader.page.locator(".md-sidebar--primary :focus")).to_be_in_viewport()


def test_each_roll_and_mark_is_announced_once_even_if_it_repeats(reader):
    reader.open("janus/checks/").use_real_dice()
    reader.inspect("listen")
    reader.tap(7, 7, within="check")
    assert reader.page.evaluate("() => heard") == ["Check: Success, 8 against Medium 8+"] * 2
    reader.start_over().furnish().open("play/party/").call().open_sheet("Thrudd")
    reader.inspect("listen")
    reader.tap("Wound box 5", "Roll for Thrudd")
    heard = reader.page.evaluate("() => heard")
    assert [len(heard), "5 boxes" in heard[0], heard[1].startswith("Thrudd: ")] == [2, True, True]


@pytest.mark.parametrize(
    ("wish", "faces", "moving"),
    [("no-preference", (3, 4), 2), ("no-preference", (6, 6), 3), ("reduce", (3, 4), 0)],
)
def test_dice_tumble_unless_motion_is_reduced(device, wish, faces, moving):
    reader = device(reduced_motion=wish)
    reader.page.add_init_script(always_rolling(*faces))
    dice_moving, outcomes = reader.open("janus/checks/").inspect("animationsOnRoll")
    assert dice_moving == moving
    assert outcomes == 1, "the outcome is there as the dice start to move"
