"""A game's house rules on one of its pages."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Choice, Text
from jteam.play import house_lookup
from jteam.play.house_records import GAME
from jteam.screens.house_rules import rule_card as listing
from jteam.screens.house_rules.rule_card import RuleCard
from jteam.screens.widget import PlayWidget

_PAGES = {"call": "modifier", "move": "moves", "complication": "complications"}
_SHOW = Choice("Show", [(each, each) for each in ("page", "all", "unplaced")])


class PageRules(PlayWidget):
    """It shows those added to its `page`, or `all`, or all but the answers, which are placed."""

    fields = {"game": GAME, "page": Text("Page", limits.NAME), "show": _SHOW}

    def card(self, key: str) -> RuleCard:
        return RuleCard(self, key)

    def do_add(self) -> None:
        listing.start(self, self.required("game", GAME), "rule", {"page": self.text("page")})

    def _belongs(self, kind: str) -> bool:
        show = self.text("show")
        at_home = _PAGES.get(kind) == self.text("page")
        return at_home or show == "all" or (show == "unplaced" and kind != "answer")

    def view(self) -> Html:
        game = self.text("game")
        cards: list[Html | None] = []
        for key, rule in [
            each for each in house_lookup.all_rules(self.campaign) if each[1]["game"] == game
        ]:
            if rule["kind"] == "rule" and rule["page"] == self.text("page"):
                cards.append(self.card(key).view())
            elif self._belongs(rule["kind"]):
                cards.append(listing.card(rule))
        add = controls.button("Add a house rule", "add", "ours", "to this page")
        every = controls.link(self, f"play/{game}-house/", "All our house rules")
        foot = html('<p class="onward">{}{}</p>', add, every)
        return html("{}{}{}", cards, controls.error(self), foot)
