"""The types of The J Team's saved data: characters, checks, fighters and encounters."""

from jteam import dice, limits
from jteam.fields import Flag, Number
from jteam.janus import fatigue, wounds
from jteam.janus.checks import BOXCARS_OPTIONS
from jteam.janus.input_fields import (
    ALIKE,
    CALL,
    LONG,
    MODIFIER,
    OUTCOME,
    SHORT,
    STAT_LINE,
    WOUNDS,
    XP,
)
from jteam.play.data_types_for_both_games import (
    DICE,
    GEAR,
    ID,
    LOCAL_TIME,
    NAME,
    NOTES,
    ORDER,
    PERSON,
    REPORTS,
    ROUND,
    SENTENCE,
    SENTENCES,
    Gear,
    Holder,
    PlayedBy,
    Report,
    Role,
)
from jteam.play.janus_input_fields import HERO, HOLDER, SIDE, SKILL
from jteam.play.schema import COUNTED, EachKey, Keyed, Listed, Record, Stored, Together, record_of
from jteam.typing_compat import Annotated, NotRequired, TypedDict

Skill = TypedDict(
    "Skill",
    {
        "order": Annotated[int, ORDER],
        "name": Annotated[str, Stored(SKILL)],
        "xp": Annotated[int, Stored(XP, default=0, merge=COUNTED)],
    },
)

Usual = TypedDict(
    "Usual", {"call": Annotated[str, Stored(CALL)], "skill": Annotated[str, Stored(ID)]}
)
"""The call and the skill that a character last chose for attack, or for defence."""

_SKILLS = Keyed("skills", record_of(Skill), limits.SKILLS)
_USUAL = Record({"attack": Stored(record_of(Usual)), "defence": Stored(record_of(Usual))})
_FATIGUE = Together("fatigue", ("short", "long"), largest_total=fatigue.LEVELS)

Character = TypedDict(
    "Character",
    {
        "order": Annotated[int, ORDER],
        "name": Annotated[str, Stored(NAME)],
        "side": Annotated[PlayedBy, Stored(SIDE, default="player")],
        "stats": Annotated[str, Stored(STAT_LINE)],
        "hero": Annotated[bool, Stored(HERO, default=False)],
        "skills": Annotated[
            "dict[str, Skill]", Stored(_SKILLS, default={}, merge=EachKey("skill"))
        ],
        "wounds": Annotated[int, Stored(WOUNDS, default=0, merge=COUNTED)],
        "short": Annotated[int, Stored(SHORT, default=0, merge=_FATIGUE)],
        "long": Annotated[int, Stored(LONG, default=0, merge=_FATIGUE)],
        "notes": Annotated[str, Stored(NOTES, default="")],
        "usual": NotRequired[Annotated["dict[Role, Usual]", Stored(_USUAL)]],
        "gear": NotRequired[Annotated["dict[str, Gear]", GEAR]],
    },
)

# A check and the outcomes of its boxcars hold each other, so these get their `item` further down.
_PICKS = Keyed("picks", Record({}), len(BOXCARS_OPTIONS))
_BY_EXTRA_DIE = Listed("faces", Record({}), len(dice.FACES))

LastCheck = TypedDict(
    "LastCheck",
    {
        "call": Annotated[str, Stored(CALL)],
        # A difficulty or a rival's total, in words.
        "against": Annotated[str, Stored(SENTENCE)],
        "dice": Annotated[str, Stored(DICE)],
        "total": Annotated[int, Stored(Number("Total", -limits.TOTAL, limits.TOTAL))],
        "outcome": Annotated[str, Stored(OUTCOME)],
        "working": Annotated[str, Stored(SENTENCE)],
        "when": Annotated[str, Stored(LOCAL_TIME)],
        "says": NotRequired[Annotated["list[str]", Stored(SENTENCES)]],
        # Unopposed boxcars keep the outcome of each pick, as the SG may yet choose another.
        "picks": NotRequired[Annotated["dict[str, BoxcarsOutcome]", Stored(_PICKS)]],
        # Real boxcars that still lack their extra die also keep the outcome of each of its faces.
        "by_extra_die": NotRequired[Annotated["list[BoxcarsOutcome]", Stored(_BY_EXTRA_DIE)]],
    },
)
"""A character's latest check, as it was rolled."""

