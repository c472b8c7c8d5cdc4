"""The J Team's Fight screen: the two sides, the latest blows, and the dice for the next roll."""

from jteam.book import answers, controls
from jteam.book.html import NOTHING, Content, Html, html, join, wrap
from jteam.janus import wounds
from jteam.janus.modifier_and_wound_wording import describe_condition
from jteam.play import condition, display_names, fight, pairs, rounds
from jteam.play.records import in_order
from jteam.screens import past_rolls_html, printing, rule_links
from jteam.screens.janus.fight_bottom_bar import FightBottomBar
from jteam.screens.janus.fight_setup import FightSetup
from jteam.screens.janus.fighter_pair_row import PairingRow
from jteam.screens.janus.fighter_row import FighterRow
from jteam.screens.janus.foe_labels import foe_labels
from jteam.screens.janus.latest_blows import latest_round, latest_round_label, round_for_chat
from jteam.screens.janus.win_chance_panel import chances_of_winning
from jteam.screens.layout import folded_panel, panel, row_list, table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.screen import Screen

_SIDE_TITLES = ("Players", "Opponents")
_HOW_BIG_FIGHTS_WORK = (
    "The rules cover two fighters, so a bigger fight is played as pairs, and someone with two foes"
    " fights each in every round. The pairs can roll in any order."
)
_MOST_ROWS_STYLED = 7
"""The stylesheet shrinks the text as a side gains rows, but only up to this many rows."""

_PRINTED_HEADINGS = ("Who", "Rolls at", "Wounds")
_PRINTED_NOTE = (
    "“Rolls at” is the modifier to add to the dice. It already includes the penalties for the"
    " wounds and fatigue shown here. Where there are two numbers, the first is for attack and the"
    " second is for defence."
)


