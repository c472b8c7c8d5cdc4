"""A referee and a player who both play on, and then exchange sheets."""

import json

import pytest

from tests.storage import frozen
from tests.storage.devices import device, link, offer, questions, recap, send, take, wound
from tests.storage.test_campaigns import create
from tests.storage.test_tabs import add, names
from tests.tab import Tab

FRIDAY, SATURDAY = "Friday 15 January 2027", "Saturday 16 January 2027"


def set_count(tab, field, value, name="Mara"):
    screen = "crew" if len(tab.save["crew"]) > 1 else "crewmate"
    tab.open(screen)
    tab.act(screen, f"member:{tab.key('crew', name)}/set", field, value)


def on_saturday(*tabs):
    for tab in tabs:
        tab.when, tab.days = "2027-01-16 20:00", 1


def share(referee, player, name="Mara"):
    screen, own = ("crew", "crewmate") if name == "Mara" else ("party", "character")
    player.open(own)
    player.receive(link(referee, screen, name), is_link=True)


@pytest.fixture
def mc():
    tab = device("mc", "crew")
    for name in ("Mara", "Bo", "Cy"):
        tab.fill("crew", name=name, credit="5")
        tab.act("crew", "add")
    return tab


@pytest.fixture
def player(mc):
    tab = device("player", "crewmate")
    share(mc, tab)
    tab.tap("Add to this device")
    return tab


@pytest.fixture
def referee():
    tab = device("referee", "party")
    for name in ("Ann", "Bo"):
        add(tab, name)
    return tab


@pytest.fixture
def anns_player(referee):
    tab = device("ann", "character")
    share(referee, tab, "Ann")
    tab.tap("Add to this device")
    return tab


class TestChangesOnBothSides:
    @pytest.mark.parametrize(("answer", "stress"), [("Keep mine: 1", 1), ("Add both: 2", 2)])
    def test_equal_changes_raise_a_question(self, mc, player, answer, stress):
        for tab in (mc, player):
            set_count(tab, "stress", 1)
        send(player, "crewmate", mc)
        assert questions(mc)[0] == (
            "Mara: stress started at 0. This device added 1, and the other device added 1."
        )
        assert take(mc)["say"] == "Choose one of these first."
        mc.choose(answer)
        take(mc)
        share(mc, player)
        take(player)
        assert [tab.sheet("Mara", "crew")["stress"] for tab in (mc, player)] == [stress, stress]
        send(player, "crewmate", mc)
        assert "Nothing differs" in mc.view().text

    @pytest.mark.parametrize(
        ("answer", "credit"), [("Keep mine: 3", 3), ("Take theirs: 9", 9), ("Add both: 7", 7)]
    )
    def test_a_charge_and_a_payment_can_be_added_and_the_recap_follows(
        self, mc, player, answer, credit
    ):
        set_count(mc, "credit", 3)
        set_count(player, "credit", 9)
        on_saturday(mc, player)
        send(player, "crewmate", mc)
        assert (
            "started at 5. This device took off 2, and the other device added 4."
            in questions(mc)[0]
        )
        mc.choose(answer)
        take(mc)
        assert mc.sheet("Mara", "crew")["credit"] == credit
        assert {day: lines for day, lines in recap(mc).items() if lines} == {
            FRIDAY: [f"Mara: credit 5 → {credit}"]
        }

    def test_a_change_that_was_undone_raises_no_question(self, mc, player):
        set_count(mc, "credit", 3)
        mc.undo()
        set_count(player, "credit", 9)
        send(player, "crewmate", mc)
        take(mc)
        assert mc.sheet("Mara", "crew")["credit"] == 9

    @pytest.mark.parametrize(
        ("here", "there", "answer", "owed"),
        [
            (2, 2, "Add both: 4, and Mara will owe a Suffering roll", 1),
            (4, 1, "Add both: 5", 1),
            (4, 4, "Add both: 8", 1),
            (1, 4, "Keep mine: 1", 0),
        ],
    )
    def test_a_total_that_crosses_a_threshold_owes_one_roll(
        self, mc, player, here, there, answer, owed
    ):
        set_count(mc, "stress", here)
        set_count(player, "stress", there)
        send(player, "crewmate", mc)
        mc.choose(answer)
        take(mc)
        assert [due["move"] for due in mc.save["owed"].values()] == ["stress"] * owed

    def test_wounds_fatigue_and_xp_are_added_up_to_their_limits(self, referee, anns_player):
        key = referee.key("characters", "Ann")
        for tab, screen, boxes in ((referee, "party", 12), (anns_player, "character", 11)):
            tab.open(screen, states={screen: {"open": key, "new_skill": "Knife"}})
            tab.act(screen, f"sheet:{key}/add_skill")
            (skill,) = tab.sheet("Ann")["skills"]
            tab.act(screen, f"sheet:{key}/skill:{skill}/set", "xp", 2)
            tab.act(screen, f"sheet:{key}/editor/set", "wounds", boxes)
            tab.tap("Fatigue level 2…")
        send(anns_player, "character", referee)
        assert "Add both: 21 (the limit), which kills Ann" in referee.view().text
        assert "Keep mine: 2 short-term" in referee.view().text
        referee.tap("Add both where possible", "Update")
        ann = referee.sheet("Ann")
        assert (ann["wounds"], ann["short"], ann["skills"][skill]["xp"]) == (21, 4, 4)


