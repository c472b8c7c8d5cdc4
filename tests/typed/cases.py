"""Lines as people type them, each with what they mean by it."""

GUARDS = [("Guard", 3, 0, 0)]
CAPTAIN = [("Captain", 1, 2, 1)]
PATROL = [("Guard", 2, 0, 0), ("Captain", 1, 0, 0)]
LED_PATROL = [("Guard", 2, 0, 0), ("Captain", 1, 2, 2)]


def each(meaning, *lines):
    return [(line, meaning) for line in lines]


# Each opponent is (name, how many, attack, defence).
OPPONENTS = [
    *each(
        [("Guard", 2, 0, 0)], "Two guards", "a pair of guards", "Two of the guards", "Guard x two"
    ),
    *each(GUARDS, "Guards (3)", "Guard(x3)", "3xGuard", "Guardx3", "3guards", "Guards: 3"),
    *each(GUARDS, "Guards 3", "Guard, x3", "(3) Guards", "a squad of 3 guards", "３ guards"),
    *each([("Thug", 2, 0, 0)], "Thug x2. ", "Thug [×2]", "2 thug’s"),
    *each([("Rat", 1, -1, -1)], "Rat-1", "Rat —1", "Rat–1", "Rat --1", "-1 Rat", "Rat minus one"),
    *each([("Guard", 1, 1, 1)], "Guard(+1)", "A guard at +1", "One guard: +1", "a +1 guard"),
    *each([("Captain", 1, 2, 2)], "Captain, +2", "Captain +2 attack and defence"),
    *each(CAPTAIN, "Captain +2 / +1", "Captain 2/1", "Captain (atk +2, def +1)"),
    *each(CAPTAIN, "Captain +1 defence, +2 attack", "Captain attack 2 defence 1"),
    *each([("Captain", 1, 2, 0)], "Captain +2 attack"),
    *each([("Guard", 2, 1, 1)], "Guard (x2, +1)", "Guard+1x2", "2 +1 guards"),
    *each([("Guard", 3, 1, 1)], "3 guards +1 each", "3 guards, each +1", "3 guards (+1 each)."),
    *each(PATROL, "2 guards & captain", "Two guards and a captain.", "2 guards + 1 captain"),
    *each(PATROL, "2 guards / captain", "- 2 guards\n- captain", "1. Guard x2\n2. Captain"),
    *each(PATROL, "2 guards 1 captain", "2 guards plus their captain"),
    *each(LED_PATROL, "Guard x2. Captain +2", "Guard x2 Captain +2", "Guard x2\r\nCaptain +2"),
    ("Search and Rescue Bot +1", [("Search and Rescue Bot", 1, 1, 1)]),
    ("2 find and fetch bots", [("Find and fetch bot", 2, 0, 0)]),
    ("Captain and guard dog", [("Captain", 1, 0, 0), ("Guard dog", 1, 0, 0)]),
    ("Guard +1,-1 Rat", [("Guard", 1, 1, 1), ("Rat", 1, -1, -1)]),
    ("Guard, 2 attack dogs", [("Guard", 1, 0, 0), ("Attack dog", 2, 0, 0)]),
    ("Mr. Big +2. Dr. No", [("Mr. Big", 1, 2, 2), ("Dr. No", 1, 0, 0)]),
    ("3 raptors", [("Raptor", 3, 0, 0)]),
    ("half a dozen rats", [("Rat", 6, 0, 0)]),
    ("twenty-five rats", [("Rat", 25, 0, 0)]),
    ("2 T-800s +3", [("T-800", 2, 3, 3)]),
    ("Zed-7 x2 +1", [("Zed-7", 2, 1, 1)]),
    ("3 level 2 guards", [("Level 2 guard", 3, 0, 0)]),
    ("2 guards (armed, +1)", [("Guard (armed)", 2, 1, 1)]),
    ("“Bones, Ann and Bo +1” x2", [("Bones, Ann and Bo +1", 2, 0, 0)]),
    ("2 Räuber −1, élan", [("Räuber", 2, -1, -1), ("élan", 1, 0, 0)]),
    *(
        (name, [(name, 1, 0, 0)])
        for name in (
            *("AK-47", "T-800", "R2-D2", "K-9", "C-3PO", "Agent-47", "Mk-2", "Rex2", "8-Ball"),
            *("Two-Face", "One Eye", "Seven of Nine", "The Boss", "Guard 2", "Bones", "Mr X"),
            *("2nd Lt. Dan", "R&D bot", "4x4 truck", "All-seeing eye", 'Big "Al" Smith'),
        )
    ),
]

