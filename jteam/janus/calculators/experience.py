"""The calculator that turns a skill's experience points (xp) into its bonus."""

from jteam import words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.question_patterns import Question
from jteam.janus.calculators import search_phrases
from jteam.janus.controls import remembered_stats
from jteam.janus.controls.xp_and_damage_diagrams import xp_marks
from jteam.janus.experience import bonus, to_next_bonus
from jteam.janus.input_fields import XP
from jteam.janus.rulings import XP_TOTALS

_TOPICS = "bonus|modifier|skill|total|rank|earned|earn|gained|gain|next|how_many, in|for|on *"
_SKILL = f"* skill, in 1 skill, in {search_phrases.ANY_POLE}|combat|fight|shoot"
_TOPICS_OF_A_TOTAL = f"{_TOPICS}, max|maximum|cap, {_SKILL}"
_XP = search_phrases.XP + ", skill xp, skill point, xp|experience bonus #"
_NOT_A_TOTAL = (
    "# xp|experience away|from|short|off, how_many|much xp|experience #,"
    " how_many|much xp|experience bonus|rank #"
)
_QUESTIONS = [
    Question(
        "The bonus for {xp} xp",
        {"xp": _XP},
        also=_TOPICS_OF_A_TOTAL,
        unless=_NOT_A_TOTAL,
        examples=["6 xp", "what bonus do I get at ten experience?"],
    ),
    Question(
        "The bonus for {xp} xp",
        {"xp": _XP, "who.sheet": "@person"},
        people=search_phrases.example_characters,
        also=_TOPICS_OF_A_TOTAL,
        # No skill is named, so we cannot tell which xp a gain should be added to.
        unless=_NOT_A_TOTAL + ", get|gain|gained|earn|earned|add #",
    ),
    Question(
        "{who.sheet}’s bonus in {skill.sheet}, with {xp} xp",
        {"who.sheet": "@person", "skill.sheet": "@skill"},
        also=f"{_TOPICS}, {search_phrases.XP}",
    ),
]


@Calculator(
    "experience",
    "Experience bonus",
    [Input("xp", XP, "7")],
    sheets=[SavedSheet("Saved character", {"xp": "xp"})],
    remembers=remembered_stats.IF_SAVED,
    fold_label="Rulings",
    questions=_QUESTIONS,
)
def experience(xp: int) -> Answer:
    earned = bonus(xp)
    more = to_next_bonus(xp)
    ahead = f"It takes {more} more xp to reach +{earned + 1}." if more else "That is the most."
    figure = answers.figure(
        "with this skill", answers.result("bonus", earned, words.signed(earned))
    )
    return Answer(
        [figure, xp_marks(xp), answers.sentence(ahead)],
        f"Bonus {words.signed(earned)}. {ahead}",
        result=earned,
        rulings=[XP_TOTALS],
        brief=[figure, answers.sentence(ahead)],
    )