class TestTakingAnImportBack:
    def test_after_a_restore_the_same_backup_is_taken_and_deletes_nothing(self, pair):
        a, b = pair
        b.open("party")
        add(b, "Newcomer")
        wound(b, "Thrudd", 3)
        wound(a, "Pee-Wee", 2)
        offer(b, a)
        a.tap("Replace")
        a.open("campaigns")
        a.tap("Restore …")
        assert ("Newcomer" in names(a), a.sheet("Pee-Wee")["wounds"]) == (False, 2)
        for source, target in ((b, a), (a, b)):
            offer(source, target)
            take(target)
        for tab in pair:
            wounds = [tab.sheet(name)["wounds"] for name in ("Pee-Wee", "Thrudd", "Newcomer")]
            assert wounds == [2, 3, 0]

    @pytest.mark.parametrize("how", ["undo", "restore"])
    def test_its_log_entries_go_too(self, pair, how):
        a, b = pair
        wound(b, "Thrudd", 21)
        offer(b, a)
        take(a)
        assert "Now 21 boxes (Dead)" in str(a.log)
        later = Tab("campaigns", storage=a.storage)
        later.undo() if how == "undo" else later.tap("Restore …")
        assert ("Now 21 boxes (Dead)" in str(later.log), recap(later)) == (False, {FRIDAY: []})
        later.redo() if how == "undo" else later.undo()
        assert "Now 21 boxes (Dead)" in str(later.log)

    def test_a_restore_of_ones_own_play_reaches_the_other_device(self, pair):
        a, b = pair
        on_saturday(a, b)
        wound(a, "Thrudd", 3)
        add(a, "Newcomer")
        offer(a, b)
        take(b)
        a.open("campaigns")
        a.tap("Restore …")
        offer(a, b)
        take(b)
        assert ("Newcomer" in names(b), b.sheet("Thrudd")["wounds"]) == (False, 0)

    def test_the_message_says_what_this_undo_takes_back(self, pair):
        a, b = pair
        wound(b, "Thrudd", 3)
        create(b, "Tuesday")
        offer(b, a)
        assert (
            take(a)["tell"] == "The backup is imported. Undo takes back its changes to My campaign."
        )
        assert a.undo()["tell"] == "Undid: Update My campaign from an import"