REFUSED_OPPONENTS = [
    ("Captain: 2", "the 2 could be how many or a modifier. Write “x2” or “+2”."),
    ("Guards - 3", "the 3 could be how many or a modifier. Write “x3” or “−3”."),
    ("a few guards", "“a few guards” does not say how many."),
    ("2-3 guards", "“2-3” is a range. Write one number for how many, such as 3,"),
    ("Captain, 2 – 4 guards +1", "“2 – 4” is a range."),
    ("two or three guards", "“two or three” is a range."),
    ("a pack of 4 to 6 wolves", "“4 to 6” is a range."),
    ("Guards (2-3)", "“2-3” is a range."),
    ("1d6 guards", "“1d6” is a roll of dice. Roll it, and write how many there are,"),
    ("Captain +2 +1", "has two modifiers. For an attack and a defence, write “+2/+1”."),
    ("2 guards x3", "says how many twice."),
    ("Guard +1 armed", "“armed” could be another opponent, or more about Guard."),
    ("Captain with 2 guards", "could be one opponent or several."),
    ("Guard +1.5", "whole number, such as +1, and “+1.5” is not."),
    ("Guard +1d6", "“+1d6” is not."),
    ("Guard x2.5", "How many must be a whole number, not 2.5."),
    ("+2", "“+2” needs a name."),
]

SINGULARS = {
    **{name: name for name in ("Boss", "Octopus", "Cyclops", "Nemesis", "Specimen", "SAS")},
    "bosses": "Boss",
    "octopuses": "Octopus",
    "octopi": "Octopus",
    "wolves": "Wolf",
    "men": "Man",
    "policewomen": "Policewoman",
    "children": "Child",
    "mice": "Mouse",
    "spies": "Spy",
    "zombies": "Zombie",
    "witches": "Witch",
    "foxes": "Fox",
    "horses": "Horse",
    "heroes": "Hero",
    "slaves": "Slave",
    "thieves": "Thief",
    "dwarves": "Dwarf",
    "yetis": "Yeti",
    "ninjas": "Ninja",
    "MPs": "MP",
    "WOLVES": "WOLF",
    "men in black": "Man in black",
    "men-at-arms": "Man-at-arms",
    "dire wolves": "Dire wolf",
    "guards with rifles": "Guard with rifles",
}

RIFLE = [("Rifle", 1, "attack")]
HEAVY_RIFLE = [("Rifle", 2, "attack"), ("Rifle", -1, "defence")]
HANDY_RIFLE = [("Rifle", 1, "attack"), ("Rifle", 1, "defence")]

