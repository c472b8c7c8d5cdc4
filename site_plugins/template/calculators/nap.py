"""The calculator for how much nerve a nap restores. Any file in this folder can declare one."""

from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.book.question_patterns import Question
from jteam.fields import Flag, Number


@Calculator(
    "nap",  # A page shows it with /// calculator | nap ///
    "Take a nap",
    [
        Input("minutes", Number("Minutes asleep", 0, 120), example="20"),
        Input("warm", Flag("It is somewhere warm")),
    ],
    questions=[  # These let the search box answer "nap for 25 minutes".
        Question(
            "A nap of {minutes} minute(s)[{warm}, somewhere warm]",
            {"minutes": "#minutes", "warm": {"yes": "warm"}},
            needs="minutes",
            asked_by="nap, sleep",
            also="nerve, restore, somewhere",
            examples=["nap for 25 minutes"],
        )
    ],
)
def nap(minutes: int, warm: bool) -> Answer:
    nerve = minutes // (5 if warm else 10)
    shown = answers.figure("nerve restored", answers.result("nerve", nerve))
    return Answer(shown, f"The nap restores {nerve} nerve.", result=nerve)
