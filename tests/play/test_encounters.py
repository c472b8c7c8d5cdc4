import pytest

from jteam.play import display_names, encounters, fight, foes, party


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *(
            (form, "Guard x2 +1")
            for form in (
                "Guard x2",
                "Guard X 2",
                "Guard×2",
                "2x Guard",
                "2 x Guard",
                "2 Guard",
                "Guard (x2)",
                " Guard *2, ",
            )
        ),
        *(
            (form, "Guard x2 −1")
            for form in ("Guard x2 -1", "Guard −1 x2", "2 Guard - 1", "Guard x2 (-1)")
        ),
        ("Guard x2+3", "Guard x2 +3"),
        ("Big rat +2/+1; Rex2\nAgent-47", "Big rat +2/+1, Rex2 +1, Agent-47 +1"),
        ("Ogre +2/-1", "Ogre +2/−1"),
        ("Guard 2, Mr X, R2-D2 (rusty)", "Guard 2 +1, Mr X +1, R2-D2 (rusty) +1"),
        ("two guards and One Eye", "Guard x2 +1, One Eye +1"),
        ("", ""),
    ],
)
def test_opponents_as_people_type_them(typed, read):
    assert foes.show(foes.parse(typed, 1)) == read
    assert foes.parse(read) == foes.parse(typed, 1)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("x2", "“x2” needs a name"),
        ("Guard x2 dog", "Put a comma before it"),
        ("(", "needs a name"),
        ("Guard x31", "from 1 to 30"),
        ("Guard x0", "from 1 to 30"),
        ("Guard +31", "Modifier must be from"),
        ("G" * 101, "100 letters"),
        ("G, " * 100, "at most 200 letters"),
    ],
)
def test_opponents_that_make_no_sense_are_refused_by_cause(typed, why):
    with pytest.raises(ValueError, match=why):
        foes.parse(typed)


def fighters(t):
    return [
        display_names.janus(t.campaign)[key] for side in fight.sides(t.campaign) for key in side
    ]


def test_several_of_a_name_are_numbered_on_from_those_already_there(t):
    for line in ("Guard x2, Dog", "Guard, Dog x2"):
        t.do(encounters.bring_in, [], foes.parse(line))
    assert fighters(t)[2:] == ["Guard", "Guard 2", "Guard 3", "Dog", "Guard 4", "Dog 2", "Dog 3"]
    t.refuses("Name some opponents first, or pick who is in it.", encounters.bring_in, [], [])
    horde = foes.parse(",".join(["R x30"] * 10))
    t.refuses(
        "The number of fighters must be from 0 to 300, not 309.", encounters.bring_in, [], horde
    )


def test_an_encounter_is_kept_changed_and_fought_as_often_as_wanted(t):
    kept = t.do(encounters.keep, [t.thrudd], foes.parse("Rat x2 -1/+2"))
    assert kept.facts[0].lines == ["Thrudd, Rat x2 −1/+2"]
    t.refuses(
        "That is kept already, as Thrudd, Rat.",
        encounters.keep,
        [t.thrudd],
        foes.parse("Rat x2 -1/+2"),
    )
    t.do(encounters.rename, kept.key, "The cellar")
    t.do(fight.end)
    t.do(encounters.start, kept.key, [t.pee_wee])
    assert fighters(t) == ["Pee-Wee", "Thrudd", "Rat 1", "Rat 2"]
    rat = fight.sides(t.campaign)[1][1]
    assert [fight.stance(t.campaign, rat, role).total for role in fight.ROLES] == [-1, 2]
    t.do(party.delete, t.thrudd)
    t.do(encounters.set_foes, kept.key, foes.parse("Rat"))
    t.do(encounters.start, kept.key, [])
    assert fighters(t) == ["Pee-Wee", "Rat 1", "Rat 2", "Rat"]
    assert t.log(encounters.delete, kept.key) == ["Delete the encounter The cellar"]


def test_a_fighter_is_kept_without_their_number_or_wounds(t):
    t.do(fight.rename, t.guard, "Guard, the tall 2")
    t.do(party.set_wounds, t.guard, 9)
    key = t.do(encounters.keep_fighter, t.guard).key
    foe = {"name": "Guard, the tall", "count": 1, "attack": 1, "defence": 1}
    assert t.campaign["encounters"][key]["foes"] == [foe]