class TestTheLog:
    def test_imported_play_is_recapped_once_on_the_evening_it_was_played(self, mc, player):
        set_count(player, "credit", 9)
        on_saturday(mc, player)
        send(player, "crewmate", mc)
        take(mc)
        assert recap(mc) == {SATURDAY: [], FRIDAY: ["Mara: credit 5 → 9"]}

    def test_a_players_rolls_fall_under_the_referees_game_session(self, mc, player):
        mc.open("crew")
        mc.tap("Start a game session", "Pay and start session 1")
        on_saturday(mc, player)
        for step in range(4):
            mc.days = player.days = 1 + step / 100
            if step % 2:
                player.open("crewmate")
                player.browser["real_dice"] = True
                player.tap("Take a risk…", 11)
            else:
                mc.open("crew", states={"crew": {"opening": "yes"}})
                mc.tap("Pay and start session …")
        send(player, "crewmate", mc)
        take(mc)
        mc.open("log")
        evenings = mc.tap("Copy the whole log")["copy"].split("## Game session ")[1:]
        assert [(text[0], text.count("Take a risk")) for text in evenings] == [
            ("1", 0),
            ("2", 1),
            ("3", 1),
        ]
        assert f"## {SATURDAY}" not in mc.tap("Copy the whole log")["copy"]

    def test_a_deleted_note_stays_deleted_on_both_devices_unless_that_is_undone(self, pair):
        a, b = pair
        a.open("log")
        a.tap("Add a note")
        a.type("Your note", "The butler did it.")
        a.tap("Add the note")

        def exchange():
            for source, target in ((b, a), (a, b)):
                offer(source, target)
                take(target)
            return ["The butler did it." in str(tab.log) for tab in pair]

        assert exchange() == [True, True]
        a.open("log")
        a.tap("Delete The butler…")
        offer(a, b)
        assert "A note will be deleted from the log, as it was on the other" in b.view().text
        b.tap("Cancel")
        assert exchange() == [False, False]
        while "Delete a note" not in a.undo()["tell"]:
            pass
        assert exchange() == [True, True]

    def test_a_renamed_skill_has_one_recap_and_opponents_have_their_own(self, referee):
        key = referee.key("characters", "Ann")
        referee.fill("party", new_skill="Knife")
        referee.act("party", f"sheet:{key}/add_skill")
        (skill,) = referee.sheet("Ann")["skills"]
        for field, text in (("xp", 2), ("name", "Blade"), ("xp", 5)):
            referee.act("party", f"sheet:{key}/skill:{skill}/set", field, text)
        referee.open("fight")
        referee.type("Opponents", "Aardvark")
        referee.tap("Start the fight", "Aardvark’s wounds…", "Wound box 2")
        assert recap(referee)[FRIDAY] == [
            "Ann: Blade xp 0 → 5",
            "### Opponents",
            "Aardvark: wounds 0 → 2",
        ]


