"""Any move: its odds, its dice and the outcome reached."""

from jteam import spacecrew, words
from jteam.book import answers, controls
from jteam.book.calculator import NAMED, Answer, Calculator, Values
from jteam.book.dice_pad import DicePad
from jteam.book.html import Html, html
from jteam.house_modifiers import house_terms
from jteam.memo import remembered
from jteam.play import moves, playbook
from jteam.play.facts import Fact, Played
from jteam.screens.calculators.spacecrew.add_on import choosing, follow_through, the_crew
from jteam.screens.calculators.spacecrew.players_phone import is_away_from_mc
from jteam.screens.context import Context
from jteam.spacecrew.controls.rolling import CHANCES, TONES, TWO_DICE, modifier_field
from jteam.spacecrew.moves import BAND_TITLES, BANDS, MOVES, Outcome
from jteam.spacecrew.wording import rule_of

_DRAFT = controls.hint("Until you apply it, this roll is not logged and can still be changed.")


@remembered
def odds_bar(modifier: int) -> Html:
    odds = spacecrew.move_odds(modifier)
    parts = [(BAND_TITLES[b], float(odds[b]), TONES[b], n) for b, n in zip(BANDS, CHANCES)]
    return answers.split(*parts)


class Move(Calculator):
    """Its name is the move's. A saved crew member's roll counts, and is logged, once applied."""

    defaults = {"modifier": "+1"}
    cast, seats = the_crew, (("member", "Saved crew member", ("modifier", "house")),)
    game = "spacecrew"
    folded, more = ("dice",), "More options"
    choosing, follow_through = choosing, follow_through

    def __init__(self, name: str, state: dict[str, str], context: Context) -> None:
        super().__init__(name, state, context)
        self.title, self.switches = MOVES[name].title, MOVES[name].switches
        self._modifier = modifier_field(MOVES[name], context)
        self.fields = {"modifier": self._modifier, "dice": TWO_DICE, "house": NAMED}

    def from_sheet(self, field: str, key: str) -> str:
        return self._modifier.show(moves.modifier(self.campaign, key, self.name))

    def kinds_of_roll(self, field: str) -> tuple[str, ...]:
        return moves.kinds_of(self.campaign, self.name)

    def dice(self) -> DicePad:
        return DicePad(self, [("dice", "")], self.finish_roll, False, kind=TWO_DICE)

    def check_may_roll(self) -> None:
        if self.seated("member"):
            moves.check_may_move(self.campaign, self.seated("member"))

    def controls(self) -> object:
        return controls.stepper(
            self, "modifier", modifier_field(MOVES[self.name], self.context).label
        )

    def command(self) -> Played:
        context, rolled = self.context, self.required("dice", TWO_DICE)
        if rolled is None:
            raise ValueError("Roll first.")
        added = self.required("modifier", self._modifier)
        key = self.seated("member")
        return moves.make(
            self.campaign,
            key,
            self.name,
            rolled,
            added,
            context.when,
            self.bonuses(),
            is_away_from_mc(self),
        )

    def answer(self, values: Values) -> Answer:
        modifier, rolls, name = values[self._modifier], self.rolls(), self.name_of("member")
        added, more = self.with_named(modifier).total, house_terms(self.bonuses())
        if not rolls:
            odds = spacecrew.move_odds(added)
            spoken = ", ".join([f"{BAND_TITLES[b]}: {words.percent(odds[b])}" for b in BANDS])
            return Answer(odds_bar(added), spoken, MOVES[self.name].rulings, result=odds)

        result = spacecrew.move(self.name, modifier, rolls[0], self.context.rulings, more)
        band, total = BAND_TITLES[result.band], words.number(result.total)
        outcome, text = result.outcome, moves.outcome_text(self.campaign, result.outcome)
        title = f"{name + ', ' if name else ''}{self.title}: {total} is {band}. {text}"
        reached = ["on a total of ", answers.result("total", result.total, total)]
        shown = [
            answers.figure(reached, answers.result("band", result.band, band), TONES[result.band]),
            html('<p class="outcome">{}</p>', text),
            [self.apply_button("Apply to " + name), _DRAFT] if name else self._choices(outcome),
            answers.working(result, "Total"),
        ]
        sums, rule = [("", rolls[0], result)], rule_of(self.name)
        fact = None if name else Fact(title, rolls=sums, rule=rule)
        return Answer(
            odds_bar(added), title, result.rulings, fact, shown, result=result, gaps=[outcome.gap]
        )

    def _choices(self, outcome: Outcome) -> object:
        query = f"?complication.count={outcome.picks}&complication.crew=2#complication-calculator"
        link = controls.link(self, "spacecrew/complications/" + query, "Pick and share out")
        options = [html("<li>{}</li>", each.text) for each in playbook.complications(self.campaign)]
        offer = outcome.optional and "The MC names the consequence, perhaps one of these."
        listed = html('<ol class="options">{}</ol><p class="onward">{}</p>', options, link)
        return bool(outcome.picks) and [offer and controls.hint(offer), listed]
