"""Attacks, damage, initiative and rounds."""

from jteam import dice, limits, parsing
from jteam.dice import Dice
from jteam.immutable_value import Value
from jteam.janus import checks, wounds
from jteam.janus.checks import Contest, Side
from jteam.odds import Distribution
from jteam.typing_compat import TypeAlias
from jteam.working import Term, Working

OTHER: dict[Side, Side] = {"a": "b", "b": "a"}

DiceOrTotal: TypeAlias = "Dice | Working"
"""A fighter's dice, or else a finished total, to which nothing more is added."""


def damage(margin: int) -> int:
    """Return the wound boxes that the defender marks when the attack leads by `margin`.

    Examples:
        >>> [damage(margin) for margin in (0, 1, 2, 3, 6, 10)]
        [0, 1, 1, 2, 3, 4]
    """
    limits.within("The margin", margin, -2 * limits.TOTAL, 2 * limits.TOTAL)
    return wounds.full_rows(margin)


def initiative_passes(dealt: int, took: int) -> bool:
    """Whether the side without the initiative takes it at the end of a round.

    `dealt` and `took` are the wound boxes that this side inflicted and suffered in the round.
    """
    return dealt > 0 and took == 0


class Attack(Contest):
    """The result of an attack by side `a` on side `b`.

    `boxes` is the damage: the number of wound boxes that `b` must mark.
    """

    def __init__(self, attack: Working, defence: Working) -> None:
        super().__init__(attack, defence)
        self.boxes = damage(self.margin)


def attack(attacker: int, defender: int, rolled_attack: Dice, rolled_defence: Dice) -> Attack:
    """Return the result of one attack, including the wound boxes that it inflicts.

    `attacker` and `defender` are the modifiers that the two fighters add to their dice. In the
    example, both roll 9, so the attack wins by 12 to 8.

    Examples:
        >>> attack(3, -1, 9, 9).boxes
        2
    """
    totals = checks.contest(attacker, defender, rolled_attack, rolled_defence)
    return Attack(totals.a, totals.b)


def damage_odds(lead: int) -> Distribution:
    """Return the odds of each number of wound boxes that one attack can deal.

    `lead` is the attacker's modifier minus the defender's.
    """
    return checks.MARGINS.map(lambda margin: wounds.full_rows(margin + lead))


def attack_odds(attacker: int, defender: int) -> Distribution:
    """Return the distribution of the wound boxes that one attack deals.

    Examples:
        >>> attack_odds(0, 0).counts
        ((0, 25941), (1, 9381), (2, 8274), (3, 2574), (4, 462), (5, 24))
    """
    return damage_odds(limits.modifier(attacker) - limits.modifier(defender))


class Fighter(Value):
    """One side of a fight: their `attack` and `defence` modifiers, and their wound `boxes`.

    The modifiers do not include the penalty for wounds. `defence` defaults to `attack`.

    `gives_up` is the wound penalty at which the fighter flees or surrenders, such as -2. With 0,
    they fight to the end. Giving up is this site's addition, and is not in the original rules.
    """

    def __init__(
        self,
        attack: int,
        defence: int | None = None,
        boxes: int = 0,
        unconscious: bool = False,
        gives_up: int = 0,
    ) -> None:
        self.attack = limits.modifier(attack)
        self.defence = attack if defence is None else limits.modifier(defence)
        self.boxes = wounds.checked(boxes)
        self.unconscious = parsing.of_kind("Unconscious", unconscious, bool)
        self.gives_up = gives_up
        self.out_at = wounds.out_at(gives_up)

    @property
    def can_act(self) -> bool:
        """False once this fighter is incapacitated, is unconscious or has given up."""
        return self.boxes < self.out_at and not self.unconscious

    def hit(self, boxes: int) -> "Fighter":
        """Return this fighter with more wound boxes marked."""
        marked = wounds.mark(self.boxes, boxes)
        return Fighter(self.attack, self.defence, marked, self.unconscious, self.gives_up)

    def total(self, modifier: int, rolled: DiceOrTotal) -> Working:
        if isinstance(rolled, Working):
            return rolled
        hurt = [Term("Wounds", wounds.penalty(self.boxes))] if self.boxes else []
        return checks.total(dice.as_roll(rolled), modifier, *hurt)

    def strike(
        self, defender: "Fighter", rolled: DiceOrTotal, rolled_defence: DiceOrTotal
    ) -> Attack:
        """Resolve one attack on `defender`, applying both fighters' wound penalties."""
        parsing.of_kind("The defender", defender, Fighter)
        attack = self.total(self.attack, rolled)
        return Attack(attack, defender.total(defender.defence, rolled_defence))


class Fight(Value):
    """A snapshot of a fight between two fighters, `a` and `b`.

    A round is one attack and then a counterattack. Each call to `play` makes one roll, and returns
    a new snapshot.

    Args:
        holder: Who has the initiative, and so attacks first in this round. It is "a" or "b", or
            None before initiative is rolled.
        opening: How many wound boxes this round's first attack dealt, or None before that attack.

    Examples:
        >>> fight = Fight(Fighter(3), Fighter(-1))
        >>> fight, initiative = fight.play(6, 7)
        >>> fight, blow = fight.play(9, 9)
        >>> fight.holder, fight.b.boxes, fight.attacker
        ('a', 2, 'b')
    """

    def __init__(
        self,
        a: Fighter,
        b: Fighter,
        holder: Side | None = None,
        opening: int | None = None,
        round_number: int = 1,
    ) -> None:
        if holder not in (None, "a", "b"):
            raise ValueError('The holder of the initiative is "a", "b" or None.')
        if holder is None and opening is not None:
            raise ValueError("A round cannot be under way before initiative is rolled.")
        self.a, self.b = parsing.each_of_kind("The fighters", (a, b), Fighter)
        self.holder = holder
        self.opening = (
            None if opening is None else limits.whole_number("The opening damage", opening)
        )
        self.round_number = limits.whole_number("The round", round_number)

    @property
    def over(self) -> bool:
        """Whether either side can no longer act."""
        return not (self.a.can_act and self.b.can_act)

    @property
    def attacker(self) -> Side | None:
        """The side that attacks next, or None if initiative is still to be rolled."""
        if self.holder is None or self.opening is None:
            return self.holder
        return OTHER[self.holder]

    def play(self, rolled_a: DiceOrTotal, rolled_b: DiceOrTotal) -> "tuple[Fight, Contest]":
        """Make the next opposed roll with each side's dice: initiative, attack or counterattack.

        Returns the fight afterwards, and the roll (an `Attack` unless it was for initiative).
        """
        a = self.a
        b = self.b
        holder = self.holder
        number = self.round_number
        if self.over:
            raise ValueError("The fight is over: one side can no longer act.")
        if holder is None:
            initiative = Contest(a.total(a.attack, rolled_a), b.total(b.attack, rolled_b))
            holder = None if initiative.outcome == "tie" else initiative.outcome
            return Fight(a, b, holder, None, number), initiative

        if self.attacker == "a":
            blow = a.strike(b, rolled_a, rolled_b)
            b = b.hit(blow.boxes)
        else:
            blow = b.strike(a, rolled_b, rolled_a)
            a = a.hit(blow.boxes)

        if self.opening is None:
            return Fight(a, b, holder, blow.boxes, number), blow
        if initiative_passes(dealt=blow.boxes, took=self.opening):
            holder = OTHER[holder]
        return Fight(a, b, holder, None, number + 1), blow
