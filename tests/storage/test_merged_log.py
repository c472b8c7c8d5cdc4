"""The log and its recaps, once two devices have exchanged their play."""

from tests.storage.devices import FRIDAY, SATURDAY, offer, on_saturday, recap, send, set_count, take


def test_imported_play_is_recapped_once_on_the_evening_it_was_played(mc, player):
    set_count(player, "credit", 9)
    on_saturday(mc, player)
    send(player, "crewmate", mc)
    take(mc)
    assert recap(mc) == {SATURDAY: [], FRIDAY: ["Mara: credit 5 → 9"]}


def test_a_players_rolls_fall_under_the_referees_game_session(mc, player):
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


def test_a_deleted_note_stays_deleted_on_both_devices_unless_that_is_undone(pair):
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
    while "Delete a note" not in a.undo()["toast"]:
        pass
    assert exchange() == [True, True]


def test_a_renamed_skill_has_one_recap_and_opponents_have_their_own(referee):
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
