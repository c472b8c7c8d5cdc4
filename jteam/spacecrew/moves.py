"""Space Crew's moves as data, and the 2d6 roll that resolves any of them."""

from jteam import dice, limits, parsing, words
from jteam.dice import Dice, Roll
from jteam.immutable_value import Value
from jteam.odds import Chance
from jteam.rulings import DEFAULTS, SWITCHES, Rulings, checked, ruling
from jteam.spacecrew.rulings import (
    CONSEQUENCE,
    DOCKING_STAT,
    LEADER_NOT_COUNTED,
    ONE_LIST,
    TWO_DICE,
)
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS, Track
from jteam.typing_compat import Literal, Sequence
from jteam.working import Term, Working

Band = Literal["10+", "7-9", "6-"]

STATS = ("Cool", "Space", "Tough", "Empathy", "Connection")
CREW_SIZE = "crew size"
NO_STAT = "no stat"
STRONG = 10
WEAK = 7
ERASED = 1
BANDS: tuple[Band, ...] = ("10+", "7-9", "6-")
"""The names that saves and scripts use. A reader is shown `BAND_TITLES`."""

BAND_TITLES = dict(zip(BANDS, (f"{STRONG}+", f"{WEAK}–{STRONG - 1}", f"{WEAK - 1}−")))


class Outcome(Value):
    """What happens when a move's total falls in one range, such as 7–9.

    Args:
        text: The outcome in words, or None where the original rules say nothing.
        picks: How many complications (setbacks) the player must pick.
        optional: Whether the player may decline the complications.
        erases: Which of "harm", "stress" and "jaded" is lowered, or "" for none.
        loses: What is lost: "ship", "life", or "" for nothing.
        pays: Whether the crew is paid. A crew that declines the complications is not paid.
        gap: The name of a question that the original rules leave open here, such as "payout".
    """

    def __init__(
        self,
        text: str | None,
        picks: int = 0,
        optional: bool = False,
        erases: Track | Literal[""] = "",
        loses: Literal["", "ship", "life"] = "",
        pays: bool = False,
        gap: str = "",
    ) -> None:
        self.text = None if text is None else parsing.of_kind("The text", text, str)
        self.picks = limits.within("The picks", picks, 0, limits.PICKS)
        self.optional = parsing.of_kind("optional", optional, bool)
        if erases not in ("",) + TRACKS or loses not in ("", "ship", "life"):
            raise ValueError('An outcome erases a track, and loses "ship" or "life".')
        self.erases = erases
        self.loses = loses
        self.pays = parsing.of_kind("pays", pays, bool)
        self.gap = parsing.as_text("The gap", gap)


class Move(Value):
    """A kind of roll in Space Crew, such as "Take a risk", with what each result means.

    Args:
        when: When to roll this move, in words such as "you take a risk".
        stat: What is added to the dice: a stat's name, "crew size" or "no stat". If a switch lets
            players choose the stat, give that switch's name instead, such as "docking_stat".
        outcomes: Three outcomes, for totals of 10 or more, 7–9, and 6 or less.
        rulings: The names of the rulings that affect this move, apart from any switch in `stat`.
        track: For a Suffering move, the track that forces this roll when it is full: "harm",
            "stress" or "jaded". For any other move, None.
        answers_damage: Whether damage to the ship forces this roll.
    """

    def __init__(
        self,
        name: str,
        title: str,
        when: str,
        stat: str,
        outcomes: tuple[Outcome, ...],
        rulings: tuple[str, ...] = (),
        track: Track | None = None,
        answers_damage: bool = False,
    ) -> None:
        texts = parsing.each_of_kind("A move’s words", (name, title, when, stat), str)
        self.name, self.title, self.when, self._stat = texts
        if len(parsing.each_of_kind("The outcomes", outcomes, Outcome)) != len(BANDS):
            raise ValueError(f"A move has an outcome for each of {parsing.listed(BANDS, 'and')}.")
        self.outcomes = dict(zip(BANDS, outcomes))
        self.switches = (stat,) if stat in SWITCHES else ()
        others = parsing.each_of_kind("The rulings", rulings, str)
        self.rulings = self.switches + tuple([ruling(each).name for each in others])
        self.lowest_modifier = 0 if stat == CREW_SIZE else -limits.MODIFIER
        self.track = None if track is None else parsing.choice("The track", track, TRACKS)
        self.answers_damage = parsing.of_kind("answers_damage", answers_damage, bool)

    def adds(self, rulings: Rulings = DEFAULTS) -> str:
        """Return the name of what is added to the dice: a stat, "crew size" or "no stat"."""
        checked(rulings)
        return words.capital(rulings[self._stat]) if self.switches else self._stat


def _pick(count: int) -> Outcome:
    """Return an `Outcome` that tells the player to pick `count` complications."""
    noun = "complication" if count == 1 else "complications"
    return Outcome(f"Pick {words.spelt(count)} {noun}.", picks=count)


def _reaches(track: Track, then: str) -> str:
    """Return the words that say when a track is high enough to call for a roll.

    For example, `_reaches("harm", "you are dying")` gives "harm reaches 5: you are dying".
    """
    return f"{track} reaches {THRESHOLDS[track]}: {then}"


_DONE = Outcome("You do it.")
_WORST = Outcome("Expect the worst.")

