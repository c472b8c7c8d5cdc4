"""From the ready-made characters, through the first adventure's links, to rolls and a fight."""

import re

from playwright.sync_api import expect


def test_a_ready_made_character_rolls_a_check_and_fights(reader):
    reader.open("janus/people/").tap("Play as Dana")
    expect(reader.widget("party")).to_contain_text("Dana")

    reader.ready().open("janus/adventure/")
    reader.page.get_by_role("link", name="Rig the pump").click()
    expect(reader.widget("party")).to_contain_text("Technical, Mental Medium")
    reader.ready().tap("Roll for all")
    expect(reader.widget("party").locator("[data-result=total]")).to_be_visible()

    reader.open("janus/adventure/").tap(re.compile(r"^Start this fight \(Bear"))
    expect(reader.widget("fight")).to_contain_text("Bear")
    expect(reader.widget("fight")).to_contain_text("Dana")
    expect(reader.widget("fight").get_by_label("Opponents in this fight give up")).to_have_value(
        "-2"
    )

    reader.ready().open("janus/adventure/").tap(re.compile(r"^Add to the current fight \(Ruffian"))
    expect(reader.widget("fight")).to_contain_text("Ruffian 3")
    expect(reader.widget("fight")).to_contain_text("Bear")