# Each modifier is (name, amount, the kind of roll that it is for).
GEAR = [
    ("Armour, defence +2", [("Armour", 2, "defence")]),
    *each(RIFLE, "Rifle attack +1", "Rifle to hit +1", "Rifle: +1 on all attack rolls."),
    *each(
        RIFLE, "+1 Rifle (attack)", "+1 attack Rifle", "+1 to attack from Rifle", "Rifle +1, atk"
    ),
    *each(HEAVY_RIFLE, "Rifle +2 attack, -1 defence", "Rifle attack +2 defence —1", "Rifle +2/-1"),
    *each(HEAVY_RIFLE, "Rifle +2 attack, defence -1", "Rifle\n+2 attack\n-1 defence"),
    *each(HANDY_RIFLE, "Rifle +1 attack and defence", "Rifle att/def +1", "Rifle +1 in combat"),
    ("Sword +2/+1", [("Sword", 2, "attack"), ("Sword", 1, "defence")]),
    *each([("Rifle", 1, "")], "+1 Rifle", "Rifle plus one", "Rifle +1 to everything"),
    ("Vest +1 def", [("Vest", 1, "defence")]),
    *each([("Knife", 1, "In Close")], "Knife +1 in-close", "Knife (in close) +1", "Knife +1 melee"),
    ("Boots +1 phys", [("Boots", 1, "Physical")]),
    ("Defence +2", [("Defence", 2, "defence")]),
    ("Rifle +1, attack dog +2", [("Rifle", 1, ""), ("attack dog", 2, "")]),
    ("+1 Rifle, +2 Vest", [("Rifle", 1, ""), ("Vest", 2, "")]),
    ("Plate +2 def, -1 to all rolls", [("Plate", 2, "defence"), ("Plate", -1, "")]),
    ("Sneak attack +2 to Physical", [("Sneak attack", 2, "Physical")]),
    ("Heart attack, -2", [("Heart attack", -2, "")]),
    ("Long range -2", [("Long range", -2, "")]),
    ("Flu-1", [("Flu", -1, "")]),
    ("AK-47+1 attack", [("AK-47", 1, "attack")]),
    (".45 pistol (heavy) +1", [(".45 pistol (heavy)", 1, "")]),
    ("“+1 Sword”, +1 to attack", [("+1 Sword", 1, "attack")]),
]

CREW_GEAR = [
    ("Space suit +1 Tough", [("Space suit", 1, "Tough")]),
    ("+1 Space suit", [("Space suit", 1, "")]),
    ("Shades cool +1", [("Shades", 1, "Cool")]),
    ("Map +1 when taking a risk", [("Map", 1, "Take a risk")]),
    ("Charm +1 emp & jobs", [("Charm", 1, "Empathy"), ("Charm", 1, "Lead a job")]),
    ("Suit +2/-1 tough/cool", [("Suit", 2, "Tough"), ("Suit", -1, "Cool")]),
]

REFUSED_GEAR = [
    ("AK-47", "“AK-47” has no amount."),
    ("Rifle +1 attack, -1 damage", "“damage” is not a kind of roll. Use attack, defence, checks,"),
    ("Sword +2, -1 defence", "say what each is for. For the +2, write “+2 to attack”"),
    ("Rifle +1 ranged attack", "both Ranged and attack. Name only one of the two"),
    ("Rifle +1 attack, +2 attack", "Rifle has two amounts for attack."),
    ("Rifle +1d6", "“+1d6” is not."),
    ("Rifle +1 to", "Say which kind of roll it is for"),
]

STAT_LINES = [
    "Phys 3, Soc 2, Broad 1",
    "3 Physical / 2 Social / 1 Broad",
    "Physical 3/Social 2/Broad 1",
    "3 Physical / Social 2 / 1 Broad / 0 In Close / Ranged",
    "Phys. 3 Soc. 2 Broad 1.",
    "P3 S2 B1",
    "Three physical, two social and one broad",
    "Physical-3, Social – 2, Broad—1",
    "[Physical +3] [Social +2] [Broad +1]",
    "3 in Physical, 2 in Social, 1 in Broad",
    "Physical\n3\nSocial\n2\nBroad\n1",
]

CALLS = ["Phys + close", "phys/IC", "Physical & In-Close.", "(Physical, in close)", "Phys\nClose"]

HOURS = [
    *each(7.5, "7h30", "7 h 30 min", "7 Hours and 30 minutes.", "7½", "7 1/2 hrs", "450 min"),
    *each(7.5, "7.5", "7,5", "7:30", "7:30h", "Seven and a half hours"),
    *each(7, "7 hr", "7 hrs.", "Seven", "7.", "7.00"),
    *each(5.5, "5½", "5½ hours"),
    *each(7.25, "7.25", "7¼", "7h15"),
    *each(0.5, "½", ".5", "half an hour"),
    *each(1.5, "an hour and a half"),
]
