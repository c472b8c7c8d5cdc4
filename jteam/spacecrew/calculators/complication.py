"""The calculator for picking a move's complications, and dividing them among the crew."""

from jteam import limits, parsing
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, join
from jteam.book.remembered_character import Remembers
from jteam.book.widget import at_field
from jteam.fields import Number
from jteam.rulings import Rulings
from jteam.spacecrew.complications import Complication
from jteam.spacecrew.controls.choose_complications import ShareOut
from jteam.spacecrew.controls.chosen_complications import PICKS, SHARE, Sharing
from jteam.spacecrew.controls.saved_crew import NO_SAVED_CREW, People, SavedCrew
from jteam.spacecrew.moves import ALL_MOVES
from jteam.spacecrew.rulings import (
    ONE_LIST,
    REPEAT_COMPLICATION,
    RUNNING_TOTALS,
    SHIP_DAMAGE,
    SUFFERING_TRIGGER,
)
from jteam.typing_compat import Callable, Sequence

_YOU = "0"
_MOST_PICKS = max([outcome.picks for move in ALL_MOVES for outcome in move.outcomes.values()])
_COUNT = Number("Complications", 1, _MOST_PICKS)
_OTHERS = Number("Others in the crew", 0, limits.MODIFIER)
_MARK_BY_HAND = "Mark the whole complication first. Then make any Suffering rolls that it causes."


def _people(others: int, saved: SavedCrew) -> People:
    """Return an (id, name) pair for each person who can take a share of a complication.

    These are the saved crew, if there is one. Otherwise they are "You" and `others` placeholders,
    named "Crewmate 1", "Crewmate 2" and so on.
    """
    crewmates = [(str(number), f"Crewmate {number}") for number in range(1, others + 1)]
    return saved.people or [(_YOU, "You")] + crewmates


class CalculatorShareOut(ShareOut):
    """A calculator's controls for picking complications (setbacks) and sharing them among a crew.

    It extends `ShareOut` with fields for the number of complications and the size of the crew.
    """

    def __init__(self, form: Form) -> None:
        saved = form.add_on.arguments().get("saved", NO_SAVED_CREW)
        assert isinstance(saved, SavedCrew)
        people = _people(form.if_valid("crew", _OTHERS) or 0, saved)
        super().__init__(form, people, form.if_valid("count", _COUNT) or 1, saved)

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        """Fill in the number of complications, if the link that opened the page left it out.

        For example, a link that picks two complications gives 2. A link that picks none gives 1.
        """
        if self.state["count"] == "0":
            self.state["count"] = str(min(len(self.sharing().picked) or 1, _COUNT.high))

    def with_counts(self) -> Html:
        if self._saved.has_open_choice:
            return NOTHING  # Play draws that choice, in place of a free one.
        counts = ["count"] if self._saved.people else ["count", "crew"]
        return join(controls.steppers(self.owner, *counts), self.view(with_texts=False))


def _who_takes_what(setback: Complication, gains: dict[str, int], people: People) -> str:
    """Describe how a setback is shared out, as in "You take 1 harm. Bo takes 3 harm."

    If the MC decides the amount, start with the setback's text from the rules. If the setback
    cannot be shared, return only that text.
    """
    if not setback.shared:
        return setback.text
    takes = [
        f"{name} {'take' if key == _YOU else 'takes'} {gains[key]} {setback.track}."
        for key, name in people
        if gains[key]
    ]
    return " ".join(takes if setback.amount else [setback.text] + takes)


@Calculator(
    "complication",
    "Take a complication",
    [
        Input("count", _COUNT, "1"),
        Input("crew", _OTHERS, "2"),
        Input("picks", PICKS),
        Input("share", SHARE, many=True),
    ],
    switches=[REPEAT_COMPLICATION, SUFFERING_TRIGGER],
    sheets=[SavedSheet("Saved crew member", {"share": "no_share"}, "member")],
    remembers=Remembers("spacecrew"),
    controls=lambda form: CalculatorShareOut(form).with_counts(),
    fold_label="Rulings",
    components={"shares": CalculatorShareOut},
)
def complication(
    count: int,
    crew: int,
    picks: tuple[str, ...],
    share: Callable[[str], int],
    rulings: Rulings,
    saved: SavedCrew = NO_SAVED_CREW,
) -> Answer:
    used = [ONE_LIST, RUNNING_TOTALS]
    if count > 1:
        used.append(REPEAT_COMPLICATION)
    if saved.has_open_choice:
        return Answer(NOTHING, "", rulings=used)
    known = [each.name for each in saved.complications]
    at_field("picks", lambda: [parsing.choice("A complication", name, known) for name in picks])
    sharing = Sharing(_people(crew, saved), saved.complications, count, picks, share)
    if sharing.to_do():
        return Answer(controls.notice(sharing.to_do()), sharing.to_do(), rulings=used)

    lines = [
        _who_takes_what(taken, gains, sharing.people)
        for taken, (_, gains) in zip(sharing.picked, sharing.gains(rulings))
    ]
    shown = [answers.statement(line) for line in lines]
    if saved.people:
        used.append(SUFFERING_TRIGGER)
    else:
        shown.append(controls.hint(_MARK_BY_HAND))
    if any(taken.damages_ship for taken in sharing.picked):
        used.append(SHIP_DAMAGE)
    gaps = [taken.gap for taken in sharing.picked]
    return Answer(shown, " ".join(lines), result=lines, rulings=used, gaps=gaps)
