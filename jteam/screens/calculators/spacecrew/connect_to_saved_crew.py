"""Connects Space Crew's calculators to the crew members in a saved campaign.

Picking a crew member fills in a calculator's fields. Tapping the Apply button saves the result to
the campaign.
"""

from jteam.book import controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers
from jteam.book.calculator_extension_points import HouseCalculator
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, html, join
from jteam.caching import cache_latest
from jteam.fields import Number
from jteam.play import costs, crew, display_names, move_lookup, moves
from jteam.play.facts import Played
from jteam.play.records import in_order
from jteam.screens.calculators.connect_to_campaign import CampaignAddOn
from jteam.screens.calculators.spacecrew.complication_picker import ComplicationPicker
from jteam.screens.calculators.spacecrew.is_player_or_referee import is_away_from_mc
from jteam.screens.calculators.spacecrew.saved_crew import saved_crew, tracks_of
from jteam.spacecrew.complications import COMPLICATIONS
from jteam.spacecrew.controls.choose_complications import ShareOut
from jteam.spacecrew.controls.chosen_complications import SHARE
from jteam.spacecrew.controls.dice_and_odds_for_moves import TWO_DICE, modifier_field
from jteam.spacecrew.controls.healing_and_lifestyle import points_to_heal
from jteam.spacecrew.input_fields import ANSWERS_FOR_NPCS, LEVEL
from jteam.spacecrew.moves import MOVES, Move
from jteam.typing_compat import Sequence

_NOT_YET_LOGGED = "Until you apply it, this roll is not logged and can still be changed."
_HOUSE_RULES_PAGE = "play/spacecrew-house/"


@cache_latest
def _calculators_for(*own: Move) -> list[Calculator]:
    from jteam.spacecrew.calculators import move  # Only a search needs it from here.

    return [move.calculator_for(each) for each in own]


class CrewAddOn(CampaignAddOn):
    """Lets the reader fill a Space Crew calculator's fields by picking a saved crew member."""

    game = "spacecrew"
    sheet_values: Sequence[str] = ("harm", "stress", "jaded", "answers_for_npcs")

    def people(self) -> list[tuple[str, str]]:
        return display_names.of_crew(self.campaign)

    def house_calculators(self) -> list[HouseCalculator]:
        own = [move for move in move_lookup.moves(self.campaign) if move.name not in MOVES]
        return [(each, MoveAddOn, _HOUSE_RULES_PAGE) for each in _calculators_for(*own)]

    def member(self) -> str:
        """Return the id of the crew member who is picked, or ""."""
        return self.picked("member")

    def credit(self) -> int:
        return self.campaign["crew"][self.member()]["credit"]

    def sheet_value(self, sheet: str, value: str) -> str:
        key = self.picked(sheet)
        if value == "answers_for_npcs":
            return "yes" if crew.answers_for_npcs(self.campaign, key) else "no"
        return str(tracks_of(self.campaign["crew"][key])[value])


class LifestyleAddOn(CrewAddOn):
    def apply_label(self, answer: Answer) -> str:
        return f"Pay from {self.name_on('member')}’s {self.credit():,}" if self.member() else ""

    def command(self) -> Played:
        level = self.form.required("level", LEVEL)
        npcs = self.form.required("npcs", ANSWERS_FOR_NPCS)
        return costs.pay_lifestyle(self.campaign, self.member(), level, npcs)


class HealingAddOn(CrewAddOn):
    answer_is_a_forecast = True

    def apply_label(self, answer: Answer) -> str:
        if not self.member():
            return ""
        return f"Heal {self.name_on('member')}, who has {self.credit():,} credit"

    def command(self) -> Played:
        harm, stress, jaded = points_to_heal(self.form)
        return costs.heal(self.campaign, self.member(), harm, stress, jaded)


class FollowThroughAddOn(CrewAddOn):
    """Connects a calculator to the saved crew, and shows any follow-up that its result requires.

    A follow-up is a choice of complications, a Suffering roll, or pay to hand out.
    """

    def arguments(self) -> dict[str, object]:
        return {"saved": saved_crew(self.campaign, self.member())}

    def complication_picker(self) -> ComplicationPicker:
        return ComplicationPicker(self, self.apply)

    def below_dice(self) -> Html:
        return join(super().below_dice(), self._still_to_do() if self.member() else NOTHING)

    def _still_to_do(self) -> Html:
        """Draw what the reader must still do after applying a move's result, if anything.

        If complications have to be chosen, draw the panel for choosing them. Otherwise, list any
        rolls or pay that are still owed, with a link to the Crew screen.
        """
        campaign = self.campaign
        if campaign["choices"]:
            return self.complication_picker().view()
        owed = ", ".join([moves.title(campaign, due) for _, due in in_order(campaign["owed"])])
        if not owed and "unpaid" not in campaign["ship"]:
            return NOTHING
        notice = controls.notice(f"Owed: {owed or 'the job’s pay'}.")
        link = controls.link(self, "play/crew/", "Go on to the Crew screen")
        return html('{}<p class="further-links">{}</p>', notice, link)


