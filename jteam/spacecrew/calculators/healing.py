"""The calculator for the price of healing, and the time that it takes."""

from jteam import spacecrew
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.question_patterns import Question
from jteam.book.remembered_character import Remembers
from jteam.spacecrew.controls.healing_and_lifestyle import price
from jteam.spacecrew.describe_results import describe_downtime
from jteam.spacecrew.input_fields import HARM, JADED, STRESS
from jteam.spacecrew.suffering import TRACKS

_HEALS = (
    "heal|healed|recover|recovery|cure|remove|clear|erase|rid|treat|patch|mend|fix|reduce|lose|shed"
)
_HEALS += (
    "|cost|price|credit|pay|downtime|how_long|service|wipe|bill, work|burn|rest off, bring down"
)
_TOPICS = "day|hour|time|how_to|how_many|need|total|money|off|spend|fully|own|alone|until|medical"
_TOPICS += ", no|without doctor|friend|priest|help"
_POINTS = {track: track for track in TRACKS}
_HEALING = "[, with {harm} harm][, with {stress} stress][, with {jaded} jaded]"
_QUESTIONS = [
    Question(
        "Healing[ for {who.member}]" + _HEALING,
        _POINTS | {"who.member": "@person"},
        needs="|".join(TRACKS),
        asked_by=_HEALS + ", how_many day|hour",
        also=_TOPICS,
        assumes=dict.fromkeys(TRACKS, "0"),
        examples=["how long to clear 2 stress and 1 jaded?"],
        suggestion="heal 3 harm",
    ),
    Question(
        "Healing {who.member} fully" + _HEALING,
        {"who.member": "@person"},
        asked_by="heal|recover|recovery|cure|downtime",
        also=_TOPICS + ", cost|price|credit|pay|how_long|everything",
    ),
]


@Calculator(
    "healing",
    "The price of healing",
    [Input("harm", HARM, "1"), Input("stress", STRESS, "2"), Input("jaded", JADED)],
    sheets=[SavedSheet("Saved crew member", {track: track for track in TRACKS}, "member")],
    remembers=Remembers("spacecrew"),
    questions=_QUESTIONS,
)
def healing(harm: int, stress: int, jaded: int) -> Answer:
    downtime = spacecrew.healing(harm, stress, jaded)
    return Answer(
        price(downtime),
        describe_downtime(downtime) + ".",
        result=downtime,
        details=answers.working(downtime.price, "Credit"),
        rulings=downtime.rulings,
        gaps=["with_care"],
    )
