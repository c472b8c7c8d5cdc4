"""The calculator for the lifestyle costs that a crew member pays at the start of a session."""

from jteam import spacecrew, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.html import join
from jteam.book.question_patterns import Question
from jteam.book.remembered_character import Remembers
from jteam.spacecrew.controls.healing_and_lifestyle import level_choices
from jteam.spacecrew.input_fields import ANSWERS_FOR_NPCS, LEVEL

_NAMES = "lifestyle|upkeep|living|rent, life style"
_NPCS = {"yes": "npc, # npc", "no": "no|without npc, without any npc"}
_QUESTIONS = [
    Question(
        "[{who.member}: ]Lifestyle level {level}[{npcs}, answering for a crew with NPCs]",
        {
            "level": "lifestyle, life style, upkeep, level #, tier #, lifestyle cost #",
            "npcs": _NPCS,
            "who.member": "@person",
        },
        needs="level",
        asked_by=_NAMES,
        also="cost|price|pay|owe|credit|how_many|captain|crew|responsible|aboard|board|session"
        "|total|expense|ship|charge|leader, per|each|every session",
        unless="get|give|mean",  # The rules do not say what a lifestyle buys.
        examples=["lifestyle 2", "what does lifestyle 3 cost with NPCs?"],
    )
]


@Calculator(
    "lifestyle",
    "Pay for your lifestyle",
    [Input("level", LEVEL, str(LEVEL.low)), Input("npcs", ANSWERS_FOR_NPCS)],
    sheets=[SavedSheet("Saved crew member", {"npcs": "answers_for_npcs"}, "member")],
    remembers=Remembers("spacecrew"),
    controls=lambda form: join(level_choices(form), controls.checkbox(form, "npcs")),
    questions=_QUESTIONS,
)
def lifestyle(level: int, npcs: bool) -> Answer:
    cost = spacecrew.lifestyle(level, npcs)
    figure = answers.figure("credit to pay", answers.result("cost", cost.total))
    return Answer(
        figure,
        f"Pay {cost.total} credit.",
        result=cost,
        details=answers.working(cost, "To pay"),
        rulings=cost.rulings,
        gaps=["lifestyle_levels"],
        brief=[figure, answers.sentence(words.working(cost), ".")],
    )