class MoveAddOn(FollowThroughAddOn):
    """Connects a move's calculator to the saved crew.

    A saved crew member's roll changes the campaign, and is logged, only when the reader taps Apply.
    """

    sheet_values = ("modifier",)

    def _modifier_field(self) -> Number:
        return modifier_field(move_lookup.move(self.campaign, self.name), self.context.rulings)

    def sheet_value(self, sheet: str, value: str) -> str:
        return self._modifier_field().show(moves.modifier(self.campaign, self.member(), self.name))

    def kinds_of_roll(self, side: HouseModifiers) -> Sequence[str]:
        return moves.kinds_of(self.campaign, self.name)

    def check_may_roll(self) -> None:
        if self.member():
            moves.check_may_move(self.campaign, self.member())

    def apply_label(self, answer: Answer) -> str:
        return "Apply to " + self.name_on("member") if self.member() and answer.outcome else ""

    def apply_button(self, answer: Answer) -> Html:
        button = super().apply_button(answer)
        return join(button, controls.hint(_NOT_YET_LOGGED)) if button else NOTHING

    def command(self) -> Played:
        rolled = self.form.required("dice", TWO_DICE)
        if rolled is None:
            raise ValueError("Roll first.")
        return moves.make(
            self.campaign,
            self.member(),
            self.name,
            rolled,
            self.form.required("modifier", self._modifier_field()),
            self.context.when,
            self.bonuses("house"),
            is_away_from_mc(self.context),
        )


class ComplicationAddOn(FollowThroughAddOn):
    sheet_values = ("no_share",)
    answer_is_a_forecast = True

    def sheet_value(self, sheet: str, value: str) -> str:
        """Return "0", to reset everyone's share of harm or stress when a crew member is picked."""
        return SHARE.blank

    def _shares(self) -> ShareOut:
        """Return the controls that divide a complication's harm or stress among the crew."""
        if self.member() and self.campaign["choices"]:
            # A saved move is waiting for its complications, so use the controls for that move.
            return self.complication_picker().shares()
        shares = self.form.component("shares")
        assert isinstance(shares, ShareOut)
        return shares

    def link_fields(self, texts: dict[str, str]) -> dict[str, str]:
        """Return the calculator's inputs as {field: text}, for a link that anyone can open."""
        sharing = self._shares().sharing()
        linked = {"count": str(sharing.count), "crew": str(len(sharing.people) - 1)}
        linked["picks"] = texts["picks"]
        for index, each in enumerate(sharing.picked):
            if each.name not in COMPLICATIONS:
                raise ValueError(
                    f"A link cannot carry {each.title}. Share your house rules instead."
                )
            # Number the crew from 0, as their ids mean nothing outside this campaign.
            for place, (key, _) in enumerate(sharing.people):
                linked[f"share.{index}.{place}"] = self.state.get(f"share.{index}.{key}", "")
        return linked

    def apply_label(self, answer: Answer) -> str:
        return "Apply to the crew" if self.member() and answer.result else ""

    def command(self) -> Played:
        picks = self._shares().sharing().gains(self.context.rulings)
        away = is_away_from_mc(self.context)
        return moves.suffer(self.campaign, self.member(), picks, self.context.when, away)

    def do_apply(self) -> None:
        super().do_apply()
        self.forget("picks")


_ADD_ONS: dict[str, type[CrewAddOn]] = {
    "complication": ComplicationAddOn,
    "healing": HealingAddOn,
    "lifestyle": LifestyleAddOn,
}


def add_on_for(form: Form) -> CrewAddOn:
    """Return the object that connects this Space Crew calculator to the saved crew.

    Calculators with no result to save get a plain `CrewAddOn`, which only reads the crew's sheets.
    """
    if form.name in MOVES:
        return MoveAddOn(form)
    return _ADD_ONS.get(form.name, CrewAddOn)(form)