BoxcarsOutcome = TypedDict(
    "BoxcarsOutcome",
    {
        "check": Annotated[LastCheck, Stored(record_of(LastCheck))],
        "title": Annotated[str, Stored(SENTENCE)],
        "lines": Annotated["list[str]", Stored(SENTENCES)],
    },
)
"""What one of the SG's picks makes of boxcars: the `check`, and its words in the log."""

_PICKS.item = _BY_EXTRA_DIE.item = record_of(BoxcarsOutcome)

GIVING_UP_PENALTY = Number("Giving up", wounds.WORST_PENALTY, 0)
"""The wound penalty at which an opponent flees or surrenders. With 0, they never do."""

Stance = TypedDict(
    "Stance",
    {
        "call": Annotated[str, Stored(CALL)],
        "skill": Annotated[str, Stored(ID)],
        "modifier": Annotated[int, Stored(MODIFIER)],
    },
)
"""How a fighter attacks, or defends, in this fight."""

Fighter = TypedDict(
    "Fighter",
    {
        "order": Annotated[int, ORDER],
        # A fighter with a sheet has their character's id, and the sheet holds these two fields.
        "name": NotRequired[Annotated[str, Stored(NAME)]],
        "wounds": NotRequired[Annotated[int, Stored(WOUNDS)]],
        "attack": Annotated[Stance, Stored(record_of(Stance))],
        "defence": Annotated[Stance, Stored(record_of(Stance))],
        # Without this, the side is the sheet's, or else the opponents'.
        "side": NotRequired[Annotated[PlayedBy, Stored(SIDE)]],
        "waits": NotRequired[Annotated[bool, Stored(Flag("Sits out"))]],
        "gives_up": NotRequired[Annotated[int, Stored(GIVING_UP_PENALTY)]],
        # The ids of the house modifiers that they have been given.
        "named": NotRequired[
            Annotated["list[str]", Stored(Listed("modifiers", ID, limits.BONUSES))]
        ],
    },
)

Pairing = TypedDict(
    "Pairing",
    {
        "order": Annotated[int, ORDER],
        "a": Annotated[str, Stored(PERSON)],
        "b": Annotated[str, Stored(PERSON)],
        "single": Annotated[bool, Stored(Flag("Single attack"), default=False)],
        "holder": Annotated[Holder, Stored(HOLDER, default="none")],
        # The damage that the holder's attack did, while the counterattack is still owed.
        "opening": NotRequired[Annotated[int, Stored(Number("Opening damage", 0, limits.TOTAL))]],
        "round": Annotated[int, Stored(ROUND, default=1)],
        "latest": Annotated["list[Report]", Stored(REPORTS, default=[])],
        # A round has begun, and this pairing's turn is not over.
        "due": NotRequired[Annotated[bool, Stored(Flag("Due"))]],
        # The pairing has no turn left in this round.
        "played": NotRequired[Annotated[bool, Stored(Flag("Played"))]],
        # The pairing is dropped when this round is over.
        "ending": NotRequired[Annotated[bool, Stored(Flag("Ending"))]],
    },
)
"""Two fighters who face each other."""

Foe = TypedDict(
    "Foe",
    {
        "name": Annotated[str, Stored(NAME)],
        "count": Annotated[int, Stored(ALIKE)],
        "attack": Annotated[int, Stored(MODIFIER)],
        "defence": Annotated[int, Stored(MODIFIER)],
    },
)
"""One kind of opponent with no sheet, and how many of them there are."""

Encounter = TypedDict(
    "Encounter",
    {
        "order": Annotated[int, ORDER],
        "name": Annotated[str, Stored(NAME)],
        "foes": Annotated["list[Foe]", Stored(Listed("kinds", record_of(Foe), limits.TYPED))],
        "sheets": Annotated["list[str]", Stored(Listed("sheets", PERSON, limits.CHARACTERS))],
        "gives_up": NotRequired[Annotated[int, Stored(GIVING_UP_PENALTY)]],
    },
)
"""A group of opponents and characters that is saved for a later fight."""

CHARACTER = record_of(Character)
PAIRING = record_of(Pairing)
