"""All that a campaign has changed in one game."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import at_field
from jteam.fields import Choice, Field, Text
from jteam.play import bonuses, gear, house_lookup, house_rules, names, switches
from jteam.play.common_records import Game
from jteam.play.house_records import GAME
from jteam.play.house_rule_kinds import KINDS
from jteam.play.records import in_order
from jteam.rulings import RULINGS, SWITCHES
from jteam.screens import printing
from jteam.screens.gear_editor import reading
from jteam.screens.house_rules import rule_card as listing
from jteam.screens.house_rules.rule_card import RuleCard
from jteam.screens.house_rules.sharing_panel import Passing
from jteam.screens.layout import columns, panel
from jteam.screens.screen import Screen
from jteam.storage import house_rule_files

_NEW = Text("New modifier", limits.TYPED)
_SECTIONS = (
    ("answer", "Our answers", ""),
    ("rule", "Our own rules", "Add a house rule"),
    ("modifier", "Modifiers to offer at a roll", ""),
    ("call", "Named calls", "Name a call"),
    ("move", "Our moves", "Write a move"),
    ("complication", "Our complications", "Write a complication"),
)


class HouseRulesScreen(Screen):
    """Its name is the game's and "-house"."""

    title = "House rules"
    print_buttons = (("rules", "Print them"),)

    @property
    def game(self) -> Game:
        return GAME.parse(self.name.partition("-")[0])

    def kind(self, field: str) -> Field[object]:
        return (
            Choice(RULINGS[field].question, RULINGS[field].settings) if field in SWITCHES else _NEW
        )

    def text(self, field: str) -> str:
        return self.context.rulings[field] if field in SWITCHES else super().text(field)

    def do_set(self, field: str, text: str) -> None:
        if field in SWITCHES:
            self.context.do(switches.set_switch(self.context.stored_campaign, field, text))
        else:
            super().do_set(field, text)

    def card(self, key: str) -> RuleCard:
        return RuleCard(self, key)

    def passing(self) -> Passing:
        return Passing(self, self.game)

    def do_add(self, kind: str) -> None:
        listing.start(self, self.game, kind, {})

    def _offer(self) -> None:
        given = bonuses.parse_all(self.game, self.text("new"), self.campaign)
        for bonus in given:
            self.do(house_rules.add, self.game, "modifier", bonus, self.context.seed)

    def do_offer(self) -> None:
        at_field("new", self._offer)
        self.forget("new")

    def _keys(self, kind: str) -> list[str]:
        every = house_lookup.all_rules(self.campaign)
        return [key for key, rule in every if (rule["game"], rule["kind"]) == (self.game, kind)]

    def _adding(self, kind: str, label: str) -> object:
        if kind == "answer":
            page = controls.link(self, f"{self.game}/rulings/", "Every gap and ruling")
            return controls.hint(page, " takes an answer, beside its rule.")
        if kind == "modifier":
            field = controls.text_area(self, "new", 1, "Darkness, −2", "offer")
            add = controls.button("Add", "offer", "", "the modifier")
            read = reading(self.game, self.campaign, self.text("new"), "new" in self.errors)
            return [controls.row(field, add), read]
        return controls.button(label, "add|" + kind, "ours")

    def _gear(self) -> list[str]:
        people = (names.of_party if self.game == "janus" else names.of_crew)(self.campaign)
        return [
            f"{name}: {bonuses.show(each)}"
            for key, name in people
            for _, each in in_order(gear.of(self.campaign, key))
        ]

    def _switched(self) -> list[str]:
        changed = house_rule_files.changed_switches(self.campaign, self.game)
        return [switches.described(name, self.context.rulings[name]) for name in changed]

    def _switches(self) -> Html:
        own = [name for name in sorted(SWITCHES) if RULINGS[name].game == self.game]
        opened = bool(self.state.get("switching")) and [
            controls.choices(self, name) for name in own
        ]
        fold = controls.fold(self, "switching", "Change the switches")
        unfolded = opened and controls.unfolded(self, "switching", opened)
        return panel(
            "Switches",
            fold,
            unfolded or _listed(self._switched(), "You have not changed any switch."),
        )

    def body(self) -> object:
        sections = [
            panel(
                title,
                [self.card(key).view() for key in self._keys(kind)],
                self._adding(kind, label),
            )
            for kind, title, label in _SECTIONS
            if KINDS[kind].game in ("", self.game)
        ]
        title = html("<h2>Our house rules for {}</h2>", GAME.title(self.game))
        on_sheets = panel("Gear", _listed(self._gear(), "Open a sheet to give it gear."))
        passing = panel("Share these house rules", self.passing().form())
        return columns([title, sections[:2], self._switches()], [sections[2:], on_sheets], passing)

    def print_view(self, which: str) -> object:
        rules = [
            self.campaign["house"][key] for kind, _, _ in _SECTIONS for key in self._keys(kind)
        ]
        lists = [("Switches", self._switched()), ("Gear", self._gear())]
        parts = [
            [printing.heading(title), controls.bullets(lines)] for title, lines in lists if lines
        ]
        whose = self.context.index.title(self.context.open_campaign), GAME.title(self.game)
        nothing = not (rules or parts) and controls.hint("Nothing is changed.")
        title = html("<h2>{}: house rules for {}</h2>", *whose)
        return [title, [listing.card(rule) for rule in rules], parts, nothing]


def _listed(lines: list[str], otherwise: str) -> Html:
    return controls.bullets(lines) if lines else controls.hint(otherwise)
