"""A fight at a glance: two sides, the latest blows, and the dice."""

from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.janus import wounds
from jteam.janus.checks import SIDES
from jteam.janus.combat import OTHER
from jteam.janus.wording import describe_condition
from jteam.play import condition, fight, names, pairs, rounds
from jteam.play.records import in_order
from jteam.screens import printing, reports, rule_links
from jteam.screens.janus.fight_dock import Dock
from jteam.screens.janus.fight_setup import FightSetup
from jteam.screens.janus.fighter_row import FighterRow
from jteam.screens.janus.pairing_row import PairingRow, chances, round_of
from jteam.screens.layout import folded_panel, full_height, panel, row_list, table_aid
from jteam.screens.reports import table_answers
from jteam.screens.screen import Screen

_SIDES = ("Players", "Opponents")
_AID = (
    "The rules cover two fighters, so a bigger fight is played as pairs, and someone with two foes"
    " fights each in every round."
)
_ROLLS_AT = (
    "“Rolls at” is the modifier to add to the dice. It already includes the penalties for the"
    " wounds and fatigue shown here. Where there are two numbers, the first is for attack and the"
    " second is for defence."
)


class Fight(Screen):
    title = "Fight"
    print_buttons = (("fight", "Print the fight"),)

    def pairing(self, key: str) -> PairingRow:
        return PairingRow(self, key)

    def fighter(self, key: str) -> FighterRow:
        return FighterRow(self, key)

    def setup(self) -> FightSetup:
        return FightSetup(self)

    def dock(self) -> Dock:
        return Dock(self)

    def do_end(self) -> None:
        self.do(fight.end)
        self.context.tell("The fight is over. Wounds stay on the sheets.")
        self.forget("dice", "for", "open", "picked", "split", "many", "adding")

    def _foes(self) -> dict[str, list[object]]:
        """For each fighter, whom they face or are proposed for, and where they hold initiative."""
        campaign, called = self.campaign, names.janus(self.campaign)
        told: dict[str, list[object]] = {key: [] for key in campaign["fighters"]}
        for _, pairing in pairs.live(campaign):
            starts_later = pairs.starts_next_round(campaign, pairing)
            for side in SIDES:
                foe, holds = called[pairing[OTHER[side]]], pairing["holder"] == side
                if starts_later:
                    words = html("<span>will fight <bdi>{}</bdi></span> ", foe)
                elif pairing["single"]:
                    verb = "attacks" if holds else "target of"
                    words = html("<span>{} <bdi>{}</bdi></span> ", verb, foe)
                else:
                    badge = holds and html("<i>Initiative</i> ")
                    words = html("<span>{}<span>v <bdi>{}</bdi></span></span> ", badge, foe)
                told[pairing[side]].append(words)
        for a, b in pairs.proposed(campaign):
            for key, other in ((a, b), (b, a)):
                told[key].append(html("<span>will fight <bdi>{}</bdi></span> ", called[other]))
        for key, fighter in campaign["fighters"].items():
            told[key] += ["sits out"] * fighter.get("waits", False)
        return told

    def _sides(self) -> Html:
        foes, sides = self._foes(), []
        for title, side in zip(_SIDES, fight.sides(self.campaign)):
            rows = row_list([self.fighter(key).view_with(foes[key]) for key in side])
            sides.append(side and html('<div class="side"><h2>{}</h2>{}</div>', title, rows))
        markup = '<div class="side-by-side" id="{}" tabindex="-1">{}</div>'
        return html(markup, self.element_id("sides"), sides)

    def _blows(self) -> Html:
        campaign, called = self.campaign, names.janus(self.campaign)
        items = [self.pairing(key).view() for key, _ in in_order(campaign["pairings"])]
        offers = ", ".join([f"{called[a]} v {called[b]}" for a, b in pairs.proposed(campaign)])
        proposal = offers and table_aid(f"Proposed: {offers}. Tap two names to change one.")
        markup = '<div class="blows"><h2 class="unseen">Latest blows</h2>{}{}</div>'
        return html(markup, items and row_list(items), proposal)

    def _chances(self) -> object:
        return [chances(rounds.begin(self.campaign).campaign), rule_links.link(self, "duel")]

    def body(self) -> object:
        muster = self.setup()
        if not self.campaign["fighters"]:
            kept = muster.kept_list()
            start = panel("Start a fight", muster.form(), self.import_offer())
            return [start, kept and panel("Kept for later", kept)]
        dock = self.dock().view()
        more = [
            rounds.next_pairing(self.campaign)
            and folded_panel(self, "chances", "Chance of winning", self._chances),
            folded_panel(
                self, "adding", "Bring in more", lambda: [muster.form(), muster.kept_list()]
            ),
            [controls.button("End the fight", "end", "danger"), table_aid(_AID)],
            table_answers(self, "more_fighters", "weapons"),
        ]
        markup = '<div class="side-by-side">{}<div class="aside">{}</div></div>'
        return full_height(self._sides(), html(markup, self._blows(), more), dock)

    def _printed_row(self, key: str, foes: object) -> list[object]:
        (boxes, levels), (modifiers, call) = (
            condition.wounds_and_fatigue(self.campaign, key),
            self.fighter(key).summary(),
        )
        marks = printing.boxes(wounds.INCAPACITATED, boxes, None)
        name = [names.janus(self.campaign)[key], html("<p>{}</p>", foes)]
        return [name, f"{modifiers} ({call})", [marks, describe_condition(boxes, levels)]]

    def print_view(self, which: str) -> object:
        campaign, foes, headings = self.campaign, self._foes(), ("Who", "Rolls at", "Wounds")
        title = f"The fight, round {rounds.number(campaign)}" if foes else "No fight is under way"
        tables = [
            answers.table(name, headings, [self._printed_row(key, foes[key]) for key in side])
            for name, side in zip(_SIDES, fight.sides(campaign))
            if side
        ]
        blows = []
        for _, pairing in in_order(campaign["pairings"]):
            if pairing["latest"]:
                heading = f"Latest blows: {fight.title(campaign, pairing)}. {round_of(pairing)}"
                blows += [printing.heading(heading), reports.report_list(pairing["latest"], "")]
        note = html("<p>{}</p>", _ROLLS_AT) if tables else None
        return [html("<h2>{}</h2>", rounds.verdict(campaign) or title), note, tables, blows]
