"""What a player's phone gets from the referee, and what it leaves to the referee."""

import json

from tests.storage.devices import (
    device,
    link,
    offer,
    send,
    set_count,
    share,
    take,
)
from tests.tab import Tab


def test_it_has_the_tables_switches_and_only_its_own_games_rules(mc, player):
    for switch, setting in (("docking_stat", "cool"), ("rounding", "toward_zero")):
        mc.open("switch-" + switch)
        mc.fill("switch-" + switch, setting=setting)
    mc.open("janus-house")
    mc.tap("Add a house rule")
    mc.type("Name", "A secret of the other game")
    assert "secret" not in json.dumps(link(mc, "crew", "Mara"))
    share(mc, player)
    take(player)
    assert player.view().buttons("Docking Issues Cool +0")
    assert player.save["rulings"] == {"docking_stat": "cool"}


def test_a_later_link_removes_a_house_move_that_was_deleted(mc, player):
    mc.open("spacecrew-house")
    mc.tap("Write a move")
    mc.type("Name", "Haggle")
    share(mc, player)
    take(player)
    assert player.view().buttons("Haggle…")
    mc.open("spacecrew-house")
    mc.tap("Delete Haggle")
    share(mc, player)
    take(player)
    assert not player.view().buttons("Haggle…")


def test_a_link_leaves_the_rules_of_the_players_own_campaign_alone(mc, referee):
    mc.open("switch-docking_stat")
    mc.fill("switch-docking_stat", setting="cool")
    own, before = referee.campaign, referee.save
    share(mc, referee)
    referee.tap("Add to this device")
    assert (referee.campaign, referee.save["rulings"]) == (
        mc.campaign,
        {"docking_stat": "cool"},
    )
    (document,) = referee.storage.under(f"live/{own}/save/").values()
    assert before.items() <= document.items()


def test_a_shared_sheet_can_join_the_open_campaign_instead(mc, referee):
    own = referee.campaign
    share(mc, referee)
    referee.tap("Add to My campaign instead", "Add to this device")
    assert (referee.campaign, referee.sheet("Mara", "crew")["credit"]) == (own, 5)


def test_the_crews_share_reaches_the_mc_exactly_once(mc, player):
    player.browser["real_dice"] = True
    player.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 3, "Apply")
    for _ in range(2):
        send(player, "crewmate", mc)
        take(mc)
        assert mc.view().text.count("Mara left 3 harm for the rest of the crew.") == 1
    assert sum("Take a risk" in entry["title"] for entry in mc.log) == 2
    assert mc.tap("Bo’s harm: more", "Mark the harm")["say"] == "Share out 3 harm in all, not 1."
    mc.tap("Cy’s harm: more", "Cy’s harm: more", "Mark the harm")
    send(player, "crewmate", mc)
    take(mc)
    assert "to settle" not in mc.view().text
    assert [mc.sheet(name, "crew")["harm"] for name in ("Mara", "Bo", "Cy")] == [1, 1, 2]
    player.open("crewmate")
    player.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 2)
    player.tap("Mara, Harm: more…", "Apply")
    send(player, "crewmate", mc)
    take(mc)
    assert "Mara left 2 harm for the rest of the crew." in mc.view().text


def test_replace_does_not_bring_back_a_share_that_is_settled(mc, player):
    player.browser["real_dice"] = True
    player.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 3, "Apply")
    send(player, "crewmate", mc)
    take(mc)
    mc.tap(*["Bo’s harm: more"] * 3, "Mark the harm")
    set_count(mc, "credit", 1)
    send(player, "crewmate", mc)
    mc.tap("Replace")
    assert (mc.sheet("Mara", "crew")["credit"], mc.sheet("Bo", "crew")["harm"]) == (5, 3)
    assert "to settle" not in mc.view().text


def test_rolls_that_were_carried_to_a_new_phone_are_still_sent(mc, player):
    player.browser["real_dice"] = True
    player.tap("Take a risk…", 11)
    new_phone = device("new phone")
    offer(player, new_phone)
    take(new_phone)
    send(new_phone, "crewmate", mc, mc.key("crew", "Mara"))
    take(mc)
    assert sum("Take a risk" in entry["title"] for entry in mc.log) == 1


def test_someone_harmed_is_the_mcs_to_name(mc, player):
    player.browser["real_dice"] = True
    player.tap("Take a risk…", 7, "Let others suffer…", "Apply")
    send(player, "crewmate", mc)
    told = "Mara’s move harmed someone, and the MC says who"
    assert "For the MC to settle: " + told in mc.view().text
    take(mc)
    mc.tap("Done " + told)
    assert "to settle" not in mc.view().text


def test_a_share_that_is_undone_after_it_was_settled_is_pointed_out(mc, player):
    player.browser["real_dice"] = True
    player.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 3, "Apply")
    send(player, "crewmate", mc)
    take(mc)
    mc.tap(*["Bo’s harm: more"] * 3, "Mark the harm")
    player.undo()
    send(player, "crewmate", mc)
    assert "correct the sheets by hand: Mara left 3 harm for the rest" in mc.view().text


def test_the_ship_is_the_mcs_to_mark(mc, player):
    player.browser["real_dice"] = True
    for taps, state in (
        (("Take a risk…", 7, "Ship damage", "Apply"), "damaged"),
        (("Docking Issues…", 11), "sound"),
        (("Docking Issues…", 2), "wrecked"),
    ):
        player.open("crewmate")
        player.tap(*taps)
        send(player, "crewmate", mc)
        take(mc)
        mc.tap("Mark the ship " + state)
        assert (mc.save["ship"]["state"], player.save["ship"]["state"]) == (state, "sound")
        assert "to settle" not in mc.view().text


def test_a_calculator_there_leaves_the_ship_to_the_mc_too(mc, player):
    page = Tab("docking", storage=player.storage, screen="")
    page.choose("Saved crew member", "Mara")
    page.tap(2, "Apply…")
    send(player, "crewmate", mc)
    take(mc)
    assert (page.save["ship"]["state"], "Mara wrecked the ship." in mc.view().text) == (
        "sound",
        True,
    )


def test_a_job_starts_from_the_size_of_the_mcs_crew(mc, player):
    player.tap("Lead a job Crew size +2")
    assert player.view().value("Others on the job") == "2"
    player.tap(6)
    assert player.view().results["total"] == "8"


def test_a_later_link_brings_the_crews_new_size_and_none_goes_back(mc, player):
    mc.act("crew", f"member:{mc.key('crew', 'Bo')}/set", "gone", "yes")
    share(mc, player)
    assert "Others aboard: 2 → 1" in player.view().text
    take(player)
    assert player.reload().view().buttons("Lead a job Crew size +1")
    assert "others_aboard" not in json.dumps(send(player, "crewmate", mc))
    player.undo()
    assert player.view().buttons("Lead a job Crew size +2")


def test_the_mcs_own_link_leaves_no_count_on_the_mcs_device(mc):
    share(mc, mc)
    take(mc)
    assert "others_aboard" not in mc.sheet("Mara", "crew")


def test_an_old_link_does_not_bring_back_the_mcs_old_crew_size(mc):
    old_link = link(mc, "crew", "Mara")
    mc.open("crew")
    mc.act("crew", f"member:{mc.key('crew', 'Bo')}/set", "gone", "yes")
    mc.open("backup")
    mc.receive(old_link, is_link=True)
    assert "Others aboard" not in mc.view().text
    take(mc)
    assert "others_aboard" not in mc.sheet("Mara", "crew")