class TestIdentity:
    def test_play_in_a_copy_does_not_reach_the_original(self, referee, anns_player):
        original = referee.campaign
        referee.open("campaigns")
        referee.tap("Make a copy", "Open My campaign 2")
        wound(referee, "Ann", 9)
        share(referee, anns_player, "Ann")
        anns_player.tap("Add to this device")
        referee.open("campaigns")
        referee.tap("Open My campaign")
        send(anns_player, "character", referee)
        take(referee)
        assert (referee.campaign != original, referee.sheet("Ann")["wounds"]) == (True, 9)
        for tab in (referee, anns_player):
            (document,) = tab.storage.under(f"live/{original}/save/").values()
            assert {sheet["wounds"] for sheet in document["characters"].values()} == {0}

    def test_an_old_link_says_that_it_brings_back_a_deleted_sheet(self, referee, anns_player):
        wound(referee, "Bo", 1)
        referee.act("party", "sheet_actions/delete", referee.key("characters", "Ann"))
        add(referee, "Ann")
        new_ann = referee.key("characters", "Ann")
        anns_player.tap("Wound box 5")
        send(anns_player, "character", referee)
        assert "You deleted this character from My campaign." in referee.view().text
        referee.tap("Bring the sheet back")
        assert (names(referee), referee.save["characters"][new_ann]["wounds"]) == (
            ["Ann", "Ann", "Bo"],
            0,
        )

    @pytest.mark.parametrize(
        ("answer", "wounds"), [("Keep mine: 5", 5), ("Take theirs: 2", 2), ("Add both: 7", 7)]
    )
    def test_a_sheet_that_comes_back_asks_about_counts_that_both_sides_changed(
        self, referee, anns_player, answer, wounds
    ):
        anns_player.tap("Wound box 2")
        wound(referee, "Ann", 5)
        referee.act("party", "sheet_actions/delete", referee.key("characters", "Ann"))
        send(anns_player, "character", referee)
        asked = "Ann: wounds started at 0. This device added 5, and the other device added 2."
        assert asked in questions(referee)
        assert referee.tap("Bring the sheet back")["say"] == "Choose one of these first."
        referee.choose(answer)
        referee.tap("Bring the sheet back")
        assert referee.sheet("Ann")["wounds"] == wounds

    def test_a_different_sheet_of_the_same_name_is_never_overwritten_unasked(self, referee):
        stranger = device("stranger", "party")
        add(stranger, "Ann")
        wound(stranger, "Ann", 5)
        send(stranger, "character", referee)
        assert take(referee)["say"] == "Choose one of these first."
        referee.tap("Keep both")
        wound(stranger, "Ann", 6)
        send(stranger, "character", referee)
        take(referee)
        assert sorted(sheet["wounds"] for sheet in referee.save["characters"].values()) == [0, 0, 6]

    def test_a_namesakes_play_is_recapped_once(self, referee):
        other = device("other", "party")
        add(other, "Ann")
        wound(other, "Ann", 2)
        send(other, "character", referee, other.key("characters", "Ann"))
        referee.tap("Replace")
        assert recap(referee) == {FRIDAY: ["Ann: wounds 0 → 2"]}

    @pytest.mark.parametrize("days_later", [0, 40])
    @pytest.mark.parametrize("wanted", [False, True])
    def test_a_deleted_campaign_is_left_out_of_an_import_unless_it_is_wanted(
        self, referee, wanted, days_later
    ):
        create(referee, "Tuesday")
        backup = referee.export()
        referee.open("campaigns")
        referee.tap("Delete", "Delete Tuesday")
        referee.days = days_later
        referee.open("backup")
        referee.receive(backup)
        assert "You deleted" in referee.view().text
        if wanted:
            referee.choose("Import Tuesday")
        take(referee)
        assert bool(referee.view().buttons("Open Tuesday")) == wanted

    def test_any_campaign_in_a_backup_can_be_left_out(self, referee):
        create(referee, "Tuesday")
        other = device("other")
        offer(referee, other)
        other.choose("Import Tuesday")
        take(other)
        assert (other.save["name"], len(other.storage.under("index/about/"))) == ("My campaign", 1)


class TestAPlayersPhone:
    def test_it_has_the_tables_switches_and_only_its_own_games_rules(self, mc, player):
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

    def test_a_later_link_removes_a_house_move_that_was_deleted(self, mc, player):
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

    def test_a_link_leaves_the_rules_of_the_players_own_campaign_alone(self, mc, referee):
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

    def test_a_shared_sheet_can_join_the_open_campaign_instead(self, mc, referee):
        own = referee.campaign
        share(mc, referee)
        referee.tap("Add to My campaign instead", "Add to this device")
        assert (referee.campaign, referee.sheet("Mara", "crew")["credit"]) == (own, 5)

    def test_the_crews_share_reaches_the_mc_exactly_once(self, mc, player):
        player.browser["real_dice"] = True
        player.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 3, "Apply")
        for _ in range(2):
            send(player, "crewmate", mc)
            take(mc)
            assert mc.view().text.count("Mara left 3 harm for the rest of the crew.") == 1
        assert sum("Take a risk" in entry["title"] for entry in mc.log) == 2
        assert (
            mc.tap("Bo’s harm: more", "Mark the harm")["say"] == "Share out 3 harm in all, not 1."
        )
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

    def test_replace_does_not_bring_back_a_share_that_is_settled(self, mc, player):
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

    def test_rolls_that_were_carried_to_a_new_phone_are_still_sent(self, mc, player):
        player.browser["real_dice"] = True
        player.tap("Take a risk…", 11)
        new_phone = device("new phone")
        offer(player, new_phone)
        take(new_phone)
        send(new_phone, "crewmate", mc, mc.key("crew", "Mara"))
        take(mc)
        assert sum("Take a risk" in entry["title"] for entry in mc.log) == 1

    def test_someone_harmed_is_the_mcs_to_name(self, mc, player):
        player.browser["real_dice"] = True
        player.tap("Take a risk…", 7, "Let others suffer…", "Apply")
        send(player, "crewmate", mc)
        told = "Mara’s move harmed someone, and the MC says who"
        assert "For the MC to settle: " + told in mc.view().text
        take(mc)
        mc.tap("Done " + told)
        assert "to settle" not in mc.view().text

    def test_a_share_that_is_undone_after_it_was_settled_is_pointed_out(self, mc, player):
        player.browser["real_dice"] = True
        player.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 3, "Apply")
        send(player, "crewmate", mc)
        take(mc)
        mc.tap(*["Bo’s harm: more"] * 3, "Mark the harm")
        player.undo()
        send(player, "crewmate", mc)
        assert "correct the sheets by hand: Mara left 3 harm for the rest" in mc.view().text

    def test_the_ship_is_the_mcs_to_mark(self, mc, player):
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

    def test_a_calculator_there_leaves_the_ship_to_the_mc_too(self, mc, player):
        page = Tab("docking", storage=player.storage, screen="")
        page.choose("Saved crew member", "Mara")
        page.tap(2, "Apply…")
        send(player, "crewmate", mc)
        take(mc)
        assert (page.save["ship"]["state"], "Mara wrecked the ship." in mc.view().text) == (
            "sound",
            True,
        )


