"""Makes questions from known fields, in many orders and spellings, with a seeded generator."""

import random

_SPELT = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_OPENINGS = ["", "", "", "what is ", "hey, ", "ok so ", "quick question: "]
_ENDINGS = ["", "", "?", " please", "??", "."]
_JOINS = [" ", " ", ", ", " with ", " and "]
_PAIRS = [("social", "technical"), ("in close", "ranged"), ("physical", "mental")]
_MOVES = [
    ("risky", "take a risk", "cool"),
    ("docking", "docking", "space"),
    ("dying", "dying", "tough"),
    ("stress", "stressed out", "empathy"),
    ("jaded", "jaded roll", "connection"),
]


class Phraser:
    """Each `ask_` method returns a calculator, the fields that are meant, and the query's parts."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def number(self, value):
        return _SPELT[value] if value < len(_SPELT) and self.random.random() < 0.3 else str(value)

    def signed(self, value):
        sign = self.pick(["-", "−", "minus "] if value < 0 else ["+", "plus "])
        return sign + (self.number(abs(value)) if sign.endswith(" ") else str(abs(value)))

    def count(self, value, *names):
        return f"{self.number(value)} {self.pick(names)}"

    def slip(self, word):
        """Swap two letters within a word, now and then."""
        if self.random.random() < 0.7:
            return word
        place = self.random.randrange(1, len(word) - 1)
        return word[:place] + word[place + 1] + word[place] + word[place + 2 :]

    def ask_wounds(self):
        boxes = self.random.randint(0, 21)
        return (
            "wounds",
            {"boxes": boxes},
            [self.count(boxes, "boxes", "wounds"), self.slip("penalty")],
        )

    def ask_experience(self):
        xp = self.random.randint(0, 15)
        return "experience", {"xp": xp}, [self.count(xp, "xp", self.slip("experience")), "bonus"]

    def ask_damage(self):
        attack = self.random.randint(6, 20)
        defence = self.random.randint(0, 15)
        parts = [
            f"{self.slip('attack')} {attack}",
            f"{self.pick(['defence', 'defense'])} {defence}",
        ]
        return "damage", {"attack": attack, "defence": defence}, parts

    def ask_check(self):
        modifier = self.random.randint(-5, 5)
        difficulty = self.pick(["easy", "medium", "hard"])
        fields = {"modifier": modifier, "difficulty": difficulty}
        parts = ["at " + self.signed(modifier), f"{self.slip(difficulty)} {self.slip('check')}"]
        if self.random.random() < 0.5:
            fields["dice"] = self.random.randint(2, 11)
            parts.append(f"{self.slip('rolled')} {self.number(fields['dice'])}")
        return "check", fields, parts

    def ask_modifier(self):
        poles = [self.pick(pair) for pair in self.random.sample(_PAIRS, 3)]
        stats = ", ".join(f"{score} {pole}" for score, pole in enumerate(poles, 1))
        call = " + ".join(self.pick(pair) for pair in self.random.sample(_PAIRS, self.pick([1, 2])))
        wounds = self.random.randint(0, 14)
        parts = [stats, "call is " + call, self.count(wounds, "wounds", "boxes")]
        return "modifier", {"stats": stats, "call": call, "wounds": wounds}, parts

    def ask_two_sides(self):
        first = self.random.randint(-3, 4)
        second = self.random.randint(-3, 4)
        name, asking, sides = self.pick(
            [
                ("duel", "who wins", ("a", "b")),
                ("contest", self.slip("opposed") + " roll", ("a", "b")),
                ("attack", "chance to hit", ("attacker", "defender")),
            ]
        )
        versus = f"{self.signed(first)} {self.pick(['vs', 'v', 'against'])} {self.signed(second)}"
        return name, dict(zip(sides, (first, second), strict=True)), [asking, versus]

    def ask_rest_or_sleep(self):
        short = self.random.randint(1, 3)
        long = self.random.randint(0, 3)
        fields = {"short": short, "long": long}
        parts = [self.count(short, "short", "short-term"), self.count(long, "long term", "lt")]
        if self.random.random() < 0.5:
            minutes = self.pick([2, 5, 10, 30, 45, 60])
            rest = f"{self.slip('resting')} {self.count(minutes, 'min', 'mins', 'minutes')}"
            return "rest", fields | {"minutes": minutes}, [*parts, rest]
        hours = self.random.randint(1, 10)
        sleep = f"{self.slip('sleep')} {self.count(hours, 'h', 'hrs', 'hours')}"
        return "sleep", fields | {"hours": hours}, [*parts, sleep]

    def ask_move(self):
        name, title, stat = self.pick(_MOVES)
        modifier = self.random.randint(-2, 3)
        fields = {"modifier": modifier}
        parts = [title, f"{self.slip(stat)} {self.signed(modifier)}"]
        if self.random.random() < 0.5:
            fields["dice"] = self.random.randint(2, 12)
            parts.append(f"rolled a {fields['dice']}")
        return name, fields, parts

    def ask_healing(self):
        tracks = self.random.sample(["harm", "stress", "jaded"], self.random.randint(1, 3))
        fields = {track: self.random.randint(1, 6) for track in tracks}
        parts = [self.count(fields[track], track) for track in tracks]
        return "healing", fields, [*parts, self.slip("heal")]

    def question(self):
        """Return a calculator, its fields, and a query that asks for them."""
        name, fields, parts = getattr(self, self.pick([n for n in dir(self) if n[:4] == "ask_"]))()
        self.random.shuffle(parts)
        query = self.pick(_OPENINGS) + self.pick(_JOINS).join(parts) + self.pick(_ENDINGS)
        return name, fields, self.pick([str, str.upper, str.title])(query)
