"""Is this encounter fair? The calculator for a fight between the party and their opponents."""

from jteam import limits
from jteam.book import controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.book.calculator_form import Form
from jteam.book.charts.form_with_progress_bar import SlowForm
from jteam.book.html import Html, aria, html, join
from jteam.book.question_patterns import Question
from jteam.caching import cached
from jteam.fields import Line
from jteam.janus.combat import Fighter
from jteam.janus.duels import BOTH_SIDES_OUT
from jteam.janus.fighter_lists import foes_to_text, parse_foes
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.group_fights import incremental_odds, odds_display, search_question_parser
from jteam.janus.group_fights.incremental_odds import Forecast, Group
from jteam.janus.group_fights.participants import LineUp
from jteam.janus.group_fights.warn_of_missing_modifiers import default_modifier_warning
from jteam.janus.group_fights.when_opponents_surrender import GIVES_UP
from jteam.janus.rulings import FULL_ROW, INITIATIVE, WOUNDS_AT_ONCE
from jteam.typing_compat import Sequence

_HOW_TO_TYPE = (
    "Write “x2” for how many, “+2/+1” for an attack and a defence, and “(3 wounds)” for anyone who"
    " is hurt. Include fatigue and gear in the modifier, which is 0 if you give none."
)


@cached
def _read_side(label: str, line: str) -> list[FoeEntry]:
    entries = parse_foes.read_with_wounds(label, line)
    if not entries:
        raise ValueError(f"{label} is empty. List the fighters, such as “Ann +1, Guard x2”.")
    return entries


def _side(label: str) -> "Line[list[FoeEntry]]":
    return Line(label, lambda line: _read_side(label, line), foes_to_text.write)


class _SlowCalculator(Calculator):
    form_class = SlowForm


def _controls(form: Form) -> Html:
    sides = ("party", "opponents")
    return join([controls.text_area(form, side, rows=1, enter="commit") for side in sides])


def _folded_controls(form: Form) -> Html:
    return join(controls.select(form, "gives_up"), controls.hint(_HOW_TO_TYPE))


def _fold_label(form: Form) -> str:
    penalty = form.if_valid("gives_up", GIVES_UP)
    if penalty in (None, GIVES_UP.blank):
        return "When opponents give up"
    return f"Opponents give up at {penalty}".replace("-", "−")


def _fighter(entry: FoeEntry, gives_up: int) -> Fighter:
    attack = entry["attack"] or 0
    return incremental_odds.fighter(attack, entry["defence"] or 0, entry.get("wounds", 0), gives_up)


def _names(entry: FoeEntry) -> list[str]:
    if entry["count"] == 1:
        return [entry["name"]]
    return [f"{entry['name']} {number + 1}" for number in range(entry["count"])]


@_SlowCalculator(
    "encounter",
    "Encounter odds",
    [
        Input("party", _side("Party"), "Ann +2, Bo +1, Cy, Di -1"),
        Input("opponents", _side("Opponents"), "Guard x2, Captain +2/+1"),
        Input("gives_up", GIVES_UP, folded=True),
    ],
    controls=_controls,
    folded_controls=_folded_controls,
    fold_label=_fold_label,
    questions=[
        Question(
            "{party} against {opponents}[. They give up: {gives_up}]",
            {},
            reads=search_question_parser.read,
            examples=["4 players at +1 vs 3 raptors", "is Ann +2, Bo +1 against Guard x3 fair?"],
        )
    ],
)
def encounter(party: Sequence[FoeEntry], opponents: Sequence[FoeEntry], gives_up: str) -> Answer:
    everyone = sum([entry["count"] for side in (party, opponents) for entry in side])
    limits.within("The number of fighters", everyone, 2, limits.CHARACTERS)
    players = [_fighter(entry, 0) for entry in party for _ in range(entry["count"])]
    names = [name for entry in party for name in _names(entry)]
    groups = [
        Group(each["name"], each["count"], _fighter(each, int(gives_up))) for each in opponents
    ]
    odds = Forecast(LineUp(players, []), names, groups, varies=True)
    if odds.line_up.able() == ([], []):
        raise ValueError(BOTH_SIDES_OUT)
    odds.solve_if_exact()
    headline = odds_display.headline(odds)
    details = join(default_modifier_warning(opponents), odds_display.details(odds))
    markup = '<div class="group-odds" aria-busy="{}">{}{}</div>'
    return Answer(
        html(markup, aria(not odds.is_done()), headline, details),
        odds_display.spoken(odds),
        result=odds.main.odds,
        rulings=(INITIATIVE, WOUNDS_AT_ONCE, FULL_ROW),
        gaps=("more_fighters",),
        brief=html(markup, aria(not odds.main.is_done), headline, odds_display.precision(odds)),
        more_work=None if odds.is_done() else odds.advance,
    )
