"""The House rules screen, which lists and edits the players' changes to one game's rules."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, html, join
from jteam.book.widget import at_field
from jteam.fields import Choice, Field, Text
from jteam.play import bonuses, display_names, gear, house_rule_lookup, house_rules, switches
from jteam.play.data_types_for_both_games import Game
from jteam.play.house_rule_data_types import GAME
from jteam.play.house_rule_kinds import KINDS
from jteam.play.records import in_order
from jteam.rulings import RULINGS, SWITCHES
from jteam.screens import printing
from jteam.screens.gear_editor import typed_bonus_hint
from jteam.screens.house_rules.rule_card import RuleCard, open_new_rule, read_only_card
from jteam.screens.house_rules.sharing_panel import SharingPanel
from jteam.screens.layout import columns, panel
from jteam.screens.screen import Screen
from jteam.storage import house_rule_export

_NEW_MODIFIER = Text("New modifier", limits.TYPED)
_FIRST_COLUMN = ("answer", "rule")
_SECOND_COLUMN = ("modifier", "call", "move", "complication")
_PANEL_TITLES = {
    "answer": "Our answers",
    "rule": "Our own rules",
    "modifier": "Modifiers to offer at a roll",
    "call": "Named calls",
    "move": "Our moves",
    "complication": "Our complications",
}
_ADD_LABELS = {
    "rule": "Add a house rule",
    "call": "Name a call",
    "move": "Write a move",
    "complication": "Write a complication",
}


def _bullets_or_hint(lines: list[str], hint: str) -> Html:
    return controls.bullets(lines) if lines else controls.hint(hint)


class HouseRulesScreen(Screen):
    """The screen where players edit one game's house rules and change its switches.

    The screen's name starts with the game's id, as in "spacecrew-house".
    """

    title = "House rules"
    print_buttons = (("rules", "Print them"),)

    @property
    def game(self) -> Game:
        return GAME.parse(self.name.partition("-")[0])

    def kind(self, field: str) -> Field[object]:
        if field in SWITCHES:
            return Choice(RULINGS[field].question, RULINGS[field].settings)
        return _NEW_MODIFIER

    def text(self, field: str) -> str:
        return self.context.rulings[field] if field in SWITCHES else super().text(field)

    def do_set(self, field: str, text: str) -> None:
        if field in SWITCHES:
            self.context.do(switches.set_switch(self.context.stored_campaign, field, text))
        else:
            super().do_set(field, text)

    def card(self, key: str) -> RuleCard:
        return RuleCard(self, key)

    def sharing_panel(self) -> SharingPanel:
        return SharingPanel(self, self.game)

    def do_add(self, kind: str) -> None:
        open_new_rule(self, self.game, kind, {})

    def do_offer(self) -> None:
        """Save the modifiers typed in the field `new`, such as "Darkness, −2", as house rules.

        The play screens then offer each modifier as a toggle that adds it to a roll.
        """
        at_field("new", self._add_typed_modifiers)
        self.forget("new")

    def _add_typed_modifiers(self) -> None:
        for bonus in bonuses.parse_all(self.game, self.text("new"), self.campaign):
            self.do(house_rules.add, self.game, "modifier", bonus, self.context.seed)

    def _rule_keys(self, kind: str) -> list[str]:
        """Return the ids of this game's house rules of one kind."""
        return [
            key
            for key, rule in house_rule_lookup.all_rules(self.campaign)
            if rule["kind"] == kind and rule["game"] == self.game
        ]

    def _gear_lines(self) -> list[str]:
        """Return a line, "OWNER: GEAR", for each piece of gear that this game's characters have."""
        list_people = display_names.of_party if self.game == "janus" else display_names.of_crew
        return [
            f"{name}: {bonuses.show(item)}"
            for key, name in list_people(self.campaign)
            for _, item in in_order(gear.of(self.campaign, key))
        ]

    def _switch_lines(self) -> list[str]:
        """Return a line for each of this game's switches that differs from its default."""
        changed = house_rule_export.changed_switches(self.campaign, self.game)
        return [switches.described(name, self.context.rulings[name]) for name in changed]

    def _add_control(self, kind: str) -> Html:
        """Draw the control that adds a house rule of this kind: a button, a text box or a link."""
        if kind == "answer":
            page = controls.link(self, f"{self.game}/rulings/", "Every gap and ruling")
            return controls.hint(page, " takes an answer, beside its rule.")
        if kind == "modifier":
            field = controls.text_area(self, "new", 1, example="Darkness, −2", enter="offer")
            add = controls.button("Add", "offer", spoken="the modifier")
            is_refused = "new" in self.errors
            hint = typed_bonus_hint(self.game, self.campaign, self.text("new"), is_refused)
            return join(controls.row(field, add), hint)
        return controls.button(_ADD_LABELS[kind], "add|" + kind, "house-rule")

    def _rule_panels(self, kinds: tuple[str, ...]) -> Html:
        """Draw a panel for each of these kinds of rule, if this game has that kind."""
        panels = []
        for kind in kinds:
            if KINDS[kind].game in ("", self.game):
                cards = [self.card(key).view() for key in self._rule_keys(kind)]
                panels.append(panel(_PANEL_TITLES[kind], cards, self._add_control(kind)))
        return join(panels)

    def _switches_panel(self) -> Html:
        if self.state.get("switching"):
            of_game = [name for name in sorted(SWITCHES) if RULINGS[name].game == self.game]
            choices = [controls.choices(self, name) for name in of_game]
            content = controls.unfolded(self, "switching", choices)
        else:
            content = _bullets_or_hint(self._switch_lines(), "You have not changed any switch.")
        return panel("Switches", controls.fold(self, "switching", "Change the switches"), content)

    def body(self) -> Html:
        title = html("<h2>Our house rules for {}</h2>", GAME.title(self.game))
        all_gear = _bullets_or_hint(self._gear_lines(), "Open a sheet to give it gear.")
        return columns(
            [title, self._rule_panels(_FIRST_COLUMN), self._switches_panel()],
            [self._rule_panels(_SECOND_COLUMN), panel("Gear", all_gear)],
            panel("Share these house rules", self.sharing_panel().view()),
        )

    def print_view(self, which: str) -> Html:
        parts = [
            read_only_card(self.campaign["house"][key])
            for kind in _FIRST_COLUMN + _SECOND_COLUMN
            for key in self._rule_keys(kind)
        ]
        for heading, lines in (("Switches", self._switch_lines()), ("Gear", self._gear_lines())):
            if lines:
                parts += [printing.heading(heading), controls.bullets(lines)]
        campaign_name = self.context.index.title(self.context.open_campaign)
        title = html("<h2>{}: house rules for {}</h2>", campaign_name, GAME.title(self.game))
        return join(title, parts or controls.hint("Nothing is changed."))
