"""Makes up what someone means, and then one of the many ways in which they might type it."""

import random

FOES = {
    "Guard": "guards",
    "Dire wolf": "dire wolves",
    "Boss": "bosses",
    "Spy": "spies",
    "Octopus": "octopuses",
    "Man in black": "men in black",
    "Attack dog": "attack dogs",
    "T-800": "T-800s",
    "R2-D2": "R2-D2s",
    "Räuber": "Räuber",
    "Sgt. Rock": "Sgt. Rocks",
    "Search and Rescue Bot": "Search and Rescue Bots",
}
SPELT = {2: "two", 3: "three", 4: "four", 7: "seven", 12: "twelve"}
GEAR = ["Rifle", "Old vest", "AK-47", "Broad sword", "Pee-Wee’s hat", "Épée", "Level 2 armour"]
KINDS = {
    "attack": ["attack", "attacks", "atk", "Attack"],
    "defence": ["defence", "defense", "def", "DEFENCE"],
    "checks": ["checks", "Checks"],
    "In Close": ["in close", "in-close", "In Close"],
    "Physical": ["physical", "Physical"],
}
SCRAPS = [
    *("Guard", "rats", "two", "one", "a", "the", "and", "with", "of", "each", "all", "to", "x"),
    *("attack", "def", "in", "close", "plus", "twenty", "dozen", "half", "Mr", "É", "雷", "h"),
    *("0", "1", "2", "47", "1.5", "+1", "-2", "x2", "½", "Social", "Cool", " ", " ", "\n"),
    *'+-—×*/,.;:&()[]“”"|',
]


def signed(amount, chooser):
    return f"+{amount}" if amount >= 0 else chooser.choice("-−–—") + str(-amount)


def _counted(name, count, chooser):
    if count == 1:
        return chooser.choice(["{}", "{}", "a {}", "1 {}", "{} x1"]).format(name)
    forms = ["{count} {many}", "{spelt} {many}", "{count}x {name}", "{count} × {many}"]
    forms += ["{name} x{count}", "{name} X {count}", "{name}×{count}", "{many} ({count})"]
    forms += ["{name} (x{count})", "{name}, x{count}", "{name} {count}x"]
    return chooser.choice(forms).format(name=name, many=FOES[name], count=count, spelt=SPELT[count])


def _modified(attack, defence, chooser):
    forms = ["{0}/{1}", "{0} / {1}", "{0} attack, {1} defence", "def {1} atk {0}"]
    if attack == defence:
        forms = ["{0}", "{0}", "{0} each", "at {0}"]
    typed = chooser.choice(forms).format(signed(attack, chooser), signed(defence, chooser))
    return chooser.choice([" {}", " {}", ", {}", ": {}", " ({})", "({})", " [{}]"]).format(typed)


def opponents(seed):
    """A line, and its opponents as (name, how many, attack, defence)."""
    chooser, meant, parts = random.Random(seed), [], []
    for name in chooser.sample(sorted(FOES), chooser.randint(1, 3)):
        count, attack = chooser.choice([1, 1, *SPELT]), chooser.randint(-3, 3)
        defence = chooser.choice([attack, attack, chooser.randint(-3, 3)])
        meant.append((name, count, attack, defence))
        modifier = _modified(attack, defence, chooser) if attack or defence else ""
        parts.append(_counted(name, count, chooser) + modifier)
    line = chooser.choice([", ", ",", "; ", ". ", "\n", " and ", " & ", ", and "]).join(parts)
    return line[0].upper() + line[1:] + chooser.choice(["", "", ".", ". ", "\n"]), meant


def _effects(name, chooser):
    amounts = [chooser.choice([-2, -1, 1, 2, 3]) for _ in range(2)]
    kinds = chooser.sample(sorted(KINDS), 2)
    typed = [signed(n, chooser) for n in amounts] + [chooser.choice(KINDS[k]) for k in kinds]
    one, two = (name, amounts[0], kinds[0]), (name, amounts[1], kinds[1])
    forms, meant = chooser.choice(
        [
            (["{0}", "{0} to all rolls"], [(name, amounts[0], "")]),
            (["{0} {2}", "{0} to {2}", "{0} on {2} rolls", "{2} {0}", "{2}: {0}"], [one]),
            (["{0} {2} and {3}", "{0} to {2}/{3}", "{2} & {3} {0}"], [one, (*one[:2], kinds[1])]),
            (["{0} {2}, {1} {3}", "{2} {0}, {3} {1}", "{0} to {2} and {1} to {3}"], [one, two]),
            (["{0}/{1}", "{0} / {1}"], [(*one[:2], "attack"), (*two[:2], "defence")]),
        ]
    )
    return chooser.choice(forms).format(*typed), meant


def gear(seed):
    """A line, and its modifiers as (name, amount, kind of roll)."""
    chooser, meant, parts = random.Random(seed), [], []
    for name in chooser.sample(GEAR, chooser.choice([1, 1, 2])):
        effects, modifiers = _effects(name, chooser)
        parts.append(chooser.choice(["{} {}", "{}, {}", "{}: {}", "{} ({})"]).format(name, effects))
        meant += modifiers
    return chooser.choice([", ", "; ", ". ", "\n"]).join(parts) + chooser.choice(["", "."]), meant


def jumble(seed):
    """Scraps of lines in any order, which mostly make no sense."""
    chooser = random.Random(seed)
    scraps = chooser.choices(SCRAPS, k=chooser.randint(1, 7))
    return "".join(scrap + chooser.choice(["", " "]) for scrap in scraps)
