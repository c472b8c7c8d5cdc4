"""The list of the players' house rules at the bottom of a rule page, with a button to add one."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, html, join
from jteam.fields import Choice, Text
from jteam.play import house_rule_lookup
from jteam.play.house_rule_data_types import GAME
from jteam.screens.house_rules.rule_card import RuleCard, open_new_rule, read_only_card
from jteam.screens.widget_base_classes import PlayWidget

_PAGE_OF_KIND = {"call": "modifier", "move": "moves", "complication": "complications"}
"""The page that shows every house rule of a kind, beside the game's own."""

_SHOW = Choice("Show", [(option, option) for option in ("page", "all", "unplaced")])
"""Which house rules to list besides those written for this page.

"all" adds every other kind, such as new moves and the players' answers to unclear or missing rules.
"unplaced" leaves out those answers, for a page that already shows each answer beside its rule.
"""


class PageRules(PlayWidget):
    """The list of the players' house rules on a rule page, with a button to add another.

    In Markdown, write `/// ours | GAME | PAGE ///`. An optional third argument also lists other
    kinds of house rule, such as new moves. See `_SHOW` for its values.
    """

    fields = {"game": GAME, "page": Text("Page", limits.NAME), "show": _SHOW}

    def card(self, key: str) -> RuleCard:
        return RuleCard(self, key)

    def do_add(self) -> None:
        open_new_rule(self, self.required("game", GAME), "rule", {"page": self.text("page")})

    def _shows_kind(self, kind: str) -> bool:
        if _PAGE_OF_KIND.get(kind) == self.text("page"):
            return True
        show = self.text("show")
        return show == "all" or (show == "unplaced" and kind != "answer")

    def view(self) -> Html:
        game = self.text("game")
        cards = []
        for key, rule in house_rule_lookup.all_rules(self.campaign):
            if rule["game"] != game:
                continue
            if rule["kind"] == "rule" and rule["page"] == self.text("page"):
                cards.append(self.card(key).view())
            elif self._shows_kind(rule["kind"]):
                cards.append(read_only_card(rule))
        add = controls.button("Add a house rule", "add", "house-rule", spoken="to this page")
        see_all = controls.link(self, f"play/{game}-house/", "All our house rules")
        return join(
            cards, controls.error(self), html('<p class="further-links">{}{}</p>', add, see_all)
        )
