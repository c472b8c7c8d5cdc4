"""A calculator for each Space Crew move, which shows the odds and the roll's outcome."""

from jteam import fields, spacecrew, words
from jteam.book import answers, controls
from jteam.book.answers import Answer, LogEntry
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice_controls import CalculatorDice, DiceInput
from jteam.book.calculator_form import Form
from jteam.book.character_making_the_roll import Roller
from jteam.book.html import NOTHING, Html, html
from jteam.book.remembered_character import Remembers
from jteam.caching import cached
from jteam.dice import Roll
from jteam.house_rule_modifiers import house_terms
from jteam.rulings import DEFAULTS, Rulings
from jteam.spacecrew import search_phrases
from jteam.spacecrew.controls.dice_and_odds_for_moves import CHANCES, TONES, MovePad, modifier_field
from jteam.spacecrew.controls.saved_crew import NO_SAVED_CREW, SavedCrew
from jteam.spacecrew.describe_results import describe_outcome, rule_of
from jteam.spacecrew.moves import (
    ALL_MOVES,
    BAND_TITLES,
    BANDS,
    STRONG,
    WEAK,
    Move,
    MoveResult,
    Outcome,
)


class MoveDice(CalculatorDice):
    pad_class = MovePad


@cached
def _odds_bar(modifier: int) -> Html:
    odds = spacecrew.move_odds(modifier)
    parts = [(BAND_TITLES[b], float(odds[b]), TONES[b], n) for b, n in zip(BANDS, CHANCES)]
    return answers.split(*parts)


def _before_rolling(move: Move, modifier: int) -> Answer:
    odds = spacecrew.move_odds(modifier)
    spoken = ", ".join([f"{BAND_TITLES[band]}: {words.percent(odds[band])}" for band in BANDS])
    strong = words.number(STRONG - modifier)
    weak = words.number(WEAK - modifier)
    working = f"The dice need {strong} for the best result, or {weak} for the middle one."
    brief = [_odds_bar(modifier), answers.sentence(working)]
    return Answer(_odds_bar(modifier), spoken, result=odds, rulings=move.rulings, brief=brief)


def _band_reached(result: MoveResult) -> Html:
    total = answers.result("total", result.total, words.number(result.total))
    band = answers.result("band", result.band, BAND_TITLES[result.band])
    return answers.figure(["on a total of ", total], band, TONES[result.band])


def _complications_to_pick(outcome: Outcome, saved: SavedCrew) -> Html:
    """List a move's possible complications, with a link to the complication calculator.

    In that calculator, the players pick complications and divide them among the crew.
    """
    offer = NOTHING
    if outcome.optional:
        offer = controls.hint("The MC names the consequence, perhaps one of these.")
    options = [html("<li>{}</li>", each.text) for each in saved.complications]
    query = f"?complication.count={outcome.picks}&complication.crew=2#complication-calculator"
    link = answers.page_link("spacecrew/complications/" + query, "Pick and share out")
    return html(
        '{}<ol class="options">{}</ol><p class="further-links">{}</p>', offer, options, link
    )


def calculator_for(move: Move) -> Calculator:
    """Return the calculator for one of the game's moves, or for a move that the players made up."""

    def modifier_stepper(form: Form) -> Html:
        return controls.stepper(form, "modifier", modifier_field(move, form.context.rulings).label)

    # Where a switch chooses the stat, a refusal cannot name it.
    kind = fields.modifier() if move.switches else modifier_field(move, DEFAULTS)

    @Calculator(
        move.name,
        move.title,
        [Input("modifier", kind, "+1")],
        switches=move.switches,
        dice=DiceInput(component=MoveDice),
        sheets=[SavedSheet("Saved crew member", {"modifier": "modifier"}, "member")],
        remembers=Remembers("spacecrew"),
        house_modifiers=[HouseModifiers(sheet="member")],
        controls=modifier_stepper,
        fold_label="More options",
        questions=search_phrases.questions_about(move),
    )
    def make_move(
        modifier: int,
        roll: Roll | None,
        roller: Roller,
        rulings: Rulings = DEFAULTS,
        saved: SavedCrew = NO_SAVED_CREW,
    ) -> Answer:
        """Return the move's odds, and also its outcome if the dice have been rolled.

        For a saved crew member, the answer has no log entry. Their roll is logged later, when the
        reader taps Apply.
        """
        if roll is None:
            return _before_rolling(move, roller.total(modifier))
        result = spacecrew.move(move, modifier, roll, rulings, house_terms(roller.bonuses))
        text = describe_outcome(result.outcome, result.outcome.gap in saved.answered_gaps)
        title = f"{move.title}: {words.number(result.total)} is {BAND_TITLES[result.band]}. {text}"
        outcome = [_band_reached(result), answers.statement(text)]
        if result.outcome.picks and not roller.name:
            outcome.append(_complications_to_pick(result.outcome, saved))
        lines = [words.working(result, roll)]
        entry: LogEntry = {"title": title, "lines": lines, "rule": rule_of(move.name)}
        return Answer(
            _odds_bar(roller.total(modifier)),
            f"{roller.name}, {title}" if roller.name else title,
            result=result,
            rulings=result.rulings,
            gaps=[result.outcome.gap],
            outcome=outcome,
            brief=[
                _band_reached(result),
                answers.statement(text),
                answers.sentence(lines[0], "."),
            ],
            sums=answers.working(result, "Total"),
            log=None if roller.name else entry,
        )

    return make_move


CALCULATORS = [calculator_for(move) for move in ALL_MOVES]
