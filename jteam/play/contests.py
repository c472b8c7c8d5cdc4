"""Head-to-head rolls by J Team characters, against another character or a plain modifier."""

from jteam import dice, janus, limits, parsing, words
from jteam.dice import Dice
from jteam.immutable_value import Value
from jteam.play import checks, condition, display_names, party
from jteam.play.checks import Call
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence
from jteam.working import Term, Working


class Rival(Value):
    """The opponent in a head-to-head roll, where two people roll and the higher total wins.

    Attributes:
        key: The opponent's id, if they have a character sheet.
        poles: The stats to use from that sheet, such as "Physical, In Close". By default, both
            people roll on the same stats and skill.
        modifier: What the opponent adds to their dice, if they have no sheet.
    """

    def __init__(self, key: str = "", poles: str = "", modifier: int = 0) -> None:
        self.key = parsing.as_text("An id", key)
        self.modifier = limits.modifier(modifier)
        self.poles = () if poles == "" else janus.parse_call(parsing.as_text("The call", poles))


def name_of(campaign: Campaign, rival: Rival) -> str:
    """Return the name of the opponent in a head-to-head roll.

    An opponent who has no character sheet is just called "Rival".
    """
    return display_names.janus(campaign)[rival.key] if rival.key else "Rival"


def modifier(campaign: Campaign, call: Call, rival: Rival) -> Working:
    """Return what `rival` adds to their dice in a head-to-head roll, as an itemised sum.

    `call` holds the stats and skill that the other person rolls with. A rival who has a character
    sheet rolls with those too, unless `rival.poles` is set.
    """
    if not rival.key:
        return Working([Term("Modifier", rival.modifier)])
    # Bonuses and penalties in `call`, such as "Cover +1", never apply to the rival.
    own = Call(rival.poles) if rival.poles else Call(call.poles, skill=call.skill)
    return checks.modifier(campaign, rival.key, own)


def make(
    campaign: Campaign, key: str, call: Call, rival: Rival, own: Dice, theirs: Dice, when: str = ""
) -> Played:
    """Resolve a head-to-head roll, and store it as the latest check of the character `key`.

    `own` is the character's dice, and `theirs` is the rival's dice. The stored outcome is "a" if
    the character wins, "b" if the rival wins, and otherwise "tie".
    """
    parsing.of_kind("The call", call, Call)
    parsing.of_kind("The rival", rival, Rival)
    who = [key, rival.key] if rival.key else [key]
    for each in who:
        party.sheet_of(campaign, each)
    condition.check_may_roll(campaign, *who)

    own_modifier = checks.modifier(campaign, key, call)
    rival_modifier = modifier(campaign, call, rival)
    result = janus.contest(own_modifier.total, rival_modifier.total, own, theirs)
    rival_name = name_of(campaign, rival)
    return checks.record_check(
        campaign,
        call,
        who=who,
        against=f"{rival_name}’s {words.number(result.b.total)}",
        rolls=[
            (
                display_names.janus(campaign)[key],
                dice.as_roll(own),
                result.a.spelt_out(own_modifier),
            ),
            (rival_name, dice.as_roll(theirs), result.b.spelt_out(rival_modifier)),
        ],
        outcome=result.outcome,
        when=when,
    )


def roll_for_all(
    campaign: Campaign, keys: Sequence[str], call: Call, rival: Rival, die: dice.Die, when: str = ""
) -> Played:
    """Make a separate head-to-head roll against `rival` for each of the characters in `keys`.

    The rival rolls new dice each time. Characters who cannot act are skipped, and so is the rival.
    """
    parsing.of_kind("The rival", rival, Rival)
    others = [key for key in parsing.each_of_kind("The characters", keys, str) if key != rival.key]

    def roll_one(now: Campaign, key: str) -> Played:
        return make(now, key, call, rival, janus.roll(die), janus.roll(die), when)

    return checks.for_all(campaign, others, roll_one)
