"""Lets the saved party fill the encounter calculator, and be named in a question about it."""

from jteam.book import controls
from jteam.book.html import Html
from jteam.caching import cache_latest
from jteam.fields import Line
from jteam.hints import Sequence
from jteam.play import condition, display_names, fight
from jteam.play.records import Campaign
from jteam.screens.calculators.janus.saved_party_connection import PartyAddOn


@cache_latest
def _remembered_for(campaign: Campaign) -> list[str]:
    """Return a cache for the party's line of text. It starts empty when the campaign changes."""
    return []


class EncounterAddOn(PartyAddOn):
    """Writes saved characters as a list, such as "Ann +2/+1 (3 wounds), Bo +0".

    Each has the modifiers that they would join a fight with, which count their usual call, their
    fatigue and their gear.
    """

    def _line_for(self, keys: Sequence[str]) -> str:
        joining = [key for key in keys if key not in self.campaign["fighters"]]
        joined = fight.join(self.campaign, *joining).campaign
        name_of = dict(self.people())
        entries = []
        for key in keys:
            fighter = fight.as_rules_fighter(joined, key)
            entry = {
                "name": name_of[key],
                "count": 1,
                "attack": fighter.attack,
                "defence": fighter.defence,
            }
            entries.append(entry | {"wounds": fighter.boxes} if fighter.boxes else entry)
        field = self.form.kind("party")
        assert isinstance(field, Line)
        return field.show(entries)

    def _able_players(self) -> list[str]:
        return [
            key
            for key, _ in self.people()
            if self.campaign["characters"][key]["side"] == "player"
            and not condition.out_of_action(self.campaign, key)
        ]

    def _party_line(self) -> str:
        """List the players who can act, or return "" if there are none or one cannot be listed."""
        known = _remembered_for(self.campaign)
        if not known:
            try:
                known.append(self._line_for(self._able_players()))
            except ValueError:  # Gear has taken a modifier beyond the limit.
                known.append("")
        return known[0]

    def text_for(self, field: str) -> str | None:
        return (self._party_line() or None) if field == "party" else None

    def adds_anything(self) -> bool:
        return bool(self._party_line())

    def do_fill(self) -> None:
        """Put the saved party back in place of whatever has been typed."""
        self.forget("party")

    def sheet_pickers(self) -> list[Html]:
        return [controls.button("Use my party", self.route + "fill")] if self._party_line() else []

    def listed_as(self, name: str) -> str | None:
        if not name:
            return self._party_line()
        for key, saved_name in self.people():
            if display_names.folded(saved_name) == display_names.folded(name):
                if condition.out_of_action(self.campaign, key) == "unconscious":
                    return ""
                return self._line_for([key])
        return None
