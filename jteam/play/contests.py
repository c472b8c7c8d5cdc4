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
    """The opponent in a head-to-head roll.

    For a saved character, give their id as `key`. For an opponent who has no sheet, give their
    `modifier` instead.

    `poles` names the stats that a saved character rolls on, such as "Physical, In Close". If it is
    left out, they use the same stats and skill as the character whom they roll against.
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
    """Return what the opponent adds to their dice in a head-to-head roll, item by item.

    `rival` is the opponent, and `call` describes the roll of the character who faces them. An
    opponent with a character sheet rolls on the stats in `rival.poles`, or else on the stats and
    skill in `call`. Bonuses and penalties in `call`, such as "Cover +1", never apply to the
    opponent.
    """
    if not rival.key:
        return Working([Term("Modifier", rival.modifier)])
    own = Call(rival.poles) if rival.poles else Call(call.poles, skill=call.skill)
    return checks.modifier(campaign, rival.key, own)


def make(
    campaign: Campaign, key: str, call: Call, rival: Rival, own: Dice, theirs: Dice, when: str = ""
) -> Played:
    """Resolve a head-to-head roll between the character `key` and a rival.

    `own` is the character's dice, and `theirs` is the rival's. The result is stored as the
    character's latest check, with the outcome "a" if they win, "b" if the rival wins, or "tie".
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