class Fight(Screen):
    """The Fight screen, which shows the current fight, or else a form to start a fight.

    Only one row is expanded at a time, and `state["open"]` says which.
    """

    title = "Fight"
    print_buttons = (("fight", "Print the fight"),)

    def pairing(self, key: str) -> PairingRow:
        return PairingRow(self, key)

    def fighter(self, key: str) -> FighterRow:
        return FighterRow(self, key)

    def setup(self) -> FightSetup:
        return FightSetup(self)

    def dock(self) -> FightBottomBar:
        return FightBottomBar(self)

    def do_end(self) -> None:
        self.do(fight.end)
        self.context.show_and_say("The fight is over. Wounds stay on the sheets.")
        self.forget("dice", "for", "open", "picked", "split", "many", "adding")
        self.forget("next_pairing", "last_pairing", "gives_totals", "total")

    def do_copy_round(self) -> None:
        self.context.reply["copy"] = round_for_chat(self.campaign)
        self.context.show_and_say("Copied, as a few lines for chat.")

    # On the screen

    def _sides(self) -> Html:
        """Draw the players and the opponents as two lists of fighters."""
        labels = foe_labels(self.campaign)
        sides = []
        for title, keys in zip(_SIDE_TITLES, fight.sides(self.campaign)):
            if keys:
                rows = row_list([self.fighter(key).view_with(labels[key]) for key in keys])
                sides.append(wrap('<div class="side"><h2>{}</h2>{}</div>', title, rows))
        markup = '<div class="both-sides" id="{}" tabindex="-1">{}</div>'
        return wrap(markup, self.element_id("sides"), sides)

    def _proposed_pairings(self) -> Html:
        """Draw a hint of who will fight whom at the next roll, such as "Proposed: Ann v Bob"."""
        name_of = display_names.janus(self.campaign)
        proposed = [f"{name_of[a]} v {name_of[b]}" for a, b in pairs.proposed(self.campaign)]
        if not proposed:
            return NOTHING
        return table_aid(f"Proposed: {', '.join(proposed)}. Tap two names to change one.")

    def _latest_blows(self) -> Html:
        rows = [self.pairing(key).view() for key, _ in in_order(self.campaign["pairings"])]
        heading = html('<h2 class="unseen">Latest blows</h2>')
        copy = NOTHING
        if latest_round(self.campaign):
            heading = html("<h2>Latest blows, round {}</h2>", latest_round(self.campaign))
            copy = controls.button("Copy this round", "copy_round")
        parts = [heading, row_list(rows) if rows else NOTHING, self._proposed_pairings(), copy]
        return html('<div class="blows">{}</div>', parts)

    def _chances(self) -> Html:
        with_proposed_pairings = rounds.begin(self.campaign).campaign
        return join(chances_of_winning(with_proposed_pairings), rule_links.link(self, "duel"))

    def _start_panels(self) -> Html:
        setup = self.setup()
        kept = setup.kept_encounters()
        start = panel("Start a fight", setup.form(), self.import_offer())
        return join(start, panel("Kept for later", kept) if kept else NOTHING)

    def _bring_in_form(self) -> Html:
        setup = self.setup()
        return join(setup.form(), setup.kept_encounters())

    def _other_controls(self) -> Html:
        """Draw the "Chance of winning" and "Bring in more" panels, and "End the fight"."""
        chances = NOTHING
        if rounds.next_pairing(self.campaign):
            chances = folded_panel(self, "chances", "Chance of winning", self._chances)
        return join(
            chances,
            self.setup().giving_up().view(),
            folded_panel(self, "adding", "Bring in more", self._bring_in_form),
            controls.button("End the fight", "end", "danger"),
            table_aid(_HOW_BIG_FIGHTS_WORK),
            table_answers(self, "more_fighters", "weapons"),
        )

    def body(self) -> Html:
        if not self.campaign["fighters"]:
            return self._start_panels()
        # The dock is drawn first, as it drops a tapped name whose fighter can no longer act.
        dock = self.dock().view()
        rows = min(max(map(len, fight.sides(self.campaign))), _MOST_ROWS_STYLED)
        markup = '<div class="fight" data-rows="{}">{}{}<div class="fight-tools">{}</div>{}</div>'
        return wrap(markup, rows, self._sides(), self._latest_blows(), self._other_controls(), dock)

    # On paper

    def _printed_row(self, key: str, foe_label: Content) -> list[Content]:
        boxes, levels = condition.wounds_and_fatigue(self.campaign, key)
        modifiers, call = self.fighter(key).modifiers_and_call()
        wound_boxes = printing.boxes(wounds.INCAPACITATED, boxes, None)
        return [
            html("{}<p>{}</p>", display_names.janus(self.campaign)[key], foe_label),
            f"{modifiers} ({call})",
            join(wound_boxes, describe_condition(boxes, levels)),
        ]

    def _printed_sides(self) -> Html:
        labels = foe_labels(self.campaign)
        tables = []
        for title, keys in zip(_SIDE_TITLES, fight.sides(self.campaign)):
            if keys:
                rows = [self._printed_row(key, labels[key]) for key in keys]
                tables.append(answers.table(title, _PRINTED_HEADINGS, rows))
        return html("<p>{}</p>{}", _PRINTED_NOTE, tables) if tables else NOTHING

    def _printed_blows(self) -> Html:
        parts = []
        for _, pairing in in_order(self.campaign["pairings"]):
            if pairing["latest"]:
                title = fight.title(self.campaign, pairing)
                heading = f"Latest blows: {title}. {latest_round_label(pairing)}"
                parts += [
                    printing.heading(heading),
                    past_rolls_html.report_list(pairing["latest"], ""),
                ]
        return join(parts)

    def print_view(self, which: str) -> Html:
        title = "No fight is under way"
        if self.campaign["fighters"]:
            title = f"The fight, round {rounds.number(self.campaign)}"
        heading = html("<h2>{}</h2>", rounds.verdict(self.campaign) or title)
        return join(heading, self._printed_sides(), self._printed_blows())
