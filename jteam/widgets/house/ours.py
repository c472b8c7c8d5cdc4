"""A game's house rules on one of its pages."""

from jteam import limits
from jteam.fields import Choice, Text
from jteam.play import house
from jteam.play.house_kinds import GAME
from jteam.widgets import controls
from jteam.widgets.house import listing
from jteam.widgets.house.listing import RuleCard
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget

_SHOW = Choice("Show", [(each, each) for each in ("page", "all", "unplaced")])


class Ours(Widget):
    """It shows those added to its `page`, or `all`, or all but the answers, which are placed."""

    fields = {"game": GAME, "page": Text("Page", limits.NAME), "show": _SHOW}

    def card(self, key: str) -> RuleCard:
        return RuleCard(self, key)

    def do_add(self) -> None:
        listing.start(self, self.required("game", GAME), "rule", {"page": self.text("page")})

    def view(self) -> Html:
        game, show, cards = self.text("game"), self.text("show"), []
        for key, rule in [each for each in house.listed(self.campaign) if each[1]["game"] == game]:
            if rule["kind"] == "rule" and rule["page"] == self.text("page"):
                cards.append(self.card(key).view())
            elif show == "all" or (show == "unplaced" and rule["kind"] != "answer"):
                cards.append(listing.card(rule))
        add = controls.button("Add a house rule", "add", "ours", "to this page")
        every = controls.link(self, f"play/{game}-house/", "All our house rules")
        foot = html('<p class="onward">{}{}</p>', add, every)
        return html("{}{}{}", cards, controls.error(self), foot)