ALL_MOVES = (
    Move(
        name="risky",
        title="Take a risk",
        when="you take a risk",
        stat="Cool",
        outcomes=(_DONE, _pick(1), _WORST),
    ),
    Move(
        name="job",
        title="Lead a job",
        when="you head a crew on a job",
        stat=CREW_SIZE,
        outcomes=(
            Outcome(_DONE.text, pays=True, gap="payout"),
            Outcome(
                "Choose: everyone gets away unpaid, or you are paid and take a consequence.",
                picks=1,
                optional=True,
                pays=True,
                gap="payout",
            ),
            _WORST,
        ),
        rulings=(LEADER_NOT_COUNTED,),
    ),
    Move(
        name="docking",
        title="Docking Issues",
        when="you bring a ship in and conditions are bad",
        stat=DOCKING_STAT,
        outcomes=(
            _DONE,
            _pick(2),
            Outcome(
                "The ship is wrecked, and the MC says what happens next.",
                loses="ship",
                gap="repairs",
            ),
        ),
        answers_damage=True,
    ),
    Move(
        name="dying",
        title="Dying",
        when=_reaches("harm", "you are dying"),
        stat="Tough",
        outcomes=(
            Outcome("You are barely conscious."),
            Outcome("You glimpse what lies beyond death. The MC says when you wake up."),
            Outcome("You are gone, to “a great perhaps”.", loses="life"),
        ),
        track="harm",
    ),
    Move(
        name="stress",
        title="Stressed out",
        when=_reaches("stress", "life is miserable"),
        stat="Empathy",
        outcomes=(
            Outcome(f"You cope. Erase {ERASED} stress.", erases="stress"),
            Outcome("Suffer a complication.", picks=1),
            Outcome(None, gap="stress_miss"),
        ),
        track="stress",
    ),
    Move(
        name="jaded",
        title="Jaded",
        when=_reaches("jaded", "you lose your moral compass"),
        stat="Connection",
        outcomes=(
            Outcome(f"You hold steady. Erase {ERASED} jaded.", erases="jaded"),
            Outcome("Tell the MC whom you hurt, and how."),
            Outcome(None, gap="jaded_miss"),
        ),
        track="jaded",
    ),
)
MOVES = {each.name: each for each in ALL_MOVES}
"""The moves by name: risky, job, docking, dying, stress and jaded."""

NAMES = tuple([each.name for each in ALL_MOVES])
SUFFERING = {each.track: each for each in ALL_MOVES if each.track}


def band(total: int) -> Band:
    """Return the band that a total falls in: "10+", "7-9" or "6-"."""
    if limits.whole_number("The total", total) >= STRONG:
        return "10+"
    return "7-9" if total >= WEAK else "6-"


def two_dice(rolled: Dice) -> Roll:
    """Return the dice as a `Roll`, or raise `ValueError` if there is a third die.

    Unlike The J Team, Space Crew never adds a die after a double six.
    """
    rolled = dice.as_roll(rolled)
    if rolled.extra:
        raise ValueError("Space Crew has no extra die: boxcars are just a 12.")
    return rolled


def crew_size(aboard: int) -> int:
    """Return the modifier for a job when `aboard` people take part, counting the leader."""
    return max(0, aboard - 1)


class MoveResult(Working):
    """The result of rolling a move: its `total`, and the `outcome` that the total gives.

    `band` is the range that the total falls in: "10+", "7-9" or "6-".
    """

    def __init__(self, made: Move, terms: list[Term]) -> None:
        super().__init__(terms, made.rulings)
        self.band = band(self.total)
        self.outcome = made.outcomes[self.band]
        if self.outcome.picks:
            self.rulings += (CONSEQUENCE if self.outcome.optional else ONE_LIST,)
        if terms[0].value == dice.BOXCARS:
            self.rulings += (TWO_DICE,)


def move(
    name: str | Move,
    modifier: int,
    rolled: Dice,
    rulings: Rulings = DEFAULTS,
    more: Sequence[Term] = (),
) -> MoveResult:
    """Return the result of rolling a move, given its name or a `Move` of your own.

    `more` holds any further labelled numbers to add to the total.

    Examples:
        >>> result = move("docking", 1, "3,4")
        >>> result.band, result.outcome.text
        ('7-9', 'Pick two complications.')
    """
    made = name if isinstance(name, Move) else MOVES[parsing.choice("The move", name, NAMES)]
    rolled = two_dice(rolled)
    label = words.capital(made.adds(rulings))
    added = Term(label, limits.within(label, modifier, made.lowest_modifier, limits.MODIFIER))
    terms = [Term("Dice", rolled.natural, kind="dice"), added]
    return MoveResult(made, terms + list(parsing.each_of_kind("The terms", more, Term)))


def move_odds(modifier: int) -> dict[Band, Chance]:
    """Return the chance that 2d6 plus `modifier` lands in each range: "10+", "7-9" and "6-".

    Examples:
        >>> print(move_odds(0)["7-9"])
        5/12
    """
    limits.modifier(modifier)
    reached = dice.TWO_DICE.map(lambda natural: BANDS.index(band(natural + modifier)))
    cases = dict(reached.counts)
    return {name: Chance(cases.get(index, 0), reached.out_of) for index, name in enumerate(BANDS)}