class TestWhatFormat2Stored:
    @pytest.fixture
    def stored(self):
        return json.loads((frozen.FIXTURES / "storage-v2.json").read_text(encoding="utf-8"))

    def opened(self, stored, name, screen):
        tab = device(name, screen)
        tab.storage.commit({key: json.dumps(value) for key, value in stored[name].items()})
        tab.when, tab.days = "2027-01-22 21:00", 8
        return tab.reload()

    def test_every_step_can_still_be_undone_and_redone(self, stored):
        tab = self.opened(stored, "referee", "crew")
        assert "Who gets the pay for the job?" in tab.view().text
        said = [tab.undo()["tell"] for _ in range(3)]
        assert [text.startswith("Undid") for text in said] == [True] * 3
        assert (names(tab), tab.sheet("Ann")["wounds"]) == (["Ann", "Bo"], 0)
        for _ in range(3):
            tab.redo()
        assert (names(tab), tab.save["ship"]["unpaid"]) == (["Ann"], [tab.key("crew", "Mara")])

    def test_a_restore_point_opens_and_its_link_can_be_taken_again(self, stored):
        tab = self.opened(stored, "referee", "campaigns")
        tab.tap("Restore …")
        assert tab.sheet("Ann")["wounds"] == 0
        tab.receive(stored["link_to_referee"], is_link=True)
        take(tab)
        assert tab.sheet("Ann")["wounds"] == 2

    def test_the_two_phones_go_on_and_can_add_both(self, stored):
        referee, player = (
            self.opened(stored, "referee", "party"),
            self.opened(stored, "player", "character"),
        )
        wound(referee, "Ann", 3)
        player.tap("Wound box 4")
        send(player, "character", referee)
        referee.choose("Add both: 5")
        take(referee)
        share(referee, player, "Ann")
        take(player)
        assert (player.sheet("Ann")["wounds"], len(player.storage.under("index/about/"))) == (5, 1)

    def test_a_link_opens_on_a_new_device(self, stored):
        tab = device("new", "character")
        tab.receive(stored["link_to_player"], is_link=True)
        tab.tap("Add to this device")
        assert tab.save["characters"] == stored["link_to_player"]["characters"]


def test_a_backup_is_asked_for_only_once_there_is_an_evening_to_lose(referee):
    def is_asked():
        referee.open("party")
        return "Back up" in referee.view("bar").text + referee.view("party").text

    referee.days = 5
    assert not is_asked()
    referee.export()
    referee.tap("Yes, I have the file")
    for boxes in range(30):
        wound(referee, "Ann", boxes % 2 + 1)
    assert not is_asked()
    referee.days = 5.2
    assert is_asked()


@pytest.mark.parametrize("address", ["backup", "campaigns"])
def test_backups_and_campaigns_are_one_screen_at_both_addresses(referee, address):
    referee.open(address)
    assert referee.view().buttons("Export") and referee.view().buttons("Make a copy")
    (current,) = referee.view().having("aria-current")
    assert current["text"] == "Campaigns My campaign"
