"""Head-to-head rolls by J Team characters, against another or against a bare modifier."""

from jteam import dice, janus, limits, parsing, words
from jteam.dice import Dice
from jteam.hints import Sequence
from jteam.play import checks, condition, names, party
from jteam.play.checks import Call
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.value import Value
from jteam.working import Term, Working


class Rival(Value):
    """Who opposes a call: the character `key` at their own `poles`, or else just a `modifier`.

    With no poles, they roll the same ones, and the same skill.
    """

    def __init__(self, key: str = "", poles: str = "", modifier: int = 0) -> None:
        self.key, self.modifier = parsing.as_text("An id", key), limits.modifier(modifier)
        self.poles = () if poles == "" else janus.parse_call(parsing.as_text("The call", poles))


def name_of(campaign: Campaign, rival: Rival) -> str:
    return names.janus(campaign)[rival.key] if rival.key else "Rival"


def modifier(campaign: Campaign, call: Call, rival: Rival) -> Working:
    """What the rival adds. The situation is not theirs."""
    if not rival.key:
        return Working([Term("Modifier", rival.modifier)])
    own = Call(rival.poles) if rival.poles else Call(call.poles, skill=call.skill)
    return checks.modifier(campaign, rival.key, own)


def make(
    campaign: Campaign, key: str, call: Call, rival: Rival, own: Dice, theirs: Dice, when: str = ""
) -> Played:
    """One character rolls against a rival. The outcome is "a" for a win, "b" or "tie"."""
    parsing.of_kind("The call", call, Call), parsing.of_kind("The rival", rival, Rival)
    who = [key] + [rival.key] * bool(rival.key)
    for each in who:
        party.sheet_of(campaign, each)
    condition.check_may_roll(campaign, *who)
    added, opposed = checks.modifier(campaign, key, call), modifier(campaign, call, rival)
    result, name = janus.contest(added.total, opposed.total, own, theirs), name_of(campaign, rival)
    sums = [
        (names.janus(campaign)[key], dice.as_roll(own), result.a.spelt_out(added)),
        (name, dice.as_roll(theirs), result.b.spelt_out(opposed)),
    ]
    against = f"{name}’s {words.number(result.b.total)}"
    return checks.told(campaign, who, call, against, sums, result.outcome, when)


def roll_for_all(
    campaign: Campaign, keys: Sequence[str], call: Call, rival: Rival, die: dice.Die, when: str = ""
) -> Played:
    """Each of these characters who can act rolls against the rival, who rolls afresh each time."""
    parsing.of_kind("The rival", rival, Rival)
    others = [key for key in parsing.each_of_kind("The characters", keys, str) if key != rival.key]

    def one(now: Campaign, key: str) -> Played:
        return make(now, key, call, rival, janus.roll(die), janus.roll(die), when)

    return checks.for_all(campaign, others, one)
