"""The calculator that turns an attack total and a defence total into boxes of damage."""

from jteam import janus, limits, words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.question_patterns import Question
from jteam.fields import Number
from jteam.janus.controls import remembered_stats
from jteam.janus.controls.xp_and_damage_diagrams import margin_pyramid
from jteam.janus.modifier_and_wound_wording import describe_damage

_ATTACK = Number("Attack total", -limits.TOTAL, limits.TOTAL, signed=False)
_DEFENCE = Number("Defence total", -limits.TOTAL, limits.TOTAL, signed=False)


_HITS = "attack|attacker|attacked|hit|be_hit|swing|shot|blow|strike"
_DEFENDS = "defence|defend|defender|defended|dodge|block|parry"
_TOPICS = f"{_HITS}|{_DEFENDS}, damage|deal|dealt|inflict|cause|suffer|total|how_many|pyramid"
_MARGIN_TOPICS = (
    f"{_TOPICS}|box|wound|mark|margin|win|beat|beaten|exceed|exceeded|lost|combat|fight|opposed"
)
_TOTALS = {
    field: f"#, {names} #, # {names}, # to {names}, {names} total|rolled|roll|got|with|for #"
    for field, names in (("attack", _HITS), ("defence", _DEFENDS))
}
_MARGIN = "margin, difference, diff, margin +#, by #, # over|above|higher, inverse pyramid #"
_SIDES = (["attack"], ["defence"])
_RESTATED = "Damage from an attack total of {attack} against {defence}"
_QUESTIONS = [
    Question(
        "Damage from a margin of {attack}",
        {"attack": _MARGIN},
        asked_by="margin|beat|beaten|hit|be_hit|win|damage|box|defence|inverse",
        also=_MARGIN_TOPICS + ", enemy|opponent|foe|guard",
        examples=["margin 11", "beat his defence by 4"],
    ),
    # Two small numbers on their own, as in "2 vs 1", are more likely to be people than totals.
    Question(
        _RESTATED,
        _TOTALS,
        asked_by=(f"vs|beat|{_DEFENDS}, damage, how_many box|wound", "6..999"),
        also=_TOPICS + ", box|wound|margin|beat|rolled",
        sides=_SIDES,
        examples=["14 vs 6", "attack 12, defence 8"],
    ),
    Question(
        _RESTATED,
        _TOTALS,
        asked_by=("damage, how_many box|wound", f"vs|{_DEFENDS}"),
        also=_TOPICS + ", margin|rolled, how_many box|wound",
        sides=_SIDES,
        examples=["damage for 5 against 2"],
    ),
]


@Calculator(
    "damage",
    "Pyramid damage",
    [Input("attack", _ATTACK, "12"), Input("defence", _DEFENCE, "8")],
    sheets=[SavedSheet("Saved defender", {}, "defender")],
    remembers=remembered_stats.IF_SAVED,
    questions=_QUESTIONS,
)
def damage(attack: int, defence: int) -> Answer:
    margin = attack - defence
    boxes = janus.damage(margin)
    reason = describe_damage(attack, defence)
    figure = answers.figure("of damage", answers.result("boxes", boxes, words.boxes(boxes)))
    shown = answers.pictured(margin_pyramid(margin), figure, answers.sentence(reason))
    brief = [figure, answers.sentence(reason)]
    return Answer(shown, f"{words.boxes(boxes)}. {reason}", result=boxes, brief=brief)
